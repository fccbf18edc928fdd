"""Claims in words."""

from partygames.games import card_names
from partygames.games.cards import Rank
from partygames.games.words import Message, gettext_noop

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


def counted(rank: Rank, count: int) -> Message:
    name = card_names.one(rank) if count == 1 else card_names.several(rank)
    return Message.of(_COUNTED[count - 1], rank=name)


def on_the_button(rank: Rank, most: int) -> tuple[Message, ...]:
    """For no cards chosen, for one, and so on."""
    return (card_names.several(rank), *(counted(rank, count) for count in range(1, most + 1)))


def any_of(ranks: tuple[Rank, ...]) -> Message:
    if len(ranks) == 1:
        return card_names.several(ranks[0])
    text = gettext_noop("%(others)s or %(last)s")
    return Message.of(text, others=", ".join(ranks[:-1]), last=ranks[-1])
