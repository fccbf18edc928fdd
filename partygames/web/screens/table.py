"""The TV. It is built from the public parts, and the Wi-Fi's code if a host has allowed it."""

from partygames.games.layout import Node, fragment, group
from partygames.rooms import house, lessons
from partygames.rooms.state import Device, Pause
from partygames.web.screens.public import Public

TABLE = "screens/table.html#"


def screen(public: Public, device: Device, base_url: str) -> tuple[Node, ...]:
    stage = _playing(public, base_url) if public.room.match else _lobby(public, device, base_url)
    return (stage, public.notice(), public.meta)


def _lobby(public: Public, device: Device, base_url: str) -> Node:
    room, wifi = public.room, house.wifi_for(public.room, device)
    number = device.table if room.house.wifi and not wifi else 0
    invite = public.invite(base_url, TABLE + "invite", wifi=wifi, number=number)
    welcome = group(
        "welcome", "welcome", fragment("code", TABLE + "code", code=room.code), public.lobby
    )
    # Between games the night's tally stays up.
    side = group("side", "side", public.tally) if room.games else None
    css = "stage gathering" + " with-tally" * bool(side) + " crowd" * (len(room.circle) > 12)
    css += " with-rules" * bool(public.house_rules)
    return group("stage", css, invite, welcome, side)


def _playing(public: Public, base_url: str) -> Node:
    room, match = public.room, public.room.match
    assert match is not None
    side = group("side", "side", public.tally, public.invite(base_url, TABLE + "small-invite"))
    lesson = None
    if match.lesson or match.paused is Pause.LESSON:
        reading = len(lessons.reading(room))
        lesson = public.lesson("lesson", TABLE + "lesson", match.game, reading=reading)
    if public.game is None:
        return group("stage", "stage", group("play", "play", public.paused(), lesson), side)
    layout = public.game.tv()
    css = f"play {layout.css} seats-{len(match.seats)}"
    return group(
        "stage",
        "stage",
        group("play", css, layout.headline, *layout.parts, lesson, public.recap),
        side,
    )
