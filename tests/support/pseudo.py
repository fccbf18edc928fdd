"""A made-up language with no Latin letters, so that any left on a screen are English."""

import os
import re
import shutil
import string
import subprocess
import sys

from lxml import html

from rig.server import ROOT

# It borrows Esperanto's code, because Django accepts only a language that it knows.
LANGUAGE = "eo"
_LETTERS = str.maketrans(
    string.ascii_lowercase + string.ascii_uppercase,
    "".join(chr(ord(first) + step) for first in "аА" for step in range(26)),
)
# Placeholders, markup and the catalogue's own escapes must come through as they are.
_KEPT_OR_LETTER = re.compile(r"(%\(\w+\)\w|%\w|\{\w*\}|<[^>]*>|&#?\w+;|\\.|^msgstr)|[A-Za-z]")
_READ_OUT = (
    "//text()[not(ancestor::script or ancestor::style)]",
    "//@alt | //@title | //@placeholder | //@label | //@aria-label | //@aria-description",
    "//@aria-roledescription | //@aria-valuetext | //@aria-placeholder | //@hx-confirm",
    "//input[@type='submit' or @type='button']/@value",
    # Scripts show these. One with a space and a capital is a sentence, not an id or a card.
    "//@*[starts-with(name(), 'data-')][re:test(., '[A-Z][a-z]+ [a-z]')]",
)
# A capital on its own is a card's rank, or a letter of the room's code.
_WORD = re.compile(r"[A-Za-z]{2,}|[a-z]")


def extract(folder):
    """The catalogue that a translator would be given."""
    for part in ("partygames", "templates"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "locale").mkdir()
    command = [sys.executable, "-m", "django", "makemessages", "-l", LANGUAGE]
    subprocess.run(command, cwd=folder, env={"PATH": os.environ["PATH"]}, check=True)
    return folder / "locale" / LANGUAGE / "LC_MESSAGES/django.po"


def mark(text):
    return _KEPT_OR_LETTER.sub(lambda found: found[1] or found[0].translate(_LETTERS), text)


def translate(catalogue):
    """Compiles it with every message marked, and returns the folder for LOCALE_PATHS."""
    english = subprocess.check_output(["msgen", "--no-wrap", catalogue], encoding="utf-8")
    header, *entries = english.split("\n\n")
    marked = [
        re.sub(r"(?ms)^msgstr.*", lambda found: "\n".join(map(mark, found[0].split("\n"))), entry)
        for entry in entries
    ]
    command = ["msgfmt", "--check-format", "-o", catalogue.with_suffix(".mo"), "-"]
    subprocess.run(command, input="\n\n".join([header, *marked]), encoding="utf-8", check=True)
    return catalogue.parents[2]


def phrases(markup):
    """All that a person could see or hear of a page."""
    page = html.document_fromstring(markup)
    regexes = {"re": "http://exslt.org/regular-expressions"}
    found = page.xpath(" | ".join(_READ_OUT), namespaces=regexes)
    return {" ".join(each.split()) for each in found} - {""}


def english(found, typed=()):
    """The phrases with a Latin word that nobody at the party typed."""
    longest_first = sorted(filter(None, typed), key=len, reverse=True)
    theirs = re.compile("|".join(rf"(?<!\w){re.escape(each)}(?!\w)" for each in longest_first))
    return {phrase for phrase in found if _WORD.search(theirs.sub("", phrase))}
