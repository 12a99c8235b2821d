"""How a learner is tested during a run: matches, skills, and mistakes against perfect play."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any

import numpy as np

from agents.catalog import agents_for
from agents.learning.batch.batch import random_actions
from agents.learning.batch.opponents import BatchAgent
from agents.learning.evaluation import (
    NOBODY,
    RANDOM,
    TESTING,
    Evaluation,
    Opponent,
    Tally,
    Test,
    TestGame,
    TestResult,
    half_random,
    mean_of,
    pair_means,
    share_of,
)
from agents.learning.matches import Rival, play_alone, play_matches
from agents.learning.players import Player, StatePlayer, alone, half_at_random, one_by_one
from agents.learning.trainer import Context, SearchRunSettings
from agents.runs.run import Run
from agents.runs.skills import skill_positions
from agents.runs.solved_positions import SolvedPosition, solved_positions
from agents.search.mcts.batch import BatchSearch
from engines.board.game import BoardGame
from engines.game import ListableGame, SolvableGame
from engines.plain_game import PythonGame
from engines.support.spec import parse_spec
from engines.two_player import TwoPlayerGame

_SEARCH_STEPS = 150_000  # moves in all the playouts of one test, which take about a second
_FEWEST_GAMES = 10
_COMPILED_LADDER_GAMES, _PLAIN_LADDER_GAMES = 300, 80
_MODELS_AT_ONCE = 3  # for one job, since a large table takes a good deal of memory
# What each stream of random numbers is for.
_OWN_MOVES, _FIXED, _SNAPSHOT, _ALONE = range(4)

_ladders: dict[tuple[Any, ...], list[Tally]] = {}


def evaluation_of(run: Run, context: Context) -> Evaluation:
    if own := run.algorithm.evaluation(run.game, run.settings, context):
        return own
    assert isinstance(run.game, ListableGame)
    kind = MatchEvaluation if run.game.player_count > 1 else SoloEvaluation
    return kind(run, run.game, context)


def opponents_of(game: ListableGame[Any, Any], games: int) -> dict[str, int]:
    """The fixed opponents, each with its number of games. The hardest is last.

    Without an estimate, `greedy` plays at random, so a small tree search takes its place. In
    Python its playouts are slow: a long game gets fewer test games, and a very long one none.
    """
    opponents = {RANDOM: games}
    if any(agent.name == "rules" for agent in agents_for(game)):
        return opponents | {"rules": games, "mcts:simulations=200": max(2, games // 2)}
    if _has_estimate(game):
        return opponents | {"greedy": games}
    if not isinstance(game, PythonGame):
        is_slow = isinstance(game, TwoPlayerGame) and game.is_interpreted
        return opponents if is_slow else opponents | {"mcts:simulations=100": games}
    # A side makes about a quarter of the longest game's moves, and a playout a third of them.
    steps = 1 + game.survey.longest**2 // 12
    fewest = max(16, 2 * game.survey.most_moves)
    simulations = max(fewest, min(100, _SEARCH_STEPS // (steps * games)))
    affordable = _SEARCH_STEPS / (simulations * steps)
    if affordable < _FEWEST_GAMES / 3:
        return opponents
    count = min(games, max(_FEWEST_GAMES, int(affordable)))
    return opponents | {f"mcts:simulations={simulations}": count}


def _has_estimate(game: ListableGame[Any, Any]) -> bool:
    if isinstance(game, PythonGame):
        return game.has_estimate
    if isinstance(game, BoardGame):
        return "estimate" in game.plain.functions
    if not isinstance(game, TwoPlayerGame):
        return False
    steps = game.random_moves(game.start(), Random(0))
    return any(game.estimate(p) for _, p in steps if game.result(p) is None)


class SoloEvaluation(Evaluation):
    def __init__(self, run: Run, game: ListableGame[Any, Any], context: Context) -> None:
        self._run = run
        self._game = game
        self._context = context

    def evaluate(self, test: Test) -> TestResult:
        """The best model plays afresh too, or one lucky test would keep it on top for ever."""
        games = self._play(test, test.model)
        leads = np.ones(1)
        points = np.array([each.result for each in games])
        if best := test.best_model():
            leads = points - [each.result for each in self._play(test, best)]
        return TestResult.of(mean_of("points", points), leads, {NOBODY: games})

    def _play(self, test: Test, model: Any) -> list[TestGame]:
        run = self._run
        rng = self._context.rng(test.step, TESTING)
        player = run.algorithm.player(model, run.settings, rng, self._context.heartbeat)
        return play_alone(self._game, player, test.games, rng)


class MatchEvaluation(Evaluation):
    is_rated = True

    def __init__(self, run: Run, game: ListableGame[Any, Any], context: Context) -> None:
        self._run = run
        self._game = game
        self._context = context
        self._opponents = opponents_of(game, run.settings.test_games)
        self._skills = skill_positions(game, context.heartbeat)
        self._solved = []
        if isinstance(game, SolvableGame):
            self._solved = solved_positions(game, context.heartbeat)
        self._searches = isinstance(run.settings, SearchRunSettings)
        for spec in self._opponents:
            context.make_agent(game, spec, 0).warm_up()

    def ladder(self) -> Sequence[Tally]:
        game = self._game
        settings = self._run.settings
        specs = [*self._opponents]
        games = min(_PLAIN_LADDER_GAMES, 2 * min(self._opponents.values()))
        if isinstance(game, TwoPlayerGame) and not game.is_interpreted:
            games = min(_COMPILED_LADDER_GAMES // game.cost, 15 * settings.test_games)
        if (key := (type(game), game.spec, game.fingerprint, games, *specs)) not in _ladders:
            rng = np.random.default_rng(0)
            tallies = []
            players = {spec: self._fixed(spec, rng) for spec in specs}
            pairs = [*pairwise(specs)]
            for spec in specs[1:]:
                players[half_random(spec)] = half_at_random(players[spec], players[RANDOM], rng)
                pairs += [(RANDOM, half_random(spec)), (half_random(spec), spec)]
            for first, second in pairs:
                (own,) = play_matches(game, players[first], [Rival(players[second], games, rng)])
                tallies.append(Tally.of(first, second, [each.result for each in own]))
            _ladders[key] = tallies
        return _ladders[key]

    def probe(self, step: int, model: Callable[[], Any]) -> dict[str, float]:
        if not (self._solved or self._skills):
            return {}
        player = self._alone(step, model())
        metrics = dict[str, float]()
        if self._solved:
            metrics |= self._mistakes("mistakes_alone" if self._searches else "mistakes", player)
        for name, positions in self._skills.items():
            metrics |= share_of(name, _share_right(player, positions), len(positions), 100)
        return metrics

    def evaluate(self, test: Test) -> TestResult:
        steps = [*test.others, *([] if test.best is None else [test.best])]
        groups: list[Sequence[Opponent]] = [[*self._opponents]]
        groups += [steps[n : n + _MODELS_AT_ONCE] for n in range(0, len(steps), _MODELS_AT_ONCE)]
        jobs = [partial(self._play, test, *each) for each in enumerate(groups)]
        with self._context.pool.running(jobs) as results:
            metrics = self.probe(test.step, lambda: test.model)
            if self._searches:
                metrics |= self._with_and_without_search(test)
            games = {rival: own for played in results() for rival, own in played.items()}
        for spec in self._opponents:
            metrics |= mean_of(f"vs_{parse_spec(spec)[0]}", pair_means(games[spec]))
        # Beating the untrained model says little. Each of the others counts alike.
        if past := [pair_means(games[step]) for step in steps if step and step in games]:
            fewest = min(map(len, past))
            metrics |= mean_of("vs_snapshots", np.concatenate([scores[:fewest] for scores in past]))
        is_challenged = test.best is not None and test.best in games
        leads = pair_means(games[test.best or 0]) - 0.5 if is_challenged else np.ones(1)
        return TestResult.of(metrics, leads, games)

    def _play(
        self, test: Test, number: int, opponents: Sequence[Opponent]
    ) -> dict[Opponent, list[TestGame]]:
        rivals: dict[Opponent, Rival] = {}
        for place, each in enumerate(opponents):
            if isinstance(each, str):
                rng = self._context.rng(test.step, TESTING, _FIXED, place)
                rivals[each] = Rival(self._fixed(each, rng), self._games_against(each, test), rng)
            elif model := test.load(each):
                rng = self._context.rng(test.step, TESTING, _SNAPSHOT, each)
                games = test.games if each == test.best else test.games_for_each_other
                rivals[each] = Rival(self._player(model, rng), games, rng)
        if not rivals:
            return {}
        player = self._player(test.model, self._context.rng(test.step, TESTING, _OWN_MOVES, number))
        return dict(zip(rivals, play_matches(self._game, player, [*rivals.values()]), strict=True))

    def _games_against(self, spec: str, test: Test) -> int:
        return max(2, self._opponents[spec] * test.games // self._run.settings.test_games)

    def _player(self, model: Any, rng: np.random.Generator) -> Player:
        return self._run.algorithm.player(model, self._run.settings, rng, self._context.heartbeat)

    def _alone(self, step: int, model: Any) -> Player:
        if self._searches:
            return alone(model, self._context.heartbeat)
        return self._player(model, self._context.rng(step, TESTING))

    def _fixed(self, spec: str, rng: np.random.Generator) -> Player:
        game, heartbeat = self._game, self._context.heartbeat
        agent = self._context.make_agent(game, spec, 0)
        agent.rng = rng
        if isinstance(game, TwoPlayerGame):
            if spec == RANDOM:
                return StatePlayer(game, lambda _, legal: random_actions(legal, rng))
            if isinstance(agent, BatchAgent):
                return StatePlayer(game, agent.choose_each)
            if simulations := agent.budget.simulations:
                search = BatchSearch(game, simulations, rng, heartbeat)
                return StatePlayer(game, lambda states, _: search.search(states).best_moves)
        return one_by_one(agent.choose, heartbeat)

    def _with_and_without_search(self, test: Test) -> dict[str, float]:
        rng = self._context.rng(test.step, TESTING, _ALONE)
        if self._solved:
            return self._mistakes("mistakes", self._player(test.model, rng))
        *_, hardest = self._opponents
        rival = Rival(self._fixed(hardest, rng), self._games_against(hardest, test), rng)
        (games,) = play_matches(self._game, self._alone(test.step, test.model), [rival])
        return mean_of("score_alone", pair_means(games))

    def _mistakes(self, name: str, player: Player) -> dict[str, float]:
        return share_of(name, 1 - _share_right(player, self._solved), len(self._solved), 100)


def _share_right(player: Player, solved: Sequence[SolvedPosition]) -> float:
    moves = player([each.position for each in solved])
    return float(np.mean([m in each.best_moves for m, each in zip(moves, solved, strict=True)]))
