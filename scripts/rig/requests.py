"""Plain requests, as a browser with our cookies makes them."""

import contextlib
import html
import http.client
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from rig.server import Site

COOKIE = "partygames_device"
CSRF = "x" * 32


def text_of(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", markup)).split())


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: str

    @property
    def text(self) -> str:
        return text_of(self.body)


def request(
    site: Site,
    path: str,
    cookie: str = "stranger",
    form: Mapping[str, object] | None = None,
    body: str | Iterable[bytes] | None = None,
    address: str = "127.0.0.1",
    connect: Callable[..., http.client.HTTPConnection] = http.client.HTTPConnection,
    **headers: str,
) -> Reply:
    link = connect("127.0.0.1", site.port, timeout=20, source_address=(address, 0))
    sent = {
        "Host": f"party.test:{site.port}",
        "Cookie": f"partygames_csrf={CSRF}; {COOKIE}={cookie}",
        "X-CSRFToken": CSRF,
        "Content-Type": "application/json" if form is None else "application/x-www-form-urlencoded",
    }
    sent |= {name.replace("_", "-"): value for name, value in headers.items()}
    body = body if form is None else urlencode(form)
    with contextlib.closing(link):
        link.request("GET" if body is None else "POST", path, body, sent)
        response = link.getresponse()
        return Reply(response.status, response.headers, response.read().decode(errors="replace"))
