"""Finds the fewest elements to send that turn one screen into another."""

from collections.abc import Sequence
from operator import attrgetter

from partygames.games.layout import Group, Node

_id = attrgetter("id")


class Comparer:
    """Most groups are the same objects on every phone, so each pair is compared only once."""

    def __init__(self) -> None:
        # By the ids of an old and a new group. The value keeps both alive, so the ids stay theirs.
        self._compared: dict[tuple[int, int], tuple[list[Node], Group, Group]] = {}

    def changed(self, shown: Sequence[Node], wanted: Sequence[Node]) -> list[Node]:
        if len(shown) != len(wanted):
            return list(wanted)
        found: list[Node] = []
        for old, new in zip(shown, wanted, strict=True):
            if old is new:
                continue
            if type(old) is Group and type(new) is Group:
                found += self._within(old, new)
            elif old != new:
                found.append(new)
        return found

    def _within(self, old: Group, new: Group) -> list[Node]:
        pair = (id(old), id(new))
        if pair not in self._compared:
            alike = old.css == new.css and [*map(_id, old.children)] == [*map(_id, new.children)]
            found: list[Node] = self.changed(old.children, new.children) if alike else [new]
            self._compared[pair] = (found, old, new)
        return self._compared[pair][0]
