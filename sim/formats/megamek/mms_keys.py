"""The `Key=value` lines of a version 1 `.mms`, and which of them have been used."""

import re
from pathlib import Path

from sim.formats.megamek.mounting import Line
from sim.formats.text import read_text
from sim.formats.typed_yaml.words import shown

LARGEST_FILE = 1_000_000  # bytes


class Keys:
    """Letter case does not count in a key, and the values of a repeated one join."""

    def __init__(self, path: Path) -> None:
        self.start = Line("", str(path))
        self.strays: list[Line] = []
        self._lines: dict[str, list[Line]] = {}
        self._unused: dict[str, str] = {}  # each as it was spelt
        text = read_text(path, LARGEST_FILE, legacy=True)
        if re.search(r"^[ \t]*MMSVersion[ \t]*:[ \t]*2", text, re.IGNORECASE | re.MULTILINE):
            raise self.start.error("this is a version 2 scenario, and only version 1 is read")
        for number, raw in enumerate(text.split("\n"), 1):
            key, equals, value = (part.strip() for part in raw.partition("="))
            if equals and not key.startswith("#"):
                self._lines.setdefault(key.lower(), []).append(Line(value, str(path), number))
                self._unused.setdefault(key.lower(), key)
            elif key and not key.startswith("#"):
                self.strays.append(Line(key, str(path), number))
        version = self.needed("MMSVersion")
        if version.text != "1":
            raise version.error(
                f"this is version {shown(version.text)}, and only version 1 is read"
            )

    def unused(self) -> list[str]:
        return list(self._unused.values())

    def all(self, key: str) -> list[Line]:
        self._unused.pop(key.lower(), None)
        return self._lines.get(key.lower(), [])

    def get(self, key: str) -> Line:
        """With no text if it is not there."""
        lines = self.all(key) or [self.start]
        return lines[0]._replace(text=",".join(line.text for line in lines))

    def needed(self, key: str) -> Line:
        if not self.get(key).text:
            raise self.start.error(f"there is no `{key}=` line, which a MegaMek scenario must have")
        return self.get(key)

    def whole(self, key: str, default: int, least: int, most: int) -> int:
        line = self.get(key)
        return line.whole(key, least, most) if line.text else default

    def listed(self, key: str) -> list[Line]:
        return [part for line in self.all(key) for part in parts(line) if part.text]


def parts(line: Line) -> list[Line]:
    return [line._replace(text=part.strip()) for part in line.text.split(",")]
