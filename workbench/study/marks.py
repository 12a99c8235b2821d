"""A class's marks as a table."""

from collections.abc import Sequence

from agents.exercises.marking import Mark
from workbench.study.tables import Table


def marks_table(marks: Sequence[Mark]) -> Table:
    """For a CSV file, which others may get, and so names no folders. A pass is 1."""
    rows: Table = [[m.student, m.file.name, int(m.passed), m.message] for m in marks]
    return [["student", "file", "passed", "message"], *rows]
