"""Describes a program's values as `recording.ts` has them, without running any of its code."""

import array
import collections
import itertools
import marshal
import types
from collections.abc import Iterable, Mapping
from typing import Any

MOST_ITEMS = 200
MOST_DEPTH = 4
MOST_LETTERS = 400
MOST_BITS = 1000
NUMBERS = (int, float, complex, types.NoneType)
TEXTS = (str, bytes)
COLLECTIONS: list[tuple[Any, str, str, str]] = [
    ((list, bytearray, array.array), "list", "[", "]"),
    (collections.deque, "list", "deque([", "])"),
    (tuple, "tuple", "(", ")"),
    ((set, frozenset), "set", "{", "}"),
    (dict, "map", "{", "}"),
]
DATA = (*NUMBERS, *TEXTS, *(kind for kind, *_ in COLLECTIONS))

Variable = tuple[str, int, int]


class Values:
    """Each distinct value and scope stands once, so a step costs only what it has changed."""

    def __init__(self) -> None:
        self.values: list[dict[str, Any]] = []
        self.scopes: dict[tuple[Variable, ...], int] = {}
        self.size = 0
        self._described: dict[object, int] = {}
        self._seen: dict[object, int] = {}

    def scope(self, names: Mapping[str, object]) -> int:
        variables = tuple(
            (name, self.add(value), 0 if isinstance(value, NUMBERS + TEXTS) else id(value))
            for name, value in list(names.items())
            if is_data(value) and not name.startswith("__")
        )
        if variables not in self.scopes:
            self.size += 30 * len(variables)
        return self.scopes.setdefault(variables, len(self.scopes))

    def add(self, value: object, depth: int = 0) -> int:
        # Marshalling tells whether a whole grid has been seen far sooner than a walk through it.
        try:
            content = marshal.dumps(value)  # type: ignore[arg-type]
        except ValueError:
            return self._intern(self._describe(value, depth))
        key = (type(value), content)
        if key not in self._seen:
            self.size += len(content)
            self._seen[key] = self._intern(self._describe(value, depth))
        return self._seen[key]

    def _intern(self, description: dict[str, Any]) -> int:
        key = tuple(description.values())
        if key not in self._described:
            self.size += 100 + 8 * len(description.get("items", ()))
            self._described[key] = len(self.values)
            self.values.append(description)
        return self._described[key]

    def _describe(self, value: Any, depth: int) -> dict[str, Any]:
        if isinstance(value, NUMBERS + TEXTS):
            return atom(value)
        if depth >= MOST_DEPTH:
            return {"text": "…"}
        for known, kind, *brackets in COLLECTIONS:
            if isinstance(value, known):
                return self._collection(value, kind, tuple(brackets), depth + 1)
        name = type(value).__name__
        if is_data(value):
            own = fields(value)
            names = tuple(self._intern({"text": field}) for field in list(own)[:MOST_ITEMS])
            return {**self._collection(own, "map", (f"{name}(", ")"), depth + 1), "keys": names}
        return {"text": f"<{name}>"}

    def _collection(
        self, value: Any, kind: str, brackets: tuple[str, ...], depth: int
    ) -> dict[str, Any]:
        def add_all(items: Iterable[object]) -> tuple[int, ...]:
            return tuple(self.add(item, depth) for item in itertools.islice(items, MOST_ITEMS))

        description = {"kind": kind, "brackets": brackets, "more": max(len(value) - MOST_ITEMS, 0)}
        if kind == "map":
            return {**description, "keys": add_all(value), "items": add_all(value.values())}
        return {**description, "items": add_all(value)}


def is_data(value: object) -> bool:
    """Modules, functions, files and iterators would only be clutter."""
    return isinstance(value, DATA) or type(value).__module__ == "__main__"


def fields(value: object) -> dict[str, object]:
    slots = {
        name: getattr(value, name, None)
        for name, member in vars(type(value)).items()
        if isinstance(member, types.MemberDescriptorType)
    }
    return slots or vars(value)


def atom(value: object) -> dict[str, Any]:
    if isinstance(value, int) and value.bit_length() > MOST_BITS:
        return {"text": "…"}
    if not isinstance(value, TEXTS):
        return {"text": repr(value)}
    start = value[:MOST_LETTERS]
    letters = start if isinstance(start, str) else start.decode("latin-1")
    return {"text": repr(start) + "…" * (len(value) > MOST_LETTERS), "letters": letters}
