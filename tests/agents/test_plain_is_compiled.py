"""Given the same evaluations, the plain algorithms and the compiled ones do exactly the same."""

import math
from random import Random

import numpy as np
import pytest

from agents import Budget, make_agent
from agents.jobs.heartbeat import no_heartbeat
from agents.jobs.pool import JobPool
from agents.learning.td.plain import examples, play_game
from agents.learning.td.settings import TdSettings
from agents.learning.td.trainer import TdTrainer
from agents.learning.trainer import Context
from agents.search.alphabeta.plain import AlphaBeta
from agents.search.alphabeta.plain_agents import MinimaxAgent, MinimaxSettings, RememberingAlphaBeta
from agents.search.mcts.proofs import ProvingSearch
from engines import make_game
from engines.two_player import WINS_AT_ONCE
from tests.engines.test_contract import compiled_view, random_game


class WithShortcuts:
    """A game as the kernels see it: a win at once is a result, and no move allows one."""

    player_count = 2

    def __init__(self, game):
        self.game, self.player, self.step = game, game.player, game.step

    def options(self, position):
        _, safe, count, _ = compiled_view(self.game, position)
        return safe[:count]

    def result(self, position):
        if (result := self.game.result(position)) is not None:
            return result
        count = compiled_view(self.game, position)[2]
        return {WINS_AT_ONCE: 1, 0: -1}[count] * self.player(position) if count < 1 else None


@pytest.mark.parametrize("spec", ["connect4", "connect3", "tictactoe"])
@pytest.mark.parametrize("seed", range(8))
def test_tree_search(spec, seed):
    game = make_game(spec)
    positions = random_game(game, seed)[0][:-1]
    position, agent = positions[seed * len(positions) // 8], make_agent(game, "alphazero")
    compiled = agent.final_analysis(position, Budget(400))

    def evaluate(position, moves):
        logits, values = agent.model.predict(compiled_view(game, position)[-1][None])
        weights = np.exp(logits[0, moves] - logits[0, moves].max())
        return game.player(position) * float(values[0]), (weights / weights.sum()).tolist()

    plain = ProvingSearch(WithShortcuts(game), agent.model.selection, Random(0), evaluate)
    plain.shares_proofs = False  # The kernels keep no table of positions.
    plain.plant(position, game.legal_moves(position))
    for _ in range(compiled.nodes):
        plain.simulate()
    found = {child.move: child for child in plain.root.children}
    for candidate in compiled.candidates:
        child = found[candidate.move]
        assert child.visits == candidate.visits
        assert game.player(position) * child.value == pytest.approx(2 * candidate.score.value - 1)
        assert (child.result is None) == (candidate.verdict is None)


@pytest.mark.parametrize(("spec", "depth"), [("connect4", 4), ("tictactoe", 7), ("burst", 3)])
@pytest.mark.parametrize("seed", range(4))
def test_alpha_beta(spec, depth, seed):
    game = make_game(spec)
    position = random_game(game, seed)[0][:-1][-1 - seed if spec != "burst" else 4 * seed + 6]

    def scores(agent):
        analysis = agent.final_analysis(position)
        return {c.move: (c.score.value, c.verdict) for c in analysis.candidates}, analysis.nodes

    compiled, _ = scores(make_agent(game, f"alphabeta:depth={depth}"))
    assert scores(make_agent(game, f"minimax:depth={depth}"))[0] == compiled
    for search in (AlphaBeta, RememberingAlphaBeta):
        pruning = type("Pruning", (MinimaxAgent,), {"search_type": search})
        assert (
            scores(pruning(game, MinimaxSettings(depth=depth), np.random.default_rng()))[0]
            == compiled
        )


class WithoutForcedMoves(WithShortcuts):
    """TD learns only where there is a choice. A player may then move twice in a row."""

    def __init__(self, game):
        self.game = game

    def player(self, position):
        return 1 if position == "before" else self.game.player(position)

    def options(self, position):
        return ["begin"] if position == "before" else super().options(position)

    def result(self, position):
        return None if position == "before" else super().result(position)

    def step(self, position, move):
        position = self.game.start() if move == "begin" else self.game.step(position, move)
        while self.result(position) is None and len(moves := self.options(position)) == 1:
            position = self.game.step(position, moves[0])
        return position

    def points(self, position):
        return 0

    def settle(self, position, rng, log):
        return position


class Tuples:
    """The compiled learner's tables, written out slowly."""

    def __init__(self, model):
        self.model, self.weights, self.updates = (
            model,
            model.weights.copy(),
            np.zeros_like(model.weights),
        )

    def places(self, position):
        cells = compiled_view(self.model.game, position)[-1]
        return self.model.table_starts[cells[-1]] + cells[:-1] @ self.model.place_values

    def values(self, afterstates, player):
        side = self.model.game.player
        return [
            player * side(each) * math.tanh(math.fsum(self.weights[self.places(each)]))
            for each in afterstates
        ]

    def learn(self, afterstate, player, target, rate):
        places, error = self.places(afterstate), target - self.values([afterstate], player)[0]
        step = (
            rate
            * error
            * player
            * self.model.game.player(afterstate)
            / ((self.updates[places] + 100) ** -0.5).sum()
        )
        for place in places:
            self.weights[place] += step * (self.updates[place] + 100) ** -0.5
            self.updates[place] += 1


@pytest.mark.parametrize(("trace_decay", "discount"), [(0, 1), (0.7, 0.9), (1, 1)])
def test_td(connect4, trace_decay, discount):
    usual = {
        "games": 6,
        "tuples": 10,
        "length": 4,
        "exploration": 0,
        "opening_plies": 0,
        "halving_step": 0,
    }
    settings = TdSettings(**usual, trace_decay=trace_decay, discount=discount)
    connect4.start = lambda: connect4.parse("1213")  # In a symmetric position, moves would tie.
    trainer = TdTrainer(connect4, settings, Context(1, JobPool(1), no_heartbeat, make_agent))
    model, game = trainer.model(), WithoutForcedMoves(connect4)
    model.weights[:] = np.random.default_rng(0).normal(0, 0.05, model.weights.shape)
    trainer.adopt(model)
    trainer.step(1)

    plain, rng = Tuples(model), Random(0)
    for _ in range(settings.games):
        turns = play_game(game, plain, "before", 0, rng, 100, [])
        for example in examples(game, turns, trace_decay, discount):
            plain.learn(*example, settings.learning_rate)
    assert np.abs(plain.weights - model.weights).max() > 0.02
    assert np.allclose(plain.weights, trainer.model().weights, atol=1e-5)
