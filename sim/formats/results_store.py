"""The writer of results. Each file appears whole or not at all, and is on the disk by then."""

import codecs
import csv
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import IO, BinaryIO

import msgspec
from msgspec.structs import replace

from sim.errors import Fault, InputError, why
from sim.formats import results_tables as tables
from sim.formats.folders import is_litter
from sim.formats.output import plain, whole_file
from sim.formats.results import MANIFEST, Manifest, Summary, read_results, scenario_path
from sim.formats.results_tables import Key, Outcome, Played, TableName

_LOCK, _DRAFT = ".lock", ".draft"
_IN_WRITING_ORDER: tuple[TableName, ...] = ("clauses", "units", "hexes", "moments", "battles")
_AS_CSV: tuple[TableName, ...] = ("battles", "units")
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n")


class Store:
    """A results folder, which no other run can write to until this is closed."""

    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.folder = folder
        self.manifest = manifest
        self._lock: IO[bytes] | None = None

    def open(self, scenarios: Sequence[bytes], resume: bool, overwrite: bool) -> None:
        with self._failing_cleanly():
            self.folder.mkdir(parents=True, exist_ok=True)
            used = any(not is_litter(path.name) for path in self.folder.iterdir())
            if used:
                self._check_reuse(resume, overwrite)
            self._take_lock()
            self._drop_parts(0 if overwrite else tables.count_parts(self.folder))
            if used and overwrite:
                self._drop_extras()
            if overwrite or not used:
                self._write_manifest(self.manifest)
            for place, scenario in enumerate(scenarios):
                self._write(scenario_path(self.folder, place), scenario)

    def close(self) -> None:
        if self._lock:
            with suppress(OSError):
                (self.folder / _DRAFT).unlink()
            self._lock.close()

    def _check_reuse(self, resume: bool, overwrite: bool) -> None:
        if not (self.folder / MANIFEST).exists():
            raise self._refusal("this folder holds files that are not results", "name a new one")
        if not (resume or overwrite):
            fix = "add --resume to finish them or --overwrite to replace them, or name a new folder"
            raise self._refusal("this folder already holds results", fix)
        earlier = read_results(self.folder).manifest
        if overwrite:
            return
        for term, value in self.manifest.terms.items():
            if earlier.terms.get(term) != value:
                fix = f"it was made by: {earlier.command}" if earlier.command else "name a new one"
                raise self._refusal(f"this folder was made with another {term}", fix)
        if earlier.seeds > self.manifest.seeds:
            cause = f"this folder is of {earlier.seeds} seeds, and resuming cannot make it fewer"
            raise self._refusal(cause, f"give -n {earlier.seeds} or more")

    def _take_lock(self) -> None:
        lock = (self.folder / _LOCK).open("ab")
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            lock.close()
            raise self._refusal("another run is writing to this folder", "let it end") from None
        except OSError:
            pass  # some network drives have no locks
        self._lock = lock

    def _drop_parts(self, first: int) -> None:
        """Remove the parts from `first` on, as when a crash left only some of a part's tables."""
        for name in reversed(_IN_WRITING_ORDER):
            start = tables.part_path(self.folder, name, first)
            for path in sorted(start.parent.glob("part-*.parquet")):
                if path.name >= start.name:
                    path.unlink()

    def _drop_extras(self) -> None:
        for name in ("logs", "scenarios"):
            if (self.folder / name).is_dir():
                shutil.rmtree(self.folder / name)
        self._drop_csv()

    def _drop_csv(self) -> None:
        for name in _AS_CSV:
            (self.folder / f"{name}.csv").unlink(missing_ok=True)

    def saved_parts(self) -> Iterator[dict[Key, Outcome]]:
        for part in range(tables.count_parts(self.folder)):
            yield tables.read_played(self.folder, part, self.manifest.sides)

    def save_part(self, part: int, played: Sequence[Played]) -> None:
        with self._failing_cleanly():
            self._drop_csv()  # it would no longer hold every row
            for name in _IN_WRITING_ORDER:
                if name == "clauses" and not any(outcome.clauses for _, outcome in played):
                    continue
                data = tables.encode_part(name, self.manifest.sides, played)
                self._write(tables.part_path(self.folder, name, part), data)

    def save_log(self, key: Key, log: bytes) -> None:
        variant = f"variant-{key.variant}-" if len(self.manifest.variants) > 1 else ""
        with self._failing_cleanly():
            self._write(self.folder / "logs" / f"{variant}seed-{key.seed}.jsonl", log)

    def save_summary(self, summary: Summary, finished: bool) -> None:
        with self._failing_cleanly():
            self._write_manifest(replace(self.manifest, summary=summary, finished=finished))

    def save_csv(self) -> None:
        sides = self.manifest.sides
        for name in _AS_CSV:
            with self._failing_cleanly(), self._drafting(self.folder / f"{name}.csv") as file:
                # Without a byte-order mark, Excel reads UTF-8 as the local code page.
                writer = csv.writer(codecs.getwriter("utf-8-sig")(file))
                writer.writerow(tables.schema(name, sides).names)
                for part in range(tables.count_parts(self.folder)):
                    rows = tables.plain_rows(tables.read_part(self.folder, name, part, sides))
                    writer.writerows(map(_as_text, row) for row in rows)

    def _write_manifest(self, manifest: Manifest) -> None:
        text = msgspec.json.format(msgspec.json.encode(manifest), indent=1)
        self._write(self.folder / MANIFEST, text + b"\n")

    def _write(self, path: Path, data: bytes) -> None:
        with self._drafting(path) as file:
            file.write(data)

    def _drafting(self, path: Path) -> AbstractContextManager[BinaryIO]:
        """The draft stands outside the tables' folders, where no reader can take it for a part."""
        return whole_file(path, self.folder / _DRAFT)

    @contextmanager
    def _failing_cleanly(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            kept = tables.count_parts(self.folder) if self._lock else 0
            fix = "what was saved is safe: mend that, and run again with --resume" if kept else ""
            cause = f"results cannot be written here: {why(error)}"
            raise self._refusal(cause, fix) from None

    def _refusal(self, cause: str, fix: str) -> InputError:
        return InputError(Fault(cause, str(self.folder), fix=fix))


def _as_text(cell: object) -> object:
    """A spreadsheet takes a cell that starts with an apostrophe for text."""
    if not isinstance(cell, str):
        return cell
    return "'" * cell.lstrip(" ").startswith(_STARTS_A_FORMULA) + plain(cell)
