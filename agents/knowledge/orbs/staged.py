"""The `staged` agent, the classic method: search ten steps in full, take the best, and repeat."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from agents.agent import Agent, Analysis, Meter, SearchSettings
from agents.knowledge.orbs.paths import Ranking
from agents.knowledge.orbs.puzzle import move_tables
from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import count_bits
from engines.orbs.bitboard import (
    Planes,
    bit_numbers,
    count_combos,
    marked_cells,
    planes_of,
    swapped,
    without,
)
from engines.orbs.board import OrbPosition, Path
from engines.orbs.game import Orbs
from engines.orbs.hazards import possible_starts
from engines.support.errors import SettingError
from engines.support.settings import setting

_COMBO_POINTS, _ORB_POINTS, _STEP_POINTS = 1_000, 20, 1
_CORNER_POINTS = 300  # in the first stage; by the last, they have faded to nothing


class StagedSettings(SearchSettings):
    stages: int = setting(5, "How many times to search on from the best board so far.", 1, 50)
    stage_steps: int = setting(10, "Steps that each stage searches in full.", 1, 14)
    trial_steps: int = setting(6, "Steps of the trial from each cell that picks the start.", 1, 10)


class _Stage(NamedTuple):
    neighbours: Buffer
    cascades: bool
    corners: int
    corner_points: int
    is_last: bool


@helper
def _points(stage: _Stage, board: Planes, held: int, steps: int) -> int:
    if not stage.is_last:  # The held orb will move on, and break any combo that needs it.
        board = without(board, 1 << held)
    combos, cleared = count_combos(board, stage.cascades)
    in_corners: int = count_bits(marked_cells(board) & stage.corners)
    points = combos * _COMBO_POINTS + cleared * _ORB_POINTS - steps * _STEP_POINTS
    return points + in_corners * stage.corner_points


@kernel
def _search_stage(
    stage: _Stage, board: Planes, must_move: bool, path: Buffer, tried: Buffer, best: Buffer
) -> tuple[int, int, int]:
    """Depth-first from `path[0]`. Fills `best`; returns its steps, its points and the nodes."""
    best_points = -(1 << 30) if must_move else _points(stage, board, path[0], 0)
    depth = best_steps = nodes = 0
    while True:
        if depth == len(path) - 1 or tried[depth] == stage.neighbours.shape[1]:
            if depth == 0:
                return best_steps, best_points, nodes
            board = swapped(board, path[depth], path[depth - 1])
            depth -= 1
            continue
        cell = stage.neighbours[path[depth], tried[depth]]
        tried[depth] += 1
        if cell < 0 or (depth > 0 and cell == path[depth - 1]):
            continue
        board = swapped(board, path[depth], cell)
        depth += 1
        nodes += 1
        path[depth] = cell
        tried[depth] = 0
        points = _points(stage, board, cell, depth)
        if points > best_points:
            best_steps, best_points = depth, points
            for step in range(depth + 1):
                best[step] = path[step]


class StagedAgent(Agent):
    name = "staged"
    title = "Staged search"
    description = "The classic method: five full searches of ten steps, one after the other."
    explanation = (
        "It tries every path of ten steps, takes the one with the best board, and starts again "
        "from there, five times over. That is quick, but it never gives up a combo now for two "
        "later, so it seldom finds them all.",
    )
    settings_type = StagedSettings
    needs = Orbs
    game: Orbs
    settings: StagedSettings

    def search(
        self, position: OrbPosition, moves: Sequence[Any], meter: Meter
    ) -> Iterator[Analysis]:
        """It never steps diagonally: ten steps in eight directions are too many to try."""
        settings = self.settings
        rules = self.game.settings
        bits = bit_numbers(position)
        neighbours = move_tables(position, diagonals=False, by_legs=False)[0]
        if position.hazards.end:
            raise SettingError("staged cannot keep to a fixed end; choose beam")
        starts = possible_starts(position, False, rules.steps)
        corners = sum(1 << bits[cell] for cell in (0, position.columns - 1, -position.columns, -1))
        nodes = 0

        def extend(path: Path, steps: int, stage_number: int) -> tuple[int, Path]:
            nonlocal nodes
            steps = min(steps, rules.steps + 1 - len(path))
            to_go = settings.stages - 1 - stage_number
            is_last = to_go == 0 or len(path) + steps > rules.steps
            bonus = 0 if is_last else _CORNER_POINTS * to_go // (settings.stages - 1)
            stage = _Stage(neighbours, rules.cascades, corners, bonus, is_last)
            trail, tried, best = np.zeros((3, steps + 1), np.int64)
            trail[0] = bits[path[-1]]
            board = planes_of(position.dragged(path))
            taken, points, seen = _search_stage(stage, board, len(path) == 1, trail, tried, best)
            nodes += seen
            return points, path + tuple(map(bits.index, best[1 : taken + 1].tolist()))

        extend((starts[0],), 0, 0)
        meter.restart()
        trials = [extend((cell,), settings.trial_steps, 0) for cell in starts]
        ranking = Ranking(self.game, position)
        ranking.offer(path for _, path in trials)
        yield ranking.analysis(nodes, meter.seconds)
        path = max(trials)[1][:1]
        for number in range(settings.stages):
            if meter.is_spent(nodes):
                return
            path = extend(path, settings.stage_steps, number)[1]
            ranking.offer([path])
            yield ranking.analysis(nodes, meter.seconds, stage=number + 1)
