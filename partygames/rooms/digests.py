"""Cookies and links are stored as hashes, so that a copy of the database opens nothing."""

import hashlib


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
