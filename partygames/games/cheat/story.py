"""The story of a game of Cheat: who got away with what, and who saw through it."""

from collections import Counter
from dataclasses import dataclass, replace

from partygames.games.cards import Card, Rank, rank_of
from partygames.games.cheat import actions
from partygames.games.cheat.state import State
from partygames.games.contract import Chronicle, Event, Person, Seat


@dataclass(frozen=True, slots=True)
class Lie:
    seat: Seat
    rank: Rank
    cards: tuple[Card, ...]
    # The pile that the liar stood to take, these cards included.
    at_stake: int

    @property
    def count(self) -> int:
        return len(self.cards)

    @property
    def false_cards(self) -> int:
        return sum(rank_of(card) != self.rank for card in self.cards)


@dataclass(frozen=True, slots=True)
class Story:
    pile: int = 0
    uncaught: tuple[Lie, ...] = ()
    # Each challenger, and whether they were right.
    calls: tuple[tuple[Seat, bool], ...] = ()


@dataclass(frozen=True, slots=True)
class Detector:
    person: Person
    right: int
    calls: int


@dataclass(frozen=True, slots=True)
class Recap:
    # Boldest first: the most false cards, then the most at stake.
    lies: tuple[tuple[Person, Lie], ...]
    detector: Detector | None


def add(story: Story, event: Event, _at_ms: int) -> Story:
    match event:
        case actions.Laid(seat, rank, cards):
            lie = Lie(seat, rank, cards, story.pile + len(cards))
            uncaught = (*story.uncaught, lie) if lie.false_cards else story.uncaught
            return replace(story, pile=lie.at_stake, uncaught=uncaught)
        case actions.Revealed(challenger=challenger, lie=caught):
            uncaught = story.uncaught[:-1] if caught else story.uncaught
            return Story(0, uncaught, (*story.calls, (challenger, caught)))
    return story


def recap(
    story: Story, _state: State, people: tuple[Person, ...], _notes: tuple[str | None, ...]
) -> Recap:
    lies = sorted(story.uncaught, key=lambda lie: (lie.false_cards, lie.at_stake), reverse=True)
    calls = Counter(seat for seat, _right in story.calls)
    right = Counter(seat for seat, was_right in story.calls if was_right)
    best = max(right, key=lambda seat: (right[seat], -calls[seat]), default=None)
    detector = None if best is None else Detector(people[best], right[best], calls[best])
    return Recap(tuple((people[lie.seat], lie) for lie in lies), detector)


CHRONICLE = Chronicle(Story, add, recap)
