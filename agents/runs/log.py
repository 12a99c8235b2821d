"""`training_log.csv`: one row for each step, with a blank where a metric was not measured."""

import csv
import math
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from agents.runs.saving import Saver
from engines.support.errors import FileError
from engines.support.files import newest, read_bytes, write_atomically

Row: TypeAlias = dict[str, float]
_MAX_BYTES, _HEADER_CHARACTERS = 200_000_000, 10_000
_HEADER = re.compile(r'^[" ]*step[" ]*([,;\t])', re.MULTILINE | re.IGNORECASE)


def read_log(path: Path) -> list[Row]:
    """A spreadsheet may have saved it back. A last line that a crash cut short is left out."""
    if not (path := newest(path)).exists():
        return []
    text = read_bytes(path, _MAX_BYTES).decode("utf-8-sig", errors="replace").replace("\0", "")
    is_saved_back = "\r" in text or ";" in text
    text, header = text if is_saved_back else text[: text.rfind("\n") + 1], _HEADER.search(text)
    above = len(text[: header.start()].splitlines()) if header else 0
    lines = csv.reader(text.splitlines()[above:], delimiter=header[1] if header else ",")
    try:
        columns = [name.strip().lower() for name in next(lines, [])]
        return [_row(columns, cells) for cells in lines if "".join(cells).strip()]
    except (ValueError, KeyError, csv.Error):
        raise FileError(
            "{}, line {}: this is not a row of a training log", path, above + lines.line_num
        ) from None


def read_columns(path: Path) -> list[str]:
    """The names in the log's first line, without reading all its rows."""
    with suppress(OSError), newest(path).open(encoding="utf-8-sig", errors="replace") as file:
        if header := _HEADER.search(text := file.read(_HEADER_CHARACTERS)):
            line = text[header.start() :].splitlines()[0]
            return [name.strip().lower() for name in next(csv.reader([line], delimiter=header[1]))]
    return []


def _row(columns: Sequence[str], cells: Sequence[str]) -> Row:
    pairs = zip(columns, cells, strict=True)
    row = {name: float(cell.replace(",", ".")) for name, cell in pairs if cell.strip()}
    if not math.isfinite(row["step"] + row["seconds"]):
        raise ValueError
    return row


class LogWriter:
    """Keeps the text, so that it can write the file anew if that was blocked or changed."""

    def __init__(
        self, path: Path, metrics: Sequence[str], rows: Sequence[Row], saver: Saver
    ) -> None:
        """Starts the file again with `rows`."""
        self._path = path
        self._columns = ["step", "seconds", *metrics]
        self._saver = saver
        self._content = bytearray(f"{','.join(self._columns)}\n".encode())
        self._content += b"".join(map(self._line, rows))
        self._last = rows[-1] if rows else None
        self.rewrite()

    def append(self, row: Row) -> None:
        if new := [name for name in row if name not in self._columns]:  # from a user's learner
            header, _, lines = self._content.partition(b"\n")
            self._columns += new
            lines = lines.replace(b"\n", b"," * len(new) + b"\n")
            self._content = header + f",{','.join(new)}\n".encode() + lines
        size = len(self._content)
        self._last = row
        self._content += (line := self._line(row))
        with suppress(OSError):
            with newest(self._path).open("ab") as file:
                is_as_left = file.tell() == size and file.write(line)
            if is_as_left:
                self._saver.catch_up(self._path)
                return
        self.rewrite()

    def take_last(self) -> Row | None:
        """Removes the last row, so that it can be logged again with more in it."""
        if last := self._last:
            del self._content[-len(self._line(last)) :]
            self._last = None
            self.rewrite()
        return last and dict(last)

    def rewrite(self) -> None:
        self._saver.save(self._path, lambda path: write_atomically(path, bytes(self._content)))

    def _line(self, row: Row) -> bytes:
        return (
            ",".join(f"{row[n]:.9g}" if n in row else "" for n in self._columns) + "\n"
        ).encode()
