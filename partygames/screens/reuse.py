"""Builds a part of a screen again only when what it is built from has changed."""

from collections.abc import Callable
from typing import Generic, TypeVar, TypeVarTuple

Inputs = TypeVarTuple("Inputs")
T = TypeVar("T")


class Reuse(Generic[*Inputs, T]):
    """`build` can see nothing but its arguments, so what it made from equal ones is still right."""

    def __init__(self, build: Callable[[*Inputs], T]) -> None:
        self._build = build
        self._latest: tuple[tuple[*Inputs], T] | None = None

    def __call__(self, *inputs: *Inputs) -> T:
        latest = self._latest
        built = latest[1] if latest and latest[0] == inputs else self._build(*inputs)
        # Next time these very objects will be back, and they compare quicker than equal ones.
        self._latest = (inputs, built)
        return built
