"""Each team's secret signal note."""

from dataclasses import dataclass, replace
from typing import Any

import regex
from django.utils.translation import gettext_noop

from partygames.games.contract import AnyGame, Note, Power, Seat
from partygames.games.pairs import partner_of, team_of
from partygames.games.tuples import put
from partygames.games.words import TOO_LATE, Refusal
from partygames.rooms.draft import Draft, RoomAction
from partygames.rooms.state import Device, Match, Team

MOST_CHARACTERS = 200
_CONTROLS = regex.compile(r"(?!\n)\p{Cc}")


def new_teams(
    last: Match | None, game: AnyGame, seats: tuple[int, ...], state: Any
) -> tuple[tuple[Team, ...], Any]:
    """A pair that plays again, straight from the last game, keeps its note and its gesture.

    Returns the teams, and the game's first state with those gestures in it.
    """
    kept = {}
    if last and last.key == game.key:
        for number, team in enumerate(last.teams):
            if not team.withheld_from:
                kept[_pair(last.seats, number)] = team.note, game.signal_of(last.state, number)
    teams = []
    for number in range(len(seats) // 2 if game.in_pairs else 0):
        note, gesture = kept.get(_pair(seats, number), ("", None))
        teams.append(Team(note))
        state = game.with_signal(state, number, gesture)
    return tuple(teams), state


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
    number = team_of(seat, len(match.seats))
    team = match.teams[number]
    # With a partner who is new too, or a bot, or gone, nobody is left who could agree.
    partner = partner_of(seat, len(match.seats))
    player = draft.room.players[match.seats[partner]]
    if partner in team.withheld_from or player.bot or player.removed:
        _put_team(draft, seat, Team())
        draft.change_match(state=match.game.with_signal(match.state, number, None))
    else:
        _put_team(draft, seat, Team(team.note, withheld_from=(seat,)))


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


def merged(seen: str, typed: str, now: str) -> str:
    """`seen` was edited into `typed`, while the partner made it `now`. Both keep their lines."""
    if now == seen:
        return typed
    before, mine = seen.splitlines(), typed.splitlines()
    theirs = [line for line in now.splitlines() if line in mine or line not in before]
    return "\n".join(theirs + [line for line in mine if line not in before + theirs])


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
    # The note that this text was edited from. Without it, the text replaces whatever is there.
    seen: str | None = None

    def run(self, draft: Draft, by: Device) -> None:
        match, seat = draft.match, draft.room.seat_of(by.player)
        if seat is None or not note_for(match, seat).editable:
            raise Refusal(gettext_noop("The note can only change between rounds."))
        team, text = match.teams[team_of(seat, len(match.seats))], _CONTROLS.sub("", self.text)
        if self.seen is not None:
            text = merged(_CONTROLS.sub("", self.seen), text, team.note)
        if len(text) > MOST_CHARACTERS:
            too_long = gettext_noop("That note is too long: %(most)s characters at most.")
            raise Refusal(too_long, most=MOST_CHARACTERS)
        _put_team(draft, seat, replace(team, note=text))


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
