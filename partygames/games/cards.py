"""A card is its rank and then its suit, such as "10H"."""

from collections.abc import Iterable
from random import Random

Card = str
Rank = str

RANKS: tuple[Rank, ...] = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)
_ORDER = {card: place for place, card in enumerate(DECK)}


def rank_of(card: Card) -> Rank:
    return card[:-1]


def suit_of(card: Card) -> str:
    return card[-1]


def rank_after(rank: Rank, steps: int = 1) -> Rank:
    return RANKS[(RANKS.index(rank) + steps) % len(RANKS)]


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def shuffled(cards: Iterable[Card], rng: Random) -> tuple[Card, ...]:
    pack = list(cards)
    rng.shuffle(pack)
    return tuple(pack)
