"""Numbers that a host may set, declared as fields of a game's options dataclass."""

from dataclasses import dataclass, field, fields
from typing import Any

from partygames.games.words import Refusal, Unit, gettext_noop


@dataclass(frozen=True, slots=True)
class Range:
    label: str
    least: float
    most: float
    whole: bool
    # Only on or off, so it has a button and no field.
    switch: bool = False

    def read(self, typed: str, unit: Unit) -> float:
        try:
            value = float(typed.replace(",", "."))
        except ValueError:
            value = float("nan")
        if self.least <= value <= self.most and (value.is_integer() or not self.whole):
            return int(value) if value.is_integer() else round(value, 2)
        raise Refusal(
            gettext_noop("%(label)s: use a whole number from %(least)s to %(most)s.")
            if self.whole
            else gettext_noop("%(label)s: use a number from %(least)s to %(most)s."),
            label=unit.label(self.label),
            least=f"{self.least:g}",
            most=f"{self.most:g}",
        )


@dataclass(frozen=True, slots=True)
class Shortcut:
    """A button that sets one option. With an `off` value, it toggles."""

    label: str
    option: str
    on: int
    off: int | None = None
    # What it changes, for players. %(value)s is the option's value, and %(amount)s that in sips.
    about: str = ""
    # For a rule that hurries players, the seconds for each 1 of its value. The room's pace
    # stretches them or stops the rule, and %(value)s is the seconds that result.
    hurries: float = 0
    # It is beside Start only when at least this many will play.
    from_seats: int = 0

    def is_on(self, options: object) -> bool:
        value: float = getattr(options, self.option)
        return value == self.on if self.off is None else value != self.off


def count(default: int, label: str, least: int, most: int) -> int:
    return field(default=default, metadata={"range": Range(label, least, most, whole=True)})


def house_rule(
    label: str, about: str, on: int = 1, typed: Range | None = None, hurries: float = 0
) -> int:
    """Off at 0, and chosen before a game. With `typed`, the host may set more than `on`."""
    allowed = typed or Range(label, 0, 1, whole=True, switch=True)
    return field(default=0, metadata={"range": allowed, "rule": (label, about, on, hurries)})


def seconds(default: float, label: str, least: float = 0, most: float = 120) -> float:
    return field(default=default, metadata={"range": Range(label, least, most, whole=False)})


def ranges(options_type: type[Any]) -> dict[str, Range]:
    return {option.name: option.metadata["range"] for option in fields(options_type)}


def house_rules(options_type: type[Any]) -> dict[str, Shortcut]:
    rules = {
        each.name: each.metadata["rule"] for each in fields(options_type) if "rule" in each.metadata
    }
    return {
        name: Shortcut(label, name, on, off=0, about=about, hurries=hurries)
        for name, (label, about, on, hurries) in rules.items()
    }
