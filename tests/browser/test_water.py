"""Someone who does not drink says so as they join."""

import pytest
from playwright.sync_api import expect

from partygames.rooms.state import DrinkChoice
from tests.support.browsers import button, connected
from tests.support.party import Party


@pytest.mark.parametrize("shown", [False, True])
@pytest.mark.slow
def test_water_is_chosen_when_joining_and_survives_a_refused_name(browsers, server, shown):
    party = Party(["Ana"], stored=True)
    phone = browsers.open(f"{server.url}/{party.code}")
    expect(phone.get_by_label("Mark me as dry on the TV")).to_be_hidden()
    phone.get_by_label("I'm on water").check()
    phone.get_by_label("Mark me as dry on the TV").set_checked(shown)
    for name in ("Ana", "Sam"):
        phone.get_by_label("Your name").fill(name)
        with phone.expect_navigation():
            button(phone, "Join").tap()
    connected(phone)
    assert party.reload().room.drink_choices == {2: DrinkChoice(water=True, shown=shown)}
