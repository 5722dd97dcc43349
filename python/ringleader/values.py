"""Python's values as JSON and back, and sets whose order is the same on every machine.

What JSON lacks is written as {"$": TYPE, "of": PARTS}.
"""

from __future__ import annotations

import json
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, MappingView
from enum import Enum
from functools import cache, partial
from types import MemberDescriptorType
from typing import Any

from ringleader import Misuse, Node

classes: dict[str, Any] = {}
"""The program's own classes, by name."""

dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


_WHOLE = frozenset([int])
_TEXT = frozenset([str])


def _rank(item: Any) -> tuple[int, Any]:
    if isinstance(item, (int, float)):
        return 0, item
    if isinstance(item, str):
        return 1, item
    if isinstance(item, tuple):
        return 2, [_rank(part) for part in item]
    return 3, to_json(item)


def _ordered(base: Any) -> Any:
    """A kind of set that goes through its items in ascending order, and not in that of their hashes."""

    def ascending(self: Any) -> Iterator[Any]:
        items = list(base.__iter__(self))
        items.sort(key=None if _WHOLE.issuperset(map(type, items)) else _rank)
        return iter(items)

    def shown(self: Any) -> str:
        return "{" + ", ".join(map(repr, self)) + "}" if self else f"{base.__name__}()"

    def pop(self: Any) -> Any:
        if not self:
            raise KeyError("pop from an empty set")
        first = next(iter(self))
        self.remove(first)
        return first

    def staying_ordered(method: Callable[..., Any]) -> Callable[..., Any]:
        def call(self: Any, *others: Any) -> Any:
            result = method(self, *others)
            return result if result is NotImplemented else type(self)(base.__iter__(result))

        return call

    operators = [f"__{side}{name}__" for side in ("", "r") for name in ("and", "or", "sub", "xor")]
    names = [*operators, "copy", "difference", "intersection", "symmetric_difference", "union"]
    methods = {name: staying_ordered(getattr(base, name)) for name in names}
    methods.update({"pop": pop} if base is set else {}, __iter__=ascending, __repr__=shown)
    return type(base.__name__, (base,), methods)


Set, FrozenSet = _ordered(set), _ordered(frozenset)

_PLAIN = frozenset([type(None), bool, int, str])
_SEQUENCES = {"tuple": tuple, "set": Set, "frozenset": FrozenSet}
_MAPPINGS = {"dict": dict, "Counter": Counter, "OrderedDict": OrderedDict}
_FACTORIES = {"int": int, "float": float, "bool": bool, "str": str, "list": list, "dict": dict, "set": Set}


def _each(items: Iterable[Any]) -> list[Any]:
    return [item if type(item) in _PLAIN else encode(item) for item in items]


def _pairs(mapping: Any) -> dict[str, Any]:
    return {
        str(key) if type(key) is int else to_json(key): item if type(item) in _PLAIN else encode(item)
        for key, item in mapping.items()
    }


@cache
def slots(kind: type) -> list[str]:
    """What the `__slots__` of a class and of its bases name, in their own order."""
    names = []
    for base in kind.__mro__:
        own = vars(base).get("__slots__", ())
        names += [it for it in ([own] if isinstance(own, str) else own) if not it.startswith("__")]
    return [it for it in names if isinstance(getattr(kind, it, None), MemberDescriptorType)]


def encode(value: Any) -> Any:
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind is list:
        return [item if type(item) in _PLAIN else encode(item) for item in value]
    if kind is dict and "$" not in value and _TEXT.issuperset(map(type, value)):
        return {key: item if type(item) in _PLAIN else encode(item) for key, item in value.items()}
    name = kind.__name__
    if kind is float:
        return value if value - value == 0 else {"$": "float", "of": repr(value)}
    if classes.get(name) is kind:
        if isinstance(value, Enum):
            return {"$": "class " + name, "of": value.name}
        if isinstance(value, tuple):
            return {"$": "class " + name, "of": _each(value)}
        if not isinstance(value, (list, dict, set)):
            fields = [*getattr(value, "__dict__", ()), *filter(partial(hasattr, value), slots(kind))]
            return {"$": "class " + name, "of": {field: encode(getattr(value, field)) for field in fields}}
    if name in _SEQUENCES:
        return {"$": name, "of": _each(value if kind is tuple or kind is Set else Set(value))}
    if name in _MAPPINGS:
        return {"$": name, "of": _pairs(value)}
    if kind is deque:
        return {"$": name, "of": _each(value), "most": value.maxlen}
    if kind is defaultdict and getattr(value.default_factory, "__name__", None) in _FACTORIES:
        return {"$": name, "of": _pairs(value), "else": value.default_factory.__name__}
    if kind.__module__ == "logging" and name in ("Logger", "RootLogger"):
        return {"$": "logger", "of": value.name}
    raise Misuse(f"A value of type `{name}` cannot be kept in a variable or sent in a message. {_instead(value)}")


def _instead(value: Any) -> str:
    if isinstance(value, defaultdict):
        return "Its default must be a built-in type, as in `defaultdict(int)`."
    if isinstance(value, (Iterator, MappingView, range)):
        return "Put `list(…)` around it."
    if isinstance(value, Node):
        return "Use the node's ID, `self.id`."
    if callable(value):
        return "To use its result, call it, with brackets."
    return "Use numbers, text, lists, tuples, sets, dicts, or a class from the top level of the program."


def _revive(data: dict[str, Any]) -> Any:
    """Turns one JSON object into its value. Its parts are values already."""
    if "$" not in data:
        return data
    name = data["$"]
    parts = data["of"]
    if name in _SEQUENCES:
        return _SEQUENCES[name](parts)
    if name in _MAPPINGS or name == "defaultdict":
        pairs = {int(key) if key.isdigit() else from_json(key): item for key, item in parts.items()}
        return _MAPPINGS[name](pairs) if name in _MAPPINGS else defaultdict(_FACTORIES[data["else"]], pairs)
    if name == "deque":
        return deque(parts, data["most"])
    if name == "float":
        return float(parts)
    if name == "logger":
        return __import__("logging").getLogger(parts)
    return _instance(classes[name.removeprefix("class ")], parts)


from_json = json.JSONDecoder(object_hook=_revive).decode


def decode(data: Any) -> Any:
    return from_json(dumps(data))


def _instance(kind: Any, parts: Any) -> Any:
    if issubclass(kind, Enum):
        return kind[parts]
    if issubclass(kind, tuple):
        return tuple.__new__(kind, parts)
    instance = object.__new__(kind)
    for field, value in parts.items():
        object.__setattr__(instance, field, value)
    return instance


def to_json(value: Any) -> str:
    return dumps(encode(value))
