"""The last thing that a screen shows when it may no longer follow its room."""

from partygames.games.layout import fragment
from partygames.web.problems import Deleted, NoRoom, Problem
from partygames.web.screens.markup import render


def html(problem: Problem) -> str:
    if isinstance(problem, NoRoom):
        # Only a page that its room once served can be asking.
        problem = Deleted()
    words = {"title": problem.title, "advice": problem.advice}
    return render(fragment("stage", "parts.html#ended", gone=isinstance(problem, NoRoom), **words))
