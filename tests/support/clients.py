"""A device without a browser: one socket, or plain requests."""

import contextlib
import html
import http.client
import itertools
import json
import re
import socket
import threading
from dataclasses import dataclass
from urllib.parse import urlencode

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from partygames.web import identity
from tests.support.server import until

_ANSWER = re.compile(r'id="answer" class="answer" data-for="([^"]*)">(.*)</p>$', re.DOTALL)
_ids = itertools.count()
CSRF = "x" * 32


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", markup)).split())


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
        self.link = open_socket(site, path, party.cookie(name), **options)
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
        return tap | {"game": self.party.room.games}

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

    def close(self):
        self.link.close()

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


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: str

    @property
    def text(self):
        return text_of(self.body)


def request(site, path, cookie="stranger", form=None, body=None, address="127.0.0.1", **headers):
    link = http.client.HTTPConnection("127.0.0.1", site.port, 20, (address, 0))
    sent = {
        "Host": f"party.test:{site.port}",
        "Cookie": f"partygames_csrf={CSRF}; {identity.COOKIE}={cookie}",
        "X-CSRFToken": CSRF,
        "Content-Type": "application/json" if form is None else "application/x-www-form-urlencoded",
    }
    sent |= {name.replace("_", "-"): value for name, value in headers.items()}
    body = body if form is None else urlencode(form)
    with contextlib.closing(link):
        link.request("GET" if body is None else "POST", path, body, sent)
        response = link.getresponse()
        return Reply(response.status, response.headers, response.read().decode(errors="replace"))
