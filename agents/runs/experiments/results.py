"""What an experiment found: each arm's last tests across its seeds, and the cross-play."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

import numpy as np

from agents.agent import SearchSettings
from agents.arena.matches import CASTING, Match
from agents.arena.results import solo_results, standings
from agents.catalog import AGENTS, trial_of
from agents.knowledge.trials import Trial
from agents.learning.trainer import Algorithm
from agents.runs.experiments.plan import Arm
from agents.runs.experiments.queue import Queue
from engines.support.errors import PlyscopeError
from engines.support.spec import format_spec
from engines.support.translation import tr


class Estimate(NamedTuple):
    """Over the seeds. With one seed, the error is not known."""

    mean: float
    stderr: float | None

    @classmethod
    def of(cls, values: Sequence[float]) -> "Estimate":
        spread = float(np.std(values, ddof=1) / len(values) ** 0.5) if len(values) > 1 else None
        return cls(float(np.mean(values)), spread)


@dataclass
class Results:
    final: dict[str, dict[str, Estimate]] = field(default_factory=dict)  # by arm and metric
    cross_play: dict[str, dict[str, Estimate]] = field(default_factory=dict)  # the row's score
    failures: dict[str, str] = field(default_factory=dict)
    # What those are the means of: by arm and seed, and by arm, other arm and seed.
    by_seed: dict[tuple[str, int], dict[str, float]] = field(default_factory=dict)
    matches: dict[tuple[str, str, int], float] = field(default_factory=dict)

    def add(self, arm: str, figures: Mapping[int, Mapping[str, float]]) -> None:
        """Some of an arm's final figures, by seed."""
        for seed, own in figures.items():
            self.by_seed.setdefault((arm, seed), {}).update(own)
        for name in dict.fromkeys(name for own in figures.values() for name in own):
            values = [own[name] for own in figures.values() if name in own]
            self.final[arm][name] = Estimate.of(values)

    def add_matches(self, arm: str, other: str, scores: Mapping[int, float]) -> None:
        self.matches |= {(arm, other, seed): score for seed, score in scores.items()}
        self.cross_play[arm][other] = Estimate.of(list(scores.values()))


def compare(queue: Queue, stop: threading.Event, workers: int | None = None) -> Results:
    """Each run's last model stands for it, not its best, so that forgetting is not hidden."""
    experiment, results = queue.experiment, Results(failures=dict(queue.failures))
    for arm in experiment.arms:
        results.final[arm.name], results.cross_play[arm.name] = {}, {}
        runs = {
            s: r for (name, s), r in queue.runs.items() if name == arm.name and queue.is_done(r)
        }
        last = {
            seed: {n: row[n] for n in ("seconds", *_compared(run.algorithm)) if n in row}
            for seed, run in runs.items()
            for row in run.log()[-1:]
        }
        results.add(arm.name, last)
    if trial := trial_of(experiment.game):
        _hold_trials(queue, trial, results, stop, workers)
        return results
    for arms in combinations(experiment.arms, experiment.game.player_count):
        try:
            scores = {
                seed: score
                for seed in experiment.seeds
                for score in _score(queue, arms, seed, stop, workers)
            }
        except PlyscopeError as error:
            results.failures[tr(" against ").join(arm.name for arm in arms)] = str(error)
            continue
        if scores and len(arms) == 1:
            results.add(arms[0].name, {seed: {"mean": mean} for seed, mean in scores.items()})
        elif scores:
            results.add_matches(arms[0].name, arms[1].name, scores)
            results.add_matches(arms[1].name, arms[0].name, {s: 1 - x for s, x in scores.items()})
    return results


def _hold_trials(
    queue: Queue, trial: Trial, results: Results, stop: threading.Event, workers: int | None
) -> None:
    experiment = queue.experiment
    game, size = experiment.game, experiment.terms.games
    for arm in experiment.arms:
        agents = {seed: _agent_of(queue, arm, seed) for seed in experiment.seeds}
        try:
            heard = {
                seed: trial.figures(CASTING, game, (agent, arm.liar), size, seed, stop, workers)
                for seed, agent in agents.items()
                if agent and not stop.is_set()
            }
        except PlyscopeError as error:
            results.failures[arm.name] = str(error)
            continue
        if heard and not stop.is_set():
            results.final[arm.name] = {}  # The trial's figures take the place of the tests'.
            results.add(arm.name, heard)


def _compared(algorithm: type[Algorithm]) -> list[str]:
    tests = [metric for metric in algorithm.test_metrics if not metric.is_relative]
    return [m.name for m in algorithm.metrics() if m in tests or m.is_compared]


def _score(
    queue: Queue, arms: Sequence[Arm], seed: int, stop: threading.Event, workers: int | None
) -> list[float]:
    """The first arm's, or nothing if a run is not done."""
    game, terms = queue.experiment.game, queue.experiment.terms
    specs = tuple(_agent_of(queue, arm, seed) for arm in arms)
    if not all(specs) or stop.is_set():
        return []
    match = Match(game, specs, terms.games, terms.opening_plies * (len(arms) > 1), seed)
    played = match.play(stop, workers=workers)
    return [
        standings(match, played)[0].record.score
        if len(arms) > 1
        else solo_results(match, played)[0].mean
    ]


def _agent_of(queue: Queue, arm: Arm, seed: int) -> str:
    run = queue.runs.get((arm.name, seed))
    if run is None or not (queue.is_done(run) and run.snapshots()):
        return arm.agent
    searches = issubclass(AGENTS.for_game(arm.algorithm, run.game).settings_type, SearchSettings)
    budget = {"simulations": queue.experiment.terms.simulations} if searches else {}
    return format_spec(arm.algorithm, {"model": str([*run.snapshots().values()][-1]), **budget})
