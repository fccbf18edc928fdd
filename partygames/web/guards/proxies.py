"""Forwarded headers, which are believed only from a proxy that the operator has named."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings

from partygames.web import addresses


def _is_trusted(address: str) -> bool:
    ip = addresses.ip_in(address)
    ip = getattr(ip, "ipv4_mapped", None) or ip
    return ip is not None and any(ip in network for network in settings.TRUSTED_PROXIES)


def _listed(scope: Mapping[str, Any], name: bytes) -> list[str]:
    values = (value.decode("latin-1") for key, value in scope["headers"] if key == name)
    return [item.strip() for value in values for item in value.split(",")]


def as_sent(scope: Mapping[str, Any]) -> Mapping[str, Any]:
    """The request with the address and scheme that its sender used."""
    address = (scope.get("client") or [""])[0]
    if not (settings.TRUSTED_PROXIES and _is_trusted(address)):
        return scope
    # Each proxy appends its own client. Whatever precedes a stranger is that stranger's word.
    hops = _listed(scope, b"x-forwarded-for")
    while hops and _is_trusted(address) and addresses.ip_in(hops[-1]):
        address = hops.pop()
    secure = _listed(scope, b"x-forwarded-proto")[-1:] == ["https"]
    scheme = ("ws" if scope["type"] == "websocket" else "http") + "s" * secure
    return {**scope, "client": (address, 0), "scheme": scheme}
