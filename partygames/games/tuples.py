"""Changing one place of a tuple, which frozen state does all the time."""

from typing import TypeVar

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with one place changed."""
    return (*items[:index], item, *items[index + 1 :])
