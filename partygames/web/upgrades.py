"""A page that was opened before an upgrade has the old scripts and styles, so it loads afresh."""

from django.contrib.staticfiles.storage import staticfiles_storage

# Every release's pages have this element and put what they are sent in its place. No script runs.
RELOAD = '<p id="unsent" hidden><meta http-equiv="refresh" content="0"></p>'


def build() -> str:
    """Empty on a development server, whose static files have no manifest."""
    return getattr(staticfiles_storage, "manifest_hash", "")


def is_outdated(page_build: str, user_agent: str) -> bool:
    """The first release's pages name no build, and nor does a client that is not a browser."""
    return page_build != build() and user_agent.startswith("Mozilla/")
