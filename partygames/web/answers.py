"""Takes a tap from a socket or a POST, and words the reply."""

import asyncio
from dataclasses import dataclass

from django.utils.translation import gettext_noop

from partygames.games.words import Message, Refusal
from partygames.rooms import taps
from partygames.web import hub, limits
from partygames.web.feed import Feed
from partygames.web.templatetags.party import say

TOO_FAST = Message(gettext_noop("That's a lot of taps. Slow down a little."))
TOO_LONG = Message(gettext_noop("That was too long to send."))


@dataclass(frozen=True, slots=True)
class Answer:
    tap: str
    refusal: Message | None

    @property
    def html(self) -> str:
        """No template, since every tap has one. A tap's id is letters, digits and dashes."""
        words = f'<span id="answer-{self.tap}">{say(self.refusal)}</span>' if self.refusal else ""
        return f'<p id="answer" class="answer" data-for="{self.tap}">{words}</p>'


@dataclass(frozen=True, slots=True)
class Queued:
    tap: str
    outcome: asyncio.Task[Message | None]

    async def answer(self) -> Answer:
        # The write goes on even if the phone that made it has gone.
        return Answer(self.tap, await asyncio.shield(self.outcome))


def take(feed: Feed, key: str, message: str | bytes) -> Answer | Queued:
    """Not a coroutine, so that taps are stamped and queued in the order in which they arrive."""
    if not hub.current().limits.taps.spend(key):
        return Answer("", TOO_FAST)
    if len(message) > limits.MESSAGE_BYTES:
        return Answer("", TOO_LONG)
    try:
        tap = taps.read(message)
    except Refusal as refusal:
        return Answer("", refusal.message)
    return Queued(tap.id, feed.tap(key, tap))
