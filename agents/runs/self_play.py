"""A run's sample of its self-play: one game from each step, for the explorer."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from agents.runs.run import Run
from engines.game import Move
from engines.support.files import read_text

FILE = "self_play.jsonl"
_WHOLE_BITS = 12  # After 4,096 steps, half as many are kept each time that the steps double.
_MAX_BYTES = 256_000_000


def note_game(run: Run, step: int, moves: Sequence[Move]) -> None:
    """Only of a game for two. It is merely a record, so training goes on if it cannot be kept."""
    is_due = step % 2 ** max(0, step.bit_length() - _WHOLE_BITS) == 0
    if len(moves) and is_due and run.game.player_count == 2:
        line = json.dumps({"step": step, "moves": [*map(run.game.move_text, moves)]})
        with suppress(OSError), (run.folder / FILE).open("a", encoding="utf-8") as file:
            file.write(f"{line}\n")


def has_games(folder: Path) -> bool:
    return (folder / FILE).is_file()


def noted_games(run: Run) -> dict[int, list[str]]:
    """Each step's moves. A line that a crash has cut off is left out."""
    games = {}
    for line in read_text(run.folder / FILE, _MAX_BYTES).splitlines():
        with suppress(ValueError, TypeError, KeyError, RecursionError, OverflowError):
            record = json.loads(line)
            games[int(record["step"])] = [*map(str, record["moves"])]
    return games
