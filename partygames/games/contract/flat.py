"""Lets a game give its parts' fields straight to `Game`, and read them from it.

Games written for the first release do, and must keep working.
"""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any, TypeVar

ClassT = TypeVar("ClassT", bound=type[Any])
_POSITIONAL = (
    "key title seats state_type options_type save_format actions start apply timers expire "
    "winners waiting_for table_view seat_view screens bot chronicle controls in_pairs "
    "dealers_job notes_open is_drinking in_suspense shortcuts forecast"
)


def accepting(**parts: type[Any]) -> Callable[[ClassT], ClassT]:
    def decorate(game_class: ClassT) -> ClassT:
        from_parts = game_class.__init__

        def initialise(game: object, *positional: object, **given: Any) -> None:
            given |= zip(_POSITIONAL.split(), positional, strict=False)
            for name, kind in parts.items():
                own = {f.name: given.pop(f.name) for f in fields(kind) if f.name in given}
                given[name] = replace(given[name], **own) if name in given else kind(**own)
            from_parts(game, **given)

        def from_a_part(game: object, name: str) -> object:
            for part in filter(None, map(vars(game).get, parts)):
                if hasattr(part, name):
                    return getattr(part, name)
            raise AttributeError(name)

        game_class.__init__, game_class.__getattr__ = initialise, from_a_part
        return game_class

    return decorate
