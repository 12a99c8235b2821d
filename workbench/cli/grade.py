"""`grade`: marks an exercise, for one student or for a class."""

import os
from pathlib import Path
from typing import Annotated

import typer

from agents.exercises.catalog import EXERCISES, exercise_named
from agents.exercises.marking import hand_ins_of, mark_all
from engines.support.errors import FileError, SettingError
from engines.support.outputs import Kind, check_output
from workbench.study.marks import marks_table
from workbench.study.tables import csv_of, write_csv
from workbench.terminal.common import JsonOption, print_json, say
from workbench.terminal.drawing import start_offscreen


def grade(
    name: Annotated[str, typer.Argument(metavar="NAME", help=f"{', '.join(EXERCISES)}.")],
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="FILE|FOLDER...", help="Students' files, or a class's folder."),
    ],
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the marks as a table.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Draw one file's failure, as a .png or a .svg."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Mark an exercise. The exit status is 1 unless every file passes."""
    exercise = exercise_named(name)
    if not any(map(os.path.exists, paths)):
        raise FileError(f"{paths[0]}: there is no such file or folder")
    hand_ins = hand_ins_of(exercise, paths)
    marks = []
    if csv:
        check_output(csv, Kind.TABLE, csv_of(marks_table([])))
    if out:
        if len(hand_ins) > 1 or out.suffix.lower() not in (".png", ".svg"):
            raise SettingError("--out draws the failure of one file, as a .png or a .svg")
        check_output(out, Kind.PICTURE)
    for mark in mark_all(exercise, hand_ins):
        marks.append(mark)
        if as_json:
            record = {"file": str(mark.file), "passed": mark.passed, "message": mark.message}
            print_json(record | {"student": mark.student})
        else:
            print(
                f"{'pass' if mark.passed else 'FAIL':<5}{mark.file}\n     {mark.message}",
                flush=True,
            )
    passed = sum(mark.passed for mark in marks)
    if len(marks) > 1:
        say(f"{passed} of {len(marks)} passed")
    if csv:
        write_csv(csv, marks_table(marks))
    if out and (failure := marks[0].failure):
        theme = start_offscreen("light")
        from workbench.ui.learn.comparison import export_comparison

        export_comparison(out, failure, theme)
        say(f"wrote {out}")
    raise typer.Exit(int(passed < len(marks)))
