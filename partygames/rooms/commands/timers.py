"""Turns the timers that a game and its bots want into stored deadlines, and fires them in order."""

import contextlib
from collections.abc import Iterable
from dataclasses import replace

from partygames.games import seated_bots
from partygames.games.contract import Deadline, Resumed, Timer
from partygames.games.words import Refusal
from partygames.rooms.commands import lessons, play
from partygames.rooms.commands.edit import RoomEdit
from partygames.rooms.commands.faults import losing_only_the_game
from partygames.rooms.state import Pace, RoomState

# No game fires this many in one millisecond, unless a timer of no length keeps restarting.
MOST_AT_ONCE = 1000
OVERDUE_MS = 500


def next_deadline(room: RoomState) -> Deadline | None:
    return _first(room.match.deadlines if room.match else ())


def next_to_wake_for(room: RoomState) -> Deadline | None:
    deadlines = room.match.deadlines if room.match else ()
    return _first(deadline for deadline in deadlines if not deadline.timer.silent)


def _first(deadlines: Iterable[Deadline]) -> Deadline | None:
    return min(deadlines, key=lambda due: (not due.timer.freezes, due.due_ms), default=None)


def settle(edit: RoomEdit) -> None:
    """Keep the deadlines still wanted, start the new ones, and forget the rest."""
    match = edit.room.match
    if match is None:
        return
    with losing_only_the_game(edit):
        if match.lesson and not lessons.reading(edit.room):
            edit.put(replace(edit.match, lesson=False))
        running = {deadline.timer: deadline for deadline in match.deadlines}
        wanted = () if match.paused or edit.match.lesson else _wanted(edit)
        deadlines = tuple(
            running.get(timer) or Deadline(timer, edit.now_ms + round(timer.seconds * 1000))
            for timer in wanted
        )
        if deadlines != match.deadlines:
            edit.put(replace(edit.match, deadlines=deadlines))


def _wanted(edit: RoomEdit) -> tuple[Timer, ...]:
    match, pace = edit.match, edit.room.settings.pace
    game, context = match.game, edit.context()
    timers = game.rules.timers(match.state, context)
    if any(match.bots):
        table = game.views.table_view(match.state, context)
        for seat, bot in enumerate(match.bots):
            if bot and (alarm := seated_bots.alarm(game, bot, seat, table, edit.rng)):
                timers += (alarm,)
    if pace is Pace.NORMAL:
        return timers
    paced = ((timer, pace.stretch(timer.seconds, timer.tempo)) for timer in timers)
    return tuple(replace(timer, seconds=seconds) for timer, seconds in paced if seconds is not None)


def fire_due(edit: RoomEdit) -> None:
    """Fire each deadline due by the edit's time, as of the moment it fell due."""
    until, at_once = edit.now_ms, 0
    while (deadline := next_deadline(edit.room)) and deadline.due_ms <= until:
        at_once = at_once + 1 if deadline.due_ms == edit.now_ms else 0
        edit.now_ms = deadline.due_ms
        with losing_only_the_game(edit):
            if at_once > MOST_AT_ONCE:
                raise RuntimeError(f"The timer {deadline.timer.name} runs out for ever")
            left = tuple(due for due in edit.match.deadlines if due is not deadline)
            edit.put(replace(edit.match, deadlines=left))
            _fire(edit, deadline.timer)
        settle(edit)
    edit.now_ms = until


def _fire(edit: RoomEdit, timer: Timer) -> None:
    match, context, seat = edit.match, edit.context(), seated_bots.woken_by(timer)
    if seat is None:
        play.accept(edit, match.game.rules.expire(match.state, timer.name, context))
    elif bot := match.bots[seat]:
        bot, action = seated_bots.decide(match.game, bot, seat, timer, match.state, context)
        edit.put_bot(seat, bot)
        if action:
            # Refused, a bot just looks again later, as a person would.
            with contextlib.suppress(Refusal):
                play.move(edit, seat, action)


def start_afresh(edit: RoomEdit, played_elsewhere: bool = False) -> None:
    """After a gap with no player connected, nothing has run out.

    If another worker has just heard a player, the gap was only this worker's. Then the deadlines
    stand, unless one is overdue, which shows that no other worker is firing them.
    """
    match, deadline = edit.room.running, next_to_wake_for(edit.room)
    if match is None or match.paused:
        return
    overdue = deadline is not None and deadline.due_ms <= edit.now_ms - OVERDUE_MS
    if played_elsewhere and not overdue:
        return
    with losing_only_the_game(edit):
        play.record(edit, Resumed(), match.holders)
        edit.put(replace(edit.match, deadlines=()))
    settle(edit)
