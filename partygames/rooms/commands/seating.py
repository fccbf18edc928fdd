"""Who plays next, and in what order. Partners sit opposite, so seats decide the teams."""

from collections import Counter
from dataclasses import dataclass, replace

from django.utils.translation import gettext_noop

from partygames.games.contract import AnyGame
from partygames.games.pairs import partner_of
from partygames.games.registry import GAMES, game_named
from partygames.games.words import NOT_UNDERSTOOD, Message, Refusal
from partygames.rooms.commands.edit import RoomAction, RoomEdit
from partygames.rooms.state import Device, Match, Part, Player, RoomState


def line_up(room: RoomState, game: AnyGame) -> tuple[int, ...]:
    """The players of the next game, by seat. Those beyond its size watch."""
    parts = (Part.PLAYS,) if game.setup.dealers_job else (Part.PLAYS, Part.DEALS)
    willing = [player for player in room.circle if player.part in parts]
    # Bots fill seats, so they make way for people and never leave a pair short.
    for bot in [player for player in reversed(willing) if player.bot]:
        if len(willing) > game.seats[0] and len(willing) not in game.seats:
            willing.remove(bot)
    return tuple(player.number for player in willing)[: game.seats[-1]]


def rematch_line_up(room: RoomState, match: Match) -> tuple[int, ...]:
    """As for any game, except that a latecomer who would leave a pair short watches again."""
    seats = line_up(room, match.game)
    newcomers = [number for number in seats if number not in match.seats]
    if newcomers and len(seats) > match.game.seats[0] and len(seats) not in match.game.seats:
        return tuple(number for number in seats if number != newcomers[-1])
    return seats


def rotation(room: RoomState, game: AnyGame) -> list[tuple[Player, Player]]:
    """Who should come in for whom, so that those who have waited longest play next."""
    seats = line_up(room, game)
    playing = [room.players[number] for number in seats if not room.players[number].bot]
    waiting = [p for p in room.circle if not (p.number in seats or p.bot or room.is_away(p.number))]
    played = Counter(number for result in room.results for number in result.seats)
    waiting.sort(key=lambda player: (player.last_match, played[player.number]))
    playing.sort(key=lambda player: (player.last_match, played[player.number]), reverse=True)
    pairs = zip(waiting, playing, strict=False)
    return [(new, old) for new, old in pairs if new.last_match < old.last_match]


def missing(game: AnyGame, players: int) -> Message | None:
    title = Message(game.title)
    if players < game.seats[0]:
        text = gettext_noop("%(title)s needs at least %(least)s players: %(more)s more to go.")
        return Message.of(text, title=title, least=game.seats[0], more=game.seats[0] - players)
    if players not in game.seats:
        text = gettext_noop("%(title)s is played in pairs: add a player or a bot, or sit one out.")
        return Message.of(text, title=title)
    return None


def pairs_line_up(room: RoomState) -> tuple[int, ...]:
    """The next line-up for a game in pairs, or nobody while it cannot start."""
    for game in GAMES.values():
        if game.setup.in_pairs and len(seats := line_up(room, game)) in game.seats:
            return seats
    return ()


def swap_places(edit: RoomEdit, one: Player, other: Player) -> None:
    edit.put(replace(one, place=other.place))
    edit.put(replace(other, place=one.place))


@dataclass(frozen=True)
class SetPart(RoomAction):
    verb = "set_part"
    player: int
    part: Part

    def run(self, edit: RoomEdit, by: Device) -> None:
        guest = edit.guest(self.player)
        if self.part is Part.DEALS:
            edit.person(self.player)
            if edit.room.is_playing(guest.number):
                raise Refusal(gettext_noop("The dealer must be someone who is sitting out."))
            for other in edit.room.circle:
                if other.part is Part.DEALS:
                    edit.put(replace(other, part=Part.PLAYS))
        edit.put(replace(guest, part=self.part))
        text = {
            Part.PLAYS: gettext_noop("%(by)s seated %(name)s for the next game."),
            Part.DEALS: gettext_noop("%(by)s made %(name)s the dealer."),
            Part.WATCHES: gettext_noop("%(by)s let %(name)s sit the next game out."),
        }[self.part]
        edit.announce(text, by, name=guest.name)


@dataclass(frozen=True)
class MoveSeat(RoomAction):
    verb = "move_seat"
    player: int
    step: int

    def run(self, edit: RoomEdit, by: Device) -> None:
        guest, circle = edit.guest(self.player), edit.room.circle
        if self.step not in (-1, 1):
            raise Refusal(NOT_UNDERSTOOD)
        swap_places(edit, guest, circle[(circle.index(guest) + self.step) % len(circle)])
        edit.announce(gettext_noop("%(by)s moved %(name)s's seat."), by, name=guest.name)


@dataclass(frozen=True)
class Pair(RoomAction):
    verb = "pair"
    player: int
    partner: int = 0

    def run(self, edit: RoomEdit, by: Device) -> None:
        guest, partner = edit.guest(self.player), edit.guest(self.partner)
        seats = pairs_line_up(edit.room)
        if guest == partner or guest.number not in seats or partner.number not in seats:
            raise Refusal(gettext_noop("Partners are two different people who are both playing."))
        opposite = seats[partner_of(seats.index(guest.number), len(seats))]
        swap_places(edit, partner, edit.guest(opposite))
        text = gettext_noop("%(by)s paired %(name)s with %(partner)s.")
        edit.announce(text, by, name=guest.name, partner=partner.name)


@dataclass(frozen=True)
class Shuffle(RoomAction):
    verb = "shuffle"

    def run(self, edit: RoomEdit, by: Device) -> None:
        room = edit.room
        playing = [room.players[number] for number in pairs_line_up(room)]
        playing = playing or [player for player in room.circle if player.part is Part.PLAYS]
        places = edit.rng.sample([player.place for player in playing], len(playing))
        for player, place in zip(playing, places, strict=True):
            edit.put(replace(player, place=place))
        edit.announce(gettext_noop("%(by)s shuffled the seats and teams."), by)


@dataclass(frozen=True)
class Rotate(RoomAction):
    verb = "rotate"
    about_match = True
    key: str

    def run(self, edit: RoomEdit, by: Device) -> None:
        swaps = rotation(edit.room, game_named(self.key))
        if not swaps:
            raise Refusal(gettext_noop("Nobody is waiting for a seat."))
        for new, old in swaps:
            edit.put(replace(new, place=old.place, part=old.part))
            edit.put(replace(old, place=new.place, part=new.part))
        edit.announce(gettext_noop("%(by)s rotated in those who had waited longest."), by)


ACTIONS = (SetPart, MoveSeat, Pair, Shuffle, Rotate)
