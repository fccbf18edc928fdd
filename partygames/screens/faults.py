"""A part of a screen that cannot be drawn says so, and costs no other part or screen."""

import logging

from django.utils.html import format_html
from django.utils.translation import gettext

from partygames.games.layout import Fragment, Layout, fragment

logger = logging.getLogger(__name__)
UNDRAWN = "parts.html#undrawn"


def part(element_id: str) -> Fragment:
    """Call this, and the two below, while handling the exception."""
    logger.exception("A screen's %s could not be built", element_id)
    return fragment(element_id, UNDRAWN)


def game() -> Layout:
    """The bar stays, so a host can still end the game."""
    return Layout("scrolls", fragment("headline", "parts.html#no-headline"), (part("felt"),))


def html(node: Fragment) -> str:
    """With no template, since that is what failed."""
    logger.exception("%s could not be rendered", node.template)
    words = gettext("This part can't be shown. If it stays so, a host can end the game.")
    return format_html('<p id="{}" class="error undrawn" role="alert">{}</p>', node.id, words)
