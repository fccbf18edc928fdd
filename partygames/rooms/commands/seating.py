"""The host's say in who plays and where. Partners sit opposite, so seats decide the teams."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext_noop

from partygames.games.pairs import partner_of
from partygames.games.words import NOT_UNDERSTOOD, Refusal
from partygames.rooms.commands import line_up
from partygames.rooms.commands.edit import RoomAction, RoomEdit
from partygames.rooms.state import Device, OddGuest, Part, Player, RoomState


def sat_out(room: RoomState) -> list[Player]:
    watching = (player for player in room.circle if player.part is Part.WATCHES and not player.bot)
    return [player for player in watching if not room.is_away(player.number)]


def _give_part(edit: RoomEdit, guest: Player, part: Part) -> None:
    """They rejoin the queue at the back, or someone who was promised a seat could lose it."""
    since = guest.last_match if part is guest.part else edit.room.match_count
    edit.put(replace(guest, part=part, last_match=since))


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
        if self.part is Part.SPARE:
            raise Refusal(NOT_UNDERSTOOD)
        if self.part is Part.DEALS:
            edit.person(self.player)
            if edit.room.is_playing(guest.number):
                raise Refusal(gettext_noop("The dealer must be someone who is sitting out."))
            for other in edit.room.circle:
                if other.part is Part.DEALS:
                    _give_part(edit, other, Part.PLAYS)
        _give_part(edit, guest, self.part)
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
        chosen = line_up.in_pairs(edit.room)
        seats = chosen.seats
        if {guest.number, partner.number} & set(chosen.kept_together):
            raise Refusal(gettext_noop("The winners stay on as a pair, unless everyone rotates."))
        if guest == partner or guest.number not in seats or partner.number not in seats:
            raise Refusal(gettext_noop("Partners are two different people who are both playing."))

        def opposite(player: Player) -> Player | None:
            return edit.room.players.get(seats[partner_of(seats.index(player.number), len(seats))])

        # A spare bot has no place of its own to swap, but one of these two swaps leaves it out.
        for one, other in ((partner, opposite(guest)), (guest, opposite(partner))):
            if other and Part.SPARE not in (one.part, other.part):
                swap_places(edit, one, other)
                break
        text = gettext_noop("%(by)s paired %(name)s with %(partner)s.")
        edit.announce(text, by, name=guest.name, partner=partner.name)


@dataclass(frozen=True)
class Shuffle(RoomAction):
    verb = "shuffle"

    def run(self, edit: RoomEdit, by: Device) -> None:
        room = edit.room
        willing = [player for player in room.circle if player.part is Part.PLAYS]
        paired = line_up.in_pairs(room).seats
        playing = [player for player in willing if player.number in paired] or willing
        places = edit.rng.sample([player.place for player in playing], len(playing))
        for player, place in zip(playing, places, strict=True):
            edit.put(replace(player, place=place))
        edit.announce(gettext_noop("%(by)s shuffled the seats and teams."), by)


@dataclass(frozen=True)
class Rotate(RoomAction):
    """Seats go round by themselves. This puts those whom a host has sat out back in the queue."""

    verb = "rotate"
    about_match = True

    def run(self, edit: RoomEdit, by: Device) -> None:
        for guest in sat_out(edit.room):
            _give_part(edit, guest, Part.PLAYS)
        edit.announce(gettext_noop("%(by)s put everyone in line for a seat."), by)


@dataclass(frozen=True)
class SetOddGuest(RoomAction):
    verb = "set_odd_guest"
    odd_guest: OddGuest

    def run(self, edit: RoomEdit, by: Device) -> None:
        edit.put(replace(edit.settings, odd_guest=self.odd_guest))
        text = {
            OddGuest.GETS_A_BOT: gettext_noop("%(by)s gave the odd guest a bot for a partner."),
            OddGuest.DEALS: gettext_noop("%(by)s let the odd guest deal."),
        }[self.odd_guest]
        edit.announce(text, by)


@dataclass(frozen=True)
class SetWinnersStay(RoomAction):
    verb = "set_winners_stay"
    stay: bool

    def run(self, edit: RoomEdit, by: Device) -> None:
        edit.put(replace(edit.settings, winners_stay=self.stay))
        if self.stay:
            edit.announce(gettext_noop("%(by)s chose that winners stay on."), by)
        else:
            edit.announce(gettext_noop("%(by)s chose that everyone rotates."), by)


ACTIONS = (SetPart, MoveSeat, Pair, Shuffle, Rotate, SetOddGuest, SetWinnersStay)
