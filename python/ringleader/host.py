"""Turns a program's class into a function from a request to a reply."""

from __future__ import annotations

import io
import json
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ringleader import Draw, Misuse, Node, Step
from ringleader.guards import FILE, Runaway, meter
from ringleader.loader import Ambiguous, Loader
from ringleader.values import decode, dumps, encode

MOST_MEMORY = 512 << 20
MOST_DEPTH = 250


class Program:
    def __init__(
        self, source: str, helpers: dict[str, str] | None = None, doubt: Callable[[str], None] = lambda why: None
    ) -> None:
        """`helpers` are its own modules, by path. `doubt` is told why a failure may not be its fault."""
        self._loader = Loader(source, helpers or {}, doubt)
        self._doubt = doubt
        self._loaded = False

    def reply(self, line: str) -> str:
        streams, depth = (sys.stdout, sys.stderr), sys.getrecursionlimit()
        sys.stdout = sys.stderr = meter
        sys.setrecursionlimit(MOST_DEPTH)
        self._handler_line: int | None = None
        try:
            if not self._loaded:
                self._load()
            meter.reset()
            return self._step(json.loads(line))
        except BaseException as error:
            # A step that was cut off may have left anything behind.
            self._loaded = False
            self._loader.examine(error)
            if isinstance(error, Ambiguous):
                self._doubt(str(error))
            return self._failure(error)
        finally:
            sys.stdout, sys.stderr = streams
            sys.setrecursionlimit(depth)

    def _load(self) -> None:
        meter.reset()
        self._class = self._loader.load()
        inherited = reversed([it for it in self._class.__mro__ if it in self._loader.classes])
        variables = {name: value for it in inherited for name, value in vars(it).items()}
        self._defaults = {name: encode(value) for name, value in variables.items() if _is_variable(name, value)}
        durable = self._class.durable
        self._durable = [durable] if isinstance(durable, str) else sorted(durable)
        self._loaded = True

    def _step(self, request: dict[str, Any]) -> str:
        node = object.__new__(self._class)
        step = node._step = Step(request)
        with suppress(Draw):
            self._restore(node, request)
            self._handle(node, request["input"])
        if shared := next(filter(None, (it.changed() for it in self._loader.globals)), None):
            raise Misuse(
                f"The step is impure: it changes the global `{shared}`, which all nodes share. "
                "Keep it in a variable of self."
            )
        if step.wanted_draw:
            return dumps({"draw": step.wanted_draw})
        return self._outcome(node, step)

    def _restore(self, node: Node, request: dict[str, Any]) -> None:
        if request["state"] is None:
            vars(node).update(decode(self._defaults))
            self._class.__init__(node)
            if "leader" in request["input"]:
                node.leader = request["input"]["leader"]
        else:
            vars(node).update(decode(request["state"]))
        vars(node).update(decode(request["durable"] or {}))

    def _handle(self, node: Node, occasion: dict[str, Any]) -> None:
        kind, arguments, fields = occasion["type"], [], {}
        name = "on_" + kind
        if kind == "message":
            name, arguments, fields = _handler(occasion["kind"]), [occasion["from"]], decode(occasion["body"])
        elif kind == "timer":
            name = _handler(occasion["name"]) + "_timer"
        elif kind == "write":
            arguments = [occasion["value"]]
        handler = getattr(node, name, None)
        if handler is None:
            parameters = ", ".join(["self", *["sender" for _ in arguments], *fields])
            raise Misuse(f"{self._class.__name__} needs a method `def {name}({parameters}):`.")
        code = getattr(handler, "__code__", None)
        self._handler_line = code.co_firstlineno if code and code.co_filename == FILE else None
        handler(*arguments, **fields)

    def _outcome(self, node: Node, step: Step) -> str:
        if unset := [name for name in self._durable if name not in vars(node)]:
            raise Misuse(f"`durable` names `{unset[0]}`, but the node has no such variable.")
        # A variable that a handler adds goes after the class's own, in an order that its history cannot change.
        names = [name for name in self._defaults if name in vars(node)] + sorted(vars(node).keys() - self._defaults)
        state = {name: encode(vars(node)[name]) for name in names}
        reply = {
            "state": state,
            "durable": {name: state.pop(name) for name in self._durable} or None,
            "leader": encode(node.leader),
            "epoch": encode(node.epoch),
            "committed": encode(list(node.committed)),
            "timers": [{"name": name, "after": after} for name, after in step.timers],
            "say": meter.printed,
        }
        optional = ("durable", "timers", "say")
        text = dumps({key: value for key, value in reply.items() if value or key not in optional})
        sends = ",".join(
            f'{{"to":{to},"kind":{dumps(kind)},"body":{body}' + (',"heartbeat":true}' if heartbeat else "}")
            for to, kind, body, heartbeat in step.sends
        )
        return f'{text[:-1]},"send":[{sends}]}}' if sends else text

    def _failure(self, error: BaseException) -> str:
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
        line = lines[-1] if lines else self._handler_line
        if isinstance(error, SyntaxError) and error.filename == FILE:
            line, cause = error.lineno, f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, (Misuse, Runaway)):
            cause = str(error)
        elif isinstance(error, RecursionError):
            line = max(lines, key=lines.count, default=line)
            cause = "This is runaway recursion: calls, or values within values, go too deep."
        elif isinstance(error, MemoryError):
            cause = "The program ran out of memory."
        else:
            cause = f"{type(error).__name__}: {error}"
        return dumps({"error": cause[:1000], **({"line": line} if line else {})})


def _is_variable(name: str, value: object) -> bool:
    is_constant = name.isupper() or name.startswith("__") or name == "durable"
    return not (is_constant or callable(value) or hasattr(value, "__get__"))


def _handler(name: str) -> str:
    return "on_" + name.lower().replace("-", "_").replace(" ", "_")


def _mutant(source: str, number: int) -> str:
    from ringleader.mutants import mutants

    return dumps(next(iter(mutants(source)[number:]), {}))


def serve(source: str, helpers: dict[str, str]) -> None:
    """Answers on standard output until standard input ends."""
    # Windows has no such limit, and macOS refuses it.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    # The program gets streams that lead nowhere, so that nothing it reads or writes is taken for a request or a reply.
    requests, output = sys.stdin.buffer, open(os.dup(1), "wb")  # noqa: SIM115
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.stdin = io.StringIO()

    def send(line: str) -> None:
        output.write(line.encode(errors="replace") + b"\n")
        output.flush()

    def note(text: str) -> None:
        send("!" + " ".join(text[:1000].split()))

    note("")
    program = Program(source, helpers, note)
    for line in requests:
        send(_mutant(source, int(line.split()[1])) if line.startswith(b"mutant") else program.reply(line.decode()))
