"""The `planner` agent: ever wider beams, each of which gives every first move a line."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

import numpy as np

from agents.agent import Agent, Analysis, Candidate, Meter, Score, ScoreKind, SearchSettings
from agents.jobs.pool import JobPool
from agents.knowledge.blocks.planner import terms
from agents.knowledge.blocks.planner.beam import MAX_WIDTH
from agents.knowledge.blocks.planner.model import PlannerModel
from agents.knowledge.blocks.planner.search import Line, PlanSearch
from agents.learning.agent import ModelSettings, named_model
from agents.models.store import load_model
from engines.blocks.board import BlocksPosition
from engines.blocks.game import Blocks
from engines.blocks.lines import playable
from engines.game import Game
from engines.support.errors import SettingError
from engines.support.model_file import SHIPPED, SHIPPED_FOLDER, SUFFIX
from engines.support.settings import Settings, Value, setting

AUTO = "auto"
_FIRST_WIDTH, _GROWTH = 60, 5
_PLACEMENTS = 34  # of a piece, about


class PlannerSettings(ModelSettings, SearchSettings):
    goal: str = setting(
        AUTO,
        "auto digs where there is garbage, attacks with guideline scoring, and else survives.",
        choices=(AUTO, *terms.GOALS),
    )
    width: int = setting(
        1_000, "Fields kept after each piece, unless a limit is set.", 1, MAX_WIDTH
    )


def goal_for(game: Blocks) -> str:
    if game.well.garbage:
        return terms.DIG_GOAL
    return terms.ATTACK_GOAL if game.well.is_guideline else terms.SURVIVE_GOAL


class PlannerAgent(Agent):
    name = "planner"
    title = "Planner"
    description = "Plans with the whole queue and the hold: to attack, to dig or to survive."
    explanation = (
        "It places the known pieces one after another, in every way that the hold allows, and "
        "after each piece keeps only the best fields. That is a beam search. A line's score is a "
        "weighted sum of what it earns on the way, such as attack, and of the field that it "
        "leaves, such as its holes and T-slots. Evolution found the weights for each goal.",
    )
    settings_type = PlannerSettings
    needs = Blocks
    favours_the_best = True
    game: Blocks
    settings: PlannerSettings

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        super().__init__(game, settings, rng)
        model = self._load_model()
        self.goal = model.goal
        self.weights = model.weights

    @classmethod
    def is_made_for(cls, game: Game[Any, Any]) -> bool:
        return isinstance(game, Blocks) and goal_for(game) != terms.SURVIVE_GOAL

    def _load_model(self) -> PlannerModel:
        own = self.settings
        goal = goal_for(self.game) if own.goal == AUTO else own.goal
        model: Any
        if own.model.lower() == SHIPPED:
            model = load_model(SHIPPED_FOLDER / f"blocks-planner-{goal}{SUFFIX}", self.game)
        elif not (model := named_model(self, own.model)):
            genes = self.rng.standard_normal(len(terms.terms_of(goal)), np.float32)
            model = PlannerModel(self.game, goal, genes / np.linalg.norm(genes))
        if own.goal not in (AUTO, model.goal):
            raise SettingError("that model has goal={}", model.goal)
        assert isinstance(model, PlannerModel)
        return model

    def search(
        self, position: BlocksPosition, moves: Sequence[int], meter: Meter
    ) -> Iterator[Analysis]:
        """The first beam is always finished, so that there is an answer."""
        planned = [*filter(position.is_known, moves)] or moves
        left_out = tuple(Candidate(move, None, (move,)) for move in moves if move not in planned)
        given, nodes = (self.game.well, position, planned, self.weights), 0
        with closing(JobPool(self.workers)) as pool:
            PlanSearch(*given, 1, pool).advance()  # Load the kernels.
            meter.restart()
            width = self._first_width(meter, len(position.known))
            while width:
                search = PlanSearch(*given, width, pool)
                started = meter.seconds
                is_first = not nodes
                before = nodes
                while search.ply < search.depth:
                    if not is_first and meter.stop.is_set():
                        return
                    nodes += search.advance()
                candidates = self._candidates(position, search) + left_out
                details: dict[str, Value] = {"goal": self.goal, "width": width}
                yield Analysis(
                    position, candidates, nodes, meter.seconds, details, depth=search.depth
                )
                if meter.budget is self.default_budget or not search.was_full:
                    return
                room = meter.nodes_left(nodes) / (nodes - before)
                room = min(room, 0.8 * meter.seconds_left / (meter.seconds - started), _GROWTH)
                wider = min(MAX_WIDTH, int(width * room))
                width = wider if wider > width else 0

    def _first_width(self, meter: Meter, pieces: int) -> int:
        if meter.budget is self.default_budget:
            return self.settings.width
        per_field = pieces * _PLACEMENTS * (1 + self.game.well.has_hold)
        return max(1, min(_FIRST_WIDTH, meter.nodes_left(0) // per_field))

    def _candidates(self, view: BlocksPosition, search: PlanSearch) -> tuple[Candidate, ...]:
        """A term's effect is what it adds to a line's score, compared with the average line."""
        lines = search.lines()
        weights = search.task.weights
        shown = self.game.presentation
        mean = np.mean([line.amounts for line in lines], axis=0)
        used = np.flatnonzero(weights * np.ptp([line.amounts for line in lines], axis=0))
        keys = [f"{kind}/{terms.NAMES[i]}" for kind in ("feature", "effect") for i in used]

        def candidate(line: Line) -> Candidate:
            effects = ((line.amounts - mean) * weights)[used].astype(float).round(3)
            details = dict(
                zip(keys, [*line.amounts[used].tolist(), *effects.tolist()], strict=True)
            )
            moves = playable(self.game, view, line.moves)
            attacks = self.game.well.is_guideline and line.amounts[terms.ATTACK]
            if attacks and (worth := shown.line_worth(view, moves)):
                details["clears"] = worth
            score = Score(ScoreKind.POINTS, round(line.value, 3))
            return Candidate(moves[0], score, moves, details=details)

        return tuple(map(candidate, lines))
