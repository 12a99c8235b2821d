"""The orb reader on altered screenshots: `python -m benchmarks.screenshots [SEED]`."""

import csv
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image

from benchmarks.alterations import altered_copies
from benchmarks.measuring import report
from benchmarks.reference import reference_file
from engines.orbs.screenshot import see
from engines.support.pictures import NoBoardError, open_picture

_COPIES = 200  # of each screenshot
RIGHT, MARKED, UNMARKED = "right", "wrong only where marked", "wrong and not marked"


def labelled(folder: Path) -> dict[str, tuple[Image.Image, str]]:
    """Each reference picture and its board, by the file's name."""
    return {
        row["file"]: (open_picture(labels.parent / row["file"]), row["board"])
        for labels in sorted(folder.glob("screens*/labels.tsv"))
        for row in csv.DictReader(labels.read_text("utf-8").splitlines(), delimiter="\t")
    }


def verdict(picture: Image.Image, board: str) -> str:
    try:
        seen = see(picture)
    except NoBoardError:
        return "refused"
    read = seen.position
    if len(read.orbs) != len(board):
        return UNMARKED
    wrong = {read.cell(index) for index, orb in enumerate(board) if orb != read.orbs[index]}
    return RIGHT if not wrong else MARKED if wrong <= seen.doubts.keys() else UNMARKED


def verdicts(picture: Image.Image, board: str, seed: int, count: int) -> Iterator[str]:
    for _, copy in altered_copies(picture, see(picture).frame, board, Random(seed), count):
        yield verdict(copy, board)


def main(seed: int = 0) -> None:
    pictures = labelled(reference_file("orbs/boards.tsv").parent).items()
    screens = [each for name, each in pictures if "photo" not in name]
    right = sum(verdict(*each) == RIGHT for each in screens)
    report("screenshots read right", f"{right} of {len(screens)}")
    counts = Counter(
        found for n, each in enumerate(screens) for found in verdicts(*each, seed + n, _COPIES)
    )
    for name in (RIGHT, MARKED, "refused", UNMARKED):
        beside = "must 0" if name == UNMARKED else ""
        report(f"altered copies: {name}", f"{counts[name]} of {counts.total()}", beside)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
