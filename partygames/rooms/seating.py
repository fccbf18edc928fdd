"""Who plays next, and in what order. Partners sit opposite, so seats decide the teams."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext_noop

from partygames.games.contract import AnyGame
from partygames.games.pairs import partner_of
from partygames.games.registry import GAMES, game_named
from partygames.games.words import NOT_UNDERSTOOD, Message, Refusal
from partygames.rooms.draft import Draft, RoomAction
from partygames.rooms.state import Device, Match, Part, Player, RoomState


def line_up(room: RoomState, game: AnyGame) -> tuple[int, ...]:
    """The players of the next game, by seat. Those beyond its size watch."""
    parts = (Part.PLAYS,) if game.dealers_job else (Part.PLAYS, Part.DEALS)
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
    waiting.sort(key=lambda player: (player.last_game, played[player.number]))
    playing.sort(key=lambda player: (player.last_game, played[player.number]), reverse=True)
    pairs = zip(waiting, playing, strict=False)
    return [(new, old) for new, old in pairs if new.last_game < old.last_game]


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
        if game.in_pairs and len(seats := line_up(room, game)) in game.seats:
            return seats
    return ()


def swap_places(draft: Draft, one: Player, other: Player) -> None:
    draft.put_player(one, place=other.place)
    draft.put_player(other, place=one.place)


@dataclass(frozen=True)
class SetPart(RoomAction):
    verb = "set_part"
    player: int
    part: Part

    def run(self, draft: Draft, by: Device) -> None:
        guest = draft.guest(self.player)
        if self.part is Part.DEALS:
            draft.person(self.player)
            if draft.room.is_playing(guest.number):
                raise Refusal(gettext_noop("The dealer must be someone who is sitting out."))
            for other in draft.room.circle:
                if other.part is Part.DEALS:
                    draft.put_player(other, part=Part.PLAYS)
        draft.put_player(guest, part=self.part)
        text = {
            Part.PLAYS: gettext_noop("%(by)s seated %(name)s for the next game."),
            Part.DEALS: gettext_noop("%(by)s made %(name)s the dealer."),
            Part.WATCHES: gettext_noop("%(by)s let %(name)s sit the next game out."),
        }[self.part]
        draft.announce(text, by, name=guest.name)


@dataclass(frozen=True)
class MoveSeat(RoomAction):
    verb = "move_seat"
    player: int
    step: int

    def run(self, draft: Draft, by: Device) -> None:
        guest, circle = draft.guest(self.player), draft.room.circle
        if self.step not in (-1, 1):
            raise Refusal(NOT_UNDERSTOOD)
        swap_places(draft, guest, circle[(circle.index(guest) + self.step) % len(circle)])
        draft.announce(gettext_noop("%(by)s moved %(name)s's seat."), by, name=guest.name)


@dataclass(frozen=True)
class Pair(RoomAction):
    verb = "pair"
    player: int
    partner: int = 0

    def run(self, draft: Draft, by: Device) -> None:
        guest, partner = draft.guest(self.player), draft.guest(self.partner)
        seats = pairs_line_up(draft.room)
        if guest == partner or guest.number not in seats or partner.number not in seats:
            raise Refusal(gettext_noop("Partners are two different people who are both playing."))
        opposite = seats[partner_of(seats.index(guest.number), len(seats))]
        swap_places(draft, partner, draft.guest(opposite))
        text = gettext_noop("%(by)s paired %(name)s with %(partner)s.")
        draft.announce(text, by, name=guest.name, partner=partner.name)


@dataclass(frozen=True)
class Shuffle(RoomAction):
    verb = "shuffle"

    def run(self, draft: Draft, by: Device) -> None:
        room = draft.room
        playing = [room.players[number] for number in pairs_line_up(room)]
        playing = playing or [player for player in room.circle if player.part is Part.PLAYS]
        places = draft.rng.sample([player.place for player in playing], len(playing))
        for player, place in zip(playing, places, strict=True):
            draft.put_player(player, place=place)
        draft.announce(gettext_noop("%(by)s shuffled the seats and teams."), by)


@dataclass(frozen=True)
class Rotate(RoomAction):
    verb = "rotate"
    about_game = True
    key: str

    def run(self, draft: Draft, by: Device) -> None:
        swaps = rotation(draft.room, game_named(self.key))
        if not swaps:
            raise Refusal(gettext_noop("Nobody is waiting for a seat."))
        for new, old in swaps:
            draft.put_player(new, place=old.place, part=old.part)
            draft.put_player(old, place=new.place, part=new.part)
        draft.announce(gettext_noop("%(by)s rotated in those who had waited longest."), by)


ACTIONS = (SetPart, MoveSeat, Pair, Shuffle, Rotate)
