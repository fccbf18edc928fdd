"""Starting, pausing and ending a game."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext_noop

from partygames.games import minds
from partygames.games.contract import AnyGame, Context, Power, Seat
from partygames.games.registry import game_named
from partygames.games.words import TOO_LATE, Message, Refusal
from partygames.rooms import house, notes, play, seating
from partygames.rooms.draft import Draft, RoomAction
from partygames.rooms.state import Device, Match, Pause, RoomState, SeatHolder


def _begin(draft: Draft, by: Device, game: AnyGame, seats: tuple[int, ...]) -> None:
    room = draft.room
    if room.running:
        raise Refusal(gettext_noop("A game is going on. End it first."))
    if missing := seating.missing(game, len(seats)):
        raise Refusal(missing.text, **dict(missing.params))
    dealer = _next_dealer(draft, game, seats)
    levels = (room.players[number].bot for number in seats)
    heads = tuple(minds.Mind(level, game.bot.memory_type()) if level else None for level in levels)
    everyone = tuple(SeatHolder(seat, player) for seat, player in enumerate(seats))
    people, holders = room.as_people(game, everyone, len(seats)), tuple(range(len(seats)))
    outcome = game.start(dealer, Context(people, room.options_for(game), draft.rng))
    teams, state = notes.new_teams(room.match, game, seats, outcome.state)
    draft.change(
        games=room.games + 1,
        lost_game=False,
        dealers={**room.dealers, game.key: seats[dealer]},
        match=Match(
            game.key,
            seats,
            state,
            game.chronicle.story_type(),
            heads,
            everyone,
            holders,
            answering=holders,
            teams=teams,
            lesson=True,
        ),
    )
    for number in seats:
        draft.put_player(room.players[number], last_game=room.games + 1)
    play.accept(draft, replace(outcome, state=state))
    draft.announce(gettext_noop("%(by)s started %(title)s."), by, title=_billing(room, game))


def _billing(room: RoomState, game: AnyGame) -> Message:
    """The game's title with its house rules, since a how-to-play opens only once."""
    title = Message(game.title)
    for rule in house.in_force(room, game):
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
    verb = "rematch"
    about_game = True

    def run(self, draft: Draft, by: Device) -> None:
        _begin(draft, by, draft.match.game, seating.rematch_line_up(draft.room, draft.match))


@dataclass(frozen=True)
class End(RoomAction):
    verb = "end"
    about_game = True

    def run(self, draft: Draft, by: Device) -> None:
        if not draft.match.over:
            draft.announce(gettext_noop("%(by)s ended the game."), by)
        draft.change(match=None)


@dataclass(frozen=True)
class PauseGame(RoomAction):
    verb = "pause"
    about_game = True

    def run(self, draft: Draft, by: Device) -> None:
        if draft.match.over or draft.match.paused:
            raise Refusal(TOO_LATE)
        play.set_pause(draft, Pause.BY_HOST)
        draft.announce(gettext_noop("%(by)s paused the game."), by)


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
        play.set_pause(draft, Pause.NO)
        draft.announce(gettext_noop("%(by)s resumed the game."), by)

    @staticmethod
    def allowed(match: Match, device: Device) -> bool:
        return bool(device.rights) or (match.paused is Pause.IDLE and device.player in match.seats)


ACTIONS = (Start, Rematch, End, PauseGame, Resume)
