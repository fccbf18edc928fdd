"""A screen's socket: fragments and beats go out, taps and echoes come in."""

import asyncio
import logging
import secrets
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import QueryDict

from partygames.games.layout import Node
from partygames.rooms.keeper import now_ms
from partygames.web import answers, hub, identity, limits, problems, upgrades
from partygames.web.feed import Feed
from partygames.web.screens import ended
from partygames.web.screens.viewer import Screen, Viewer

logger = logging.getLogger(__name__)
# A page calls itself offline after 4.5 s of silence, and a busy one must still be heard from.
BEAT_WHEN_QUIET_MS = 1500
BEAT_AT_LEAST_MS = 4500
# Daphne buffers without limit for a client that does not read. An echo proves that it does.
MOST_UNECHOED_BEATS = 15
MOST_UNECHOED_BYTES = 2 * 1024 * 1024
# A screen that is sent much is asked for that proof sooner, so that one which reads never runs out.
BEAT_AFTER_BYTES = MOST_UNECHOED_BYTES // 8
MOST_FLOODED = 200
ENDED, TRY_AGAIN = 4000, 4001


class ScreenConsumer(AsyncWebsocketConsumer):
    def __init__(self) -> None:
        super().__init__()
        self.feed: Feed | None = None
        self._shown: tuple[Node, ...] = ()
        self._sent_ms = self._beat_ms = self._unechoed_bytes = self._flooded = 0
        self._bytes_since_beat = 0
        self._beats: list[str] = []
        self._replies: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop also waits on a channel and a thread, and a screen needs neither."""
        self.scope, self.base_send = scope, send
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                await getattr(self, get_handler_name(message))(message)
        finally:
            self._leave()

    async def connect(self) -> None:
        route = self.scope["url_route"]["kwargs"]
        caller = identity.of_socket(self.scope)
        self.key, self.viewer = caller.key, Viewer.of(Screen(route["screen"]), caller)
        # A socket refused before it is accepted looks like a network fault to the page.
        await self.accept()
        try:
            feed = await hub.current().enter(route["code"], caller)
            await self._make_room(feed)
        except problems.Problem as problem:
            await self.end(problem)
            return
        self.feed = feed
        feed.follow(self)
        self._has_cookie = identity.COOKIE in identity.header(self.scope, b"cookie")
        query = QueryDict(self.scope["query_string"].decode("latin-1"))
        self._hear(feed, hidden="hidden" in query)
        await self.refresh()
        if upgrades.is_outdated(query.get("build", ""), identity.header(self.scope, b"user-agent")):
            await self._push(upgrades.RELOAD)
        await self._beat(now_ms())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        feed = self.feed
        if feed is None:
            return
        echo = (text_data or "").removesuffix(" hidden")
        if echo in self._beats:
            del self._beats[: self._beats.index(echo) + 1]
            self._unechoed_bytes = self._flooded = 0
            self._hear(feed, hidden=echo != text_data)
            return
        self._hear(feed)
        taken = answers.take(feed, self.key, text_data or bytes_data or "")
        if isinstance(taken, answers.Queued):
            # Not awaited: the next tap is stamped when it arrives, however slow the database is.
            reply = asyncio.create_task(self._reply_later(taken))
            self._replies.add(reply)
            reply.add_done_callback(self._replies.discard)
        elif taken.refusal is not answers.TOO_FAST:
            await self._reply(taken)
        elif self._flooded < MOST_FLOODED:
            self._flooded += 1
            await self._push(taken.html)
        else:
            await self._hang_up(TRY_AGAIN)

    async def refresh(self) -> None:
        if self.feed is None:
            return
        snapshot = self.feed.snapshot
        try:
            if self.feed.deleted:
                raise problems.NoRoom
            screen = snapshot.screen(self.viewer)
        except problems.Problem as problem:
            await self.end(problem)
            return
        shown, self._shown = self._shown, screen
        await self._push(snapshot.markup.changes(shown, screen))
        if self._bytes_since_beat > BEAT_AFTER_BYTES:
            await self._beat(now_ms())

    async def tick(self, now_ms: int) -> None:
        if len(self._beats) > MOST_UNECHOED_BEATS:
            await self._hang_up(TRY_AGAIN)
        elif (
            abs(now_ms - self._sent_ms) >= BEAT_WHEN_QUIET_MS
            or now_ms - self._beat_ms >= BEAT_AT_LEAST_MS
        ):
            await self._beat(now_ms)

    async def end(self, problem: problems.Problem) -> None:
        self._leave()
        if not problem.passing:
            await self._push(ended.html(problem))
        await self._hang_up(TRY_AGAIN if problem.passing else ENDED)

    async def move_on(self) -> None:
        if self._replies:
            await asyncio.wait(self._replies, timeout=1)
        await self._hang_up(TRY_AGAIN)

    def _hear(self, feed: Feed, hidden: bool = False) -> None:
        # With no cookie, it will never be known again.
        if self._has_cookie:
            feed.hear(self.key, self.viewer.screen, hidden=hidden)

    async def _make_room(self, feed: Feed) -> None:
        # The oldest goes, because on bad Wi-Fi it is usually a link that has already died.
        mine = [f for f in feed.followers if f.key == self.key and isinstance(f, ScreenConsumer)]
        if len(mine) >= limits.SOCKETS_A_DEVICE:
            await mine[0].end(problems.TooManyTabs())
        known = feed.room.devices
        strangers = sum(follower.key not in known for follower in feed.followers)
        if self.key not in known and strangers >= limits.STRANGERS_A_ROOM:
            raise problems.TooBusy

    async def _reply_later(self, queued: answers.Queued) -> None:
        await self._reply(await queued.answer())

    async def _reply(self, answer: answers.Answer) -> None:
        if answer.refusal:
            self._shown = ()
            await self.refresh()
        if self.feed:
            await self._push(answer.html)

    async def _beat(self, now_ms: int) -> None:
        if self.feed:
            self._beat_ms, self._bytes_since_beat = now_ms, 0
            self._beats.append(f"beat {now_ms} {secrets.token_hex(4)}")
            await self._push(self._beats[-1])

    async def _push(self, text: str) -> None:
        if not text:
            return
        self._sent_ms = now_ms()
        self._unechoed_bytes += len(text)
        self._bytes_since_beat += len(text)
        if self.feed and self._unechoed_bytes > MOST_UNECHOED_BYTES:
            await self._hang_up(TRY_AGAIN)
            return
        try:
            await self.send(text)
        except Exception as error:
            # Daphne raises on a socket that is closing, and the rest of the room must not care.
            logger.debug("A screen was not sent: %s", type(error).__name__)
            self._leave()

    async def _hang_up(self, code: int) -> None:
        self._leave()
        await self.close(code)

    def _leave(self) -> None:
        if self.feed:
            self.feed.unfollow(self)
            self.feed = None
