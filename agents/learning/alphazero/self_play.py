"""A batch of games that a model plays to their end with its search, and what they teach."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from agents.jobs.heartbeat import Heartbeat, no_heartbeat
from agents.learning.alphazero.searches import CompiledSearch, Found, PlainSearch
from agents.learning.alphazero.settings import AlphaZeroSettings, LoopSettings
from agents.learning.batch.batch import Batch, Indices, Step, TurnBatch
from agents.learning.batch.build import make_batch
from agents.learning.batch.compiled import CompiledBatch
from agents.learning.batch.opponents import Opponents
from agents.learning.openings import WeakSpots
from agents.learning.replay_buffer import joined
from agents.learning.returns import lambda_return
from agents.models.board_observer import BoardObserver
from agents.models.model import Floats, Model, SearchModel
from agents.models.move_model import PolicyValueModel
from agents.models.observer import AnyObserver
from engines.game import Move
from engines.support.tensor_file import Tensors


class Played(NamedTuple):
    examples: Tensors  # a row for each position: what the network sees, `policies` and `values`
    one_game: Sequence[Move]
    openings: Sequence[Any]
    batch: Batch | None  # with opponents, for its report


class _Round(NamedTuple):
    """One move in each of the games that were still going."""

    games: Indices
    players: Indices
    found: Found
    actions: Indices
    step: Step


def self_play(
    model: Model[Any],
    settings: LoopSettings,
    count: int,
    rng: np.random.Generator,
    opponents: Opponents | None = None,
    heartbeat: Heartbeat = no_heartbeat,
    weak_spots: WeakSpots | None = None,
) -> Played:
    search: Callable[[TurnBatch, Indices], Found]
    observer: AnyObserver
    if isinstance(model, SearchModel) and isinstance(settings, AlphaZeroSettings):
        search = CompiledSearch(model, settings, rng, heartbeat)
        observer = BoardObserver(model.game)
        restarts = int(settings.restart_share * count)
    else:
        assert isinstance(model, PolicyValueModel)
        search = PlainSearch(model, settings, rng, heartbeat)
        observer = model.observer
        restarts = 0
    batch = make_batch(observer, replace(settings, games=count), opponents, weak_spots)
    batch.begin(rng)

    def play_out(games: Indices) -> list[_Round]:
        rounds = []
        while len(games):
            players = batch.players(games)
            found = search(batch, games)
            actions = _drawn_actions(found, settings, rng)
            step = batch.play(games, batch.moves_of(games, actions), rng)
            rounds.append(_Round(games, players, found, actions, step))
            games = games[~step.is_over]
        return rounds

    fresh, restarted = np.split(batch.every, [count - restarts])
    rounds = play_out(fresh)
    examples = _examples(rounds, count, settings, observer.scale)
    one_game = batch.example_game
    if restarts and isinstance(batch.core, CompiledBatch):
        batch.core.branch(restarted, *_misjudged(rounds[::-1], examples["values"], restarts, rng))
        examples = joined([examples, _examples(play_out(restarted), count, settings, 1)])
    return Played(examples, one_game, [*batch.core.openings.latest], batch if opponents else None)


def _drawn_actions(found: Found, settings: LoopSettings, rng: np.random.Generator) -> Indices:
    """Draw moves in proportion to visits ** (1 / temperature), by the Gumbel-max trick."""
    temperatures = settings.temperature * (1 - found.plies / settings.cooling_plies)
    with np.errstate(divide="ignore"):
        preferences = np.log(found.policies)
    drawn = preferences + np.abs(temperatures[:, None]) * rng.gumbel(size=preferences.shape)
    return np.where(temperatures > 0, drawn.argmax(axis=1), found.best)


def _examples(rounds: list[_Round], count: int, settings: LoopSettings, scale: float) -> Tensors:
    """Walk the games backwards, blending each search's value with what came after it."""
    later = np.zeros(count)  # each game's next target, for the first player
    parts = []
    for games, players, found, actions, step in reversed(rounds):
        followed = step.rewards / scale + players * later[games]
        trust = np.full(len(games), settings.trace_decay)
        if settings.trace_decay < 1:
            trust[actions != found.best] = 0  # That game went on from a lesser move.
        targets = lambda_return(found.values, followed, trust, settings.discount)
        later[games] = players * targets
        policies = found.policies * found.teaches_policy  # Zeros give no loss.
        parts.append(found.seen | {"policies": policies, "values": targets.astype(np.float32)})
    return joined(parts)


def _misjudged(
    rounds: list[_Round], targets: Floats, count: int, rng: np.random.Generator
) -> tuple[Indices, Indices]:
    """Draw games and plies, by the squared gap between the network's value and the target.

    Models are not asked about forced moves, so they cannot misjudge those.
    """
    found = [each.found for each in rounds]
    guesses = np.concatenate([each.guesses for each in found if each.guesses is not None])
    has_choice = np.concatenate([(each.policies != 1).all(axis=1) for each in found])
    weights = has_choice * np.nan_to_num(targets - guesses).astype(float) ** 2 + 1e-9
    drawn = rng.choice(len(weights), count, p=weights / weights.sum())
    games = np.concatenate([each.games for each in rounds])
    return games[drawn], np.concatenate([each.plies for each in found])[drawn]
