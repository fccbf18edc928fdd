"""Plays any game by choosing at random among what it offers."""

from partygames.rooms.commands import timers
from tests.support.kits import KITS
from tests.support.party import HOST


def offers(party, rng):
    """Each (name, action) that some screen has a button for."""
    match = party.room.match
    kit, found = KITS[match.key], []
    for name in (name for name, seated in zip(party.seated, match.bots, strict=True) if not seated):
        view = party.view(name)
        found += [(name, kit.fill(action, view, rng)) for action in view.offers]
    return found + [(HOST, control.action) for control in match.game.views.controls(match.state)]


def step(party, rng):
    match, deadline = party.room.match, timers.next_deadline(party.room)
    if match.paused:
        party.tap(HOST, "resume")
        return
    choices = offers(party, rng)
    weights = [KITS[match.key].weight(action) for _name, action in choices]
    # While a tie is open, screens still offer moves that the frozen table will refuse.
    if deadline and (deadline.timer.freezes or rng.random() * (sum(weights) + 1) < 1):
        party.skip_ahead()
        return
    assert choices, "the table is stuck"
    party.do(*rng.choices(choices, weights)[0])


def to_the_end(party, rng, most=20_000):
    """Yields after every step."""
    for _ in range(most):
        if party.room.match.over:
            return
        step(party, rng)
        yield
    raise AssertionError(f"no winner after {most} steps")


def house_rules(game, chosen=lambda rule: True):
    return {rule.option: rule.on for rule in game.setup.house_rules if chosen(rule)}
