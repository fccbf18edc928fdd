"""A room's own address: the way in for a guest, and then their phone's screen."""

from functools import partial

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from partygames.games.words import Message
from partygames.rooms import guests, names, rescue
from partygames.web import problems
from partygames.web.feed import Feed
from partygames.web.screens.viewer import Screen
from partygames.web.views.room import in_room, live


class SeatRequest(forms.Form):
    player = forms.IntegerField(min_value=0)


@require_http_methods(["GET", "HEAD", "POST"])
@in_room
async def phone(request: HttpRequest, feed: Feed, key: str) -> HttpResponse:
    if request.method == "POST":
        typed = request.POST.get("name", "")
        refusal = await feed.write(partial(guests.join, key=key, typed=typed))
        if refusal:
            return _join_page(request, feed, key, typed, refusal)
        return redirect("phone", feed.room.code)
    device = feed.room.device(key)
    if device.player is not None or device.asks_for is not None:
        return live(request, feed, Screen.PHONE)
    return _join_page(request, feed, key)


@require_POST
@in_room
async def ask_for_seat(request: HttpRequest, feed: Feed, key: str) -> HttpResponse:
    form = SeatRequest(request.POST)
    if not form.is_valid():
        raise problems.Problem
    if refusal := await feed.write(
        partial(rescue.ask, key=key, player=form.cleaned_data["player"])
    ):
        return _join_page(request, feed, key, refusal=refusal)
    return redirect("phone", feed.room.code)


def _join_page(
    request: HttpRequest, feed: Feed, key: str, typed: str = "", refusal: Message | None = None
) -> HttpResponse:
    room, typed = feed.room, typed[: names.MOST_CODE_POINTS]
    shut, twin = guests.is_locked_out(room, room.device(key)), guests.twin_of(room, typed)
    twin_is_away = twin is not None and room.is_away(twin.number)
    away = (player for player in room.circle if room.is_away(player.number))
    context = {
        "code": room.code,
        "typed": typed,
        "shut": shut,
        "refusal": refusal or (Message(guests.LOCKED) if shut else None),
        "away": [twin] if twin_is_away else list(away),
        "twin": twin,
        "hosts": bool(room.device(key).rights),
        "twin_is_away": twin_is_away,
        "twin_is_here": twin and not (shut or twin_is_away),
        "away_after": round(settings.AWAY_AFTER_S),
        "longest_name": names.MOST_CHARACTERS,
    }
    return render(request, "pages/join.html", context)
