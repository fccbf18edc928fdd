"""A room's pages. A live screen arrives already drawn, by the renderer that its socket will use."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.views.decorators.http import require_safe

from partygames.games.registry import GAMES
from partygames.rooms import standings, tally
from partygames.rooms.keeper import now_ms
from partygames.web import hub, identity, problems, upgrades
from partygames.web.feed import Feed
from partygames.web.screens.viewer import Screen, Viewer
from partygames.web.views import home

RoomView = Callable[[HttpRequest, Feed, str], Awaitable[HttpResponse]]


def in_room(view: RoomView) -> Callable[..., Coroutine[Any, Any, HttpResponse]]:
    """Hands a view its room's feed and the device's key, and turns a Problem into its page."""

    @wraps(view, assigned=("__name__", "__doc__"), updated=())
    async def entered(request: HttpRequest, code: str) -> HttpResponse:
        caller = identity.of_request(request)
        try:
            feed = await hub.current().enter(code, caller)
        except problems.Problem as problem:
            return home.page(request, code, problem)
        if code != feed.room.code and request.method == "GET":
            rest = request.path.removeprefix(f"/{code}")
            return HttpResponseRedirect(f"/{feed.room.code}{rest}")
        try:
            return await view(request, feed, caller.key)
        except problems.Problem as problem:
            return problems.page(request, problem, feed.room.code)

    return entered


def live(request: HttpRequest, feed: Feed, screen: Screen) -> HttpResponse:
    snapshot = feed.snapshot
    nodes = snapshot.screen(Viewer.of(screen, identity.of_request(request)))
    context = {
        "code": feed.room.code,
        "screen": screen.value,
        "clock": str(now_ms()),
        "build": upgrades.build(),
        "token": get_token(request),
        "parts": {node.id: snapshot.markup.html(node) for node in nodes},
    }
    return render(request, f"pages/{screen.value}.html", context)


@require_safe
@in_room
async def table(request: HttpRequest, feed: Feed, key: str) -> HttpResponse:
    return live(request, feed, Screen.TABLE)


@require_safe
@in_room
async def host(request: HttpRequest, feed: Feed, key: str) -> HttpResponse:
    return live(request, feed, Screen.HOST)


@require_safe
@in_room
async def summary(request: HttpRequest, feed: Feed, key: str) -> HttpResponse:
    room = feed.room
    feed.snapshot.admit(Viewer.of(Screen.HOST, identity.of_request(request)))
    context = {
        "code": room.code,
        "games": [(_title(game.key), standings.winners(room, game)) for game in room.results],
        "standings": standings.standings(room),
        "lines": [
            (standings.contestant(room, number), totals)
            for number, player in room.players.items()
            if (totals := tally.totals(room, number)) or not (player.bot or player.removed)
        ],
        "unit": room.house.unit,
    }
    response = render(request, "pages/summary.html", context)
    response["Content-Disposition"] = f'attachment; filename="party-{room.code}.html"'
    return response


def _title(key: str) -> str:
    """A room can outlive a game that was added to this server and taken away again."""
    return GAMES[key].title if key in GAMES else key
