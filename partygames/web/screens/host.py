"""The host's controls, on their own page or in a sheet on a playing host's phone."""

from dataclasses import dataclass
from functools import cached_property

from partygames.games.layout import Fragment, Group, Node, fragment, group
from partygames.games.options import ranges
from partygames.games.registry import GAMES
from partygames.games.words import Message
from partygames.rooms import house
from partygames.rooms.state import Device, Rights
from partygames.web.screens import alerts, choices
from partygames.web.screens.public import Public

HOST = "screens/host.html#"


@dataclass(frozen=True, slots=True)
class Setting:
    name: str
    label: Message
    value: str


class Panel:
    """It holds no more of the game than the TV does."""

    def __init__(self, public: Public) -> None:
        self.public, self.room = public, public.room

    @cached_property
    def next_steps(self) -> Fragment:
        match = self.room.match
        if match is None:
            return fragment("next", HOST + "choose", choices=self.public.next_games)
        controls = tuple(
            control
            for control in match.game.controls(match.state)
            if control.action.while_paused or not match.paused
        )
        if match.over:
            return fragment(
                "next", HOST + "again", choices=self.public.next_games, controls=controls
            )
        return fragment(
            "next",
            HOST + "running",
            controls=controls,
            paused=bool(match.paused),
            lesson=match.lesson,
        )

    def sheet(self, device: Device, with_next_steps: bool) -> Group:
        room = self.room
        full = device.rights is Rights.HOST
        return group(
            "controls",
            "controls",
            self.next_steps if with_next_steps else None,
            self._empty_seats,
            self._guests(device.player, full),
            fragment("house", HOST + "house", unit=room.house.unit, pace=room.house.pace),
            *self._settings,
            fragment(
                "room",
                HOST + "room",
                locked=room.locked,
                full=full,
                code=room.code,
                played=room.games > 0,
            ),
        )

    def page(self, device: Device, base_url: str) -> tuple[Node, ...]:
        public, room = self.public, self.room
        status = fragment(
            "status",
            HOST + "status",
            code=room.code,
            title=room.match.game.title if room.match else "",
            over=bool(room.match and room.match.over),
            paused=bool(room.match and room.match.paused),
            guests=len(room.circle),
        )
        links = fragment(
            "links",
            HOST + "links",
            code=room.code,
            seated=device.player is not None,
            first=not room.circle,
        )
        # The next sensible thing comes first: with nobody here, that is the TV.
        steps = (self.next_steps, links) if room.circle else (links, self.next_steps)
        first = group(
            "first",
            "column",
            status,
            alerts.for_device(room, device),
            *steps,
            public.invite(base_url, "screens/phone.html#invite"),
            self._wifi(device) if device.rights is Rights.HOST else None,
            public.tally if room.games else None,
            public.recap,
        )
        stage = group("stage", "stage", first, self.sheet(device, with_next_steps=False))
        return (stage, public.notice(), public.meta)

    def _wifi(self, device: Device) -> Fragment:
        room, wifi = self.room, house.wifi_for(self.room, device)
        others = (d for d in room.devices.values() if d.table and d.rights is not Rights.HOST)
        tables = tuple((d.table, d.table in room.house.approved) for d in others if wifi)
        return fragment("wifi", HOST + "wifi", wifi=wifi, tables=tables)

    def _guests(self, me: int | None, full: bool) -> Group:
        guests = self.public.guests
        paired = tuple((guest.number, guest.name) for guest in guests if guest.team is not None)
        rows = (
            fragment(
                f"guest-{guest.number}",
                HOST + "guest",
                guest=guest,
                sips=self.room.tally.get(guest.number, 0),
                paired=paired if guest.team is not None else (),
                me=guest.number == me,
                full=full,
            )
            for guest in guests
        )
        playing = self.room.running is not None
        title = fragment("guests-title", HOST + "guests-title", count=len(guests), playing=playing)
        return group("guests", "panel", title, *rows)

    @cached_property
    def _empty_seats(self) -> Fragment:
        room, match = self.room, self.room.running
        seats = match.seats if match else ()
        watchers = tuple(p for p in room.circle if match and not (p.number in seats or p.bot))
        empty = tuple(
            self.public.context.people[seat]
            for seat, number in enumerate(seats)
            if room.is_away(number) or (watchers and room.players[number].bot)
        )
        return fragment(
            "empty-seats", HOST + "empty-seats", empty=empty, watchers=watchers if empty else ()
        )

    @cached_property
    def _settings(self) -> tuple[Fragment, ...]:
        found, running = [], self.room.running
        for game in GAMES.values():
            options = self.room.options_for(game)
            settings = tuple(
                Setting(
                    name, self.room.house.unit.label(allowed.label), f"{getattr(options, name):g}"
                )
                for name, allowed in ranges(game.options_type).items()
                if not allowed.switch
            )
            found.append(
                fragment(
                    f"settings-{game.key}",
                    HOST + "settings",
                    key=game.key,
                    title=game.title,
                    settings=settings,
                    rules=choices.toggles(self.room, game, game.house_rules),
                    fixed=running is not None and running.key == game.key,
                    unit=self.room.house.unit,
                )
            )
        return tuple(found)
