"""A bot in a seat: what it has been told, when it wakes, and what it then does."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic

from partygames.games.contract import (
    Action,
    AnyGame,
    Context,
    Event,
    Level,
    MemoryT,
    Seat,
    Tempo,
    Timer,
)

_TIMER = "bot "


@dataclass(frozen=True)
class Mind(Generic[MemoryT]):
    level: Level
    memory: MemoryT
    # The moment that it last let go by.
    rested: tuple[int, ...] = ()


def hear(game: AnyGame, mind: Mind[Any], seat: Seat, event: Event, rng: Random) -> Mind[Any]:
    if event.audience is not None and seat not in event.audience:
        return mind
    memory = game.bot.notice(mind.memory, event, seat, mind.level, rng)
    return mind if memory is mind.memory else Mind(mind.level, memory, mind.rested)


def alarm(game: AnyGame, mind: Mind[Any], seat: Seat, table: object, rng: Random) -> Timer | None:
    moment = game.bot.moment(table, seat)
    if moment is None or (moment.about == mind.rested and not moment.repeats):
        return None
    seconds = rng.uniform(moment.soonest, moment.latest)
    return Timer(f"{_TIMER}{seat}", moment.about, seconds, Tempo.SHOWS)


def woken_by(timer: Timer) -> Seat | None:
    return int(timer.name.removeprefix(_TIMER)) if timer.name.startswith(_TIMER) else None


def decide(
    game: AnyGame, mind: Mind[Any], seat: Seat, timer: Timer, state: object, context: Context[Any]
) -> tuple[Mind[Any], Action | None]:
    table, hand = game.table_view(state, context), game.seat_view(state, seat, context)
    memory, action = game.bot.choose(mind.memory, table, hand, mind.level, context.rng)
    return replace(mind, memory=memory, rested=() if action else timer.about), action
