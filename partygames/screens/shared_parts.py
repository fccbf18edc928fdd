"""What all of a room's screens are put together from, in three parts that change at three rates."""

from dataclasses import dataclass, replace

from partygames.rooms.state import RoomState
from partygames.screens.board import Board
from partygames.screens.in_play import InPlay
from partygames.screens.public import Public
from partygames.screens.reuse import Reuse


@dataclass(frozen=True, slots=True)
class SharedParts:
    room: RoomState
    # This changes when someone comes, goes or changes a setting.
    public: Public
    # This changes with the tally and the announcements.
    board: Board
    # This changes with every move.
    in_play: InPlay


class PartsBuilder:
    """For one room, version after version."""

    def __init__(self) -> None:
        self._without_board = Reuse(_without_board)
        self._public, self._board = Reuse(Public), Reuse(Board)

    def build(self, room: RoomState) -> SharedParts:
        public = self._public(self._without_board(room.apart_from_play))
        owed = room.match.owed if room.match else ()
        board = self._board(public, room.tallies, owed, room.announcement)
        return SharedParts(room, public, board, InPlay(room, public))


def _without_board(room: RoomState) -> RoomState:
    match = room.match and replace(room.match, charged=(), voidable=())
    drinking = replace(room.drinking, lately=(), voidable=None)
    return replace(room, drinking=drinking, tallies={}, announcement=None, match=match)
