"""The home page: finding a room, or making one."""

import logging
import secrets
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
    request: HttpRequest, typed: str = "", problem: problems.Problem | None = None
) -> HttpResponse:
    context = {
        "typed": typed[:200],
        "problem": problem,
        "games": GAMES.values(),
        "guarded": bool(settings.PASSPHRASE),
    }
    return render(request, "pages/home.html", context, status=problem.status if problem else 200)


@require_safe
async def home(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code")
    if typed is None:
        return page(request)
    try:
        feed = await hub.current().enter(typed, identity.of_request(request))
    except problems.Problem as problem:
        return page(request, typed, problem)
    return redirect("table" if "table" in request.GET else "phone", feed.room.code)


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
