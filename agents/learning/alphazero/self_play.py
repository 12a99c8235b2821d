"""A batch of games that a model plays against itself in lockstep, and what they teach."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.jobs.heartbeat import no_heartbeat
from agents.learning.alphazero.environment import Played
from agents.learning.alphazero.settings import AlphaZeroSettings
from agents.learning.openings import play_opening
from agents.learning.returns import lambda_return
from agents.models.evaluator import new_scratch
from agents.models.model import SearchModel
from agents.search.mcts.batch import BatchSearch, Noise, Searched
from engines.compiled import Buffer, kernel
from engines.support.tensor_file import Tensors
from engines.two_player import ONGOING, Rules, play


class _Round(NamedTuple):
    """One move in each of the games that were still going."""

    games: NDArray[np.int64]
    searched: Searched
    moves: NDArray[np.int64]
    results: NDArray[np.int64]


@kernel
def _play_each(rules: Rules, states: Buffer, moves: Buffer, results: Buffer) -> None:
    for game in range(len(states)):
        results[game] = play(rules, states[game], moves[game])


def self_play(
    model: SearchModel,
    settings: AlphaZeroSettings,
    count: int,
    rng: np.random.Generator,
    heartbeat: Callable[[], None] = no_heartbeat,
) -> Played:
    game, rules = model.game, model.game.rules
    selection = model.selection._replace(exploration=settings.exploration)
    search = BatchSearch(model, settings.simulations, rng, heartbeat, selection)
    noise = Noise(settings.noise, settings.noise_alpha)

    states = np.tile(game.state(game.start()), (count, 1))
    moves = np.zeros((count, game.max_plies), np.int64)
    scratch = new_scratch(rules, rng)
    wanted = rng.integers(min(settings.opening_plies, game.max_plies // 2) + 1, size=count)
    plies = np.array(
        [play_opening(rules, scratch, *row) for row in zip(states, wanted, moves, strict=True)]
    )

    rounds = []
    games = np.arange(count)
    while len(games):
        searched = search.search(states, noise)
        temperatures = settings.temperature * (1 - plies[games] / settings.cooling_plies)
        chosen = _sample_moves(searched, temperatures, rng)
        results = np.zeros(len(games), np.int64)
        _play_each(rules, states, chosen, results)
        rounds.append(_Round(games, searched, chosen, results))
        moves[games, plies[games]] = chosen
        plies[games] += 1
        games, states = games[results == ONGOING], states[results == ONGOING]
    return Played(_examples(rounds, count, settings), moves[0, : plies[0]].tolist())


def _sample_moves(searched: Searched, temperatures: Buffer, rng: np.random.Generator) -> Buffer:
    """In proportion to visits ** (1 / temperature), by the Gumbel-max trick."""
    with np.errstate(divide="ignore"):
        preferences = np.log(searched.policies)
    drawn = preferences + np.abs(temperatures[:, None]) * rng.gumbel(size=preferences.shape)
    return np.where(temperatures > 0, drawn.argmax(axis=1), searched.best_moves)


def _examples(rounds: list[_Round], count: int, settings: AlphaZeroSettings) -> Tensors:
    """Walk the games backwards, blending each search's value with what came after it."""
    later_targets = np.zeros(count)  # for the player who moved next
    parts = []
    for games, searched, moves, results in reversed(rounds):
        followed = np.where(results == ONGOING, -later_targets[games], results)
        trust = np.full(len(games), settings.trace_decay)
        if settings.trace_decay < 1:
            trust[moves != searched.best_moves] = 0  # That game went on from a lesser move.
        targets = lambda_return(searched.values, followed, trust, settings.discount)
        later_targets[games] = targets
        parts.append((searched.cells, searched.policies, targets.astype(np.float32)))
    cells, policies, values = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
    return {"cells": cells, "policies": policies, "values": values}
