"""An experiment's folder: the record of what it began with, and the runs of its arms."""

import csv
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

from agents.runs.experiments.sweep import Label, folder_name
from agents.runs.run import Run, runs_in
from engines.support.errors import FileError
from engines.support.files import check_version, read_json, read_text, write_atomically
from engines.support.settings import Value

FOLDER_VERSION = 2
RECORD_FILE = "experiment.json"
DONE_FILE = "done"


@dataclass(frozen=True)
class ArmRecord:
    """How an arm was planned."""

    table: str
    swept: dict[str, Value]
    algorithm: str
    preset: str
    given: list[str]  # the settings that the file named; Plyscope chose the others
    settings: dict[str, Value]
    seeds: list[int]  # none, once the arm has been taken out of the file


@dataclass(frozen=True)
class Record:
    game: str
    saved_games: dict[str, Value] | None
    arms: dict[str, ArmRecord]  # by the start of their folders' names; format 1 has none


class ArmRuns(NamedTuple):
    label: Label
    runs: Sequence[Run]


def is_experiment(folder: Path) -> bool:
    return (folder / RECORD_FILE).is_file()


def is_done(run: Run) -> bool:
    return (run.folder / DONE_FILE).exists()


def read_record(folder: Path) -> Record:
    file = folder / RECORD_FILE
    saved = read_json(file)
    version = saved.get("format_version") if isinstance(saved, dict) else None
    check_version(file, "experiment", version, FOLDER_VERSION)
    try:
        arms = {name: _arm_record(arm) for name, arm in saved.get("arms", {}).items()}
        return Record(saved["game"], saved["saved_games"], arms)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise FileError("{}: the file is damaged ({!r})", file, error) from None


def _arm_record(saved: dict[str, Any]) -> ArmRecord:
    return ArmRecord(
        table=str(saved["table"]),
        swept=dict(saved["swept"]),
        algorithm=str(saved["algorithm"]),
        preset=str(saved["preset"]),
        given=list(map(str, saved["given"])),
        settings=dict(saved["settings"]),
        seeds=list(saved["seeds"]),
    )


def write_record(folder: Path, record: Record) -> None:
    saved = {"format_version": FOLDER_VERSION, **asdict(record)}
    write_atomically(folder / RECORD_FILE, json.dumps(saved, indent=2).encode())


def begun_runs(folder: Path) -> dict[str, dict[int, Path]]:
    """Finds the runs' folders, by the start of their names and then by seed."""
    found: dict[str, dict[int, Path]] = {}
    for path in sorted(runs_in(folder)):
        start, _, seed = path.name.rpartition("-")
        if seed.isdecimal():
            found.setdefault(start, {})[int(seed)] = path
    return found


def open_arms(folder: Path) -> list[ArmRuns]:
    """Opens the runs of each arm, with no need for the experiment's file."""
    record = read_record(folder)
    begun = begun_runs(folder)
    if not record.arms:
        labels = _labels_in_format_1(folder, list(begun))
        return [ArmRuns(each, _opened(begun[start])) for start, each in labels.items()]
    arms = []
    for start, arm in record.arms.items():
        paths = {seed: path for seed, path in begun.get(start, {}).items() if seed in arm.seeds}
        if arm.seeds:
            arms.append(ArmRuns(Label(arm.table, arm.swept), _opened(paths)))
    return arms


def _opened(paths: dict[int, Path]) -> list[Run]:
    return [Run.open(path) for path in paths.values()]


def _labels_in_format_1(folder: Path, starts: Sequence[str]) -> dict[str, Label]:
    """Only the table of results has the arms' names and their order, if it got that far."""
    names: list[str] = []
    with suppress(FileError, csv.Error):
        rows = csv.reader(read_text(folder / "results.csv").splitlines()[1:])
        names = [row[0].removeprefix("'") for row in rows if row]
    labels: dict[str, Label] = {}
    for name in [*names, *starts]:
        start = name if name in starts else folder_name(name)
        if start in starts:
            labels.setdefault(start, Label(name, {}))
    return labels
