"""Looks into a program's values without running any of its code.

A class may override `__repr__`, `__iter__` or `__getattr__`, so only the base types' methods are used.
"""

import array
import collections
import enum
import itertools
import types
from typing import Any

MOST_BITS = 1000
ATOMS = (int, float, complex, str, bytes, types.NoneType, enum.Enum)
SEQUENCES = (list, collections.deque, bytearray, array.array, tuple)
COLLECTIONS = (*SEQUENCES, set, frozenset, dict)

# As `ContainerStyle` in `recording.ts`.
ContainerStyle = dict[str, Any]


def base_of(value: object, bases: tuple[type, ...]) -> Any:
    return next((base for base in bases if issubclass(type(value), base)), None)


def class_attribute(kind: type, name: str) -> Any:
    return type.__getattribute__(kind, name)


def is_own_class(value: Any) -> bool:
    return issubclass(type(value), type) and class_attribute(value, "__module__") == "__main__"


def is_data(value: object) -> bool:
    """Modules, functions, files and iterators would only be clutter."""
    if issubclass(type(value), ATOMS + COLLECTIONS):
        return True
    return bool(fields(value)) if is_own_class(value) else is_own_class(type(value))


def fields(value: Any) -> dict[str, object]:
    if is_own_class(value):
        own = class_attribute(value, "__dict__").items()
        return {name: part for name, part in own if name[0] != "_" and is_plain(part)}
    found = {}
    for kind in class_attribute(type(value), "__mro__"):
        for name, member in class_attribute(kind, "__dict__").items():
            if type(member) is types.GetSetDescriptorType and name == "__dict__":
                found.update(member.__get__(value))
            elif type(member) is types.MemberDescriptorType and is_own_class(kind):
                try:
                    found[name] = member.__get__(value)
                except AttributeError:
                    continue
    return found


def is_plain(value: object) -> bool:
    return issubclass(type(value), ATOMS + COLLECTIONS) or is_own_class(type(value))


def style_of(value: Any) -> ContainerStyle:
    base = base_of(value, COLLECTIONS)
    if base is None:
        kind = value if is_own_class(value) else type(value)
        return {"kind": "record", "brackets": [class_attribute(kind, "__name__") + "(", ")"]}
    if base is tuple:
        names = class_attribute(type(value), "__dict__").get("_fields")
        return {"kind": "tuple", "brackets": ["(", ")"], **({"fields": names} if names else {})}
    if base in (set, frozenset):
        return {"kind": "set", "brackets": ["{", "}"], "empty": f"{base.__name__}()"}
    if base is dict:
        return {"kind": "map", "brackets": ["{", "}"]}
    return {
        "kind": "list",
        "brackets": ["deque([", "])"] if base is collections.deque else ["[", "]"],
    }


def parts_of(value: Any, base: Any, most: int) -> tuple[list[object], int]:
    """Gives its items, with a key before each if it has keys, and how many are left out."""
    if base is None:
        return [part for field in fields(value).items() for part in field], 0
    left_out = max(base.__len__(value) - most, 0)
    if base is not dict:
        return list(itertools.islice(base.__iter__(value), most)), left_out
    # Its own order is found by hashing the keys, which for some keys is the program's code.
    is_ordered = type(value) is collections.OrderedDict
    is_safe = is_ordered and not any(is_own_class(type(key)) for key in dict.keys(value))
    entries = itertools.islice(value.items() if is_safe else dict.items(value), most)
    return list(itertools.chain.from_iterable(entries)), left_out


def atom_of(value: Any, most_letters: int) -> tuple[str, str | None]:
    """Gives its text, and its letters if it is a string."""
    if issubclass(type(value), enum.Enum):
        return f"{class_attribute(type(value), '__name__')}.{fields(value).get('_name_')}", None
    base = base_of(value, (bool, *ATOMS))
    if base is None:
        return f"<{class_attribute(type(value), '__name__')}>", None
    if base is int and int.bit_length(value) > MOST_BITS:
        return "…", None
    if base not in (str, bytes):
        return base.__repr__(value), None
    start = base.__getitem__(value, slice(most_letters))
    text = base.__repr__(start) + "…" * (base.__len__(value) > most_letters)
    return text, start if base is str else start.decode("latin-1")
