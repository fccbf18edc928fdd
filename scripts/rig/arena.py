"""Bots with no room round them: the real rules, views and timers, on a clock that skips."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from partygames.games import seated_bots
from partygames.games.contract import AnyGame, Bot, Context, Level, Person, Seat, Timer
from partygames.games.pairs import team_of

MOST_STEPS = 200_000


class Entrant(NamedTuple):
    bot: Bot[Any, Any, Any]
    level: Level


def play(game: AnyGame, entrants: Sequence[Entrant], dealer: Seat, rng: Random) -> tuple[Seat, ...]:
    """The winning seats."""
    seats = range(len(entrants))
    people = tuple(
        Person(
            seat, str(seat), team_of(seat, len(seats)) if game.setup.in_pairs else None, bot=True
        )
        for seat in seats
    )
    context = Context(people, game.setup.options_type(), rng)
    games = [replace(game, bot=entrant.bot) for entrant in entrants]
    bots = [seated_bots.SeatedBot(level, bot.memory_type()) for bot, level in entrants]
    outcome, now = game.rules.start(dealer, context), 0.0
    due: dict[Timer, float] = {}
    for _step in range(MOST_STEPS):
        state = outcome.state
        if winners := game.rules.winners(state):
            return winners
        if outcome.signal:
            others = (each for each in context.signals if each.team != outcome.signal.team)
            context = replace(context, signals=(*others, outcome.signal))
        for event in outcome.events:
            bots = [seated_bots.hear(games[seat], bots[seat], seat, event, rng) for seat in seats]
        table = game.views.table_view(state, context)
        alarms = (seated_bots.alarm(games[seat], bots[seat], seat, table, rng) for seat in seats)
        wanted = (*game.rules.timers(state, context), *filter(None, alarms))
        due = {timer: due.get(timer, now + timer.seconds) for timer in wanted}
        timer = min(due, key=lambda each: (not each.freezes, due[each]))
        now = max(now, due.pop(timer))
        if (seat := seated_bots.woken_by(timer)) is None:
            outcome = game.rules.expire(state, timer.name, context)
            continue
        bots[seat], action = seated_bots.decide(
            games[seat], bots[seat], seat, timer, state, context
        )
        outcome = (
            game.rules.apply(state, seat, action, context)
            if action
            else replace(outcome, events=())
        )
    raise AssertionError(f"no winner after {MOST_STEPS} steps")
