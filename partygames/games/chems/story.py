"""The story of a game of Chems: each round's call, and who sat on four of a kind."""

from dataclasses import dataclass, replace

from partygames.games.chems import actions
from partygames.games.chems.state import CallMade, Shout, State
from partygames.games.contract import Chronicle, Event, Paused, Person, Resumed, Seat


@dataclass(frozen=True, slots=True)
class Wait:
    seat: Seat
    ms: int


@dataclass(frozen=True, slots=True)
class Story:
    calls: tuple[CallMade, ...] = ()
    # Who has four now, and since when.
    sitting: tuple[tuple[Seat, int], ...] = ()
    longest: Wait | None = None
    paused_at: int = 0


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    caller: Person
    shout: Shout
    right: bool
    # Every team's points once it was over.
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Revealed:
    team: int
    note: str
    gesture: int | None


@dataclass(frozen=True, slots=True)
class Recap:
    rounds: tuple[Round, ...]
    sitter: Person | None
    seconds: int
    signals: tuple[Revealed, ...]


def add(story: Story, event: Event, at_ms: int) -> Story:
    match event:
        case actions.Dealt():
            return replace(story, sitting=())
        case actions.HasFour(seat, has=True):
            return replace(story, sitting=(*story.sitting, (seat, at_ms)))
        case actions.HasFour(seat):
            return _get_up(story, {seat}, at_ms)
        case actions.Called():
            return _get_up(story, set(dict(story.sitting)), at_ms)
        case Paused():
            return replace(story, paused_at=at_ms)
        case Resumed():
            # Time with the cards face down does not count.
            later = (
                (seat, at_ms - max(0, story.paused_at - since)) for seat, since in story.sitting
            )
            return replace(story, sitting=tuple(later))
        case actions.Judged(call):
            return replace(story, calls=(*story.calls, call))
        case actions.Voided(number):
            return replace(story, calls=tuple(call for call in story.calls if call.round != number))
    return story


def _get_up(story: Story, seats: set[Seat], at_ms: int) -> Story:
    waits = [Wait(seat, at_ms - since) for seat, since in story.sitting if seat in seats]
    longest = max(filter(None, [story.longest, *waits]), key=lambda wait: wait.ms, default=None)
    sitting = tuple(pair for pair in story.sitting if pair[0] not in seats)
    return replace(story, sitting=sitting, longest=longest)


def recap(
    story: Story, state: State, people: tuple[Person, ...], notes: tuple[str | None, ...]
) -> Recap:
    rounds, points = [], (0,) * len(state.points)
    for call in story.calls:
        assert call.verdict is not None
        points = tuple(map(sum, zip(points, call.verdict.points, strict=True)))
        rounds.append(
            Round(call.round, people[call.caller], call.shout, call.verdict.right, points)
        )
    gestures = {signal.team: signal.gesture for signal in state.signals}
    signals = tuple(
        Revealed(team, note, gestures.get(team))
        for team, note in enumerate(notes)
        if note is not None
    )
    wait = story.longest
    sitter, seconds = (people[wait.seat], round(wait.ms / 1000)) if wait else (None, 0)
    return Recap(tuple(rounds), sitter, seconds, signals)


CHRONICLE = Chronicle(Story, add, recap)
