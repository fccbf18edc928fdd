import re
from dataclasses import replace

from partygames.live.broadcaster import Broadcaster
from partygames.screens import problems
from tests.support import deals
from tests.support.clock import FakeClock, run
from tests.support.frames import viewer
from tests.support.party import HOST


class Socket:
    def __init__(self, room, screen, name):
        self.viewer, self._broadcaster = viewer(room.party, screen, name), room.broadcaster
        self.sent, self.problem = [], None
        self._broadcaster.add(self)
        run(self._broadcaster.send_whole(self))

    async def send_text(self, text):
        self.sent.append(text)

    async def end(self, problem):
        self.problem = type(problem)
        self._broadcaster.remove(self)

    def news(self):
        sent, self.sent = "\n".join(self.sent), []
        return sent

    def events(self):
        return re.findall(r'data-event="(\d+) (\w+)', self.news())


class Room:
    def __init__(self, **hands):
        self.party = deals.chems(4, row="7C KH KD KC", **{"A": "2S 3S 4S 5S"} | hands)
        self.clock = FakeClock()
        self.broadcaster = Broadcaster(self.party.room, self.clock)

    def show(self):
        version = self.broadcaster.parts.room.version + 1
        run(self.broadcaster.show(replace(self.party.room, version=version)))

    def seconds_pass(self, seconds):
        for _ in range(seconds):
            self.clock.advance(1000)
            run(self.broadcaster.beat_where_due())


def test_a_screen_gets_the_whole_at_first_and_then_only_what_changed():
    room = Room()
    phone = Socket(room, "phone", "B")
    assert 'id="hand"' in phone.news()
    deals.discard(room.party, "A", "2S")
    room.show()
    changed = re.findall(r'(?m)^<\w+ id="([^"]+)"', phone.news())
    assert {"slot-4", "held-0", "events"} <= set(changed)
    assert not {"stage", "play", "hand", "menu", "slot-0"} & set(changed)
    room.show()
    assert phone.news() == ""


def test_an_older_version_is_never_shown():
    room = Room()
    tv, before = Socket(room, "table", "tv"), room.party.room
    deals.discard(room.party, "A", "2S")
    room.show()
    tv.news()
    run(room.broadcaster.show(before))
    assert tv.news() == ""


def test_each_public_event_comes_once_and_in_order_and_never_to_a_new_connection():
    room = Room()
    tv = Socket(room, "table", "tv")
    assert tv.events() == []
    deals.discard(room.party, "A", "2S")
    deals.take(room.party, "A", "KH")
    room.show()
    assert tv.events() == [("3", "lay"), ("4", "take")]
    late = Socket(room, "table", "tv")
    deals.call(room.party, "B", "chems")
    room.show()
    assert tv.events() == late.events() == [("5", "call")]


def test_the_numbers_do_not_tell_that_a_hand_became_four_of_a_kind():
    def seen_by_the_tv(hand):
        room = Room(A=hand)
        tv = Socket(room, "table", "tv")
        for move, card in ((deals.discard, "2S"), (deals.take, "7C"), (deals.discard, "7C")):
            move(room.party, "A", card)
            room.show()
        return tv.news()

    assert seen_by_the_tv("2S 7S 7H 7D") == seen_by_the_tv("2S 3S 4S 5S")


def test_a_removed_guests_screen_is_ended_and_the_rest_go_on():
    room = Room()
    removed, other = Socket(room, "phone", "A"), Socket(room, "phone", "B")
    removed.news()
    room.party.tap(HOST, "remove", player=1)
    room.show()
    assert (removed.problem, removed.news()) == (problems.Removed, "")
    assert (room.broadcaster.sockets, "removed" in other.news()) == ([other], True)


def test_a_socket_that_never_echoes_is_dropped_and_one_that_does_is_kept():
    room = Room()
    deaf, alive = Socket(room, "phone", "A"), Socket(room, "phone", "B")
    for _ in range(20):
        room.seconds_pass(2)
        assert room.broadcaster.accept_echo(alive, alive.sent[-1])
    assert not room.broadcaster.accept_echo(alive, alive.sent[-1])
    assert (deaf.problem, alive.problem) == (problems.TooBusy, None)
    assert sum(text.startswith("beat ") for text in deaf.sent) == 15
