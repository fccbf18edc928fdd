"""Why a form could not be trusted, in words that say what to do about it."""

import logging
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_noop

from partygames.screens import problems
from partygames.web import error_pages

logger = logging.getLogger(__name__)


class CookiesBlocked(problems.Problem):
    status = 403
    title = gettext_noop("This browser isn't keeping cookies")
    advice = gettext_noop(
        "The game needs them to keep your seat. Allow cookies for this site, or use another "
        "browser, then open the page again."
    )


class NeedsHttps(problems.Problem):
    status = 403
    title = gettext_noop("This party is on https")
    advice = gettext_noop(
        "Its cookies don't work over plain http. Scan the QR code on the TV, or use the address "
        "that starts with https."
    )


class UnknownAddress(problems.Problem):
    status = 403
    title = gettext_noop("The server doesn't know this address")
    advice = gettext_noop(
        "It seems to be behind a proxy. Whoever runs it must start it with --public-url and the "
        "address that guests use."
    )


class OtherSite(problems.Problem):
    status = 403
    title = gettext_noop("That form came from another address")
    advice = gettext_noop(
        "Start again from the home page. If this server is behind a proxy, whoever runs it must "
        "start it with --public-url."
    )


def page(request: HttpRequest, reason: str = "", has_device_cookie: bool = True) -> HttpResponse:
    """Django's `reason` is prose for developers, so the cause is read from the request."""
    problem = _cause(request, has_device_cookie)
    if isinstance(problem, UnknownAddress):
        warn_of_unknown_address()
    return error_pages.page(request, problem)


@cache
def warn_of_unknown_address() -> None:
    """Only once, since anyone can cause it."""
    logger.warning(
        "A page at an address that this server doesn't know was refused. "
        "Behind a proxy, start with --public-url and the address that guests use."
    )


def _cause(request: HttpRequest, has_device_cookie: bool) -> problems.Problem:
    origin = request.headers.get("Origin")
    if origin not in (None, f"{request.scheme}://{request.get_host()}", settings.PUBLIC_URL):
        return UnknownAddress() if _is_from_our_own_page(request) else OtherSite()
    if has_device_cookie and settings.CSRF_COOKIE_NAME in request.COOKIES:
        return problems.Expired()
    if settings.IS_HTTPS and origin and origin.startswith("http:"):
        return NeedsHttps()
    return CookiesBlocked()


def _is_from_our_own_page(request: HttpRequest) -> bool:
    # Browsers say so themselves on https, whatever a proxy has done to the Host header.
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "same-origin"
    return request.headers["Origin"] == f"https://{request.get_host()}"
