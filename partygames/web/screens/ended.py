"""The last thing that a screen shows when it may no longer follow its room."""

from partygames.games.layout import Node, fragment
from partygames.web.problems import Problem


def screen(problem: Problem) -> tuple[Node, ...]:
    return (fragment("stage", "parts.html#ended", title=problem.title, advice=problem.advice),)
