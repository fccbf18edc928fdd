"""Room codes: drawing them, and reading them however they were typed."""

import re
import unicodedata
from itertools import groupby
from random import Random
from urllib.parse import unquote

import regex

from partygames.rooms.names import shape

# No vowels, so no words; no L, N, Q or V, which pass for I, M, O and U across a room.
ALPHABET = "BCDFGHJKMPRSTWXZ"
SHORTEST, LONGEST = 4, 8
GUESSES_PER_HIT = 1000
_OFFENSIVE = re.compile(
    "FCK|FKK|FKR|FKD|FGT|FGG|FGS|KKK|KYK|SHT|DCK|DKS|CCK|PRCK|PRK|TWT|TTS|WTF|STF|BTCH|BCH|JZZ|JZM"
    "|PSS|RTRD|RTD|SPZ|SPK|SPC|GGR|WHR|XXX|SXX|BDSM|MFK|HTR|SS|HH"
)
_LETTERS = {shape(letter): letter for letter in ALPHABET}
_MOST_TYPED = 1000
_LINK = re.compile(r"[\w\]](?:\.[\w-]+|:\d+|://[\w-]+)/+(?P<first>[^/?#\s]+)")
_SITE = re.compile(r"[a-z]+://[^/?#\s]*", re.IGNORECASE)
# Scripts that are written without spaces can run right up to a code.
_WORD = regex.compile(r"(?V1)[[\p{L}\p{N}]--[\p{Han}\p{Hira}\p{Kana}\p{Hangul}\p{Thai}\p{Lm}]]+")
# The letter in "it's" or ":P" is no part of a code beside it.
_ASIDE = re.compile(r"(?<=\w)['’][sdm]\b|(?<!\S)[:;]-?[pd]\b", re.IGNORECASE)
# Words with no vowels. One of these is the code only if nothing else could be.
_CHAT = re.compile("k?thx|btw|brb|pf+t|ps+t|hm+|sh+|[bg]rr+|https?|www", re.IGNORECASE)


def length_for(rooms: int) -> int:
    """Long enough that under one guess in a thousand hits, once one more room is made."""
    length = SHORTEST
    # Half, because some codes are never drawn and a guesser can skip them.
    while (rooms + 1) * GUESSES_PER_HIT >= len(ALPHABET) ** length // 2:
        length += 1
    return length


def draw(rooms: int, rng: Random) -> str:
    while True:
        code = "".join(rng.choices(ALPHABET, k=length_for(rooms)))
        if not _OFFENSIVE.search(code):
            return code


def read(typed: str) -> str | None:
    """The likeliest code in what someone typed or pasted, or None if there cannot be one.

    Never more than one, so that a request is one guess however much it holds.
    """
    text = unicodedata.normalize("NFKC", unquote(typed[:_MOST_TYPED]))
    for link in _LINK.finditer(text):
        if code := _likeliest(link["first"]):
            return code
    return _likeliest(_SITE.sub(" ", text))


def words_in(text: str) -> list[str]:
    return _WORD.findall(_ASIDE.sub(" ", text))


def _likeliest(text: str) -> str | None:
    words = words_in(text)
    # A code may be spaced out, as it is on the TV.
    runs = [list(run) for fits, run in groupby(words, lambda word: bool(_spelt(word))) if fits]
    readings = [[word] for run in runs for word in run] + runs
    readings += [list(part) for run in runs for _, part in groupby(run, _is_chat)]

    def likelihood(reading: list[str]) -> tuple[bool, ...]:
        joined = "".join(reading)
        return (
            not any(map(_is_chat, reading)),
            not _OFFENSIVE.search(_spelt(joined)),
            joined.isupper(),
            reading == words,
        )

    possible = [each for each in readings if SHORTEST <= len("".join(each)) <= LONGEST]
    return _spelt("".join(max(possible, key=likelihood))) if possible else None


def _spelt(word: str) -> str:
    """The word in the codes' own letters, or nothing if it has any other."""
    letters = [_LETTERS.get(shape(character.upper()), "") for character in word]
    return "".join(letters) if all(letters) else ""


def _is_chat(word: str) -> bool:
    return bool(_CHAT.fullmatch(word))
