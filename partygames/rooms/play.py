"""A move in a game, and all that follows from it: sips, the story, what bots hear, the result."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_noop

from partygames.games import minds
from partygames.games.contract import (
    Action,
    ChangedHands,
    Event,
    Holder,
    Level,
    Outcome,
    Paused,
    Power,
    Resumed,
    Seat,
)
from partygames.games.tuples import put
from partygames.games.words import Refusal
from partygames.rooms.draft import Draft
from partygames.rooms.state import Device, Match, Pause, Result, SeatHolder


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
    # A verdict falls on those who held the seats at the call, whoever holds them by now.
    holders = match.answering if game.in_suspense(match.state) else match.holders
    for event in outcome.events:
        record(draft, event, holders)
    over = bool(game.winners(outcome.state))
    decisive = over != match.over or any(event.sips for event in outcome.events)
    answering = holders if decisive or game.in_suspense(outcome.state) else match.answering
    draft.change_match(state=outcome.state, answering=answering)
    if outcome.pause:
        set_pause(draft, Pause.IDLE)
    if over != match.over:
        _finish_or_reopen(draft)


def record(draft: Draft, event: Event, holders: tuple[Holder, ...]) -> None:
    """Keep an event under the names of those who answer for it, and tell the story and the bots."""
    match, game = draft.match, draft.match.game
    if len(match.everyone) > len(match.seats):
        event = replace(event, holders=holders)
    _charge(draft, event)
    story, heads = game.chronicle.add(match.story, event, draft.now_ms), match.minds
    if any(heads):
        heads = tuple(
            mind and minds.hear(game, mind, seat, event, draft.rng)
            for seat, mind in enumerate(heads)
        )
    if story is not match.story or heads is not match.minds:
        draft.change_match(story=story, minds=heads)


def _charge(draft: Draft, event: Event) -> None:
    match, room = draft.match, draft.room
    if event.voids:
        draft.record(event, ((player, -sips) for player, sips in match.voidable), match.voidable_in)
        draft.change_match(voidable=())
        return
    owing = ((event.holder(seat), sips) for seat, sips in enumerate(event.sips))
    # Bots drink nothing, and nor does anyone for what a bot did in their seat.
    charges = tuple(
        (match.everyone[holder].player, sips)
        for holder, sips in owing
        if not room.everyone[holder].bot
    )
    draft.record(event, charges)
    if event.voidable:
        draft.change_match(voidable=charges, voidable_in=room.house.unit)
    if event.sips:
        draft.change_match(charged=charges)


def hand_over(draft: Draft, seat: Seat, player: int, stand_in: bool = False) -> None:
    """The one way that a seat changes hands. What was done in it stays with whoever did it."""
    match, new = draft.match, SeatHolder(seat, player, stand_in)
    everyone = match.everyone if new in match.everyone else (*match.everyone, new)
    holders = put(match.holders, seat, everyone.index(new))
    draft.change_match(seats=put(match.seats, seat, player), everyone=everyone, holders=holders)
    mind = minds.Mind(Level.SHARP, match.game.bot.memory_type()) if stand_in else None
    draft.put_mind(seat, mind)
    record(draft, ChangedHands(seat, before=match.holders[seat]), holders)


def set_pause(draft: Draft, pause: Pause) -> None:
    match = draft.match
    draft.change_match(paused=pause)
    if bool(pause) != bool(match.paused):
        record(draft, Paused() if pause else Resumed(), match.holders)


def _finish_or_reopen(draft: Draft) -> None:
    room, match = draft.room, draft.match
    results = tuple(result for result in room.results if result.game != room.games)
    draft.change(results=(*results, _result(room.games, match)) if match.over else results)
    draft.change_match(teams=tuple(replace(team, revealed_by=()) for team in match.teams))
    for seat, number in enumerate(match.seats):
        if room.has_stand_in(number):
            hand_over(draft, seat, number)


def _result(number: int, match: Match) -> Result:
    finishers = [match.everyone[holder] for holder in match.answering]
    seats = tuple(holder.player for holder in finishers)
    # Someone who took a seat after the deciding call had no part in the game.
    replaced = {holder.player for holder in match.everyone} - {*seats, *match.seats}
    return Result(
        number,
        match.key,
        seats,
        winners=tuple(seats[seat] for seat in match.game.winners(match.state)),
        stood_in_for=tuple(holder.player for holder in finishers if holder.stand_in),
        replaced=tuple(sorted(replaced)),
    )
