"""The last thing that a screen shows when it may no longer follow its room."""

from partygames.games.layout import fragment
from partygames.screens import render
from partygames.screens.problems import Deleted, NoRoom, Problem


def html(problem: Problem, language: str) -> str:
    gone = isinstance(problem, NoRoom)
    if gone:
        # Only a page that its room once served can be asking.
        problem = Deleted()
    words = {"title": problem.title, "advice": problem.advice}
    return render.html(fragment("stage", "parts.html#ended", gone=gone, **words), language)
