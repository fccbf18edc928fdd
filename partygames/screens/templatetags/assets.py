"""The stylesheets and scripts that games bring."""

from functools import cache

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static

from partygames.games.registry import GAMES

register = template.Library()
_exists = cache(finders.find)


@register.simple_tag
def game_files(name: str) -> list[str]:
    """The address of games/KEY/`name`, for each game that has one."""
    paths = (f"games/{key}/{name}" for key in GAMES)
    return [static(path) for path in paths if _exists(path)]
