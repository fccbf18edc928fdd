"""Pages. A live screen arrives already drawn, by the renderer that its socket will use."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial, wraps
from typing import Any

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from partygames.games.registry import GAMES
from partygames.games.words import Message
from partygames.rooms import bots, guests, lifetime, names, rescue, tables, tally, worker
from partygames.rooms.keeper import no_change, now_ms
from partygames.rooms.standings import standings
from partygames.web import hub, identity, problems
from partygames.web.feed import Feed
from partygames.web.screens.viewer import Screen, Viewer

logger = logging.getLogger(__name__)
RoomView = Callable[[HttpRequest, Feed, str], Awaitable[HttpResponse]]
page_or_form = require_http_methods(["GET", "HEAD", "POST"])


def in_room(view: RoomView) -> Callable[..., Coroutine[Any, Any, HttpResponse]]:
    """Hands a view its room's feed and the device's key, and turns a Problem into its page."""

    @wraps(view, assigned=("__name__", "__doc__"), updated=())
    async def entered(request: HttpRequest, code: str) -> HttpResponse:
        caller = identity.of_request(request)
        try:
            feed = await hub.current().enter(code, caller)
        except problems.Problem as problem:
            return _home(request, code, problem)
        if code != feed.room.code and request.method == "GET":
            rest = request.path.removeprefix(f"/{code}")
            return HttpResponseRedirect(f"/{feed.room.code}{rest}")
        try:
            return await view(request, feed, caller.key)
        except problems.Problem as problem:
            return problems.page(request, problem, feed.room.code)

    return entered


def _home(
    request: HttpRequest, typed: str = "", problem: problems.Problem | None = None
) -> HttpResponse:
    context = {
        "typed": typed[:200],
        "problem": problem,
        "games": GAMES.values(),
        "guarded": bool(settings.PASSPHRASE),
    }
    return render(request, "pages/home.html", context, status=problem.status if problem else 200)


def _live(request: HttpRequest, feed: Feed, screen: Screen) -> HttpResponse:
    snapshot = feed.snapshot
    nodes = snapshot.screen(Viewer.of(screen, identity.of_request(request)))
    context = {
        "code": feed.room.code,
        "screen": screen.value,
        "games": GAMES,
        "clock": str(now_ms()),
        "token": get_token(request),
        "parts": {node.id: snapshot.markup.html(node) for node in nodes},
    }
    return render(request, f"pages/{screen.value}.html", context)


@require_safe
async def home(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code")
    if typed is None:
        return _home(request)
    try:
        feed = await hub.current().enter(typed, identity.of_request(request))
    except problems.Problem as problem:
        return _home(request, typed, problem)
    return HttpResponseRedirect(f"/{feed.room.code}{'/table' if 'table' in request.GET else ''}")


@require_POST
async def new_room(request: HttpRequest) -> HttpResponse:
    caller, practice = identity.of_request(request), request.POST.get("practice")
    if practice is not None and practice not in GAMES:
        return problems.page(request, problems.Problem())
    if not hub.current().limits.rooms.spend(caller.address):
        return problems.page(request, problems.TooManyRooms())
    # After the limit, which therefore covers guesses too.
    offered = request.POST.get("passphrase", "").strip().encode(errors="replace")
    if settings.PASSPHRASE and not secrets.compare_digest(
        offered, settings.PASSPHRASE.strip().encode()
    ):
        return _home(request, problem=problems.WrongPassphrase())
    try:
        set_up = partial(bots.practise, key=caller.key, game=practice) if practice else no_change
        code = await worker.submit(partial(lifetime.create_room, caller.key, set_up=set_up))
    except Error:
        return problems.page(request, problems.Broken())
    logger.info("A room was made from %s.", caller.address)
    return HttpResponseRedirect(f"/{code}" if practice else f"/{code}/host")


@page_or_form
@in_room
async def phone(request: HttpRequest, feed: Feed, key: str) -> HttpResponse:
    if request.method == "POST":
        typed = request.POST.get("name", "")
        refusal = await feed.write(partial(guests.join, key=key, typed=typed))
        if refusal:
            return _join_page(request, feed, key, typed, refusal)
        return HttpResponseRedirect(f"/{feed.room.code}")
    device = feed.room.devices.get(key)
    if device and (device.player is not None or device.asks_for is not None):
        return _live(request, feed, Screen.PHONE)
    return _join_page(request, feed, key)


@require_POST
@in_room
async def ask_for_seat(request: HttpRequest, feed: Feed, key: str) -> HttpResponse:
    number = request.POST.get("player", "")
    if not (number.isdecimal() and len(number) < 10):
        raise problems.Problem
    if refusal := await feed.write(partial(rescue.ask, key=key, player=int(number))):
        return _join_page(request, feed, key, refusal=refusal)
    return HttpResponseRedirect(f"/{feed.room.code}")


def _join_page(
    request: HttpRequest, feed: Feed, key: str, typed: str = "", refusal: Message | None = None
) -> HttpResponse:
    room, typed = feed.room, typed[: names.MOST_CODE_POINTS]
    shut = room.locked and not (key in room.devices and room.devices[key].rights)
    twin = next((p for p in room.circle if typed and names.look_alike(p.name, typed)), None)
    # A locked room names nobody to a stranger, who must type the name they had.
    offered = [player for player in room.circle if not shut or player == twin]
    context = {
        "code": room.code,
        "typed": typed,
        "refusal": refusal or (Message(guests.LOCKED) if shut else None),
        "away": [player for player in offered if room.is_away(player.number)],
        "twin_is_here": twin and not shut and not room.is_away(twin.number),
    }
    return render(request, "pages/join.html", context)


@require_safe
@in_room
async def table(request: HttpRequest, feed: Feed, key: str) -> HttpResponse:
    await feed.write(partial(tables.add, key=key))
    return _live(request, feed, Screen.TABLE)


@require_safe
@in_room
async def host(request: HttpRequest, feed: Feed, key: str) -> HttpResponse:
    return _live(request, feed, Screen.HOST)


@require_safe
@in_room
async def summary(request: HttpRequest, feed: Feed, key: str) -> HttpResponse:
    room = feed.room
    feed.snapshot.admit(Viewer.of(Screen.HOST, identity.of_request(request)))
    context = {
        "code": room.code,
        "games": [
            (GAMES[result.key].title, [room.players[number] for number in result.winners])
            for result in room.results
        ],
        "standings": standings(room),
        "lines": tally.lines(room).values(),
        "unit": room.house.unit,
    }
    response = render(request, "pages/summary.html", context)
    response["Content-Disposition"] = f'attachment; filename="party-{room.code}.html"'
    return response
