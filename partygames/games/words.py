"""Sentences for players, kept untranslated until a screen shows them."""

from dataclasses import dataclass


def gettext_noop(text: str) -> str:
    """Mark text for `makemessages` without importing Django."""
    return text


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    params: tuple[tuple[str, "str | int | Message"], ...] = ()

    @classmethod
    def of(cls, text: str, /, **params: "str | int | Message") -> "Message":
        return cls(text, tuple(params.items()))


class Refusal(Exception):
    """A tap that changes nothing, with the reason in a player's words."""

    def __init__(self, text: str, /, **params: str | int | Message) -> None:
        super().__init__(text)
        self.message = Message.of(text, **params)


TOO_LATE = gettext_noop("Too late: the game has moved on.")
NOT_UNDERSTOOD = gettext_noop("That tap didn't make sense. Try again.")
