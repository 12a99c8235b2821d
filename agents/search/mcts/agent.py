"""The `mcts` agent: runs the compiled tree search in short slices and reports on it."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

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
from agents.jobs.pool import core_count
from agents.models.evaluator import PLAYOUT, Evaluator, Scratch, new_scratch
from agents.models.model import CompiledModel, SearchModel
from agents.models.store import find_search_model
from agents.search.mcts.batch import PLAYOUT_SELECTION, grow_together, new_forest
from agents.search.mcts.compiled import (
    UNPROVEN,
    encode_root,
    is_solved,
    set_root_priors,
    simulate,
)
from agents.search.mcts.parallel import FEWEST_VISITS, MOST_THREADS, Team, most_threads
from agents.search.mcts.plain import puct
from agents.search.mcts.runners_up import RunnersUp
from agents.search.mcts.tree import SearchTree
from engines.game import Game, Position, Verdict
from engines.support.settings import Settings, setting
from engines.two_player import TwoPlayerGame

_SLICE_SECONDS = 0.02


class TreeSettings(SearchSettings):
    exploration: float = setting(
        1.0, "How eagerly little-visited moves are tried, as a multiple of the usual.", 0, 100
    )
    memory: int = setting(
        40, "Megabytes for the tree. When it is full, its least visited branches go.", 1, 16_384
    )


class MctsSettings(TreeSettings):
    model: str = setting(
        "", "Use a model in place of playouts: td, alphazero, a model file or a run folder."
    )


class MctsAgent(Agent):
    name = "mcts"
    title = "Monte Carlo tree search"
    description = "Grows a tree towards the moves that win most random playouts."
    explanation: ClassVar[Sequence[str]] = (
        "The search keeps a tree of the positions that it has looked at. Each simulation walks "
        "down it, taking moves that have done well so far or have seldom been tried, until it "
        "reaches a new position. It judges that one, by playing the game out at random or by "
        "asking a model, and adds the result to every move on the way. Good moves thus get most "
        "of the visits, and the most visited is played.",
    )
    settings_type: ClassVar[type[TreeSettings]] = MctsSettings
    needs = TwoPlayerGame
    default_budget = Budget(simulations=10_000)
    game: TwoPlayerGame[Any]
    settings: TreeSettings
    note = ""  # said with every analysis

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        super().__init__(game, settings, rng)
        self.model = self.load_model()
        usual = self.model.selection if self.model else PLAYOUT_SELECTION
        self.selection = usual._replace(exploration=usual.exploration * self.settings.exploration)
        self.tree = SearchTree(self.game, self.settings.memory)
        self._runners_up = RunnersUp(0)

    def load_model(self) -> SearchModel | None:
        """What judges the leaves; None for random playouts."""
        assert isinstance(self.settings, MctsSettings)
        return find_search_model(self.game, self.settings.model) if self.settings.model else None

    def forget(self) -> None:
        self.tree.forget()

    def search(self, position: Position, moves: Sequence[int], meter: Meter) -> Iterator[Analysis]:
        """Visits kept from an earlier search count towards the budget."""
        tree = self.tree
        scratch = new_scratch(self.game.rules, self.rng)
        is_resumed = tree.position == position and tree.root_moves == list(moves)
        if meter.to_play or not (is_resumed and len(self._runners_up.owed)):
            self._runners_up = RunnersUp(0 if meter.to_play else len(moves))
        tree.move_root(position, moves)
        kept = tree.visits
        model_score = self._judge_root(scratch)
        self._simulate(scratch, 0)
        meter.restart()
        with closing(self._slices(scratch, meter)) as slices:
            for solved in slices:
                finished = solved or meter.is_spent(tree.visits) or tree.visits >= MAX_SIMULATIONS
                if finished or meter.snapshot_is_due():
                    seconds = meter.seconds
                    candidates = self.branches(())
                    yield Analysis(
                        position,
                        candidates,
                        tree.visits,
                        seconds,
                        is_solved=solved,
                        kept=kept,
                        model_score=model_score,
                        note=self.note or None,
                    )
                if finished:
                    return

    def _slices(self, scratch: Scratch, meter: Meter) -> Generator[bool, None, None]:
        """Each is a few milliseconds of search, and tells whether the root is solved."""
        tree, size = self.tree, 1
        threads = min(self.workers or core_count(), MOST_THREADS)
        threads = min(threads, most_threads(len(tree.nodes), self.game.rules))
        needs_python = self.game.is_interpreted or (self.model and not self._compiled)
        is_shared = threads > 1 and not needs_python
        alone = FEWEST_VISITS if is_shared else MAX_SIMULATIONS
        while True:
            started = meter.seconds
            fits = max(1, self._make_room() // self.game.move_count)
            left = min(meter.nodes_left(tree.visits), max(0, alone - tree.visits))
            yield self._simulate(scratch, min(size, fits, left, self._deal()))
            if tree.visits >= alone:
                break
            if meter.seconds - started < min(_SLICE_SECONDS, meter.seconds_left) / 4:
                size = min(4 * size, len(tree.nodes))
        models = [self.model.compiled() if self.model else None for _ in range(threads)]
        members = [(_evaluator(each), new_scratch(self.game.rules, self.rng)) for each in models]
        with closing(Team(tree.arrays, self.game.rules, members)) as team:
            with meter.paused():
                team.compile(self.selection)
            while True:
                # What is kept free beyond `room` lets a round overrun it.
                fits = (self._make_room() + len(tree.nodes) // 10) // self.game.move_count
                size = min(team.round_size(tree.visits), fits, meter.nodes_left(tree.visits))
                self._deal()
                yield team.simulate(self.selection, self._runners_up.owed, size)

    def _deal(self) -> int:
        """Give the runners-up their share, if that is due. Returns the visits until it next is."""
        tree, others = self.tree, self._runners_up
        if not len(others.owed):
            return MAX_SIMULATIONS
        if tree.visits >= others.next_round:
            moves = tree.nodes[1 : 1 + len(others.owed)]
            proofs = [None if proof == UNPROVEN else proof for proof in moves["proof"].tolist()]
            others.deal(moves["visits"].tolist(), moves["value"].tolist(), proofs)
        return others.next_round - tree.visits

    def _make_room(self) -> int:
        if self.tree.room <= 0:
            self.tree.prune()
        return self.tree.room

    @cached_property
    def _compiled(self) -> CompiledModel | None:
        return self.model.compiled() if self.model else None

    def _judge_root(self, scratch: Scratch) -> Score | None:
        """Give the root's moves their priors. Returns the model's opinion of the root."""
        if not self.model:
            return None
        has_choice = encode_root(self.tree.arrays, self.game.rules, scratch)
        logits, values = self.model.predict(scratch.cells[None])
        set_root_priors(self.tree.nodes, logits[0])
        if not has_choice:  # Models do not learn what forced positions are worth.
            return None
        player = self.game.player(self.tree.position)
        return Score(ScoreKind.WIN_CHANCE, (float(values[0]) + 1) / 2, player)

    def _simulate(self, scratch: Scratch, count: int) -> bool:
        """True once the root is solved."""
        tree, rules, owed = self.tree.arrays, self.game.rules, self._runners_up.owed
        if self.model and not self._compiled:
            forest = new_forest(tree.nodes[None], tree.root_state[None], rules)
            forest = forest._replace(used=tree.used[None])
            for _ in range(count):
                forest.firsts[0] = 1 + self._runners_up.take()
                grow_together(forest, self.model, rules, self.selection, scratch)
            return is_solved(tree.nodes.view(np.recarray))
        evaluator = _evaluator(self._compiled)
        return simulate(tree, rules, evaluator, self.selection, scratch, owed, count)

    def branches(self, path: Sequence[int]) -> tuple[Candidate, ...]:
        parent = self.tree.follow(path)
        if parent is None:
            return ()
        player = self.game.player(self.tree.position) * (-1) ** len(path)
        tried = int(self.tree.nodes[parent]["visits"])
        exploration = self.selection.exploration
        candidates = []
        for index in self.tree.ranked_children(parent):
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
                    bonus=puct(tried, int(node["visits"]), float(node["prior"]), exploration),
                )
            )
        return tuple(candidates)


def _evaluator(model: CompiledModel | None) -> Evaluator:
    return model.evaluator if model else Evaluator(PLAYOUT)
