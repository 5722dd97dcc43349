"""Judges an assignment's own properties, in an interpreter in which no student's code has run."""

from __future__ import annotations

import ast
import json
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from types import ModuleType
from typing import Any, NoReturn

from ringleader import Misuse
from ringleader.guards import BUILTINS, Globals, Runaway, compile_program, meter
from ringleader.values import FrozenSet, dumps

FILE = "<properties>"
MOST_MEMORY = 512 << 20
MOST_NODES_SHOWN = 8
MOST_SHOWN = 200


class Lacking(AttributeError):
    """A property has read a variable that the student's node does not have."""

    def __init__(self, node: int, variable: str) -> None:
        super().__init__(variable)
        self.node = node
        self.variable = variable


class Member(str):
    """A member of a student's enum, which arrives as its name."""

    @property
    def name(self) -> str:
        return str(self)


class Copy:
    """A node, or an object of a student's class. It copies each field when that is first read."""

    __slots__ = ("_fields", "_node", "_path", "_read")
    _fields: dict[str, Any]
    _node: int
    _path: str
    _read: dict[str, Any]

    def __init__(self, fields: dict[str, Any], node: int, path: str = "") -> None:
        for slot, value in zip(Copy.__slots__, (fields, node, path, {})):
            object.__setattr__(self, slot, value)

    def __getattr__(self, name: str) -> Any:
        if name not in self._fields:
            raise Lacking(self._node, self._path + name)
        if name not in self._read:
            self._read[name] = _readable(self._fields[name], self._node, f"{self._path}{name}.")
        return self._read[name]

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise Misuse(f"A property only reads the nodes, and cannot change `{name}`.")

    __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Copy) and self._fields == other._fields

    def __hash__(self) -> int:
        return hash(frozenset(self._fields))

    def __repr__(self) -> str:
        return "(" + ", ".join(f"{name}={getattr(self, name)!r}" for name in self._fields) + ")"


def _readable(data: Any, node: int, path: str) -> Any:
    """What `ringleader.values.encode` wrote, made of nothing but built-in types and copies."""

    def each(items: list[Any]) -> list[Any]:
        return [_readable(item, node, path) for item in items]

    if isinstance(data, list):
        return each(data)
    if not isinstance(data, dict):
        return data
    kind, parts = str(data.get("$")), data.get("of")
    is_own = kind.startswith("class ")
    # A program in another language may use the key "$" in a way of its own, and then it is a dict like any other.
    with suppress(TypeError, ValueError):
        if isinstance(parts, str) and (is_own or kind == "float"):
            return Member(parts) if is_own else float(parts)
        if isinstance(parts, list) and (is_own or kind == "tuple"):
            return tuple(each(parts))
        if isinstance(parts, list) and kind in ("set", "frozenset", "deque"):
            return each(parts) if kind == "deque" else FrozenSet(each(parts))
        if isinstance(parts, dict) and is_own:
            return Copy(parts, node, path)
        if isinstance(parts, dict) and kind in ("dict", "defaultdict", "OrderedDict", "Counter"):
            pairs = dict(zip(each([json.loads(key) for key in parts]), each(list(parts.values()))))
            return Counter(pairs) if kind == "Counter" else pairs
    return dict(zip(data, each(list(data.values()))))


def _values_read(nodes: list[Copy]) -> list[tuple[int, str]]:
    def shown(node: Copy) -> str:
        return ", ".join(f"{name} = {value!r}" for name, value in node._read.items() if name != "id")[:MOST_SHOWN]

    return [(node._node, text) for node in nodes if (text := shown(node))][:MOST_NODES_SHOWN]


class Properties:
    def __init__(self, source: str) -> None:
        self._source = source
        self._functions: dict[str, Callable[[list[Copy]], object]] = {}
        self._line: int | None = None

    def reply(self, line: str) -> str:
        """The first request has `listed`. Each later one has `names` to judge and `nodes` to judge them on."""
        request = json.loads(line)
        try:
            with redirect_stdout(meter), redirect_stderr(meter), meter.unheard():
                if "listed" in request:
                    self._load(request["listed"])
                verdicts = [self._judge(name, request["nodes"]) for name in request.get("names", ())]
        except BaseException as error:
            return self._mistake(error)
        broken = [it for it in verdicts if it]
        return dumps({"broken": broken} if broken else {})

    def _load(self, listed: dict[str, str]) -> None:
        """`listed` is what the engine has read from the text, which must be all that Python finds."""
        meter.reset()
        module = sys.modules["properties"] = ModuleType("properties")
        vars(module)["__builtins__"] = {**BUILTINS, "__caught__": lambda: None}
        exec(compile_program(self._source, FILE), vars(module))
        self._globals = Globals(module)
        self._functions = {name: it for name, it in vars(module).items() if hasattr(it, "__when__")}
        found = {name: getattr(it, "__when__", None) for name, it in self._functions.items()}
        for name, _ in sorted(found.items() ^ listed.items()):
            self._line = self._line_of(name)
            raise Misuse(f"Write `{name}` once, at the top level, with @always or @in_the_end alone above it.")

    def _line_of(self, name: str) -> int | None:
        functions = (it for it in ast.walk(ast.parse(self._source)) if isinstance(it, ast.FunctionDef))
        return next((it.lineno for it in functions if it.name == name), None)

    def _judge(self, name: str, variables: list[dict[str, Any]]) -> dict[str, Any] | None:
        nodes = [Copy(it, it["id"]) for it in variables]
        meter.reset()
        try:
            holds = self._functions[name](list(nodes))
            if not isinstance(holds, bool):
                raise Misuse(f"`{name}` must return True or False, not a {type(holds).__name__}.")
            if changed := self._globals.changed():
                raise Misuse(f"`{name}` changes the global `{changed}`. A property can remember nothing.")
        except Lacking as lacking:
            return {"name": name, "lacks": (lacking.node, lacking.variable)}
        except BaseException:
            self._line = self._line_of(name)
            raise
        return None if holds else {"name": name, "read": _values_read(nodes)}

    def _mistake(self, error: BaseException) -> str:
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
        line = lines[-1] if lines else self._line
        if isinstance(error, SyntaxError) and error.filename == FILE:
            line, cause = error.lineno, f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, (Misuse, Runaway)):
            cause = str(error)
        else:
            cause = f"{type(error).__name__}: {error}"
        return dumps({"mistake": {"cause": cause[:1000], "line": line}})


def serve(source: str, helpers: dict[str, str]) -> None:
    """Answers on standard output until standard input ends."""
    # Windows has no such limit, and macOS refuses it.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    properties = Properties(source)
    for line in sys.stdin.buffer:
        print(properties.reply(line.decode()), flush=True)
