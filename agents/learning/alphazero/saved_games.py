"""Saved games to learn from: study files, text with a game a line, or a folder of either."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from engines.game import CHANCE, Game, ListableGame, Move, Position, Step
from engines.support.errors import FileError, PlyscopeError, at_place
from engines.support.files import read_text
from engines.support.study_file import GAME_SUFFIXES, MAX_BYTES, STUDY_SUFFIXES, read_study_record
from engines.support.translation import tr


def saved_moves(
    game: ListableGame[Any, Any], path: Path, discount: float
) -> tuple[list[Position], list[Move], list[float]]:
    """What the first AlphaGo learned from: positions, the moves played, and how the mover fared."""
    positions, moves, values = [], [], []
    for steps in finished_games(game, path):
        result = game.result(steps[-1].position) or 0
        for ply, (before, after) in enumerate(pairwise(steps), start=1):
            if (player := game.player(before.position)) != CHANCE:
                positions.append(before.position)
                moves.append(after.move)
                to_come = result - game.points(before.position)
                values.append(player * to_come * discount ** (len(steps) - ply))
    return positions, moves, values


def finished_games(game: Game[Any, Any], path: Path) -> list[list[Step]]:
    """Games that have no result teach no value, and are left out."""
    files = (
        sorted(f for f in path.iterdir() if f.suffix in GAME_SUFFIXES) if path.is_dir() else [path]
    )
    games = [steps for file in files for steps in _games_in(game, file)]
    finished = [steps for steps in games if len(steps) > 1 and game.outcome(steps[-1].position)]
    if not finished:
        raise FileError("{}: there is no finished game of {} here", path, game.name)
    return finished


def _games_in(game: Game[Any, Any], file: Path) -> Iterator[list[Step]]:
    if file.suffix not in STUDY_SUFFIXES:
        for line in game.batch_lines(read_text(file, MAX_BYTES))[0]:
            with at_place(tr("{}, line {}", file, line.number)):
                yield list(game.read(line.text).steps)
        return
    study = read_study_record(file)
    try:
        yield _main_line(game, study)
    except PlyscopeError as error:
        raise FileError(f"{file}: {error}") from None
    except (ValueError, KeyError, TypeError, IndexError, AttributeError):
        raise FileError("{}: this is not a study, or it is damaged", file) from None


def _main_line(game: Game[Any, Any], study: Any) -> list[Step]:
    """A study lists its main line first, each node straight after its parent."""
    if study["game"] != game.spec:
        raise FileError("this is a study of {}", study["game"])
    steps: list[Step] = []
    for number, node in enumerate(study["nodes"]):
        if node.get("parent", -1) != number - 1:
            break
        if "position" in node:
            steps = [Step(None, game.parse(node["position"]))]
        else:
            move = game.parse_move(steps[-1].position, node["move"])
            steps.append(Step(move, game.play(steps[-1].position, move)))
    return steps
