"""What one model makes of a position with no search, and where it goes wrong."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from agents.agent import Analysis, Budget, Candidate
from agents.catalog import stored_agent
from agents.jobs.heartbeat import Heartbeat
from agents.learning.players import move_values
from agents.models.model import PlainModel, SearchModel
from agents.models.store import load_model
from agents.runs.skills import skill_positions
from agents.runs.solved_positions import SolvedPosition, solved_positions
from agents.search.mcts.plain_agents import PlainMctsAgent
from agents.search.results import score_of
from engines.game import (
    CHANCE,
    Cell,
    EditableGame,
    Game,
    ListableGame,
    Move,
    Position,
    SolvableGame,
)
from engines.plain_game import PythonGame
from engines.support.errors import PlyscopeError
from engines.two_player import TwoPlayerGame

_NEIGHBOURS, _RIDGE = 300, 1.0
_SHOWN_POSITIONS = 10


class Mistake(NamedTuple):
    position: Position
    chosen: Move
    best_moves: frozenset[Move]
    margin: float  # by how much the model prefers its move to the best of the right ones
    skill: str = ""  # the metric of the skill that the position tests, if any


class Inspection:
    def __init__(self, game: Game[Any, Any], file: Path) -> None:
        assert isinstance(game, ListableGame)  # Nothing learns any other.
        self.game = game
        self.model = load_model(file, game)
        # Agents that do not search show their model as it is.
        searches = isinstance(self.model, SearchModel) and self.model.guides_search
        self._agent = None if searches else stored_agent(game, str(file))

    def opinions(self, positions: Sequence[Position]) -> list[Analysis]:
        """The model's own choice comes first. A player is to move in each position."""
        game, model = self.game, self.model
        if isinstance(model, SearchModel) and model.guides_search:
            rows = zip(positions, move_values(model, positions).tolist(), strict=True)
            return [self._opinion(p, [row[m] for m in game.options(p)]) for p, row in rows]
        assert self._agent is not None
        if not (isinstance(self._agent, PlainMctsAgent) and isinstance(model, PlainModel)):
            return [self._agent.final_analysis(position, Budget(1)) for position in positions]
        return [
            self._opinion(
                p,
                [game.points(p) + s for s in model.scores(p, game.options(p))],
                model.gives_values,
            )
            for p in positions
        ]

    def _opinion(self, position: Position, values: list[float], shown: bool = True) -> Analysis:
        game, model = self.game, self.model
        assert isinstance(model, SearchModel | PlainModel)
        player, moves = game.player(position), game.options(position)
        value, priors = model.evaluate(position, moves)
        ranked = sorted(range(len(moves)), key=lambda index: -(priors or values)[index])
        candidates = tuple(
            Candidate(
                moves[index],
                score_of(game, values[index], player) if shown else None,
                (moves[index],),
                prior=priors[index] if priors else None,
            )
            for index in ranked
        )
        score = score_of(game, player * value if priors else max(values), player)
        return Analysis(position, candidates, model_score=score)

    def failed_positions(self, heartbeat: Heartbeat) -> list[Mistake]:
        """The test positions of its run in which the model makes a mistake.

        The ones where it is surest come first.
        """
        tests = skill_positions(self.game, heartbeat)
        mistakes = []
        if isinstance(self.game, SolvableGame):
            tests = tests | {"": solved_positions(self.game, heartbeat)}
        for skill, solved in tests.items():
            heartbeat()
            opinions = self.opinions([each.position for each in solved])
            for (position, best_moves), opinion in zip(solved, opinions, strict=True):
                if (first := opinion.candidates[0]).move not in best_moves:
                    right = next(c for c in opinion.candidates if c.move in best_moves)
                    margin = _liking(first) - _liking(right)
                    mistakes.append(Mistake(position, first.move, best_moves, margin, skill))
        return sorted(mistakes, key=lambda mistake: -mistake.margin)

    def influence(self, position: Position, cells: Sequence[Cell]) -> dict[Cell, float]:
        """How far the model's value moves when each of `cells` changes."""
        if isinstance(self.model, SearchModel) and self.model.guides_search:
            return self._by_other_inputs(self.model, position)
        if isinstance(self.game, PythonGame | TwoPlayerGame):
            return self._by_later_positions(position)
        return self._by_painting(position, cells) if isinstance(self.game, EditableGame) else {}

    def _by_other_inputs(self, model: SearchModel, position: Position) -> dict[Cell, float]:
        """Each cell is given each other kind in turn, whether or not the rules allow that."""
        encoding = model.game.encoding
        given = model.game.cells(position)
        cells, kinds = np.divmod(
            np.arange(encoding.cell_count * encoding.kind_count), encoding.kind_count
        )
        changed = np.tile(given, (len(cells), 1))
        changed[np.arange(len(cells)), cells] = kinds
        gaps = np.abs(model.predict(changed)[1] - model.predict(given[None])[1])
        means = gaps.reshape(encoding.cell_count, -1).sum(axis=1) / (encoding.kind_count - 1)
        return {divmod(cell, encoding.columns): gap / 2 for cell, gap in enumerate(means.tolist())}

    def _by_painting(self, position: Position, cells: Sequence[Cell]) -> dict[Cell, float]:
        game, found = self.game, {}
        assert isinstance(game, EditableGame)
        before = _value(self.opinions([position])[0])
        for cell in cells:
            drafts = {game.paint(position, cell, b) for b in (0, len(game.brushes) - 1)}
            for draft in drafts - {position}:
                with suppress(PlyscopeError, IndexError):  # no real position, or no move in it
                    game.check(draft)
                    found[cell] = abs(_value(self.opinions([draft])[0]) - before)
        return found

    def _by_later_positions(self, position: Position) -> dict[Cell, float]:
        """Such a model takes only real positions, so the changes are those of random play.

        A least-squares fit shares each change of value out among the cells that changed.
        """
        game = self.game
        rng = Random(0)
        later = []
        if not (before := self._contents(position)):
            return {}
        for _ in range(_NEIGHBOURS):
            for _, each in game.random_moves(position, rng):
                if game.result(each) is None and game.player(each) == game.player(position):
                    later.append(each)
                    break
        if not (later := list(dict.fromkeys(later))):
            return {}
        values = np.array([*map(_value, self.opinions([position, *later]))])
        contents = map(self._contents, later)
        changes = np.array([[now.get(c) != before[c] for c in before] for now in contents], float)
        gram = changes.T @ changes + _RIDGE * np.eye(len(before))
        shares = np.linalg.solve(gram, changes.T @ np.abs(values[1:] - values[0]))
        moved = zip(before, shares.tolist(), changes.sum(axis=0), strict=True)
        return {cell: max(0.0, share) for cell, share, has_changed in moved if has_changed}

    def _contents(self, position: Position) -> dict[Cell, object]:
        game = self.game
        rows: Sequence[Sequence[object]]
        if isinstance(game, TwoPlayerGame):
            rows = game.cells(position)[:-1].reshape(game.encoding.rows, -1).tolist()
        else:
            rows = game.grid(position) if getattr(game, "has_grid", False) else []
        return {(r, c): item for r, row in enumerate(rows) for c, item in enumerate(row)}


