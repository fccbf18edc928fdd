"""Turns the timers that a game and its bots want into stored deadlines, and fires them in order."""

import contextlib
from dataclasses import replace

from partygames.games import minds
from partygames.games.contract import Deadline, Resumed, Timer
from partygames.games.words import Refusal
from partygames.rooms import lessons, play, presence
from partygames.rooms.draft import Draft
from partygames.rooms.faults import losing_only_the_game
from partygames.rooms.state import Pace, RoomState

# No game fires this many in one millisecond, unless a timer of no length keeps restarting.
MOST_AT_ONCE = 1000
OVERDUE_MS = 500


def next_deadline(room: RoomState) -> Deadline | None:
    deadlines = room.match.deadlines if room.match else ()
    return min(deadlines, key=lambda due: (not due.timer.freezes, due.due_ms), default=None)


def settle(draft: Draft) -> None:
    """Keep the deadlines still wanted, start the new ones, and forget the rest."""
    match = draft.room.match
    if match is None:
        return
    with losing_only_the_game(draft):
        if match.lesson and not lessons.reading(draft.room):
            draft.change_match(lesson=False)
        running = {deadline.timer: deadline for deadline in match.deadlines}
        wanted = () if match.paused or draft.match.lesson else _wanted(draft)
        deadlines = tuple(
            running.get(timer) or Deadline(timer, draft.now_ms + round(timer.seconds * 1000))
            for timer in wanted
        )
        if deadlines != match.deadlines:
            draft.change_match(deadlines=deadlines)


def _wanted(draft: Draft) -> tuple[Timer, ...]:
    match, pace = draft.match, draft.room.house.pace
    game, context = match.game, draft.context()
    timers = game.timers(match.state, context)
    if any(match.minds):
        table = game.table_view(match.state, context)
        for seat, mind in enumerate(match.minds):
            if mind and (alarm := minds.alarm(game, mind, seat, table, draft.rng)):
                timers += (alarm,)
    if pace is Pace.NORMAL:
        return timers
    paced = ((timer, pace.stretch(timer.seconds, timer.tempo)) for timer in timers)
    return tuple(replace(timer, seconds=seconds) for timer, seconds in paced if seconds is not None)


def fire_due(draft: Draft) -> None:
    """Fire each deadline due by the draft's time, as of the moment it fell due."""
    until, at_once = draft.now_ms, 0
    while (deadline := next_deadline(draft.room)) and deadline.due_ms <= until:
        at_once = at_once + 1 if deadline.due_ms == draft.now_ms else 0
        draft.now_ms = deadline.due_ms
        with losing_only_the_game(draft):
            if at_once > MOST_AT_ONCE:
                raise RuntimeError(f"The timer {deadline.timer.name} runs out for ever")
            left = tuple(due for due in draft.match.deadlines if due is not deadline)
            draft.change_match(deadlines=left)
            _fire(draft, deadline.timer)
        settle(draft)
    draft.now_ms = until


def _fire(draft: Draft, timer: Timer) -> None:
    match, context, seat = draft.match, draft.context(), minds.woken_by(timer)
    if seat is None:
        play.accept(draft, match.game.expire(match.state, timer.name, context))
    elif mind := match.minds[seat]:
        mind, action = minds.decide(match.game, mind, seat, timer, match.state, context)
        draft.put_mind(seat, mind)
        if action:
            # Refused, a bot just looks again later, as a person would.
            with contextlib.suppress(Refusal):
                play.move(draft, seat, action)


def start_afresh(draft: Draft, shared: bool = False) -> None:
    """After a gap with no player connected, nothing has run out.

    If the room is `shared`, the gap may have been only this worker's. Then the deadlines stand,
    unless one is overdue, which shows that no other worker is firing them.
    """
    match, deadline = draft.room.running, next_deadline(draft.room)
    if match is None or match.paused:
        return
    overdue = deadline is not None and deadline.due_ms <= draft.now_ms - OVERDUE_MS
    if shared and not overdue and presence.heard_lately(draft):
        return
    with losing_only_the_game(draft):
        play.record(draft, Resumed(), match.holders)
        draft.change_match(deadlines=())
    settle(draft)
