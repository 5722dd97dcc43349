"""Installs the library from its text, so that the command line and the page need no files."""

import json
import sys
from types import ModuleType


def install(library: list[tuple[str, str]]) -> ModuleType:
    """Returns the last module, which is the host."""
    for name, text in library:
        module = sys.modules[name] = ModuleType(name)
        exec(compile(text, f"<{name}>", "exec"), vars(module))
    return module


if __name__ == "__main__":
    preamble = json.loads(sys.stdin.buffer.readline())
    install(preamble["library"]).serve(preamble["source"], preamble["helpers"])
