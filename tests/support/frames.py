"""What a viewer's socket would be sent, without the socket."""

from partygames.web.screens.snapshot import Snapshot
from partygames.web.screens.viewer import Screen, Viewer
from rig.requests import text_of


class Recorder:
    def __init__(self, party, screen, name):
        self.viewer = Viewer(Screen(screen), party.key(name), "http://party.test")
        self.shown, self._snapshot = (), None

    def frame(self, room):
        """The whole screen at first, and then what has changed."""
        self._snapshot = Snapshot(room, self._snapshot)
        shown, self.shown = self.shown, self._snapshot.screen(self.viewer)
        frame = self._snapshot.markup.changes(shown, self.shown)
        self._snapshot.markup.sent()
        return frame


def afresh(recorder, room):
    snapshot = Snapshot(room)
    return snapshot.screen(recorder.viewer)


def whole(party, screen, name):
    return Recorder(party, screen, name).frame(party.room)


def tv_text(party):
    return text_of(whole(party, "table", "tv"))


def phone_text(party, name):
    return text_of(whole(party, "phone", name))
