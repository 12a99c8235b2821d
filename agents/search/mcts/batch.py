"""Many small searches at once, one tree each, for self-play and for test matches.

A compiled model lets each tree grow on its own. A torch model gets one leaf from every tree
at a time, since a batch costs it little more than a single position.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.models.evaluator import PLAYOUT, Evaluator, Scratch, Selection, new_scratch
from agents.models.model import SearchModel
from agents.search.mcts.compiled import (
    DISCARDED,
    NODE,
    ROOT,
    UNPROVEN,
    Tree,
    back_up,
    descend,
    expand,
    is_solved,
    select_at_root,
    set_priors,
    simulate_once,
)
from engines.compiled import Buffer, helper, kernel
from engines.two_player import (
    LOST,
    WINS_AT_ONCE,
    WON,
    Rules,
    TwoPlayerGame,
    encode,
    legal_moves,
    safe_moves,
)

PLAYOUT_SELECTION = Selection(exploration=4.0, first_visit_bonus=0.5)
_SIMULATIONS_PER_HEARTBEAT = 50_000
_WORTH_OF_A_PLY = 1e-6
_MOST_CHILDREN = 400  # on average, even if the game has thousands of moves in all


class Forest(NamedTuple):
    """Row `i` of each array belongs to tree `i`."""

    nodes: Buffer
    used: Buffer
    root_states: Buffer
    firsts: Buffer  # the root's child that simulations must go through, or ROOT for any
    leaves: Buffer  # the node that waits for its evaluation
    cells: Buffer  # its encoding


class Noise(NamedTuple):
    """Dirichlet noise mixed into the root's priors, so that self-play tries new moves."""

    share: float
    concentration: float


class Searched(NamedTuple):
    cells: NDArray[np.uint8]  # [n, cells + 1]: the roots, encoded
    policies: NDArray[np.float32]  # [n, moves]: each move's share of the visits
    best_moves: NDArray[np.int64]
    values: NDArray[np.float64]  # of the best move, for the player to move
    guesses: NDArray[np.float32]  # the model's own values of the roots, if it has a policy


class Roots(NamedTuple):
    """The roots of a forest, before it grows.

    The last three have a column for each child that may be.
    """

    cells: NDArray[np.uint8]
    guesses: NDArray[np.float32]
    children: Buffer
    moves: Buffer
    exists: Buffer


def new_forest(nodes: Buffer, states: Buffer, rules: Rules) -> Forest:
    count = len(states)
    cells = np.zeros((count, rules.cell_count + 1), np.uint8)
    firsts, leaves = np.zeros((2, count), np.int64)
    return Forest(nodes, np.zeros((count, 1), np.int64), states, firsts, leaves, cells)


@helper
def _tree(forest: Forest, index: int) -> Tree:
    return Tree(forest.nodes[index], forest.used[index], forest.root_states[index])


@kernel
def _plant(forest: Forest, rules: Rules, moves: Buffer) -> None:
    for index in range(len(forest.nodes)):
        tree = _tree(forest, index)
        count = safe_moves(rules, tree.root_state, moves)
        if count == 0:
            count = legal_moves(rules, tree.root_state, moves)
        root = tree.nodes[ROOT]
        root.value = 0.0
        root.visits = 0
        root.proof = UNPROVEN
        root.parent = DISCARDED
        tree.used[0] = 1
        expand(tree, ROOT, moves, 1 if count == WINS_AT_ONCE else count)
        encode(rules, tree.root_state, forest.cells[index])


@kernel
def _grow_each(
    forest: Forest,
    rules: Rules,
    evaluator: Evaluator,
    selection: Selection,
    scratch: Scratch,
    simulations: int,
) -> None:
    for index in range(len(forest.nodes)):
        tree = _tree(forest, index)
        for _ in range(simulations):
            first = forest.firsts[index] or select_at_root(tree.nodes, selection)
            leaf = simulate_once(tree, first, ROOT, rules, evaluator, selection, scratch)[0]
            if tree.nodes[leaf].proof != UNPROVEN and is_solved(tree.nodes):
                break


@kernel
def _find_leaves(forest: Forest, rules: Rules, selection: Selection, scratch: Scratch) -> None:
    for index in range(len(forest.nodes)):
        tree = _tree(forest, index)
        first = forest.firsts[index] or select_at_root(tree.nodes, selection)
        forest.leaves[index] = descend(tree, first, rules, selection, scratch, True)
        encode(rules, scratch.state, forest.cells[index])


@kernel
def _back_up_leaves(forest: Forest, selection: Selection, logits: Buffer, values: Buffer) -> None:
    for index in range(len(forest.nodes)):
        set_priors(forest.nodes[index], forest.leaves[index], logits[index])
        back_up(forest.nodes[index], forest.leaves[index], -values[index], selection, ROOT, 1)


def grow_together(
    forest: Forest, model: SearchModel, rules: Rules, selection: Selection, scratch: Scratch
) -> None:
    """One simulation in every tree, with one call to the model."""
    _find_leaves(forest, rules, selection, scratch)
    wanted = forest.nodes["proof"][np.arange(len(forest.leaves)), forest.leaves] == UNPROVEN
    logits = np.zeros((len(wanted), model.game.move_count), np.float32)
    values = np.zeros(len(wanted), np.float32)
    if wanted.any():
        logits[wanted], values[wanted] = model.predict(forest.cells[wanted])
    _back_up_leaves(forest, selection, logits, values)


