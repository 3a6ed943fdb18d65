"""Saving `--set` settings as a scenario that extends the one that they were made to."""

import io
import os
import re
from collections.abc import Sequence
from pathlib import Path

from ruamel.yaml import YAML

from sim.errors import Fault
from sim.formats.resolve import layers
from sim.formats.typed_yaml.parse import parse_file
from sim.formats.typed_yaml.tree import Node

_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,8})(\.[0-9]{0,8}[1-9])?")  # and so not hex 0507


def extension(source: str | Path, settings: Sequence[str], path: Path) -> str:
    """The text of a file at `path` that loads as `source` does with these settings."""
    parent, faults = layers.locate(source), list[Fault]()
    before = layers.layered(parse_file(parent, faults), faults)
    after = layers.overridden(before, settings, faults)
    if parent.parent == layers.bundled_folder() and not (path.parent / parent.stem).is_file():
        name = parent.stem
    else:
        name = Path(os.path.relpath(parent.resolve(), path.parent.resolve())).as_posix()
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.width = 100
    changes = _changes(before, after)
    nested = any(isinstance(value, dict | list) for value in changes.values())
    yaml.default_flow_style = None if nested else False  # a plan to a line, but never the file
    yaml.dump({"format": layers.FORMAT, "extends": name, **changes}, text)
    return text.getvalue()


def files_of(source: str | Path) -> list[Path]:
    """A scenario's file, and each that it extends."""
    chain = [layers.locate(source)]
    while len(chain) < layers.LONGEST_CHAIN:
        parent = parse_file(chain[-1], []).entries.get("extends")
        if parent is None or not isinstance(parent.value, str):
            break
        chain.append(layers.locate(parent.value, parent))
    return [path.resolve() for path in chain]


def _changes(before: Node, after: Node) -> dict[str, object]:
    old = before.entries
    changes: dict[str, object] = {old[key].key: None for key in old if key not in after.entries}
    for key, node in after.entries.items():
        if key in old and old[key].entries and isinstance(node.value, dict):
            if inside := _changes(old[key], node):
                changes[node.key] = inside
        elif key not in old or _plain(old[key]) != _plain(node):
            changes[node.key] = _plain(node)
    return changes


def _plain(node: Node) -> object:
    if isinstance(node.value, dict):
        return {entry.key: _plain(entry) for entry in node.value.values()}
    if isinstance(node.value, list):
        return [_plain(item) for item in node.value]
    if node.value and _NUMBER.fullmatch(text := node.value.removesuffix(".0")):
        return float(text) if "." in text else int(text)
    return node.value
