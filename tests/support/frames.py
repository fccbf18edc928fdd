"""What a viewer's socket would be sent, without the socket."""

from django.utils.translation import get_language

from partygames.screens.changes import Comparer
from partygames.screens.display import Display
from partygames.screens.shared_parts import PartsBuilder
from partygames.screens.viewer import Screen, Viewer
from rig.requests import text_of


def viewer(party, screen, name, language=None):
    return Viewer(Screen(screen), party.key(name), "http://party.test", language or get_language())


class Recorder:
    def __init__(self, party, screen, name, language=None):
        self.display = Display(viewer(party, screen, name, language))
        self._builder = PartsBuilder()

    @property
    def shown(self):
        return self.display.shown

    def frame(self, room):
        """The whole screen at first, and then what has changed."""
        return self.display.changes(self._builder.build(room), Comparer())


def afresh(recorder, room):
    return Display(recorder.display.viewer).wanted(PartsBuilder().build(room))


def whole(party, screen, name):
    return Recorder(party, screen, name).frame(party.room)


def tv_text(party):
    return text_of(whole(party, "table", "tv"))


def phone_text(party, name):
    return text_of(whole(party, "phone", name))
