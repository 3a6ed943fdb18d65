"""Plain data as YAML that our reader takes back unchanged."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_PLAIN = re.compile(r"(?!null$)\w([\w.+/' -]*\w)?", re.IGNORECASE)
_WIDTH = 100


def block(mapping: Mapping[str, Any], indent: str = "") -> Iterator[str]:
    """A record to a line, as people write these files."""
    for key, value in mapping.items():
        head = f"{indent}{_flow(key)}:"
        line = f"{head} {_flow(value)}"
        holds = value.values() if isinstance(value, dict) else value
        nested = isinstance(value, dict | list | tuple) and any(isinstance(v, dict) for v in holds)
        if isinstance(value, dict) and (nested or not indent or len(line) > _WIDTH):
            yield head
            yield from block(value, indent + "  ")
        elif nested:
            yield head
            yield from (f"{indent}  - {_flow(item)}" for item in value)
        else:
            yield line


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, str) and _PLAIN.fullmatch(value):
        return value
    return json.dumps(value, ensure_ascii=False)  # JSON's scalars are YAML's too
