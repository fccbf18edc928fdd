"""The home page: finding a room, or making one."""

import logging
import secrets
from collections.abc import Sequence
from functools import partial

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from partygames.games.registry import GAMES
from partygames.rooms import bots, lifetime, worker
from partygames.rooms.keeper import no_change
from partygames.web import hub, identity, problems

logger = logging.getLogger(__name__)


def page(
    request: HttpRequest,
    typed: str = "",
    problem: problems.Problem | None = None,
    rooms: Sequence[tuple[str, bool]] = (),
) -> HttpResponse:
    context = {
        "typed": typed[:200],
        "problem": problem,
        "rooms": rooms,
        "games": GAMES.values(),
        "guarded": bool(settings.PASSPHRASE),
    }
    return render(request, "pages/home.html", context, status=problem.status if problem else 200)


@require_safe
async def home(request: HttpRequest) -> HttpResponse:
    typed, caller = request.GET.get("code"), identity.of_request(request)
    if typed is None:
        try:
            return page(request, rooms=await worker.submit(partial(lifetime.of_device, caller.key)))
        except Error:
            return page(request)
    try:
        feed = await hub.current().enter(typed, caller)
    except problems.Problem as problem:
        return page(request, typed, problem)
    device = feed.room.device(caller.key)
    own_page = "host" if device.rights and device.player is None else "phone"
    return redirect("table" if "table" in request.GET else own_page, feed.room.code)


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
        return page(request, problem=problems.WrongPassphrase())
    set_up = (
        partial(bots.practise, device_key=caller.key, game=GAMES[practice])
        if practice
        else no_change
    )
    try:
        code = await worker.submit(partial(lifetime.create_room, caller.key, set_up=set_up))
    except Error:
        return problems.page(request, problems.Broken())
    logger.info("A room was made from %s.", caller.address)
    return redirect("phone" if practice else "host", code)
