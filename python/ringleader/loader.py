"""Runs a program's text, with its own modules, and finds its class."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from ringleader import FILE, Draw, Misuse, Node, values, versions
from ringleader.guards import BUILTINS, Globals, NoInput, Runaway, compile_program, meter
from ringleader.source import Source

MAIN = "program"
PACKAGE = "program_files"
"""The student's modules are imported under this, so that none can replace one of the standard library."""


class Ambiguous(Misuse):
    """The program may be right, but it cannot be told which class is meant."""


def _forget_logging() -> None:
    """In a page one Python loads many programs, and each must find logging as a new process would."""
    if logging := sys.modules.get("logging"):
        logging.root.handlers.clear()
        logging.root.setLevel(logging.WARNING)
        logging.root.manager.loggerDict.clear()
        logging.disable(logging.NOTSET)


class Loader:
    """Also the finder and the loader that Python's imports ask for a student's modules."""

    def __init__(self, source: str, helpers: dict[str, str], doubt: Callable[[str], None]) -> None:
        """`helpers` are by path. `doubt` is told why a failure may not be the program's fault."""
        self.source = Source(source.removeprefix("\ufeff"))
        self._helpers = helpers
        self._doubt = doubt
        self.globals: list[Globals] = []
        self.classes: list[type] = []

    def load(self) -> type[Node]:
        for name in [name for name in sys.modules if name.partition(".")[0] == PACKAGE]:
            del sys.modules[name]
        sys.meta_path[:] = [self, *(it for it in sys.meta_path if not isinstance(it, Loader))]
        self.globals, self.classes, values.classes = [], [], {}
        module = sys.modules[MAIN] = ModuleType(MAIN)
        _forget_logging()
        self._run(module, self.source.text, FILE)
        nodes = [it for it in self.classes if issubclass(it, Node)]
        nodes = [it for it in nodes if it.__module__ == MAIN] or nodes
        last = [it for it in nodes if not any(other is not it and issubclass(other, it) for other in nodes)]
        if not last:
            raise Misuse(
                "The program needs a class that extends Node, such as `class Mine(Node):`.", self.source.last_class()
            )
        if len(last) > 1:
            names = " and ".join(it.__name__ for it in last)
            line = self.source.definition(last[-1].__name__)
            raise Ambiguous(f"The classes {names} each extend Node, so it is not known which to run. Keep one.", line)
        return last[0]

    def _caught(self) -> None:
        """Begins each `except` of the program's, which must not swallow what ends a step."""
        error = sys.exc_info()[1]
        if isinstance(error, (Runaway, Draw)):
            raise error
        self.examine(error)

    def examine(self, error: BaseException | None) -> None:
        """Looks at an error for a sign that Python is too old."""
        if versions.is_older() and isinstance(error, Exception) and not isinstance(error, Misuse):
            source = "\n".join([self.source.text, *self._helpers.values()])
            if versions.may_be_too_new(error, source, [FILE, *self._helpers]):
                self._doubt(versions.advice(f"{type(error).__name__}: {error}"))

    def _run(self, module: ModuleType, source: str, file: str) -> None:
        vars(module)["__builtins__"] = {**BUILTINS, "__import__": self._import, "__caught__": self._caught}
        code = compile_program(source, file)
        # What a file does once its classes stand, to greet or to keep a window open, is no part of the algorithm.
        with meter.unheard(), suppress(SystemExit, NoInput):
            exec(code, vars(module))
        own = [it for it in vars(module).values() if isinstance(it, type) and it.__module__ == module.__name__]
        own = list(dict.fromkeys(own))
        self.classes += own
        values.classes.update({it.__name__: it for it in own if not issubclass(it, Node)})
        for inner in (it for outer in own for it in vars(outer).values() if isinstance(it, type)):
            if inner.__module__ == module.__name__:
                values.classes.setdefault(inner.__name__, inner)
        self.globals.append(Globals(module))
        for kind in filter(versions.prints_differently, own):
            self._doubt(versions.advice(f"the members of {kind.__name__} print differently."))

    def _import(self, name: str, scope: Any = None, names: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        top = name.partition(".")[0]
        if level or not self._holds(top):
            return BUILTINS["__import__"](name, scope, names, fromlist, level)
        module = __import__(f"{PACKAGE}.{name}", scope, names, fromlist)
        return module if fromlist else sys.modules[f"{PACKAGE}.{top}"]

    def _holds(self, stem: str) -> bool:
        return any(path == f"{stem}.py" or path.startswith(f"{stem}/") for path in self._helpers)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, *parts = name.split(".")
        stem = "/".join(parts)
        if package != PACKAGE or (parts and not self._holds(stem)):
            return None
        is_package = f"{stem}.py" not in self._helpers
        origin = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        return ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = module.__spec__.origin if module.__spec__ else None
        if path in self._helpers:
            self._run(module, self._helpers[path], path)
