"""The agents that run the plain tree search: `uct`, and `mcts` in a game without kernels."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, ClassVar

import numpy as np

from agents.agent import Agent, Analysis, Budget, Candidate, Meter, SearchSettings
from agents.models.model import PlainModel
from agents.models.store import find_search_model
from agents.search.mcts.agent import MctsAgent, MctsSettings, TreeSettings
from agents.search.mcts.batch import PLAYOUT_SELECTION
from agents.search.mcts.expectation import ExpectingSearch
from agents.search.mcts.plain import Node, Uct
from agents.search.mcts.proofs import ProvingSearch
from agents.search.mcts.runners_up import FEWEST_VISITS, RunnersUp
from agents.search.results import has_chance, is_win_loss, scale_of, score_of
from engines.game import CHANCE, Game, ListableGame, Move, Position, Verdict
from engines.plain_game import PythonGame
from engines.support.settings import Settings, setting
from engines.two_player import TwoPlayerGame

_LINE_PLIES = 16
_NODES_A_MEGABYTE = 5_000
_WON_ROOT_VISITS = 10_000  # A search with no limit ends here, once a win is proven.


class PlainTreeAgent(Agent):
    default_budget = Budget(simulations=1_000)
    tree: Uct | None = None
    game: ListableGame[Any, Any]

    @abstractmethod
    def new_tree(self, rng: Random) -> Uct: ...

    def forget(self) -> None:
        self.tree = None

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        """A search of the same position goes on, and the visits kept count towards the budget.

        With none left to make it starts anew, or positions that repeat would do so for ever.
        """
        tree = self.tree
        had_only_wins = is_win_loss(self.game)
        if not (
            tree
            and meter.nodes_left(tree.root.visits) > 0
            and tree.root.position == position
            and [c.move for c in tree.root.children] == [*moves]
        ):
            tree = self._planted(position, moves)
        kept = tree.root.visits
        meter.restart()
        while True:
            if tree.root.visits == 0 or not meter.is_spent(tree.root.visits):
                self.simulate(tree, meter)
            if had_only_wins and not is_win_loss(self.game):
                # A result beyond ±1 has come up, so a win that was proven may not be the best.
                tree = self._planted(position, moves)
                kept = 0
                had_only_wins = False
                continue
            solved = self.is_solved(tree)
            visits = tree.root.visits
            if (finished := solved or meter.is_spent(visits)) or meter.snapshot_is_due():
                yield Analysis(
                    position, self.branches(()), visits, meter.seconds, kept=kept, is_solved=solved
                )
            if finished:
                return

    def _planted(self, position: Position, moves: Sequence[Move]) -> Uct:
        self.tree = tree = self.new_tree(Random(int(self.rng.integers(2**63))))
        tree.plant(position, moves)
        self._runners_up = RunnersUp(len(moves))
        return tree

    def simulate(self, tree: Any, meter: Meter) -> None:
        tree.simulate()

    def is_solved(self, tree: Any) -> bool:
        return False

    def branches(self, path: Sequence[Move]) -> tuple[Candidate, ...]:
        parent = self.tree.root if self.tree else None
        for move in path:
            parent = parent and next((c for c in parent.children if c.move == move), None)
        if not (self.tree and parent):
            return ()
        return tuple(
            self._candidate(self.tree, parent, child) for child in self.tree.ranked(parent)
        )

    def verdict(self, parent: Node, child: Node) -> Verdict | None:
        return None

    def _candidate(self, tree: Uct, parent: Node, child: Node) -> Candidate:
        line, node = [child.move], child
        while len(line) < _LINE_PLIES and any(each.visits for each in node.children):
            node = tree.ranked(node)[0]
            line.append(node.move)
        player = tree.root.player if parent.player == CHANCE else parent.player
        score = score_of(self.game, player * child.value, player) if child.visits else None
        return Candidate(
            child.move,
            score,
            tuple(line),
            child.visits,
            child.prior,
            self.verdict(parent, child),
            bonus=tree.u(parent, child) if child.visits and parent.player != CHANCE else None,
        )


class UctSettings(SearchSettings):
    exploration: float = setting(
        round(math.sqrt(2), 3), "c in the formula Q + c·√(ln N / n).", 0, 100
    )


class UctAgent(PlainTreeAgent):
    name = "uct"
    title = "UCT, the bare tree search"
    description = "Tree search with random playouts and nothing else, to be checked by hand."
    explanation = (
        "This is Monte Carlo tree search with no priors and no proofs. It tries each move once, "
        "in order. After that it takes the move with the highest Q + c·√(ln N / n), where Q is "
        "the move's mean result from −1 to 1, n its visits and N those of the position.",
    )
    settings_type = UctSettings
    settings: UctSettings

    @classmethod
    def can_play(cls, game: Game[Any, Any]) -> bool:
        return isinstance(game, TwoPlayerGame | PythonGame)

    def new_tree(self, rng: Random) -> Uct:
        tree = Uct(self.game, self.settings.exploration * scale_of(self.game), rng)
        tree.room = 100 * _NODES_A_MEGABYTE
        return tree


class PlainMctsAgent(PlainTreeAgent):
    name, title, description = MctsAgent.name, MctsAgent.title, MctsAgent.description
    explanation: ClassVar[Sequence[str]] = MctsAgent.explanation
    settings_type: ClassVar[type[TreeSettings]] = MctsSettings
    needs = PythonGame
    settings: Any

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        super().__init__(game, settings, rng)
        self.model = self.load_model()

    def load_model(self) -> PlainModel | None:
        """What evaluates the leaves; None for random playouts."""
        return find_search_model(self.game, self.settings.model) if self.settings.model else None

    def new_tree(self, rng: Random) -> ProvingSearch:
        usual = self.model.selection if self.model else PLAYOUT_SELECTION
        selection = usual._replace(exploration=usual.exploration * self.settings.exploration)
        is_simple = is_win_loss(self.game) and not has_chance(self.game)
        search = ProvingSearch if is_simple else ExpectingSearch
        tree = search(self.game, selection, rng, self.model.evaluate if self.model else None)
        tree.room = self.settings.memory * _NODES_A_MEGABYTE
        return tree

    def simulate(self, tree: Any, meter: Meter) -> None:
        root, others = tree.root, self._runners_up
        if root.visits >= others.next_round and not meter.to_play:
            scale = root.player / scale_of(self.game)
            moves = root.children
            proofs = [None if c.result is None else tree.standing(root, c) for c in moves]
            others.deal([c.visits for c in moves], [c.value * scale for c in moves], proofs)
        place = -1 if meter.to_play or root.visits < FEWEST_VISITS else others.take()
        tree.first = root.children[place] if place >= 0 else None
        tree.simulate()

    def is_solved(self, tree: Any) -> bool:
        root = tree.root
        if root.visits >= _WON_ROOT_VISITS and any(
            tree.standing(root, c) > 0 for c in root.children
        ):
            return True
        return all(child.result is not None and child.visits for child in root.children)

    def verdict(self, parent: Node, child: Node) -> Verdict | None:
        """An expected result is no verdict, however exactly it is known."""
        if (
            not child.visits
            or child.result is None
            or parent.player == CHANCE
            or self.game.player_count == 1
        ):
            return None
        if has_chance(self.game) and not (is_win_loss(self.game) and abs(child.result) == 1):
            return None
        return Verdict(parent.player * ((child.result > 0) - (child.result < 0)))
