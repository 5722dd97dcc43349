"""What a node tells the engine of itself, checked here so that a mistake is told in Python's terms."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ringleader import Misuse, Node, is_whole, shown
from ringleader.source import Source
from ringleader.values import encode

HIGHEST_ID = 999_999_999


def _wrong(name: str, value: object, wanted: str, source: Source, advice: str = "") -> Misuse:
    if getattr(value, "__name__", None) == name:
        return Misuse(f"`{name}` is a method. Write `@property` on the line above it.", source.definition(name))
    return Misuse(f"`self.{name}` must be {wanted}, not {shown(value)}. {advice}".strip(), source.definition(name))


def leader(node: Node, source: Source) -> int | None:
    value = node.leader
    if value is None or is_whole(value, HIGHEST_ID):
        return value
    advice = "A node that leads writes `self.leader = self.id`, and one that knows no leader `self.leader = None`."
    raise _wrong("leader", value, "a node's ID or None", source, advice)


def epoch(node: Node, source: Source) -> Any:
    value = node.epoch
    if value is None or is_whole(value):
        return value
    if isinstance(value, (tuple, list)) and len(value) == 2 and is_whole(value[0]) and is_whole(value[1], HIGHEST_ID):
        return list(value)
    wanted = "a whole number from 0, a pair of a round and a node's ID, or None"
    raise _wrong("epoch", value, wanted, source, "Begin with 0, or with (0, 0).")


def committed(node: Node, source: Source) -> Any:
    values = node.committed
    if not isinstance(values, Iterable) and not hasattr(values, "__getitem__"):
        raise _wrong("committed", values, "a list of the committed values", source)
    try:
        return encode(list(values))
    except Misuse as mistake:
        raise Misuse(str(mistake), source.definition("committed")) from None


def durable(kind: type[Node], source: Source) -> list[str]:
    """The names of the variables that survive a crash."""
    names: Any = [kind.durable] if isinstance(kind.durable, str) else kind.durable
    if not isinstance(names, Iterable) or not all(isinstance(it, str) for it in names):
        cause = '`durable` takes the names of variables, in quotes, as in `durable = ("term", "log")`.'
        raise Misuse(cause, source.definition("durable"))
    return sorted(names)


def take_durable(state: dict[str, Any], names: list[str], source: Source) -> dict[str, Any]:
    try:
        return {name: state.pop(name) for name in names}
    except KeyError as unset:
        cause = f"`durable` names `{unset.args[0]}`, but the node has no such variable."
        raise Misuse(cause, source.definition("durable")) from None
