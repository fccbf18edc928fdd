"""One version of a room, and what each viewer may see of it."""

from partygames.games.layout import Node
from partygames.rooms import guests
from partygames.rooms.state import Device, Lost, RoomState
from partygames.web import problems
from partygames.web.screens import phone, table
from partygames.web.screens.host import Panel
from partygames.web.screens.markup import Markup
from partygames.web.screens.public import Public
from partygames.web.screens.viewer import Screen, Viewer

_WITHOUT_A_SEAT = {
    Lost.NO: problems.NotJoined,
    Lost.REMOVED: problems.Removed,
    Lost.REPLACED: problems.Replaced,
}


class Snapshot:
    def __init__(self, room: RoomState, earlier: "Snapshot | None" = None) -> None:
        self.room = room
        self.markup: Markup = Markup(earlier.markup if earlier else None)
        self._public = Public(room)
        self._panel = Panel(self._public)

    def admit(self, viewer: Viewer) -> Device:
        """Checked for every version, so rights that are taken away end an open screen at once."""
        device = self.room.devices.get(viewer.key) or Device(viewer.key)
        match viewer.screen:
            case Screen.TABLE if device.lost is Lost.REMOVED and not device.table:
                raise problems.Removed
            case Screen.TABLE if not guests.may_show_table(self.room, viewer.key):
                raise problems.Locked
            case Screen.HOST if not device.rights:
                raise problems.NotHost
            case Screen.PHONE if device.player is None and device.asks_for is None:
                raise _WITHOUT_A_SEAT[device.lost]
        return device

    def screen(self, viewer: Viewer) -> tuple[Node, ...]:
        """The page's live parts. Raises Problem."""
        device = self.admit(viewer)
        match viewer.screen:
            case Screen.TABLE:
                return table.screen(self._public, device, viewer.base_url)
            case Screen.HOST:
                return self._panel.page(device, viewer.base_url)
            case Screen.PHONE:
                return phone.screen(self._public, self._panel, device, viewer.base_url)
