"""The last thing that a screen shows when it may no longer follow its room."""

from partygames.games.layout import fragment
from partygames.web.problems import Problem
from partygames.web.screens.markup import render


def html(problem: Problem) -> str:
    return render(fragment("stage", "parts.html#ended", title=problem.title, advice=problem.advice))
