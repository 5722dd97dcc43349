"""Changes a program in every small way, to find out which changes an assignment's checks let through."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from functools import cache
from typing import Any

_COMPARISONS: dict[type[ast.cmpop], list[type[ast.cmpop]]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
_DROPPABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Continue, ast.Break, ast.Delete)
_OTHER_EXTREME = {"min": "max", "max": "min"}


@cache
def mutants(source: str) -> list[dict[str, Any]]:
    """Each has a `line`, its code `before` and `after`, and `text` to put in the bytes from `start` to `end`."""
    starts = [0]
    for line in source.encode().splitlines(keepends=True):
        starts.append(starts[-1] + len(line))
    found = {}
    for old, new in _changes(ast.parse(source), in_function=False):
        after = ast.unparse(new)
        start, end = starts[old.lineno - 1] + old.col_offset, starts[old.end_lineno - 1] + old.end_col_offset
        text = f"({after})" if isinstance(new, ast.expr) else after
        change = {"before": ast.unparse(old), "after": after, "start": start, "end": end, "text": text}
        found[start, end, after] = {"line": old.lineno, **change}
    return [found[key] for key in sorted(found)]


def _changes(node: Any, in_function: bool) -> Iterator[tuple[Any, ast.AST]]:
    if _changes_no_mark(node):
        return
    if in_function:
        yield from ((node, new) for new in _in_place_of(node))
    if in_function and isinstance(node, (ast.If, ast.IfExp)):
        yield from ((node.test, ast.Constant(always)) for always in (True, False))
    if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "durable":
        names = getattr(node.value, "elts", [node.value])
        yield from ((node.value, ast.Tuple([it for it in names if it is not gone], ast.Load())) for gone in names)
    for child in ast.iter_child_nodes(node):
        yield from _changes(child, in_function or isinstance(node, ast.FunctionDef))


def _changes_no_mark(node: ast.AST) -> bool:
    """Whether it is a docstring, a `print`, the flag of a heartbeat, or a format within a text."""
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant) or ast.unparse(node).startswith("print(")
    return isinstance(node, ast.JoinedStr) or (isinstance(node, ast.keyword) and node.arg == "heartbeat")


def _in_place_of(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, _DROPPABLE) and not (isinstance(node, ast.Return) and node.value):
        yield ast.Pass()
    elif isinstance(node, ast.BoolOp):
        for gone in node.values:
            kept = [it for it in node.values if it is not gone]
            yield ast.BoolOp(node.op, kept) if len(kept) > 1 else kept[0]
    elif isinstance(node, ast.Compare) and len(node.ops) == 1:
        for other in _COMPARISONS[type(node.ops[0])]:
            yield ast.Compare(node.left, [other()], node.comparators)
    elif isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub)):
        # These are off by one.
        for one, rest in ((node.right, node.left), (node.left, node.right)):
            if isinstance(one, ast.Constant) and one.value == 1:
                yield rest
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield node.operand
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _OTHER_EXTREME:
        swapped = copy.copy(node)
        swapped.func = ast.Name(_OTHER_EXTREME[node.func.id], ast.Load())
        yield swapped
        yield from node.args if len(node.args) == 2 else ()
