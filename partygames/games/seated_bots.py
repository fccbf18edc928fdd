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
class SeatedBot(Generic[MemoryT]):
    level: Level
    memory: MemoryT
    # The moment that it last let go by.
    rested: tuple[int, ...] = ()


def hear(
    game: AnyGame, bot: SeatedBot[Any], seat: Seat, event: Event, rng: Random
) -> SeatedBot[Any]:
    if event.audience is not None and seat not in event.audience:
        return bot
    memory = game.bot.notice(bot.memory, event, seat, bot.level, rng)
    return bot if memory is bot.memory else SeatedBot(bot.level, memory, bot.rested)


def alarm(
    game: AnyGame, bot: SeatedBot[Any], seat: Seat, table: object, rng: Random
) -> Timer | None:
    moment = game.bot.moment(table, seat)
    if moment is None or (moment.about == bot.rested and not moment.repeats):
        return None
    seconds = rng.uniform(moment.soonest, moment.latest)
    return Timer(f"{_TIMER}{seat}", moment.about, seconds, Tempo.SHOWS)


def woken_by(timer: Timer) -> Seat | None:
    return int(timer.name.removeprefix(_TIMER)) if timer.name.startswith(_TIMER) else None


def decide(
    game: AnyGame,
    bot: SeatedBot[Any],
    seat: Seat,
    timer: Timer,
    state: object,
    context: Context[Any],
) -> tuple[SeatedBot[Any], Action | None]:
    table, hand = game.views.table_view(state, context), game.views.seat_view(state, seat, context)
    memory, action = game.bot.choose(bot.memory, table, hand, bot.level, context.rng)
    return replace(bot, memory=memory, rested=() if action else timer.about), action
