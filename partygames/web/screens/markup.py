"""Turns layouts into HTML, rendering each distinct fragment once and sending only what changed."""

import re
from collections.abc import Iterator, Sequence

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from partygames.games.layout import Fragment, Group, Node

# Templates are indented for reading. No name or note has a newline left by now.
_INDENT = re.compile(r"\n\s*")


class Markup:
    """One version of a room. It reuses what the version before it rendered."""

    def __init__(self, earlier: "Markup | None" = None) -> None:
        self._rendered: dict[Fragment, str] = {}
        self._earlier = earlier._rendered if earlier else {}

    def html(self, node: Node) -> SafeString:
        if isinstance(node, Group):
            children = "".join(self.html(child) for child in node.children)
            return SafeString(f'<div id="{node.id}" class="{node.css}">{children}</div>')
        html = self._rendered.get(node)
        if html is None:
            html = self._rendered[node] = self._earlier.get(node) or render(node)
        return SafeString(html)

    def swap(self, node: Node) -> str:
        return self.html(node).replace(" id=", ' hx-swap-oob="morph" id=', 1)

    def changes(self, shown: Sequence[Node], wanted: Sequence[Node]) -> str:
        """What turns one screen into another. With nothing shown, that is all of it."""
        return "".join(self.swap(node) for node in (_changed(shown, wanted) if shown else wanted))


def render(node: Fragment) -> str:
    html = render_to_string(node.template, {"id": node.id, **dict(node.context)})
    return _INDENT.sub(" ", html).strip()


def _changed(shown: Sequence[Node], wanted: Sequence[Node]) -> Iterator[Node]:
    for old, new in zip(shown, wanted, strict=True):
        if old == new:
            continue
        if isinstance(old, Group) and isinstance(new, Group) and _outline(old) == _outline(new):
            yield from _changed(old.children, new.children)
        else:
            yield new


def _outline(group: Group) -> list[str]:
    return [group.css, *(child.id for child in group.children)]
