"""Turns layouts into HTML, rendering each distinct fragment once and sending only what changed."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from django.conf import settings
from django.template import Context, Engine
from django.utils.safestring import SafeString

from partygames.games.layout import Common, Fragment, Group, Node
from partygames.web.screens import faults

# Templates are indented for reading. No name or note has a newline left by now.
_INDENT = re.compile(r"\s*\n\s*")
# About two screens' worth. A room keeps between one and two times this many.
_FRAGMENTS_KEPT = 100
_id = attrgetter("id")


class Markup:
    """One room's. It goes when the room's feed does."""

    def __init__(self) -> None:
        self._recent: dict[Fragment, str] = {}
        self._older: dict[Fragment, str] = {}
        # By the ids of an old and a new group, which the value keeps alive.
        self._compared: dict[tuple[int, int], tuple[list[str], Group, Group]] = {}

    def sent(self) -> None:
        """Every screen has had this version's changes."""
        self._compared.clear()
        if len(self._recent) > _FRAGMENTS_KEPT:
            self._recent, self._older = {}, self._recent

    def html(self, node: Node) -> SafeString:
        return SafeString(self._html(node))

    def changes(self, shown: Sequence[Node], wanted: Sequence[Node]) -> str:
        """What turns one screen into another, an element a line. With nothing shown, all of it."""
        alike = len(shown) == len(wanted)
        return "\n".join(self._changed(shown, wanted) if alike else map(self._html, wanted))

    def _changed(self, shown: Sequence[Node], wanted: Sequence[Node]) -> list[str]:
        lines: list[str] = []
        for old, new in zip(shown, wanted, strict=True):
            if old is new:
                continue
            if type(old) is Group and type(new) is Group:
                lines += self._within(old, new)
            elif old != new:
                lines.append(self._html(new))
        return lines

    def _within(self, old: Group, new: Group) -> list[str]:
        # Most groups are the same on every phone, and are compared for the first.
        pair = (id(old), id(new))
        if pair not in self._compared:
            alike = old.css == new.css and [*map(_id, old.children)] == [*map(_id, new.children)]
            lines = self._changed(old.children, new.children) if alike else [self._html(new)]
            self._compared[pair] = (lines, old, new)
        return self._compared[pair][0]

    def _html(self, node: Node) -> str:
        if isinstance(node, Group):
            children = "".join(map(self._html, node.children))
            return f'<div id="{node.id}" class="{node.css}">{children}</div>'
        if isinstance(node, Common) and not settings.DEBUG:
            return _render_once(node)
        html = self._recent.get(node)
        if html is None:
            html = self._recent[node] = self._older.get(node) or render(node)
        return html


def _load(name: str) -> Any:
    return Engine.get_default().get_template(name)


_load_once = cache(_load)


def render(node: Fragment) -> str:
    context = Context(dict(node.context, id=node.id), use_l10n=False, use_tz=False)
    try:
        html = (_load if settings.DEBUG else _load_once)(node.template).render(context)
    except Exception:
        return faults.html(node)
    return _INDENT.sub(" ", html).strip()


@lru_cache(maxsize=4096)
def _render_once(node: Common) -> str:
    return render(node)
