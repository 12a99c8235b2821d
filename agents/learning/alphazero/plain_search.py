"""AlphaZero's search in a plain game: many trees, whose leaves the network judges together."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from agents.jobs.heartbeat import Heartbeat
from agents.learning.players import Player
from agents.models.move_model import PolicyValueModel
from agents.search.mcts.proofs import ProvingSearch
from engines.game import Position


def search_together(
    model: PolicyValueModel,
    positions: Sequence[Position],
    simulations: int,
    rng: Random,
    heartbeat: Heartbeat,
    exploration: float = PolicyValueModel.selection.exploration,
    with_noise: Callable[[Sequence[float]], Sequence[float]] = list,
) -> list[ProvingSearch]:
    """A tree for each position. They grow in step, since one call evaluates a leaf of each."""
    game = model.game
    selection = model.selection._replace(exploration=exploration)
    trees = [ProvingSearch(game, selection, rng) for _ in positions]
    moves = [*map(game.options, positions)]
    for tree, position, own, (_, priors) in zip(
        trees, positions, moves, model.evaluate_all(positions, moves), strict=True
    ):
        tree.tries_each_root_move = 2 * len(own) <= simulations
        tree.plant(position, own)
        tree.root.set_priors(with_noise(priors))
    for _ in range(simulations):
        heartbeat()
        paths = [tree.select() for tree in trees]
        for tree, path in zip(trees, paths, strict=True):
            tree.expand(path[-1])
        leaves = [path[-1] for path in paths if path[-1].result is None]
        asked = (
            [leaf.position for leaf in leaves],
            [[c.move for c in leaf.children] for leaf in leaves],
        )
        answers = iter(model.evaluate_all(*asked) if leaves else ())
        for tree, path in zip(trees, paths, strict=True):
            value, priors = next(answers) if path[-1].result is None else (path[-1].result, ())
            path[-1].set_priors(priors)
            tree.back_up(path, value)
    return trees


def searching_player(
    model: PolicyValueModel, simulations: int, rng: np.random.Generator, heartbeat: Heartbeat
) -> Player:
    plain_rng = Random(int(rng.integers(2**63)))
    return lambda positions: [
        tree.ranked(tree.root)[0].move
        for tree in search_together(model, positions, simulations, plain_rng, heartbeat)
    ]
