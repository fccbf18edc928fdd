"""What the host chooses for the room: each game's options, the tally's unit, pace and Wi-Fi."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from partygames.games.contract import Power
from partygames.games.options import ranges
from partygames.games.words import NOT_UNDERSTOOD, Counts, Refusal, Unit
from partygames.rooms import names, play
from partygames.rooms.draft import Draft, RoomAction
from partygames.rooms.state import Device, Pace, Rights, RoomState, Wifi

# What the Wi-Fi standard allows.
MOST_NAME_BYTES, MOST_PASSWORD_BYTES = 32, 64


def wifi_for(room: RoomState, device: Device) -> Wifi | None:
    """The room's code is never enough to learn the password."""
    trusted = device.rights is Rights.HOST or device.table in room.house.approved
    return room.house.wifi if trusted else None


@dataclass(frozen=True)
class SetOption(RoomAction):
    verb = "set_option"
    key: str
    option: str
    value: str = ""

    def run(self, draft: Draft, by: Device) -> None:
        game, running = play.game_named(self.key), draft.room.running
        allowed = ranges(game.options_type).get(self.option)
        if allowed is None:
            raise Refusal(NOT_UNDERSTOOD)
        if (
            running
            and running.key == game.key
            and self.option in (r.option for r in game.house_rules)
        ):
            raise Refusal(gettext_noop("House rules are chosen before a game."))
        unit, options = draft.room.house.unit, draft.room.options
        value = allowed.read(self.value, unit)
        draft.change(
            options={**options, self.key: {**options.get(self.key, {}), self.option: value}}
        )
        text = gettext_noop("%(host)s set “%(label)s” to %(value)s.")
        if allowed.switch and value:
            text = gettext_noop("%(host)s turned on “%(label)s”.")
        elif allowed.switch:
            text = gettext_noop("%(host)s turned off “%(label)s”.")
        draft.announce(text, by, label=unit.label(allowed.label), value=f"{value:g}")


@dataclass(frozen=True)
class SetUnit(RoomAction):
    verb = "set_unit"
    counts: Counts
    forfeit: str = ""

    def run(self, draft: Draft, by: Device) -> None:
        try:
            forfeit = names.tidy(self.forfeit) if self.counts is Counts.FORFEITS else ""
        except Refusal:
            text = gettext_noop("Name the forfeit in up to %(most)s characters, like “push-up”.")
            raise Refusal(text, most=names.MOST_CHARACTERS) from None
        draft.change_house(unit=Unit(self.counts, forfeit))
        text = {
            Counts.SIPS: gettext_noop("%(host)s made the tally count sips."),
            Counts.POINTS: gettext_noop("%(host)s made the tally count penalty points."),
            Counts.FORFEITS: gettext_noop("%(host)s chose a forfeit: %(forfeit)s."),
        }[self.counts]
        draft.announce(text, by, forfeit=forfeit)


@dataclass(frozen=True)
class SetPace(RoomAction):
    verb = "set_pace"
    pace: Pace

    def run(self, draft: Draft, by: Device) -> None:
        draft.change_house(pace=self.pace)
        text = {
            Pace.NORMAL: gettext_noop("%(host)s set the timers back to normal."),
            Pace.SLOW: gettext_noop("%(host)s slowed the timers."),
            Pace.OFF: gettext_noop("%(host)s switched off the timers."),
        }[self.pace]
        draft.announce(text, by)


@dataclass(frozen=True)
class SetWifi(RoomAction):
    verb = "set_wifi"
    power = Power.FULL_HOST
    name: str = ""
    password: str = ""

    def run(self, draft: Draft, by: Device) -> None:
        if not self.name.strip() or not _fits(self.name, MOST_NAME_BYTES):
            raise Refusal(gettext_noop("Type the Wi-Fi's name as phones list it."))
        if not _fits(self.password, MOST_PASSWORD_BYTES):
            raise Refusal(gettext_noop("That can't be a Wi-Fi password. Check it and try again."))
        draft.change_house(wifi=Wifi(self.name, self.password))


def _fits(text: str, most_bytes: int) -> bool:
    return not names.has_controls(text) and len(text.encode()) <= most_bytes


@dataclass(frozen=True)
class ForgetWifi(RoomAction):
    verb = "forget_wifi"
    power = Power.FULL_HOST

    def run(self, draft: Draft, by: Device) -> None:
        draft.change_house(wifi=None, approved=())


@dataclass(frozen=True)
class ApproveTable(RoomAction):
    verb = "approve_table"
    power = Power.FULL_HOST
    table: int
    approved: bool

    def run(self, draft: Draft, by: Device) -> None:
        tables = {device.table for device in draft.room.devices.values() if device.table}
        if self.table not in tables:
            raise Refusal(gettext_noop("No table has that number."))
        others = tables.intersection(draft.room.house.approved) - {self.table}
        draft.change_house(
            approved=tuple(sorted(others | {self.table} if self.approved else others))
        )


ACTIONS = (SetOption, SetUnit, SetPace, SetWifi, ForgetWifi, ApproveTable)
