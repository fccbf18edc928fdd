"""Turns the timers that a game wants into stored deadlines, and fires them in order."""

from dataclasses import replace

from partygames.games.contract import Deadline, Tempo, Timer
from partygames.rooms import lessons, play
from partygames.rooms.draft import Draft
from partygames.rooms.state import Pace, RoomState

SLOWER = 2.5


def next_deadline(room: RoomState) -> Deadline | None:
    deadlines = room.match.deadlines if room.match else ()
    return min(deadlines, key=lambda due: (not due.timer.freezes, due.due_ms), default=None)


def settle(draft: Draft) -> None:
    """Keep the deadlines still wanted, start the new ones, and forget the rest."""
    match = draft.room.match
    if match is None:
        return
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
    timers = match.game.timers(match.state, draft.context())
    if pace is Pace.NORMAL:
        return timers
    return tuple(
        timer if timer.tempo is Tempo.FIXED else replace(timer, seconds=timer.seconds * SLOWER)
        for timer in timers
        if not (pace is Pace.OFF and timer.tempo is Tempo.HURRIES)
    )


def catch_up(draft: Draft) -> None:
    """Fire each deadline due by the draft's time, as of the moment it fell due."""
    until = draft.now_ms
    while (deadline := next_deadline(draft.room)) and deadline.due_ms <= until:
        match = draft.match
        draft.now_ms = deadline.due_ms
        draft.change_match(deadlines=tuple(due for due in match.deadlines if due is not deadline))
        play.accept(draft, match.game.expire(match.state, deadline.timer.name, draft.context()))
        settle(draft)
    draft.now_ms = until


def start_afresh(draft: Draft) -> None:
    """After a gap with no player connected, nothing has run out."""
    if draft.room.match and draft.match.deadlines:
        draft.change_match(deadlines=())
        settle(draft)
