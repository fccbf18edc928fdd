"""The TV. It is built from the public parts, and the Wi-Fi's code if a host has allowed it."""

from collections.abc import Hashable

from partygames.games.layout import Node, fragment, group
from partygames.rooms.commands import lessons, tvs
from partygames.rooms.state import Device, Pause, RoomState
from partygames.screens.board import Board
from partygames.screens.in_play import InPlay
from partygames.screens.public import Public

TABLE = "screens/table.html#"
ENDINGS = "screens/endings.html#"
MOST_WINNERS = 6
# With more guests the lobby has two rows of them, and with more again no room for names.
CROWD, THRONG = 12, 24
_MORE = fragment("tally-more", TABLE + "tally-more")
_NO_INVITE = fragment("invite", TABLE + "no-invite")


class TvPage:
    def __init__(self, public: Public, device: Device, base_url: str) -> None:
        room, match = public.room, public.room.match
        self._public, self._device, self._base_url = public, device, base_url
        self._invite = (
            None if room.settings.hide_code else public.invite(base_url, TABLE + "small-invite")
        )
        self._cover = public.ending(ENDINGS + "ceremony")
        self._offer, self._standings = public.offer(TABLE + "offer"), _standings(public)
        self._wifi = None
        if match and match.over and room.settings.wifi and not room.settings.hide_code:
            self._wifi = fragment("small-wifi", TABLE + "small-wifi", **_wifi(room, device))
        if match and (match.lesson or match.paused is Pause.LESSON):
            reading = lessons.reading(room)
            self._cover = public.lesson("lesson", TABLE + "lesson", match.game, reading=reading)

    def screen(self, board: Board, in_play: InPlay) -> tuple[Node, ...]:
        rest = (board.notice(), self._public.meta)
        room = self._public.room
        if room.finale:
            play = group(
                "play", "play", fragment("finale", ENDINGS + "finale", night=self._public.night)
            )
        elif room.match is None:
            return (_lobby(self._public, board, self._device, self._base_url), *rest)
        elif layout := in_play.tv:
            css = f"play {layout.css} seats-{len(self._public.context.people)}"
            # A cover comes first, so that the stylesheet can hide what follows it.
            play = group("play", css, self._cover, layout.headline, *layout.parts)
        else:
            play = group("play", "play", self._cover, self._public.paused())
        aside = (in_play.aside or self._standings) if board.is_unused else None
        top = (self._offer, in_play.guessers, aside)
        side = group("side", "side", *top, board.tv_tally, _MORE, self._wifi, self._invite)
        world = f" world-{room.running.key}" if room.running else ""
        return (group("stage", f"stage{world}", play, side), *rest)


def _standings(public: Public) -> Node:
    """Who has won what, or before that how to join."""
    winners = tuple(row for row in public.standings if row.won)
    more = len(winners[MOST_WINNERS:])
    return fragment(
        "aside",
        TABLE + "so-far",
        standings=winners[:MOST_WINNERS],
        more=more,
        locked=public.room.locked or public.room.settings.hide_code,
    )


def _wifi(room: RoomState, device: Device) -> dict[str, Hashable]:
    """The Wi-Fi, or else the number by which a host can allow this table to show it."""
    wifi = tvs.wifi_for(room, device)
    return {"wifi": wifi, "number": device.tv if room.settings.wifi and not wifi else 0}


def _lobby(public: Public, board: Board, device: Device, base_url: str) -> Node:
    room = public.room
    invite = (
        _NO_INVITE
        if room.settings.hide_code
        else public.invite(base_url, TABLE + "invite", **_wifi(room, device))
    )
    posters = fragment(
        "posters",
        TABLE + "posters",
        choices=public.next_games,
        house_rules=public.house_rules,
        hosts=bool(device.rights),
    )
    # Between games the night's tally stays up.
    aside = _standings(public) if board.is_unused else None
    side = group("side", "side", aside, board.tally, _MORE) if room.match_count else None
    css = "stage gathering" + " with-tally" * bool(side)
    css += " crowd" * (len(public.guests) > CROWD) + " throng" * (len(public.guests) > THRONG)
    css += " with-rules" * bool(public.house_rules)
    guests = fragment(
        "lobby",
        TABLE + "lobby",
        guests=public.guests,
        hide_code=room.settings.hide_code,
        some_sit_out=any(guest.sits_out for guest in public.guests),
    )
    return group("stage", css, invite, public.lost_match or posters, guests, side)
