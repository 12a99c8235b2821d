"""The games of a snapshot's test, which are kept beside it for as long as the snapshot is.

The first line sums the test up, so that a rating need not read the rest. Each game has a line.
"""

import json
import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from agents.learning.evaluation import Opponent, Replayed, Tally, TestGame
from agents.models.store import load_model
from agents.runs.run import Run
from engines.game import replayed
from engines.support.errors import FileError
from engines.support.files import newest, read_text, write_atomically

FORMAT_VERSION = 1
_MAX_BYTES, _MAX_SUMMARY_BYTES = 256_000_000, 200_000
_MOST_GAMES = 10**9
_DAMAGE = ValueError, TypeError, KeyError, AttributeError, RecursionError, OverflowError


class Tests(NamedTuple):
    """All that the tests of a run's snapshots have left."""

    tallies: Sequence[Tally] = ()
    fixed: Mapping[str, float] = {}  # the ratings of the fixed opponents

    @property
    def steps(self) -> list[int]:
        return sorted({int(tally.player) for tally in self.tallies})

    def between(self, player: int, opponent: Opponent) -> Tally | None:
        """Their results from the player's side, whichever of the two was being tested."""
        for tally in self.tallies:
            if tally[:2] == (player, opponent):
                return tally
            if tally[:2] == (opponent, player):
                return Tally(player, opponent, tally.losses, tally.draws, tally.wins)
        return None


def tallies_of(step: int, games: Mapping[Opponent, Sequence[TestGame]]) -> list[Tally]:
    return [Tally.of(step, rival, [each.result for each in own]) for rival, own in games.items()]


def write_test(
    run: Run, step: int, games: Mapping[Opponent, Sequence[TestGame]], fixed: Mapping[str, float]
) -> None:
    """It is merely a record, so training goes on if it cannot be kept."""
    matches = [tally._asdict() for tally in tallies_of(step, games)]
    lines: list[Any] = [{"format_version": FORMAT_VERSION, "fixed": fixed, "matches": matches}]
    lines += [{"opponent": rival, **each._asdict()} for rival, own in games.items() for each in own]
    with suppress(FileError):
        text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
        write_atomically(run.test_file(step), text.encode())


def read_tests(run: Run) -> Tests:
    """A test whose file is missing or damaged is left out. An older run has none."""
    tallies = list[Tally]()
    fixed = dict[str, float]()
    for step in run.snapshots():
        with suppress(OSError, *_DAMAGE), newest(run.test_file(step)).open("rb") as file:
            summary = json.loads(file.readline(_MAX_SUMMARY_BYTES))
            ratings = {str(name): float(value) for name, value in summary["fixed"].items()}
            own = [_tally(step, match) for match in summary["matches"]]
            if summary["format_version"] == FORMAT_VERSION and math.isfinite(sum(ratings.values())):
                tallies, fixed = tallies + own, fixed | ratings
    return Tests(tallies, fixed)


def _tally(step: int, match: Mapping[str, Any]) -> Tally:
    counts = [int(match[name]) for name in ("wins", "draws", "losses")]
    if min(counts) < 0 or not 0 < sum(counts) < _MOST_GAMES or match["opponent"] == step:
        raise ValueError
    return Tally(step, _opponent(match["opponent"]), *counts)


def _opponent(stored: object) -> Opponent:
    return stored if type(stored) is int else str(stored)


def read_games(run: Run, step: int) -> dict[Opponent, list[TestGame]]:
    """Read the games of one snapshot's test, by opponent. Raises FileError if it has left none."""
    games: dict[Opponent, list[TestGame]] = {}
    for line in read_text(run.test_file(step), _MAX_BYTES).splitlines()[1:]:
        with suppress(*_DAMAGE):
            own = json.loads(line)
            moves = None if own["moves"] is None else [*map(str, own["moves"])]
            seat, seed = 1 if own["seat"] > 0 else -1, abs(int(own["seed"])) % 2**63
            played = TestGame(seat, float(own["result"]), seed, moves, int(own["opening"]))
            games.setdefault(_opponent(own["opponent"]), []).append(played)
    return games


def replay(run: Run, step: int, opponent: Opponent, played: TestGame) -> Replayed:
    """Raises FileError if that needs a snapshot which is gone."""
    game = run.game
    if played.moves is not None:
        return Replayed(game, [*replayed(game, game.start(played.seed), played.moves)])
    model = load_model(run.snapshot_file(step), game)
    rival = load_model(run.snapshot_file(opponent), game) if isinstance(opponent, int) else None
    return run.algorithm.replay(run.settings, model, rival, opponent, played)
