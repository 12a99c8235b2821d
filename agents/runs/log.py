"""`training_log.csv`: one row for each step, with a blank where a metric was not measured."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from engines.support.errors import FileError
from engines.support.files import read_bytes, write_atomically

Row: TypeAlias = dict[str, float]
_MAX_BYTES = 200_000_000


def read_log(path: Path) -> list[Row]:
    """A last line that a crash cut short is left out."""
    if not path.exists():
        return []
    text = read_bytes(path, _MAX_BYTES).decode("utf-8-sig", errors="replace")
    header, *lines = text[: text.rfind("\n") + 1].splitlines() or [""]
    columns, rows = header.split(","), []
    for number, line in enumerate(lines, start=2):
        if not line.strip(", \0"):
            continue
        try:
            row = {n: float(cell) for n, cell in zip(columns, line.split(","), strict=True) if cell}
            if not math.isfinite(row["step"] + row["seconds"]):
                raise ValueError
        except (ValueError, KeyError):
            raise FileError(
                "{}, line {}: this is not a row of a training log", path, number
            ) from None
        rows.append(row)
    return rows


class LogWriter:
    def __init__(self, path: Path, metrics: Sequence[str], rows: Sequence[Row]) -> None:
        """Starts the file again with `rows`."""
        self._path, self._columns = path, ["step", "seconds", *metrics]
        lines = [",".join(self._columns) + "\n", *map(self._line, rows)]
        write_atomically(path, "".join(lines).encode())

    def append(self, row: Row) -> None:
        try:
            with self._path.open("ab") as file:
                file.write(self._line(row).encode())
        except OSError as error:
            raise FileError("{}: cannot be written: {}", self._path, error.strerror) from None

    def _line(self, row: Mapping[str, float]) -> str:
        return ",".join(f"{row[n]:.9g}" if n in row else "" for n in self._columns) + "\n"
