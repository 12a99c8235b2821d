"""The `mcts` agent: runs the compiled tree search in short slices and reports on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from agents.agent import (
    MAX_SIMULATIONS,
    Agent,
    Analysis,
    Budget,
    Candidate,
    Meter,
    Score,
    ScoreKind,
    SearchSettings,
)
from agents.search.evaluator import PLAYOUT, Evaluator, Scratch, new_scratch
from agents.search.mcts_kernels import ROOT, UNPROVEN, Selection, simulate
from agents.search.mcts_tree import SearchTree
from engines.game import Position, Verdict
from engines.settings import Value, setting
from engines.two_player import TwoPlayerGame

_SLICE_SECONDS = 0.01
_FIRST_SLICE = 64


@dataclass(frozen=True)
class MctsSettings(SearchSettings):
    exploration: float = setting(
        4.0, "How eagerly little-visited moves are tried. Lower is deeper and narrower.", 0, 100
    )
    memory: int = setting(
        64, "Megabytes for the tree. When it is full, its least visited branches go.", 1, 16_384
    )


class MctsAgent(Agent):
    name = "mcts"
    title = "Monte Carlo tree search"
    description = "Grows a tree towards the moves that win most random playouts."
    settings_type = MctsSettings
    needs = TwoPlayerGame
    default_budget = Budget(simulations=10_000)
    game: TwoPlayerGame[Any]
    settings: MctsSettings

    @cached_property
    def tree(self) -> SearchTree:
        return SearchTree(self.game, self.settings.memory)

    def forget(self) -> None:
        self.tree.forget()

    def search(self, position: Position, moves: Sequence[int], meter: Meter) -> Iterator[Analysis]:
        """Visits kept from an earlier search count towards the budget."""
        tree = self.tree
        scratch = new_scratch(self.game.rules, self.rng)
        tree.move_root(position, moves)
        kept = tree.visits
        self._simulate(scratch, 0)
        meter.restart()
        slice_size = _FIRST_SLICE
        while True:
            if tree.room <= 0:
                tree.prune()
            slice_started = meter.seconds
            fits = max(1, tree.room // self.game.move_count)
            solved = self._simulate(scratch, min(slice_size, fits, meter.nodes_left(tree.visits)))
            if meter.seconds - slice_started < min(_SLICE_SECONDS, meter.seconds_left) / 2:
                slice_size = min(2 * slice_size, fits)
            finished = solved or meter.is_spent(tree.visits) or tree.visits >= MAX_SIMULATIONS
            if finished or meter.snapshot_is_due():
                details: dict[str, Value] = {"kept": kept, "solved": solved}
                seconds = meter.seconds
                yield Analysis(position, self._candidates(position), tree.visits, seconds, details)
            if finished:
                return

    def _simulate(self, scratch: Scratch, count: int) -> bool:
        selection = Selection(self.settings.exploration, first_visit_bonus=0.5)
        evaluator = Evaluator(PLAYOUT)
        return simulate(self.tree.arrays, self.game.rules, evaluator, selection, scratch, count)

    def _candidates(self, position: Position) -> tuple[Candidate, ...]:
        player = self.game.player(position)
        candidates = []
        for index in self.tree.ranked_children(ROOT):
            node = self.tree.nodes[index]
            chance = Score(ScoreKind.WIN_CHANCE, (float(node["value"]) + 1) / 2, player)
            candidates.append(
                Candidate(
                    move=int(node["move"]),
                    score=chance if node["visits"] else None,
                    line=self.tree.line(index),
                    visits=int(node["visits"]),
                    prior=float(node["prior"]),
                    verdict=None if node["proof"] == UNPROVEN else Verdict(int(node["proof"])),
                )
            )
        return tuple(candidates)
