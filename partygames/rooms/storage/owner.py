"""A link, for whoever can see the server's console, that gives host rights in any room."""

import secrets

from partygames.rooms import models
from partygames.rooms.digests import digest


def new_link(base_url: str) -> str:
    """It lasts until another is made. It is stored, so that any worker can honour it."""
    token = secrets.token_urlsafe(16)
    models.OwnerLink.objects.update_or_create(pk=1, defaults={"digest": digest(token)})
    return f"{base_url}/owner/{token}"


def is_valid(token: str) -> bool:
    return models.OwnerLink.objects.filter(digest=digest(token)).exists()
