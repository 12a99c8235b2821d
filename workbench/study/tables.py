"""Tables of results, and their CSV form."""

import csv
import io
from pathlib import Path
from typing import TypeAlias

from engines.support.outputs import Kind, write_output

Table: TypeAlias = list[list[str | int | float]]  # the headings come first
_FORMULA_STARTS = ("=", "+", "-", "@")


def csv_of(table: Table) -> bytes:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""

    def as_text(cell: str | int | float) -> str | int | float:
        is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS)
        return f"'{cell}" if is_formula else cell

    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in table)
    return text.getvalue().encode("utf-8-sig", errors="backslashreplace")


def write_csv(path: Path, table: Table) -> None:
    write_output(path, Kind.TABLE, csv_of(table))
