"""A host is offered no button that would be refused."""

import copy
from urllib.parse import parse_qsl

import pytest
from lxml import html

from tests.support import deals
from tests.support.frames import whole
from tests.support.party import HOST, Party


def mid_game():
    party = Party(3).add_bots(1)
    party.tap(HOST, "make_host", player=1)
    deals.start_cheat(party, A="AS")
    party.join("watcher")
    party.mark("B", away=True)
    return party


def over_with_too_few_left():
    party = deals.cheat(3, A="AS")
    deals.lay(party, "A", "AS")
    party.wait(8)
    party.tap(HOST, "remove", player=2)
    return party


@pytest.mark.parametrize("stage", [lambda: Party(5), mid_game, over_with_too_few_left, deals.chems])
def test_every_button_and_setting_on_the_hosts_page_is_accepted(stage):
    party = stage()
    page = html.fromstring(whole(party, "host", HOST))
    taps = [(each, {}) for each in page.xpath("//button/@data-tap")]
    fields = page.xpath("//input[@name='value'][not(@disabled)]")
    assert fields
    for field in fields:
        taps.append((field.getparent().get("data-tap"), {"value": field.get("value")}))
    assert len(taps) > 30
    for tap, typed in taps:
        verb, _, query = tap.partition("?")
        copy.copy(party).tap(HOST, verb, **dict(parse_qsl(query)), **typed)
