"""A link, printed on the console, that gives host rights in any room."""

import secrets

_token = secrets.token_urlsafe(16)


def token() -> str:
    """Lasts until it is used or the server stops."""
    return _token


def is_valid(offered: str) -> bool:
    return secrets.compare_digest(offered.encode(errors="replace"), _token.encode())


def use_up(base_url: str) -> None:
    global _token
    _token = secrets.token_urlsafe(16)
    print(f"Host rights were taken back. Next time, open {base_url}/owner/{_token}", flush=True)