def telling_positions(
    game: Game[Any, Any], heartbeat: Heartbeat, has_easy_ones: bool
) -> list[SolvedPosition]:
    """Positions that show what a model has learned. Some games know the right moves in them."""
    assert isinstance(game, ListableGame)
    by_skill = [*reversed(skill_positions(game, heartbeat).values())]
    positions = (
        [each for some in zip(*by_skill, strict=False) for each in some] if has_easy_ones else []
    )
    if not positions and isinstance(game, SolvableGame):
        solved = solved_positions(game, heartbeat)
        positions = sorted(
            solved, key=lambda each: len(each.best_moves) - len(game.options(each.position))
        )
    others = [*game.presentation.landmarks().values()]
    rng = Random(0)
    while not positions and len(others) < _SHOWN_POSITIONS:
        heartbeat()
        line = [
            game.start(),
            *(s.position for s in islice(game.random_moves(game.start(len(others)), rng), 60)),
        ]
        turns = [p for p in line if game.result(p) is None and game.player(p) != CHANCE]
        choices = [p for p in turns if len(game.options(p)) > 1] or turns
        others.append(choices[len(choices) // 4])
    return positions or [SolvedPosition(position, frozenset()) for position in others]


def favourites(opinion: Analysis) -> list[Move]:
    """The moves that a model likes most. Among several, its choice is luck."""
    first, *others = opinion.candidates
    return [first.move, *(c.move for c in others if _liking(c) == _liking(first))]


def _liking(candidate: Candidate) -> float:
    if candidate.prior is not None:
        return candidate.prior
    return candidate.score.value if candidate.score else 0.0


def _value(opinion: Analysis) -> float:
    """A model with no values counts by how sure it is of its move."""
    first = opinion.candidates[0]
    score = opinion.model_score or first.score
    return score.value if score else _liking(first)
