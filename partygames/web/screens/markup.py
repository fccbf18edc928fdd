"""Turns layouts into HTML, rendering each distinct fragment once and sending only what changed."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from django.conf import settings
from django.template import Context, Engine
from django.utils.safestring import SafeString

from partygames.games.layout import Fragment, Group, Node

# Templates are indented for reading. No name or note has a newline left by now.
_INDENT = re.compile(r"\s*\n\s*")
# About two screens' worth. A room keeps between one and two times this many.
_FRAGMENTS_KEPT = 100


class Markup:
    """One room's. It goes when the room's feed does."""

    def __init__(self) -> None:
        self._recent: dict[Fragment, str] = {}
        self._older: dict[Fragment, str] = {}
        # By the ids of an old and a new group, which the value keeps alive.
        self._compared: dict[tuple[int, int], tuple[str, Group, Group]] = {}

    def next_version(self) -> None:
        self._compared.clear()
        if len(self._recent) > _FRAGMENTS_KEPT:
            self._recent, self._older = {}, self._recent

    def html(self, node: Node) -> SafeString:
        return SafeString(self._html(node))

    def changes(self, shown: Sequence[Node], wanted: Sequence[Node]) -> str:
        """What turns one screen into another, an element a line. With nothing shown, all of it."""
        if not shown:
            return "\n".join(map(self._html, wanted))
        changed = (
            self._change(old, new) for old, new in zip(shown, wanted, strict=True) if old is not new
        )
        return "\n".join(filter(None, changed))

    def _change(self, old: Node, new: Node) -> str:
        if not (isinstance(old, Group) and isinstance(new, Group)):
            return "" if old == new else self._html(new)
        # Most groups are the same on every phone, and are compared for the first.
        pair = (id(old), id(new))
        if pair not in self._compared:
            alike = _outline(old) == _outline(new)
            text = self.changes(old.children, new.children) if alike else self._html(new)
            self._compared[pair] = (text, old, new)
        return self._compared[pair][0]

    def _html(self, node: Node) -> str:
        if isinstance(node, Group):
            children = "".join(map(self._html, node.children))
            return f'<div id="{node.id}" class="{node.css}">{children}</div>'
        html = self._recent.get(node)
        if html is None:
            html = self._recent[node] = self._older.get(node) or render(node)
        return html


def _load(name: str) -> Any:
    return Engine.get_default().get_template(name)


_load_once = cache(_load)


def render(node: Fragment) -> str:
    template = (_load if settings.DEBUG else _load_once)(node.template)
    html = template.render(Context(dict(node.context, id=node.id), use_l10n=False, use_tz=False))
    return _INDENT.sub(" ", html).strip()


def _outline(group: Group) -> list[str]:
    return [group.css, *[child.id for child in group.children]]
