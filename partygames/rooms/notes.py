"""Each team's secret signal note."""

from dataclasses import dataclass, replace

import regex
from django.utils.translation import gettext_noop

from partygames.games.contract import Note, Power, Seat
from partygames.games.pairs import partner_of, team_of
from partygames.games.tuples import put
from partygames.games.words import TOO_LATE, Refusal
from partygames.rooms.draft import Draft, RoomAction
from partygames.rooms.state import Device, Match, Team

MOST_CHARACTERS = 200


def new_teams(last: Match | None, seats: tuple[int, ...]) -> tuple[Team, ...]:
    """A pair that plays again, straight from the last game, keeps its note."""
    kept = {}
    if last:
        for number, team in enumerate(last.teams):
            if not team.withheld_from:
                kept[_pair(last.seats, number)] = Team(team.note)
    return tuple(kept.get(_pair(seats, number), Team()) for number in range(len(seats) // 2))


def note_for(match: Match, seat: Seat | None) -> Note:
    if seat is None or not match.teams:
        return Note()
    team = match.teams[team_of(seat, len(match.seats))]
    if seat in team.withheld_from:
        return Note(withheld=True)
    return Note(team.note, match.game.notes_open(match.state), shareable=bool(team.withheld_from))


def withhold(draft: Draft, seat: Seat) -> None:
    """Someone new has this seat: hide the note from them until the partner agrees."""
    match = draft.match
    if not match.teams:
        return
    team = match.teams[team_of(seat, len(match.seats))]
    # With a partner who is new too, or a bot, or gone, nobody is left who could agree.
    partner = partner_of(seat, len(match.seats))
    player = draft.room.players[match.seats[partner]]
    nobody_left = partner in team.withheld_from or player.bot or player.removed
    _put_team(draft, seat, Team() if nobody_left else Team(team.note, withheld_from=(seat,)))


def revealed(match: Match) -> tuple[str | None, ...]:
    """Each team's note if both partners have chosen to show it. A bot never minds."""

    def agrees(seat: Seat, team: Team) -> bool:
        return seat in team.revealed_by or match.minds[seat] is not None

    return tuple(
        team.note
        if match.over and agrees(seat, team) and agrees(partner_of(seat, len(match.seats)), team)
        else None
        for seat, team in enumerate(match.teams)
    )


def _pair(seats: tuple[int, ...], team: int) -> frozenset[int]:
    return frozenset((seats[team], seats[partner_of(team, len(seats))]))


def _put_team(draft: Draft, seat: Seat, team: Team) -> None:
    match = draft.match
    draft.change_match(teams=put(match.teams, team_of(seat, len(match.seats)), team))


@dataclass(frozen=True)
class WriteNote(RoomAction):
    verb = "write_note"
    power = Power.SEAT
    about_game = True
    text: str = ""

    def run(self, draft: Draft, by: Device) -> None:
        match, seat = draft.match, draft.room.seat_of(by.player)
        if seat is None or not note_for(match, seat).editable:
            raise Refusal(gettext_noop("The note can only change between rounds."))
        text = regex.sub(r"(?!\n)\p{Cc}", "", self.text)
        if len(text) > MOST_CHARACTERS:
            too_long = gettext_noop("That note is too long: %(most)s characters at most.")
            raise Refusal(too_long, most=MOST_CHARACTERS)
        _put_team(draft, seat, replace(match.teams[team_of(seat, len(match.seats))], note=text))


@dataclass(frozen=True)
class ShareNote(RoomAction):
    verb = "share_note"
    power = Power.SEAT
    about_game = True

    def run(self, draft: Draft, by: Device) -> None:
        seat = draft.room.seat_of(by.player)
        note = note_for(draft.match, seat)
        if seat is None or not note.shareable:
            raise Refusal(TOO_LATE)
        _put_team(draft, seat, Team(note.text))


@dataclass(frozen=True)
class RevealSignal(RoomAction):
    verb = "reveal_signal"
    power = Power.SEAT
    about_game = True

    def run(self, draft: Draft, by: Device) -> None:
        match, seat = draft.match, draft.room.seat_of(by.player)
        if seat is None or not (match.over and match.teams):
            raise Refusal(gettext_noop("A signal can be revealed once the game is over."))
        team = match.teams[team_of(seat, len(match.seats))]
        _put_team(draft, seat, replace(team, revealed_by=tuple(sorted({*team.revealed_by, seat}))))


ACTIONS = (WriteNote, ShareNote, RevealSignal)
