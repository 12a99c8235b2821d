"""The reference data, which stays outside the project."""

import csv
import os
import sys
from pathlib import Path
from typing import NamedTuple


class ReferencePosition(NamedTuple):
    moves: str
    score: int
    move_scores: dict[int, int]


def reference_file(name: str) -> Path:
    path = Path(os.environ.get("PLYSCOPE_REFERENCE", "")) / name
    if not path.is_file():
        sys.exit(f"Set PLYSCOPE_REFERENCE to the folder that holds {name}.")
    return path


def pons_sets() -> dict[str, list[ReferencePosition]]:
    """Pascal Pons's Connect Four test sets."""
    sets: dict[str, list[ReferencePosition]] = {}
    with reference_file("connect4/pons.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            texts = [row[f"col{column}"] for column in range(1, 8)]
            scores = {move: int(text) for move, text in enumerate(texts) if text != "-"}
            position = ReferencePosition(row["moves"], int(row["score"]), scores)
            sets.setdefault(row["set"], []).append(position)
    return sets
