"""The same screens and taps over plain requests, for when sockets fail."""

import hashlib

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET, require_POST

from partygames.rooms.keeper import now_ms
from partygames.web import answers, hub, identity, problems, upgrades
from partygames.web.screens import ended
from partygames.web.screens.viewer import Screen, Viewer


@require_GET
async def poll(request: HttpRequest, code: str, screen: str) -> HttpResponse:
    """The whole screen, or nothing if it is the one whose digest is in `have`."""
    caller = identity.of_request(request)
    try:
        feed = await hub.current().enter(code, caller, polling=True)
        # With no cookie, it is a new device at every poll.
        if identity.COOKIE in request.headers.get("Cookie", ""):
            feed.hear(caller.key, Screen(screen), polling=True, hidden="hidden" in request.GET)
        snapshot = feed.snapshot
        html = snapshot.markup.changes((), snapshot.screen(Viewer.of(Screen(screen), caller)))
    except problems.Problem as problem:
        return _turn_away(problem)
    if upgrades.is_outdated(request.GET.get("build", ""), request.headers.get("User-Agent", "")):
        html += f"\n{upgrades.RELOAD}"
    # A digest, not the room's version, which would tell of changes that this viewer can't see.
    digest = hashlib.sha256(html.encode()).hexdigest()[:16]
    response = HttpResponse(status=204) if request.GET.get("have") == digest else HttpResponse(html)
    response["Party-Digest"] = digest
    response["Party-Clock"] = now_ms()
    return response


@require_POST
async def tap(request: HttpRequest, code: str, screen: str) -> HttpResponse:
    caller = identity.of_request(request)
    try:
        feed = await hub.current().enter(code, caller, polling=True)
        feed.snapshot.admit(Viewer.of(Screen(screen), caller))
    except problems.Problem as problem:
        return _turn_away(problem)
    feed.hear(caller.key, Screen(screen), polling=True)
    taken = answers.take(feed, caller.key, request.body)
    answer = await taken.answer() if isinstance(taken, answers.Queued) else taken
    status = 429 if answer.refusal is answers.TOO_FAST else 200
    return HttpResponse(answer.html, status=status)


def _turn_away(problem: problems.Problem) -> HttpResponse:
    if problem.passing:
        return HttpResponse(status=problem.status)
    return HttpResponse(ended.html(problem), status=problem.status, headers={"Party-Ended": "1"})
