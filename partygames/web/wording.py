"""Cards, teams and amounts in words."""

from django.utils.translation import gettext, gettext_noop, ngettext

from partygames.games.cards import RANKS, SUITS, Card, Rank, rank_of, suit_of
from partygames.games.words import Counts, Unit

_RANK_WORDS = (
    (gettext_noop("ace"), gettext_noop("aces")),
    (gettext_noop("two"), gettext_noop("twos")),
    (gettext_noop("three"), gettext_noop("threes")),
    (gettext_noop("four"), gettext_noop("fours")),
    (gettext_noop("five"), gettext_noop("fives")),
    (gettext_noop("six"), gettext_noop("sixes")),
    (gettext_noop("seven"), gettext_noop("sevens")),
    (gettext_noop("eight"), gettext_noop("eights")),
    (gettext_noop("nine"), gettext_noop("nines")),
    (gettext_noop("ten"), gettext_noop("tens")),
    (gettext_noop("jack"), gettext_noop("jacks")),
    (gettext_noop("queen"), gettext_noop("queens")),
    (gettext_noop("king"), gettext_noop("kings")),
)
_SUIT_WORDS = (
    gettext_noop("%(rank)s of spades"),
    gettext_noop("%(rank)s of hearts"),
    gettext_noop("%(rank)s of diamonds"),
    gettext_noop("%(rank)s of clubs"),
)
_COUNTED = (
    gettext_noop("one %(rank)s"),
    gettext_noop("two %(rank)s"),
    gettext_noop("three %(rank)s"),
    gettext_noop("four %(rank)s"),
    gettext_noop("five %(rank)s"),
    gettext_noop("six %(rank)s"),
    gettext_noop("seven %(rank)s"),
    gettext_noop("eight %(rank)s"),
)
_TEAMS = (
    gettext_noop("Triangles"),
    gettext_noop("Circles"),
    gettext_noop("Squares"),
    gettext_noop("Stars"),
    gettext_noop("Pentagons"),
)


def ranks(rank: Rank) -> str:
    return gettext(_RANK_WORDS[RANKS.index(rank)][1])


def card_name(card: Card) -> str:
    rank = gettext(_RANK_WORDS[RANKS.index(rank_of(card))][0])
    return gettext(_SUIT_WORDS[SUITS.index(suit_of(card))]) % {"rank": rank}


def counted(rank: Rank, count: int) -> str:
    return gettext(_COUNTED[count - 1]) % {
        "rank": gettext(_RANK_WORDS[RANKS.index(rank)][count > 1])
    }


def any_of(choices: tuple[Rank, ...]) -> str:
    if len(choices) == 1:
        return ranks(choices[0])
    others, last = ", ".join(choices[:-1]), choices[-1]
    return gettext("%(others)s or %(last)s") % {"others": others, "last": last}


def team_name(team: int) -> str:
    return gettext(_TEAMS[team])


def amount(unit: Unit, count: int) -> str:
    """With %(forfeit)s left for the caller to fill in, since that is a host's own text."""
    text = {
        Counts.SIPS: ngettext("%(count)s sip", "%(count)s sips", count),
        Counts.POINTS: ngettext("%(count)s penalty point", "%(count)s penalty points", count),
        Counts.FORFEITS: gettext("%(count)s × %(forfeit)s"),
    }[unit.counts]
    return text.replace("%(count)s", str(count))
