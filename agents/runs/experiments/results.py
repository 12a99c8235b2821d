"""What an experiment found: each arm's last tests across its seeds, and the cross-play."""

import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from agents.agent import SearchSettings
from agents.arena.matches import CASTING, Match
from agents.arena.results import solo_results, standings
from agents.catalog import AGENTS, make_agent, trial_of
from agents.exploit.exploiter import require_two_players, victim_of
from agents.exploit.losses import lost_games
from agents.jobs.heartbeat import Interrupted, interrupt_if_set
from agents.knowledge.trials import Trial
from agents.runs.experiments.folder import is_done
from agents.runs.experiments.plan import Arm, Experiment
from agents.runs.experiments.queue import Queue
from agents.runs.run import Run
from engines.support.errors import PlyscopeError
from engines.support.settings import Value
from engines.support.spec import format_spec
from engines.support.translation import tr

# The pairs grow as the square of the arms. Beyond this many, each arm plays only a few opponents.
_MOST_IN_FULL_CROSS_PLAY = 16
_FEW_OPPONENTS = 4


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
    opponents: list[str] = field(default_factory=list)  # the arms that every arm plays
    swept: dict[str, dict[str, Value]] = field(default_factory=dict)  # by arm and setting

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
    experiment = queue.experiment
    results = Results(failures=dict(queue.failures))
    compared = [name for run in queue.runs.values() for name in _compared(run)]
    for arm in experiment.arms:
        results.final[arm.name] = {}
        results.cross_play[arm.name] = {}
        results.swept[arm.name] = _swept_values(queue, arm)
        last = {
            run.seed: {n: row[n] for n in ("seconds", *compared) if n in row}
            for run in filter(is_done, queue.runs_of(arm))
            for row in run.log()[-1:]
        }
        results.add(arm.name, last)
    if trial := trial_of(experiment.game):
        _hold_trials(queue, trial, results, stop, workers)
        return results
    for arm in experiment.arms if experiment.terms.exploiter_games else ():
        try:
            results.add(arm.name, _losses_to_an_exploiter(queue, arm, stop))
        except PlyscopeError as error:
            results.failures[arm.name] = str(error)
    results.opponents = _opponents(experiment)
    for arms in combinations(experiment.arms, experiment.game.player_count):
        if len(arms) > 1 and not any(arm.name in results.opponents for arm in arms):
            continue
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


def _swept_values(queue: Queue, arm: Arm) -> dict[str, Value]:
    """An arm that does not sweep a setting has a value for it too, if its learner knows it."""
    values: dict[str, Value] = {"agent": arm.agent, "liar": arm.liar}
    if runs := queue.runs_of(arm):
        values = runs[0].stored_settings()
        values |= {"algorithm": arm.algorithm, "preset": arm.preset, "steps": values["iterations"]}
    values |= arm.label.swept
    return {name: values[name] for name in queue.experiment.swept if name in values}


def _opponents(experiment: Experiment) -> list[str]:
    """Choose whom many arms play: the agents that do not learn, and then evenly spaced learners."""
    if len(experiment.arms) <= _MOST_IN_FULL_CROSS_PLAY:
        return [arm.name for arm in experiment.arms]
    chosen = [arm.name for arm in experiment.arms if arm.agent][:_FEW_OPPONENTS]
    learners = [arm.name for arm in experiment.arms if not arm.agent]
    places = np.linspace(0, len(learners) - 1, _FEW_OPPONENTS - len(chosen))
    return chosen + [learners[round(place)] for place in places]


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


def _losses_to_an_exploiter(
    queue: Queue, arm: Arm, stop: threading.Event
) -> dict[int, dict[str, float]]:
    """The percentage of games that each seed's model loses to the exploiter.

    They are other games than any that the arm trained on.
    """
    game = require_two_players(queue.experiment.game)
    games = queue.experiment.terms.exploiter_games
    figures = {}
    heartbeat = partial(interrupt_if_set, stop)
    with suppress(Interrupted):
        for seed in queue.experiment.seeds:
            if spec := _agent_of(queue, arm, seed):
                rng = np.random.default_rng(seed)
                victim = victim_of(make_agent(game, spec, seed), rng, heartbeat)
                lost = lost_games(game, victim, games, rng, heartbeat)
                figures[seed] = {"exploited": 100 * len(lost) / games}
    return figures


def _compared(run: Run) -> list[str]:
    tests = [metric for metric in run.algorithm.test_metrics if not metric.is_relative]
    return [m.name for m in run.metrics() if m in tests or m.is_compared]


def _score(
    queue: Queue, arms: Sequence[Arm], seed: int, stop: threading.Event, workers: int | None
) -> list[float]:
    """The first arm's, or nothing if a run is not done."""
    game, terms = queue.experiment.game, queue.experiment.terms
    specs = tuple(_agent_of(queue, arm, seed) for arm in arms)
    if not all(specs) or stop.is_set():
        return []
    match = Match(game, specs, terms.games, terms.opening_plies if len(arms) > 1 else 0, seed)
    played = match.play(stop, workers=workers)
    return [
        standings(match, played)[0].record.score
        if len(arms) > 1
        else solo_results(match, played)[0].mean
    ]


def _agent_of(queue: Queue, arm: Arm, seed: int) -> str:
    run = queue.runs.get((arm.name, seed))
    if run is None or not (is_done(run) and run.snapshots()):
        return arm.agent
    searches = issubclass(
        AGENTS.for_game(name := run.algorithm.agent_name(), run.game).settings_type, SearchSettings
    )
    budget = {"simulations": queue.experiment.terms.simulations} if searches else {}
    return format_spec(name, {"model": str([*run.snapshots().values()][-1]), **budget})
