"""Cards, teams and amounts in the language of the screen that is being drawn."""

import re
from functools import cache

from django.conf import settings
from django.utils.translation import gettext, gettext_noop, ngettext, override

from partygames.games import card_counts, card_names
from partygames.games.cards import Card, Rank
from partygames.games.words import Counts, Message, Unit

_TEAMS = (
    gettext_noop("Triangles"),
    gettext_noop("Circles"),
    gettext_noop("Squares"),
    gettext_noop("Stars"),
    gettext_noop("Pentagons"),
)


def in_words(text: str, count: object = None) -> str:
    """The translation of a marked text, in its form for `count` if it has several."""
    if isinstance(count, int) and (counted := ngettext(text, text, count)) != text:
        return counted
    return gettext(text)


def _translated(message: Message) -> str:
    """For a message that holds nothing that anyone typed."""
    values = {name: _translated(v) if isinstance(v, Message) else v for name, v in message.params}
    return gettext(message.text) % values


def in_my_language(typed: str, phrases: tuple[str, ...]) -> list[str]:
    """Those of our own phrases that someone has put in `typed` in another language."""
    known = _in_every_language(phrases)
    sentences = [each.strip() for each in re.split(r"[.。\n]", typed)]
    meant = dict.fromkeys(gettext(known[each]) for each in sentences if each in known)
    return [phrase for phrase in meant if phrase not in sentences]


@cache
def _in_every_language(phrases: tuple[str, ...]) -> dict[str, str]:
    known: dict[str, str] = {}
    for language, _name in settings.LANGUAGES:
        with override(language):
            known |= {gettext(phrase): phrase for phrase in phrases}
    return known


def ranks(rank: Rank) -> str:
    return _translated(card_names.several(rank))


def letter(rank: Rank) -> str:
    return _translated(card_names.letter(rank))


def four_of(rank: Rank) -> str:
    return _translated(card_counts.counted(rank, 4))


def card_name(card: Card) -> str:
    return _translated(card_names.card_name(card))


def team_shape(team: int) -> str:
    return gettext(_TEAMS[team])


def amount(unit: Unit, count: int) -> str:
    """With %(forfeit)s left for the caller to fill in, since that is a host's own text."""
    text = {
        Counts.SIPS: ngettext("%(count)s sip", "%(count)s sips", count),
        Counts.POINTS: ngettext("%(count)s penalty point", "%(count)s penalty points", count),
        Counts.FORFEITS: gettext("%(count)s × %(forfeit)s"),
    }[unit.counts]
    return text.replace("%(count)s", str(count))
