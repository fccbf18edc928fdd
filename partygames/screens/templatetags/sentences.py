"""Sentences in the viewer's language. Names pass through `who`, so they stay text."""

import html
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import accumulate
from typing import Protocol

import regex
from django import template
from django.utils.formats import number_format
from django.utils.html import conditional_escape, escape
from django.utils.safestring import SafeString
from django.utils.translation import get_language_bidi, gettext, ngettext, pgettext

from partygames.games.words import Message, Unit
from partygames.screens import wording
from partygames.screens.choices import Toggle

# In letters. The stylesheets cut a longer name short.
_WIDEST_NAME, _LINE_OF_NAMES = 10, 26
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_SOUNDS_LIKE_EE = regex.compile(r"h?[ií](?![aeoáéó])", regex.IGNORECASE)

register = template.Library()
register.filter("card_name", wording.card_name)
register.filter("four_of", wording.four_of)
register.filter("in_my_language", wording.in_my_language)
register.filter("letter", wording.letter)
register.filter("ranks", wording.ranks)
register.filter("team_name", wording.team_shape)


class Named(Protocol):
    @property
    def name(self) -> str: ...


@register.filter
def who(person: Named | str) -> SafeString:
    """Isolated, so that a right-to-left name cannot reorder its sentence, and never translated."""
    name = html.escape(person if isinstance(person, str) else person.name)
    markup = f'<bdi translate="no">{name}</bdi>'
    if getattr(person, "stand_in", False):
        markup = html.escape(gettext("%(name)s's bot"), quote=False) % {"name": markup}
    return SafeString(markup)


@register.filter
def apart(name: str) -> str:
    """What `who` does for a name, within an attribute, where there can be no markup."""
    return f"\u2068{name}\u2069" if get_language_bidi() or _RIGHT_TO_LEFT.search(name) else name


@register.filter
def listed(items: Iterable[str]) -> SafeString:
    # Translators: what comes between the items of a list, all but the last.
    joint = escape(gettext("%(others)s, %(next)s"))
    parts: Iterable[str] = map(conditional_escape, items)
    return SafeString(reduce(lambda so_far, item: joint % {"others": so_far, "next": item}, parts))


@register.filter
def letters(ranks: Iterable[str]) -> SafeString:
    return listed(map(wording.letter, ranks))


@register.filter
def amounts(totals: Iterable[tuple[Unit, int]]) -> SafeString:
    return listed(amount(unit, count) for unit, count in totals)


@register.filter
def everyone(people: Sequence[Named]) -> SafeString:
    *others, last = [who(person) for person in people] or [SafeString()]
    if not others:
        return last
    text = gettext("%(others)s and %(last)s")
    if _SOUNDS_LIKE_EE.match(people[-1].name):
        # Translators: Spanish says "Ana e Inés". Other languages repeat their usual words.
        text = pgettext("before a name like Inés", "%(others)s and %(last)s")
    return SafeString(escape(text) % {"others": listed(others), "last": last})


@register.filter
def a_few(people: Sequence[Named]) -> SafeString:
    """As many names as a line has room for, and a count of the rest."""
    widths = accumulate(min(len(person.name), _WIDEST_NAME) + 2 for person in people)
    shown = sum(width <= _LINE_OF_NAMES for width in widths)
    if len(people) - shown <= 1:
        return everyone(people)
    names, more = listed(map(who, people[:shown])), len(people) - shown
    text = ngettext("%(names)s and %(count)s more", "%(names)s and %(count)s more", more)
    return SafeString(escape(text) % {"names": names, "count": more})


@register.filter
def say(message: Message) -> SafeString:
    given = dict(message.params)
    params = {name: _value(value) for name, value in given.items()}
    return SafeString(escape(wording.in_words(message.text, given.get("count"))) % params)


def _value(value: str | float | Message) -> SafeString:
    if isinstance(value, Message):
        return say(value)
    return who(number_format(f"{value:.2f}") if isinstance(value, float) else str(value))


@register.filter
def amount(unit: Unit, count: int) -> SafeString:
    return SafeString(escape(wording.amount(unit, count)) % {"forfeit": who(unit.forfeit)})


@register.filter
def explain(rule: Toggle, unit: Unit) -> SafeString:
    values = {"value": rule.figure, "amount": amount(unit, rule.figure)}
    return SafeString(escape(wording.in_words(rule.about, rule.figure)) % values)


@register.filter
def stop(words: str) -> SafeString:
    # Translators: puts a full stop after a heading.
    return SafeString(escape(gettext("%(words)s.")) % {"words": conditional_escape(words)})


@register.filter
def colon(words: str) -> SafeString:
    # Translators: puts a colon after a label.
    return SafeString(escape(gettext("%(words)s:")) % {"words": conditional_escape(words)})
