"""`diagnose`."""

from pathlib import Path
from typing import Annotated

import typer

from agents.runs.findings import diagnosis
from agents.runs.records import read_tests
from agents.runs.run import Run
from engines.catalog import make_game
from workbench.terminal.common import FileGameOption, JsonOption, print_json


def diagnose(
    folder: Annotated[Path, typer.Argument(metavar="RUN", help="A run's folder.")],
    game_file: FileGameOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say whether a run is learning and, if it is not, what to try."""
    if game_file:
        make_game(game_file)
    run = Run.open(folder)
    findings = diagnosis.diagnose(run, run.log(), read_tests(run))
    if as_json:
        records = [
            {"kind": each.kind, "is_warning": each.is_warning, "message": each.message}
            for each in findings
        ]
        print_json({"run": str(folder), "findings": records})
        return
    for each in findings:
        print(f"{'Warning: ' if each.is_warning else ''}{each.title}")
        for line in filter(None, (each.evidence, each.advice)):
            print(f"  {line}")
