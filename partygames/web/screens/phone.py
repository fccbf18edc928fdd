"""A guest's phone: their own seat, and nobody else's."""

from partygames.games.contract import Power, Seat, team_of
from partygames.games.layout import Node, fragment, group
from partygames.games.registry import GAMES
from partygames.rooms import guests, notes, play, presence, tally, taps
from partygames.rooms.state import Device, Intake, Match, Part, Player
from partygames.web.screens import alerts
from partygames.web.screens.host import Panel
from partygames.web.screens.public import Public

PHONE = "screens/phone.html#"
EMPTY_WHILE_ASKING = ("notice", "menu", "controls", "lessons")


def screen(public: Public, panel: Panel, device: Device, base_url: str) -> tuple[Node, ...]:
    room = public.room
    if device.player is None:
        assert device.asks_for is not None
        name = room.players[device.asks_for].name
        stage: Node = fragment("stage", PHONE + "asking", name=name, digits=device.digits)
        return (stage, *(group(part, "") for part in EMPTY_WHILE_ASKING), public.meta)
    # What comes next is on the screen itself when no cards need the space.
    idle = public.game is None or room.running is None
    invite = public.invite(base_url, PHONE + "invite")
    intake = room.intakes.get(device.player, Intake())
    step_up = (
        fragment("step-up", PHONE + "step-up") if guests.StepUp.allowed(room, device) else None
    )
    seated = room.seat_of(device.player) is not None
    may_step_out = not idle and seated and not room.has_stand_in(device.player)
    next_steps = panel.next_steps if device.rights else step_up
    return (
        _stage(public, device, next_steps if idle else None, invite),
        public.notice(device.player),
        group(
            "menu",
            "menu",
            None if idle else step_up,
            fragment("step-out", PHONE + "step-out") if may_step_out else None,
            _how_to_play("menu-lessons"),
            fragment(
                "house-rules",
                "parts.html#house-rules",
                house_rules=public.house_rules,
                unit=room.house.unit,
            ),
            fragment("intake", PHONE + "intake", intake=intake, unit=room.house.unit),
            public.tally,
            fragment("standings", PHONE + "standings", standings=public.standings),
            invite if room.match else None,
        ),
        _lessons(public, room.players[device.player]),
        panel.sheet(device, with_next_steps=not idle) if device.rights else group("controls", ""),
        public.meta,
    )


def _stage(public: Public, device: Device, next_steps: Node | None, invite: Node) -> Node:
    room, match = public.room, public.room.match
    assert device.player is not None
    line, seat = public.lines[device.player], room.seat_of(device.player)
    intake = room.intakes.get(device.player, Intake())
    corner = fragment(
        "corner",
        PHONE + "corner",
        total=line.sips,
        owed=tally.to_take(line, intake),
        water=intake.water,
        unit=room.house.unit,
        hosts=bool(device.rights),
    )
    headline: Node = fragment("headline", PHONE + "headline", name=line.name, code=room.code)
    parts: tuple[Node | None, ...]
    if match is None:
        part = room.players[device.player].part
        welcome = fragment("welcome", PHONE + "welcome", part=part, hosts=bool(device.rights))
        css, parts = "scrolls", (welcome, next_steps, public.lobby, _how_to_play("learn"), invite)
    elif public.game is None:
        resume = not device.rights and play.Resume.allowed(match, device)
        css, parts = "scrolls", (public.paused(resume), next_steps, _how_to_play("learn"))
    else:
        # While a bot has their seat they see the table as a watcher does.
        away = room.has_stand_in(device.player)
        hand = (
            None
            if seat is None or away
            else match.game.seat_view(match.state, seat, public.context)
        )
        layout = public.game.phone(hand, notes.note_for(match, seat))
        css, headline = f"{layout.css} seats-{len(match.seats)}", layout.headline
        css += "" if seat is None else f" me-{seat}"
        if match.over and next_steps is None:
            next_steps = fragment("next", PHONE + "whats-next")
        aside = _aside(public, device) if seat is None and not match.over else None
        if away:
            aside = fragment("aside", PHONE + "stood-in")
        parts = (*layout.parts, aside, next_steps, _reveal(match, seat), public.recap)
    return group(
        "stage",
        "stage",
        group("bar", "bar", headline, _nudge(public, device), corner),
        group("play", f"play {css}", *parts),
        alerts.for_device(room, device),
    )


def _reveal(match: Match, seat: Seat | None) -> Node | None:
    if seat is None or not (match.over and match.teams):
        return None
    team = team_of(seat, len(match.seats))
    if notes.revealed(match)[team] is not None:
        return None
    return fragment("reveal", PHONE + "reveal", agreed=seat in match.teams[team].revealed_by)


def _how_to_play(element_id: str) -> Node:
    games = tuple((game.key, game.title) for game in GAMES.values())
    return fragment(element_id, PHONE + "how-to-play", games=games)


def _lessons(public: Public, player: Player) -> Node:
    """Every game's, to read at any time. One opens by itself when it is due."""
    running = public.room.running
    sheets = (
        public.lesson(
            f"lesson-{key}",
            PHONE + "lesson",
            game,
            new=key not in player.taught,
            playing=running is not None and running.key == key,
        )
        for key, game in GAMES.items()
    )
    return group("lessons", "", *sheets)


def _aside(public: Public, device: Device) -> Node:
    """For someone with no seat in this game, who may be its dealer."""
    room, match = public.room, public.room.match
    assert match is not None
    player = room.player_on(device)
    deals = match.game.has_dealer and player is not None and player.part is Part.DEALS
    controls = tuple(
        control
        for control in match.game.controls(match.state)
        if deals and control.action.power is Power.DEALER
        if taps.has_power(room, device, control.action.power)
    )
    return fragment("aside", PHONE + "aside", deals=deals, controls=controls)


def _nudge(public: Public, device: Device) -> Node:
    room = public.room
    waited_for = presence.holding_up(room)
    late = None if not waited_for or device.player in waited_for else room.players[waited_for[0]]
    return fragment("nudge", PHONE + "nudge", late=late)
