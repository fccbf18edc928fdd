"""One version of a room, and what each viewer may see of it."""

from collections.abc import Callable
from typing import Protocol

from partygames.games.layout import Node
from partygames.rooms import tables
from partygames.rooms.state import Device, Lost, RoomState
from partygames.web import problems
from partygames.web.screens import board, faults, phone, public
from partygames.web.screens.host import HostPage
from partygames.web.screens.in_play import InPlay
from partygames.web.screens.markup import Markup
from partygames.web.screens.table import TablePage
from partygames.web.screens.viewer import Screen, Viewer

MOST_PAGES = 200


class Page(Protocol):
    """One viewer's screen, with the parts that play does not change already built."""

    def screen(self, board: board.Board, in_play: InPlay, /) -> tuple[Node, ...]: ...


_PAGES: dict[Screen, Callable[[public.Public, Device, str], Page]] = {
    Screen.HOST: HostPage,
    Screen.PHONE: phone.page,
    Screen.TABLE: TablePage,
}
_WITHOUT_A_SEAT = {
    Lost.NO: problems.NotJoined,
    Lost.REMOVED: problems.Removed,
    Lost.REPLACED: problems.Replaced,
}


class Snapshot:
    """It keeps from the version before whatever is drawn from things that have not changed."""

    markup: Markup
    _public: public.Public
    _pages: dict[Viewer, Page]
    _board: board.Board

    def __init__(self, room: RoomState, earlier: "Snapshot | None" = None) -> None:
        self.room, self._bases = room, (public.basis(room), board.basis(room))
        self.markup = earlier.markup if earlier else Markup()
        if earlier and earlier._bases[0] == self._bases[0]:
            self._public, self._pages = earlier._public, earlier._pages
        else:
            self._public, self._pages = public.Public(room), {}
        same = earlier is not None and earlier._bases == self._bases
        self._board = earlier._board if earlier and same else board.Board(room)
        self._in_play = InPlay(room, self._public)

    def admit(self, viewer: Viewer) -> Device:
        """Checked whenever devices change, so rights taken away end an open screen at once."""
        device = self.room.device(viewer.key)
        match viewer.screen:
            case Screen.TABLE if device.lost is Lost.REMOVED and not device.table:
                raise problems.Removed
            case Screen.TABLE if not tables.may_show(self.room, viewer.key):
                raise problems.Locked
            case Screen.HOST if not device.rights:
                raise problems.NotHost
            case Screen.PHONE if device.player is None and device.asks_for is None:
                raise _WITHOUT_A_SEAT[device.lost]
        return device

    def screen(self, viewer: Viewer) -> tuple[Node, ...]:
        """The page's live parts. Raises Problem."""
        try:
            return self._page(viewer).screen(self._board, self._in_play)
        except problems.Problem:
            raise
        except Exception:
            return (faults.part("stage"), self._public.meta)

    def _page(self, viewer: Viewer) -> Page:
        page = self._pages.get(viewer)
        if page is None:
            page = _PAGES[viewer.screen](self._public, self.admit(viewer), viewer.base_url)
            if len(self._pages) < MOST_PAGES:
                self._pages[viewer] = page
        return page
