"""The search behind each move of self-play: compiled for a board, and in Python otherwise."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.jobs.heartbeat import Heartbeat
from agents.learning.alphazero.plain_search import search_together
from agents.learning.alphazero.settings import AlphaZeroSettings, LoopSettings
from agents.learning.batch.batch import Indices, TurnBatch
from agents.learning.batch.compiled import CompiledBatch
from agents.learning.batch.plain import PlainBatch
from agents.models.model import Floats, SearchModel
from agents.models.move_model import PolicyValueModel
from agents.search.mcts.batch import BatchSearch, Noise
from agents.search.mcts.gumbel import GumbelSearch
from engines.support.tensor_file import Tensors


class Found(NamedTuple):
    """Each array has a row for each game."""

    seen: Tensors  # what the network is given of the position
    plies: Indices  # of the game so far
    policies: Floats  # each action's share of the visits
    best: Indices
    values: NDArray[np.float64]  # what the best action gains for the mover, in the network's unit
    guesses: Floats | None = None  # the network's own values, before the search
    teaches_policy: bool = True


class CompiledSearch:
    def __init__(
        self,
        model: SearchModel,
        settings: AlphaZeroSettings,
        rng: np.random.Generator,
        heartbeat: Heartbeat,
    ) -> None:
        self._settings = settings
        self._rng = rng
        selection = model.selection._replace(exploration=settings.exploration)
        kind = GumbelSearch if settings.root_search == "gumbel" else BatchSearch
        self._full = kind(model, settings.simulations, rng, heartbeat, selection)
        self._quick = BatchSearch(
            model, max(2, settings.simulations // 4), rng, heartbeat, selection
        )

    def __call__(self, batch: TurnBatch, games: Indices) -> Found:
        """A quick search for some moves is playout cap randomisation (Wu 2019)."""
        settings, core = self._settings, batch.core
        assert isinstance(core, CompiledBatch)
        is_full = self._rng.random() < settings.full_share
        noise = Noise(settings.noise, settings.noise_alpha) if is_full else None
        cells, policies, best, values, guesses = (self._full if is_full else self._quick).search(
            core.states[games], noise
        )
        return Found({"inputs": cells}, core.plies[games], policies, best, values, guesses, is_full)


class PlainSearch:
    def __init__(
        self,
        model: PolicyValueModel,
        settings: LoopSettings,
        rng: np.random.Generator,
        heartbeat: Heartbeat,
    ) -> None:
        self._model = model
        self._settings = settings
        self._rng = rng
        self._heartbeat = heartbeat
        self._chance = Random(int(rng.integers(2**63)))

    def __call__(self, batch: TurnBatch, games: Indices) -> Found:
        model, settings, core = self._model, self._settings, batch.core
        assert isinstance(core, PlainBatch)
        seen = core.look(games)
        positions = [core.position(game) for game in games.tolist()]
        trees = search_together(
            model,
            positions,
            settings.simulations,
            self._chance,
            self._heartbeat,
            settings.exploration,
            self._with_noise,
        )
        policies = np.zeros(seen.legal.shape, np.float32)
        best = np.zeros(len(games), np.int64)
        values = np.zeros(len(games))
        for row, (game, tree) in enumerate(zip(games.tolist(), trees, strict=True)):
            root = tree.root
            actions = dict(zip(model.game.options(root.position), core.slots(game), strict=True))
            first = tree.ranked(root)[0]
            # Only moves of the best class count: proven wins, else all but proven losses.
            for child in root.children:
                if tree.standing(root, child) == tree.standing(root, first):
                    policies[row, actions[child.move]] += child.visits + 1e-3
            best[row] = actions[first.move]
            values[row] = root.player * (first.value - model.game.points(root.position))
        policies /= policies.sum(axis=1, keepdims=True)
        inputs = {"inputs": seen.inputs, "legal": seen.legal}
        return Found(inputs, core.plies(games), policies, best, values / model.observer.scale)

    def _with_noise(self, priors: Sequence[float]) -> list[float]:
        noise = self._rng.dirichlet([self._settings.noise_alpha] * len(priors)).tolist()
        share = self._settings.noise
        return [prior + share * (each - prior) for prior, each in zip(priors, noise, strict=True)]
