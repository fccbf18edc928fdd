"""Starting, running, pausing and ending a game."""

from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext_noop

from partygames.games import minds
from partygames.games.contract import Action, AnyGame, Context, Outcome, Power, Seat
from partygames.games.registry import GAMES
from partygames.games.words import NOT_UNDERSTOOD, TOO_LATE, Message, Refusal
from partygames.rooms import notes, seating
from partygames.rooms.draft import Draft, RoomAction
from partygames.rooms.state import Device, Match, Pause, Result, RoomState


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
    paused = Pause.IDLE if outcome.pause else match.paused
    draft.change_match(
        state=outcome.state,
        story=story,
        minds=heads,
        voidable=voidable,
        charged=charged,
        paused=paused,
    )
    if draft.match.over != match.over:
        _finish_or_reopen(draft)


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


def game_named(key: str) -> AnyGame:
    if key not in GAMES:
        raise Refusal(NOT_UNDERSTOOD)
    return GAMES[key]


def _begin(draft: Draft, by: Device, game: AnyGame, seats: tuple[int, ...]) -> None:
    room = draft.room
    if room.running:
        raise Refusal(gettext_noop("A game is going on. End it first."))
    if missing := seating.missing(game, len(seats)):
        raise Refusal(missing.text, **dict(missing.params))
    dealer = _next_dealer(draft, game, seats)
    levels = (room.players[number].bot for number in seats)
    heads = tuple(minds.Mind(level, game.bot.memory_type()) if level else None for level in levels)
    outcome = game.start(
        dealer, Context(room.seated(game, seats, heads), room.options_for(game), draft.rng)
    )
    teams = notes.new_teams(room.match, seats) if game.in_pairs else ()
    draft.change(
        games=room.games + 1,
        dealers={**room.dealers, game.key: seats[dealer]},
        match=Match(
            game.key, seats, outcome.state, game.chronicle.story_type(), heads, teams, lesson=True
        ),
    )
    for number in seats:
        draft.put_player(room.players[number], last_game=room.games + 1)
    accept(draft, outcome)
    draft.announce(gettext_noop("%(host)s started %(title)s."), by, title=_billing(room, game))


def _billing(room: RoomState, game: AnyGame) -> Message:
    """The game's title with its house rules, since a how-to-play opens only once."""
    title = Message(game.title)
    for rule in game.house_rules:
        if rule.is_on(room.options_for(game)):
            label = room.house.unit.label(rule.label)
            title = Message.of(gettext_noop("%(title)s + %(rule)s"), title=title, rule=label)
    return title


def _next_dealer(draft: Draft, game: AnyGame, seats: tuple[int, ...]) -> Seat:
    """Random at first, then the next to the left of whoever dealt last."""
    room = draft.room
    last = room.dealers.get(game.key)
    if last is None:
        return draft.rng.randrange(len(seats))
    if last in seats:
        return (seats.index(last) + 1) % len(seats)
    place = room.players[last].place
    return next((seat for seat, n in enumerate(seats) if room.players[n].place > place), 0)


@dataclass(frozen=True)
class Start(RoomAction):
    verb = "start"
    about_game = True
    key: str

    def run(self, draft: Draft, by: Device) -> None:
        game = game_named(self.key)
        _begin(draft, by, game, seating.line_up(draft.room, game))


@dataclass(frozen=True)
class Rematch(RoomAction):
    """The same people in the same seats, whoever has arrived, unless one has given theirs up."""

    verb = "rematch"
    about_game = True

    def run(self, draft: Draft, by: Device) -> None:
        room, game = draft.room, draft.match.game
        seats = tuple(n for n in draft.match.seats if not room.players[n].removed)
        line_up = seating.line_up(room, game)
        _begin(draft, by, game, seats if set(seats) <= set(line_up) else line_up)


@dataclass(frozen=True)
class End(RoomAction):
    verb = "end"
    about_game = True

    def run(self, draft: Draft, by: Device) -> None:
        if not draft.match.over:
            draft.announce(gettext_noop("%(host)s ended the game."), by)
        draft.change(match=None)


@dataclass(frozen=True)
class PauseGame(RoomAction):
    verb = "pause"
    about_game = True

    def run(self, draft: Draft, by: Device) -> None:
        if draft.match.over or draft.match.paused:
            raise Refusal(TOO_LATE)
        draft.change_match(paused=Pause.BY_HOST)
        draft.announce(gettext_noop("%(host)s paused the game."), by)


@dataclass(frozen=True)
class Resume(RoomAction):
    verb = "resume"
    about_game = True
    # A pause that the game made by itself is anyone's to end.
    power = Power.GUEST

    def run(self, draft: Draft, by: Device) -> None:
        if not draft.match.paused:
            raise Refusal(gettext_noop("The game is already going."))
        if not self.allowed(draft.match, by):
            raise Refusal(gettext_noop("Only a host can do that."))
        draft.change_match(paused=Pause.NO)
        draft.announce(gettext_noop("%(host)s resumed the game."), by)

    @staticmethod
    def allowed(match: Match, device: Device) -> bool:
        return bool(device.rights) or (match.paused is Pause.IDLE and device.player in match.seats)


ACTIONS = (Start, Rematch, End, PauseGame, Resume)
