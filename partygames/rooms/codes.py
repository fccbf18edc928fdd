"""Room codes: drawing them, and reading them however they were typed."""

import re
from random import Random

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
    """The code in what someone typed or pasted, or None if there cannot be one."""
    link = re.search(r"[\w\]](?:\.[\w-]+|:\d+|//[\w-]+|://[\w-]+)/+([^/?#\s]+)", typed)
    if "://" in typed and not link:
        return None
    text = link.group(1) if link else typed.strip(" /").split("/")[0]
    letters = (shape(character.upper()) for character in text if character.isalnum())
    code = "".join(_LETTERS.get(letter, "?") for letter in letters)
    return code if "?" not in code and SHORTEST <= len(code) <= LONGEST else None
