"""Finds lines in a program's text, for mistakes that show far from where they were made."""

from __future__ import annotations

import ast
from functools import cached_property
from typing import Any

_PLACE_OF_NAME = {"send": 1, "broadcast": 0, "set_timer": 0}


def folded(name: str) -> str:
    """What `RequestVote`, `request_vote` and `request-vote` have in common."""
    return "".join(filter(str.isalnum, name.lower()))


def _spells(part: ast.AST, name: str) -> bool:
    """Whether this is the name in quotes, or a constant or a member of an enum that is called so."""
    if isinstance(part, ast.Constant):
        return part.value == name
    called = part.attr if isinstance(part, ast.Attribute) else part.id if isinstance(part, ast.Name) else ""
    return folded(called) == folded(name)


class Source:
    """The main file. It is parsed only when something is looked for."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def _parts(self) -> list[Any]:
        parts = [it for it in ast.walk(ast.parse(self.text)) if hasattr(it, "lineno")]
        return sorted(parts, key=lambda it: getattr(it, "lineno", 0))

    @cached_property
    def _classes(self) -> list[ast.ClassDef]:
        return self._all(ast.ClassDef)

    def _all(self, kind: Any) -> list[Any]:
        return [it for it in self._parts if isinstance(it, kind)]

    def functions(self) -> list[ast.FunctionDef]:
        return self._all((ast.FunctionDef, ast.AsyncFunctionDef))

    def is_method(self, function: ast.FunctionDef) -> bool:
        return any(function in it.body for it in self._classes)

    def last_class(self) -> int:
        return max((it.lineno for it in self._classes), default=1)

    def definition(self, name: str) -> int | None:
        """The last line that defines a class of this name, or a method or a variable in a class."""
        for part in reversed([*self._classes, *(it for owner in self._classes for it in owner.body)]):
            targets = getattr(part, "targets", [getattr(part, "target", None)])
            if name in (getattr(part, "name", None), *(getattr(it, "id", None) for it in targets)):
                return int(part.lineno)
        return None

    def mentions(self, name: str) -> bool:
        """Whether anything but a `def` has this name."""
        return any(name in (getattr(it, key, None) for key in ("attr", "id", "value")) for it in self._parts)

    def spells(self, kind: str) -> bool:
        """Whether this may be a kind of message in it, in whatever case."""
        quoted = (it.value for it in self._all(ast.Constant) if isinstance(it.value, str))
        members = (it.attr for it in self._all(ast.Attribute))
        return folded(kind) in map(folded, [*quoted, *members])

    def calls(self, name: str, *methods: str) -> list[ast.Call]:
        """The calls of these methods of `Node` that are given this kind of message, or name of a timer."""

        def gives_it(call: Any) -> bool:
            method = getattr(call.func, "attr", None)
            return method in methods and any(_spells(it, name) for it in call.args[_PLACE_OF_NAME[method] :][:1])

        return list(filter(gives_it, self._all(ast.Call)))

    def use(self, name: str, *methods: str) -> int | None:
        """The first of those calls, or else wherever the name is in quotes, or else any call of the methods."""
        quoted = [it for it in self._all(ast.Constant) if it.value == name]
        others = [it for it in self._all(ast.Attribute) if it.attr in methods]
        return next((it.lineno for it in [*self.calls(name, *methods), *quoted, *others]), None)

    def whiles_around(self, line: int) -> list[int]:
        """Their first lines, the outermost first."""
        return [it.lineno for it in self._all(ast.While) if it.lineno <= line <= it.end_lineno]
