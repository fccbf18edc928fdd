import os
import re
import shutil
import subprocess
import sys

import pytest

from rig.server import ROOT

_MARKED = re.compile(
    r"<style>.*?</style>|{% block kind %}\w+|{% blocktranslate.*?{% endblocktranslate %}"
    r"|{%.*?%}|{{.*?}}|{#.*?#}",
    re.S,
)


def test_no_template_shows_an_unmarked_word():
    for path in (ROOT / "templates").rglob("*.html"):
        markup = _MARKED.sub("", path.read_text(encoding="utf-8"))
        read_out = re.findall(r'(?:aria-label|placeholder|title)="([^"]*)"', markup)
        text = " ".join([re.sub(r"<[^>]*>", " ", markup), *read_out])
        assert re.findall(r"[A-Za-z]{2,}", text) == [], path


@pytest.mark.skipif(not shutil.which("xgettext"), reason="GNU gettext is not installed.")
def test_a_translator_gets_the_words_of_templates_rooms_and_rules(tmp_path):
    for folder in ("partygames", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "locale").mkdir()
    command = [sys.executable, "-m", "django", "makemessages", "-l", "de"]
    subprocess.run(command, cwd=tmp_path, env={"PATH": os.environ["PATH"]}, check=True)
    catalogue = (tmp_path / "locale/de/LC_MESSAGES/django.po").read_text(encoding="utf-8")
    for words in ("Host a party", "Only a host can do that.", "Discard first, then take."):
        assert f'msgid "{words}"' in catalogue
