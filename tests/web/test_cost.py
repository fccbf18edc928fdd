"""What a tap costs, counted rather than timed. scripts/bench.py does the timing."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from partygames.web.screens import markup
from partygames.web.screens.snapshot import Snapshot
from partygames.web.screens.viewer import Screen, Viewer
from tests.support import deals

pytestmark = pytest.mark.django_db(transaction=True)


def cost(party, tap, monkeypatch):
    """The statements, renders and mean bytes a screen of one tap, with nothing in common reused."""
    screens = [(Screen.TABLE, "tv"), *((Screen.PHONE, name) for name in party.seated)]
    viewers = [Viewer(screen, party.key(name), "http://party.test") for screen, name in screens]
    markup._render_once.cache_clear()
    before = Snapshot(party.room)
    shown = [before.screen(viewer) for viewer in viewers]
    for screen in shown:
        before.markup.changes((), screen)
    rendered, render = [], markup.render
    monkeypatch.setattr(markup, "render", lambda node: rendered.append(node.id) or render(node))
    with CaptureQueriesContext(connection) as queries:
        tap()
    after = Snapshot(party.room, before)
    frames = [
        after.markup.changes(old, after.screen(v)) for old, v in zip(shown, viewers, strict=True)
    ]
    statements = [query["sql"].split()[0] for query in queries]
    return statements, sorted(rendered), len("".join(frames).encode()) / len(frames)


@pytest.mark.parametrize("players", [4, 8])
def test_a_chems_discard(players, monkeypatch):
    party = deals.chems(players, stored=True, A="2S 3S 4S 5S")
    party.now += 1000
    statements, rendered, size = cost(party, lambda: deals.discard(party, "A", "2S"), monkeypatch)
    assert statements == ["BEGIN", *["SELECT"] * 2, *["UPDATE"] * 2, *["INSERT"] * 2, "COMMIT"]
    assert rendered == ["hand", "held-0", "moment", "prompt", "slot-4", "slot-4", "timer"]
    assert size < 1000


def test_a_cheat_play(monkeypatch):
    party = deals.cheat(8, stored=True, A="2S 3S")
    statements, rendered, _size = cost(party, lambda: deals.lay(party, "A", "2S"), monkeypatch)
    assert (len(statements), len(rendered)) == (9, 14)
