"""The TV. It is built from the public parts alone."""

from partygames.games.layout import Node, fragment, group
from partygames.web.screens.public import Public

TABLE = "screens/table.html#"


def screen(public: Public, base_url: str) -> tuple[Node, ...]:
    return (_stage(public, base_url), public.notice(), public.meta)


def _stage(public: Public, base_url: str) -> Node:
    room = public.room
    if room.match is None:
        code = fragment("code", TABLE + "code", code=room.code)
        welcome = group("welcome", "welcome", code, public.lobby)
        # Between games the night's tally stays up.
        side = group("side", "side", public.tally) if room.games else None
        css = "stage gathering" + " with-tally" * bool(side) + " crowd" * (len(room.circle) > 12)
        return group("stage", css, public.invite(base_url, TABLE + "invite"), welcome, side)
    side = group("side", "side", public.tally, public.invite(base_url, TABLE + "small-invite"))
    if public.game is None:
        return group("stage", "stage", group("play", "play", public.paused()), side)
    layout = public.game.tv()
    css = f"play {layout.css} seats-{len(room.match.seats)}"
    return group("stage", "stage", group("play", css, layout.headline, *layout.parts), side)
