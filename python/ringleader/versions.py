"""Tells whether an error may be the fault of a Python that is older than the page's.

A wrong "no" would lower a mark, and a wrong "yes" only holds it back. So an error is the program's own only where it
is known to be one in every version.
"""

from __future__ import annotations

import re
import sys
import traceback
from collections.abc import Collection
from enum import Enum

PAGES = (3, 14)

_NEW_STATEMENT = re.compile(
    r"^\s*(match\b.*[:(\[]\s*(#.*)?$|type\s+\w+\s*[=\[]|(async\s+)?(def|class)\s+\w+\s*\["
    r"|except\s*\*|except\b[^(:#\n]*,|with\s*\()",
    re.MULTILINE,
)
_NEW_EXPRESSION = re.compile(r"""\b[rR]?[fFtT][rR]?["']|f-string|\[.*(\*|:=)|{.*:=|:\s*\*""")
_NEW_NAME = re.compile(
    r"'(aiter|anext|(Base)?ExceptionGroup|EncodingWarning|PythonFinalizationError"
    r"|annotationlib|compression|tomllib|concurrent\.\w+|string\.\w+)'"
)
_OLD_TYPES = ("NoneType", "str", "list", "tuple", "dict", "set", "frozenset", "collections.deque", "method")
_OLD_TYPE_ERROR = re.compile(
    r"not supported between|unsupported operand type\(s\) for [^|]|unhashable|indices must be|can only concatenate"
    r"|cannot unpack|'(NoneType|int|bool|str|list|dict|set|tuple|method)' (object (is not|has no|does not)|is not)"
)


def is_older() -> bool:
    return sys.version_info < PAGES


def advice(cause: str) -> str:
    ours = ".".join(map(str, sys.version_info[:2]))
    return f"Marking this needs Python {PAGES[0]}.{PAGES[1]} on the PATH, as the page has. Under Python {ours}: {cause}"


def prints_differently(kind: type) -> bool:
    """Whether this is an enum whose members become other text in the page."""
    return sys.version_info < (3, 12) and issubclass(kind, Enum) and issubclass(kind, (int, str))


def may_be_too_new(error: BaseException, source: str, own_files: Collection[str]) -> bool:
    """`source` is all the program's text, and `own_files` are the names that it was compiled under."""
    said = str(error)

    def is_own(name: str) -> bool:
        return re.search(rf"\b(def|class)\s+{re.escape(name)}\b", source) is not None

    if isinstance(error, SyntaxError):
        lines = source.splitlines()
        at_fault = error.text or "".join(lines[(error.lineno or 1) - 1 :][:1])
        return bool(_NEW_STATEMENT.search(source) or _NEW_EXPRESSION.search(f"{at_fault} {error.msg}"))
    if isinstance(error, (NameError, ModuleNotFoundError)):
        return _NEW_NAME.search(said) is not None
    if isinstance(error, ImportError):
        return not (error.name or "").startswith(("ringleader", "program"))
    if isinstance(error, AttributeError):
        owner = re.match(r"(type object )?'([\w.]+)'", said)
        return not (owner and (owner[2] in _OLD_TYPES or is_own(owner[2])))
    if isinstance(error, TypeError):
        callee = re.match(r"(\w+\.)*(\w+)\(\)", said)
        return not (_OLD_TYPE_ERROR.search(said) or (callee and is_own(callee[2])))
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    is_from_a_library = bool(frames) and frames[-1].f_code.co_filename not in own_files
    return is_from_a_library and not isinstance(error, (LookupError, RuntimeError, MemoryError))
