"""An idea that one partner taps into the note reaches the other in their own language."""

import pytest
from django.utils import translation

from partygames.games.chems.note_sheet import IDEAS
from partygames.screens import wording
from partygames.screens.templatetags.sentences import stop
from partygames.settings import LANGUAGES
from tests.support.looking import phone
from tests.support.party import HOST, Party


@pytest.mark.parametrize("language", [code for code, _name in LANGUAGES if code != "en"])
def test_every_idea_is_known_in_every_language_and_not_repeated_in_the_readers_own(language):
    with translation.override(language):
        note = f"{stop('')} ".join(map(translation.gettext, IDEAS))
        assert wording.in_my_language(note, IDEAS) == []
    assert wording.in_my_language(note, IDEAS) == list(IDEAS)


def test_only_the_pair_is_told_and_only_of_whole_ideas():
    party = Party(4)
    party.tap(HOST, "start", key="chems")
    party.tap("A", "write_note", text="Tararear. No Bostezar nunca")
    assert phone(party, "C").text("note-meant") == "Hum"
    assert "note-meant" not in phone(party, "B")