class BatchSearch:
    """Serves one thread. `heartbeat` is called often, and may raise to end the work."""

    def __init__(
        self,
        model: SearchModel | TwoPlayerGame[Any],
        simulations: int,
        rng: np.random.Generator,
        heartbeat: Callable[[], None],
        selection: Selection | None = None,
    ) -> None:
        """Given a game in place of a model, it judges by random playouts."""
        self._model = model if isinstance(model, SearchModel) else None
        self._game = model.game if isinstance(model, SearchModel) else model
        self._compiled = self._model.compiled() if self._model else None
        self._simulations = simulations
        self._rng = rng
        self._heartbeat = heartbeat
        self._selection = selection or (self._model.selection if self._model else PLAYOUT_SELECTION)
        self._rules = self._game.quick_rules
        self._check = self._game.watch_kernels()
        self._scratch = new_scratch(self._rules, rng)
        # Room for one expansion a simulation and some forced replies. A full tree stops growing.
        moves = self._rules.move_count + 1
        self._tree_size = moves + (simulations + 1) * min(moves, _MOST_CHILDREN)
        self._nodes = np.zeros((0, self._tree_size), NODE)

    def search(self, states: NDArray[np.int64], noise: Noise | None = None) -> Searched:
        """Search each row of `states`, none of which is a finished game."""
        forest, roots = self._planted(states, noise)
        self._grow(forest, self._simulations)
        children = roots.children
        counts = best_class(roots)
        best = np.where(counts, children["visits"] + children["value"] / 4, -np.inf).argmax(axis=1)
        # Every move gets its first visit for free, so that one says nothing about it.
        return harvest(roots, counts * (np.maximum(children["visits"] - 1, 0) + 1e-3), best)

    def _planted(self, states: NDArray[np.int64], noise: Noise | None) -> tuple[Forest, Roots]:
        if len(self._nodes) < len(states):
            self._nodes = np.zeros((len(states), self._tree_size), NODE)
        forest = new_forest(self._nodes[: len(states)], states, self._rules)
        _plant(forest, self._rules, self._scratch.moves)
        root_cells = forest.cells.copy()
        children = forest.nodes[:, 1 : 1 + self._rules.move_count]
        exists = np.arange(children.shape[1]) < forest.nodes["child_count"][:, [ROOT]]
        moves = np.where(exists, children["move"], 0)
        guesses = np.zeros(len(states), np.float32)
        if self._model and self._model.has_policy:
            logits, guesses = self._model.predict(root_cells)
            children["prior"] = self._priors(np.take_along_axis(logits, moves, 1), exists, noise)
        return forest, Roots(root_cells, guesses, children, moves, exists)

    def root_values(self, count: int) -> NDArray[np.float64]:
        """[positions, moves] of the last search, for the mover; −∞ where there is no move."""
        values = np.full((count, self._rules.move_count), -np.inf)
        for row, nodes in zip(values, self._nodes, strict=False):
            children = nodes[1 : 1 + nodes[ROOT]["child_count"]]
            # Among proven moves, the sooner win and the later loss come first.
            sign = (children["proof"] == LOST).astype(int) - (children["proof"] == WON)
            row[children["move"]] = children["value"] + _WORTH_OF_A_PLY * sign * children["plies"]
        return values

    def _priors(self, logits: Buffer, exists: Buffer, noise: Noise | None) -> Buffer:
        logits = np.where(exists, np.nan_to_num(logits, neginf=-1e9, posinf=1e9), -np.inf)
        priors = _shares(np.exp(logits - logits.max(axis=1, keepdims=True)))
        if noise is None:
            return priors
        dirichlet = _shares(
            (self._rng.gamma(noise.concentration, size=priors.shape) + 1e-30) * exists
        )
        return (1 - noise.share) * priors + noise.share * dirichlet

    def _grow(self, forest: Forest, simulations: int) -> None:
        if self._model and self._compiled is None:
            for _ in range(simulations):
                self._heartbeat()
                grow_together(forest, self._model, self._rules, self._selection, self._scratch)
                self._check()
            return
        trees = max(1, _SIMULATIONS_PER_HEARTBEAT // (simulations * self._game.cost))
        evaluator = self._compiled.evaluator if self._compiled else Evaluator(PLAYOUT)
        shared = self._rules, evaluator, self._selection, self._scratch
        for first in range(0, len(forest.nodes), trees):
            self._heartbeat()
            part = Forest._make(array[first : first + trees] for array in forest)
            _grow_each(part, *shared, simulations)
            self._check()


def _shares(weights: Buffer) -> Buffer:
    return weights / weights.sum(axis=1, keepdims=True)


def best_class(roots: Roots) -> Buffer:
    """The moves that count: the fastest proven wins, or else all but the proven losses."""
    children = roots.children
    standing = np.where(children["proof"] == LOST, -1, 0)
    standing = np.where(children["proof"] == WON, 2**15 - children["plies"].astype(int), standing)
    standing = np.where(roots.exists, standing, -2)
    return standing == standing.max(axis=1, keepdims=True)


def harvest(roots: Roots, weights: Buffer, best: Buffer) -> Searched:
    """`weights` become the policies, and `best` is each root's best child."""
    cells, guesses, children, moves, exists = roots
    rows = np.arange(len(cells))
    policies = np.zeros(moves.shape, np.float32)
    policies[np.nonzero(exists)[0], moves[exists]] = _shares(weights)[exists]
    values = children["value"][rows, best]
    return Searched(cells, policies, moves[rows, best].astype(int), values, guesses)
