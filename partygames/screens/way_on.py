"""What a game is held up by, with the way on, for the phones that can take it."""

from partygames.games.layout import Fragment, fragment
from partygames.rooms.commands import hosts, lessons
from partygames.rooms.state import Device, RoomState
from partygames.screens.in_play import InPlay

WAY_ON = "screens/way_on.html#"
NOTHING = fragment("way-on", "parts.html#nothing")


class WayOn:
    def __init__(self, room: RoomState, device: Device) -> None:
        self._room, self._hosts = room, bool(device.rights)
        self._plays = room.seat_of(device.player) is not None and not room.has_stand_in(
            device.player
        )
        self._player = device.player
        self._may_step_up = hosts.StepUp.allowed(room, device)
        self._no_host_here = all(d.away for d in room.devices.values() if d.rights)
        self._reading = tuple(p for p in lessons.reading(room) if p.number != device.player)

    def fragment(self, in_play: InPlay) -> Fragment:
        away = in_play.waited_for_in_vain
        if self._may_step_up:
            return fragment("way-on", WAY_ON + "step-up", away=away[:1])
        if self._hosts and away:
            seat = self._room.seat_of(away[0].number)
            controls = tuple(control for control in in_play.controls if control.moves_on)
            return fragment("way-on", WAY_ON + "away", late=away[0], seat=seat, controls=controls)
        if self._hosts and self._reading:
            return fragment("way-on", WAY_ON + "reading", readers=self._reading)
        if away and self._plays and away[0].number != self._player and in_play.players_ways_on:
            controls = in_play.players_ways_on
            return fragment("way-on", WAY_ON + "away", late=away[0], seat=None, controls=controls)
        if away and self._no_host_here and not self._room.hostless:
            return fragment("way-on", WAY_ON + "no-host-yet", late=away[0])
        return NOTHING
