"""Where guests' phones can reach this server."""

import ipaddress
import re
import socket

import psutil
from django.conf import settings

_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vbox|virtual|vmnet|vmware|lxc|lxd|podman|cni|wsl|hyper-v"
    r"|tun|tap|wg|wireguard|vpn|tailscale|zerotier|^zt|ppp|ipsec|awdl|llw",
    re.IGNORECASE,
)
_CARRIER_GRADE = ipaddress.ip_network("100.64.0.0/10")


def ip_in(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return None


def lan() -> str | None:
    """This machine's likeliest address on the party's Wi-Fi. Nothing is sent to find it."""
    stats = psutil.net_if_stats()
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if entry.family != socket.AF_INET or not (name in stats and stats[name].isup):
                continue
            ip = ipaddress.ip_address(entry.address)
            if not (ip.is_loopback or ip.is_link_local):
                virtual = bool(_VIRTUAL.search(name)) or ip in _CARRIER_GRADE
                at_home = entry.address.startswith("192.168.")
                ranked.append((virtual, not ip.is_private, not at_home, entry.address))
    return min(ranked)[-1] if ranked else None


def _is_reachable(host: str) -> bool:
    ip = ip_in(host)
    return ip is not None and not (ip.is_loopback or ip.is_unspecified)


def _url(host: str, port: int) -> str:
    host = host.strip("[]")
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"


def for_guests(port: int, asked_at: str = "") -> str:
    """`asked_at` is the host that a page was opened on: one that worked beats a guess."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    known = next((host for host in (asked_at, settings.LISTEN_HOST) if _is_reachable(host)), None)
    return _url(known or lan() or "localhost", port)


def from_this_machine(port: int) -> str:
    # Unlike the LAN address, localhost keeps its cookies when the laptop changes networks.
    everywhere = settings.LISTEN_HOST in ("0.0.0.0", "127.0.0.1")
    return _url("localhost" if everywhere else settings.LISTEN_HOST, port)


def for_the_owner(port: int) -> str:
    return str(settings.PUBLIC_URL) if settings.IS_HTTPS else from_this_machine(port)


def warning() -> str:
    """For the console, when phones will not be able to connect."""
    if settings.IS_HTTPS and not settings.TRUSTED_PROXIES:
        return "Set PARTYGAMES_TRUSTED_PROXIES, or all visitors will share the proxy's limits."
    if settings.PUBLIC_URL:
        return ""
    if lan() is None:
        return "No network found: join the guests' Wi-Fi or start a hotspot, then reload the table."
    ip = ip_in(settings.LISTEN_HOST)
    if settings.LISTEN_HOST == "localhost" or (ip and ip.is_loopback):
        return "Only this computer can connect. Leave out --host to let phones in."
    return ""
