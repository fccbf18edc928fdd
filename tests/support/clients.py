"""A device without a browser: one socket, or plain requests."""

import contextlib
import itertools
import json
import re
import socket
import threading

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from partygames.web.guards import identity
from rig.requests import text_of
from rig.server import until

_ANSWER = re.compile(r'id="answer" class="answer" data-for="([^"]*)">(.*)</p>$', re.DOTALL)
_ids = itertools.count()


def open_socket(site, path, cookie="", address="127.0.0.1", origin=None, **options):
    link = socket.create_connection(("127.0.0.1", site.port), 5, (address, 0))
    link.settimeout(None)
    return connect(
        f"ws://party.test:{site.port}{path}",
        sock=link,
        origin=site.url if origin is None else origin or None,
        additional_headers={"Cookie": f"{identity.COOKIE}={cookie}"},
        **{"close_timeout": 0.2, "ping_interval": None, "open_timeout": 5} | options,
    )


class Socket:
    """Echoes beats as a page does, and keeps everything else that it is sent."""

    def __init__(self, site, party, name, screen="phone", code=None, **options):
        path = f"/{code or party.code}/{screen}/socket"
        self._open = contextlib.ExitStack()
        self.link = self._open.enter_context(open_socket(site, path, party.cookie(name), **options))
        self.party, self.frames, self.answers = party, [], []
        self.closed, self.echoes = False, True
        self._news = threading.Condition()
        threading.Thread(target=self._read, daemon=True).start()
        self._wait(lambda: self.frames or self.closed)

    @property
    def text(self):
        return text_of(" ".join(self.frames))

    def sees(self, words, seconds=10):
        return until(lambda: words in self.text, seconds)

    def message(self, verb, /, tap_id=None, **args):
        tap = {"id": tap_id or f"s{next(_ids)}", "verb": verb, "args": args}
        return tap | {"game": self.party.room.match_count}

    def send(self, verb, /, **args):
        message = self.message(verb, **args)
        self.link.send(json.dumps(message))
        return message["id"]

    def answer(self, tap_id, nth=0):
        """The refusal in words, "" if the tap counted, or None if the link closed first."""

        def found():
            return [words for answered, words in self.answers if answered == tap_id][nth:]

        self._wait(lambda: found() or self.closed)
        return next(iter(found()), None)

    def tap(self, verb, /, **args):
        return self.answer(self.send(verb, **args))

    def exchange(self, raw):
        """The answer to any message at all."""
        count = len(self.answers)
        self.link.send(raw)
        self._wait(lambda: len(self.answers) > count or self.closed)
        return self.answers[count][1] if len(self.answers) > count else None

    def arrived(self):
        """Waits until all that was sent has been stamped. Nonsense is refused with no database."""
        self.exchange("nonsense")

    def close(self):
        self._open.close()

    def _wait(self, condition):
        with self._news:
            assert self._news.wait_for(condition, 20), "the server never answered"

    def _read(self):
        with contextlib.suppress(ConnectionClosed):
            for frame in self.link:
                if frame.startswith("beat "):
                    if self.echoes:
                        self.link.send(frame)
                    continue
                with self._news:
                    if answer := _ANSWER.search(frame):
                        self.answers.append((answer[1], text_of(answer[2])))
                    else:
                        self.frames.append(frame)
                    self._news.notify_all()
        with self._news:
            self.closed = True
            self._news.notify_all()
