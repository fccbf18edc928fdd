"""The numbers that a game lets its host set."""

from dataclasses import dataclass

import pytest

from partygames.games import options
from partygames.games.chems import CHEMS
from partygames.games.words import Counts, Refusal, Unit
from tests.support.party import words


@pytest.fixture
def settings_type():
    @dataclass(frozen=True)
    class Settings:
        penalty: int = options.count(3, "%(Sips)s for losing", 1, 9)
        delay: float = options.seconds(1.5, "Delay")
        jokers: int = options.house_rule("Jokers", "Jokers are wild.")
        fine: int = options.house_rule(
            "Fine", "Losing costs %(amount)s.", on=5, typed=options.Range("Fine", 0, 9, whole=True)
        )

    return Settings


@pytest.fixture
def read(settings_type):
    return lambda name, typed, counts=Counts.SIPS: options.ranges(settings_type)[name].read(
        typed, Unit(counts)
    )


def test_options_start_at_their_defaults_with_switches_off(settings_type):
    assert settings_type() == settings_type(penalty=3, delay=1.5, jokers=0, fine=0)
    switches = [name for name, each in options.ranges(settings_type).items() if each.switch]
    assert switches == ["jokers"]


@pytest.mark.parametrize(
    ("typed", "value"), [("0", 0), ("2.5", 2.5), ("2,5", 2.5), ("0.126", 0.13), ("120.0", 120)]
)
def test_seconds_take_a_point_or_a_comma_and_keep_two_places(read, typed, value):
    assert repr(read("delay", typed)) == repr(value)


@pytest.mark.parametrize(
    ("name", "typed", "told"),
    [
        ("delay", "121", "Delay: use a number from 0 to 120."),
        ("penalty", "2.5", "Sips for losing: use a whole number from 1 to 9."),
        ("jokers", "2", "Jokers: use a whole number from 0 to 1."),
    ],
)
def test_a_refused_value_names_its_option_and_what_would_do(read, name, typed, told):
    with pytest.raises(Refusal) as refused:
        read(name, typed)
    assert words(refused.value.message) == told


@pytest.mark.parametrize(
    ("counts", "label"), [(Counts.POINTS, "Penalty points"), (Counts.FORFEITS, "Forfeits")]
)
def test_a_label_speaks_of_whatever_the_tally_counts(counts, label):
    assert words(Unit(counts).label("%(Sips)s for losing")) == f"{label} for losing"


def test_a_house_rule_is_on_at_any_value_but_zero(settings_type):
    rule = options.house_rules(settings_type)["fine"]
    assert [rule.is_on(settings_type(fine=value)) for value in (0, 1, 5)] == [False, True, True]
    assert (rule.label, rule.on, rule.about) == ("Fine", 5, "Losing costs %(amount)s.")


def test_a_switchs_house_rule_sets_it_to_a_value_that_it_allows(read, settings_type):
    rule = options.house_rules(settings_type)["jokers"]
    assert [read("jokers", str(value)) for value in (rule.off, rule.on)] == [0, 1]


def test_a_preset_is_on_only_at_its_own_value(settings_type):
    preset = options.Shortcut("Light", "penalty", 2)
    assert [preset.is_on(settings_type(penalty=n)) for n in (1, 2, 3)] == [False, True, False]


def test_a_small_forecast_is_not_rounded_away_and_grows_with_the_sips_for_a_sweep():
    def forecast(call_sips, sweep_sips):
        return CHEMS.setup.forecast(CHEMS.setup.options_type(call_sips, sweep_sips, points=1), 4)

    assert forecast(0, 0) == 0 < forecast(1, 0) < forecast(1, 1) < forecast(1, 2)
