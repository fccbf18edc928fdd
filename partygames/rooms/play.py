"""A move in a game, and all that follows from it: sips, the story, what bots hear, the result."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_noop

from partygames.games import minds
from partygames.games.contract import Action, Outcome, Paused, Power, Resumed, Seat
from partygames.games.words import Refusal
from partygames.rooms.draft import Draft
from partygames.rooms.state import Device, Pause, Result


def act(draft: Draft, by: Device, action: Action) -> None:
    seat = draft.room.seat_of(by.player) if action.power is Power.SEAT else None
    if seat is not None and draft.match.minds[seat]:
        raise Refusal(gettext_noop("A bot has your seat. Tap “I'm back” first."))
    move(draft, seat, action)
    if action.announcement:
        draft.announce(action.announcement, by)


def move(draft: Draft, seat: Seat | None, action: Action) -> None:
    """The one way in to a game's rules, for people and bots alike."""
    match = draft.match
    if match.paused and not action.while_paused:
        raise Refusal(gettext_noop("The game is paused."))
    outcome = match.game.apply(match.state, seat, action, draft.context())
    accept(draft, outcome)
    if match.lesson and outcome.events:
        # Play has begun, so the table must be seen.
        draft.change_match(lesson=False)


def accept(draft: Draft, outcome: Outcome[Any]) -> None:
    match, game = draft.match, draft.match.game
    voidable, charged, story, heads = match.voidable, match.charged, match.story, match.minds
    for event in outcome.events:
        # Bots drink nothing, and nor does anyone for what a bot did in their seat.
        owing = zip(match.seats, event.sips, heads, strict=False)
        charges = tuple((player, sips) for player, sips, mind in owing if not mind)
        if event.voids:
            charges, voidable = tuple((player, -sips) for player, sips in voidable), ()
        elif event.voidable:
            voidable = charges
        if event.sips:
            charged = charges
        draft.record(event, charges)
        story = game.chronicle.add(story, event, draft.now_ms)
        if any(heads):
            heads = tuple(
                mind and minds.hear(game, mind, seat, event, draft.rng)
                for seat, mind in enumerate(heads)
            )
    draft.change_match(
        state=outcome.state, story=story, minds=heads, voidable=voidable, charged=charged
    )
    if outcome.pause:
        set_pause(draft, Pause.IDLE)
    if draft.match.over != match.over:
        _finish_or_reopen(draft)


def set_pause(draft: Draft, pause: Pause) -> None:
    match = draft.match
    draft.change_match(paused=pause)
    if bool(pause) != bool(match.paused):
        accept(draft, Outcome(match.state, (Paused() if pause else Resumed(),)))


def _finish_or_reopen(draft: Draft) -> None:
    room, match = draft.room, draft.match
    results = tuple(result for result in room.results if result.game != room.games)
    if winners := tuple(match.seats[seat] for seat in match.game.winners(match.state)):
        results += (Result(room.games, match.key, match.seats, winners),)
    draft.change(results=results)
    draft.change_match(teams=tuple(replace(team, revealed_by=()) for team in match.teams))
    for seat, number in enumerate(match.seats):
        if room.has_stand_in(number):
            draft.put_mind(seat, None)
