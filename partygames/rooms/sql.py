"""The few statements that every tap runs, written from the models once and kept as text.

Building a queryset costs several times what running its SQL does. All else uses the ORM.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec
from django.db import connection
from django.db.models import JSONField, Model


class Statements:
    """One cursor, for the length of a transaction."""

    def __init__(self) -> None:
        self._cursor = connection.cursor()

    def close(self) -> None:
        self._cursor.close()

    def select(
        self, model: type[Model], *names: str, lock: bool = False, **where: Any
    ) -> list[Any]:
        self._cursor.execute(_select(model, names, tuple(where), lock), list(where.values()))
        return list(self._cursor.fetchall())

    def values(self, model: type[Model], *names: str, **where: Any) -> dict[str, Any]:
        """One row, with its JSON decoded."""
        (row,), json = self.select(model, *names, **where), _json_columns(model)
        return {
            name: msgspec.json.decode(value) if name in json else value
            for name, value in zip(names, row, strict=True)
        }

    def insert(self, model: type[Model], **values: object) -> None:
        self._cursor.execute(_insert(model, tuple(values)), _encoded(model, values))

    def update(self, model: type[Model], values: Mapping[str, object], **where: Any) -> None:
        statement = _update(model, tuple(values), tuple(where))
        self._cursor.execute(statement, [*_encoded(model, values), *where.values()])


def _encoded(model: type[Model], values: Mapping[str, object]) -> list[Any]:
    json = _json_columns(model)
    return [
        msgspec.json.encode(value).decode() if name in json and value is not None else value
        for name, value in values.items()
    ]


@cache
def _json_columns(model: type[Model]) -> frozenset[str]:
    return frozenset(field.name for field in model._meta.fields if isinstance(field, JSONField))


def _each(names: tuple[str, ...], pattern: str, between: str) -> str:
    return between.join(pattern.format(connection.ops.quote_name(name)) for name in names)


@cache
def _select(model: type[Model], names: tuple[str, ...], where: tuple[str, ...], lock: bool) -> str:
    # SQLite has no row locks, but its IMMEDIATE transaction has locked everything.
    locking = " FOR UPDATE" * (lock and connection.features.has_select_for_update)
    columns, condition = _each(names, "{}", ", "), _each(where, "{} = %s", " AND ")
    return f"SELECT {columns} FROM {model._meta.db_table} WHERE {condition}{locking}"


@cache
def _insert(model: type[Model], names: tuple[str, ...]) -> str:
    columns, places = _each(names, "{}", ", "), _each(names, "%s", ", ")
    return f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({places})"


@cache
def _update(model: type[Model], names: tuple[str, ...], where: tuple[str, ...]) -> str:
    changes, condition = _each(names, "{} = %s", ", "), _each(where, "{} = %s", " AND ")
    return f"UPDATE {model._meta.db_table} SET {changes} WHERE {condition}"
