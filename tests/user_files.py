"""Games and agents as a student would write them, and files as other programs do."""

from pathlib import Path

SAMPLES = Path(__file__).with_name("samples")


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


# No optional method at all, and moves whose text holds a space.
NIM = """
from engines import PlainGame

class Nim(PlainGame):
    def start(self, seed=0):
        return (3, 4, 5), 1
    def player(self, position):
        return position[1]
    def legal_moves(self, position):
        return [(heap, n) for heap, size in enumerate(position[0]) for n in range(1, size + 1)]
    def play(self, position, move):
        heaps = list(position[0])
        heaps[move[0]] -= move[1]
        return tuple(heaps), -position[1]
    def result(self, position):
        return None if any(position[0]) else -position[1]
"""

PIG = """
from engines import CHANCE, PlainGame

class Pig(PlainGame):
    \"""First to the goal.\"""
    goal = 20
    all_moves = ("roll", "hold")
    def start(self, seed=0):
        return (0, 0, 0, 1, False)
    def player(self, position):
        return CHANCE if position[4] else position[3]
    def legal_moves(self, position):
        return (1, 2, 3, 4, 5, 6) if position[4] else ("roll", "hold")
    def play(self, position, move):
        a, b, total, mover, _ = position
        if move == "roll":
            return a, b, total, mover, True
        if move == "hold":
            return a + total * (mover == 1), b + total * (mover == -1), 0, -mover, False
        return (a, b, 0, -mover, False) if move == 1 else (a, b, total + move, mover, False)
    def result(self, position):
        a, b, total, mover, _ = position
        return mover if (a if mover == 1 else b) + total >= self.goal else None
    def features(self, position):
        return list(position)
"""

# One player: 3 points for sure, or a bet that pays 10 with probability 0.4.
BET = """
from engines import CHANCE, PlainGame

class Bet(PlainGame):
    player_count = 1
    def start(self, seed=0):
        return "choose"
    def player(self, position):
        return CHANCE if position == "bet" else 1
    def legal_moves(self, position):
        return ["won", "lost"] if position == "bet" else ["safe", "bet"]
    def chances(self, position):
        return {"lost": 0.6, "won": 0.4}
    def play(self, position, move):
        return move
    def result(self, position):
        return {"safe": 3, "won": 10, "lost": 0}.get(position)
    def features(self, position):
        return [position == "bet"]
"""

FIRST = "def choose(game, position):\n    return game.legal_moves(position)[0]\n"


def broken(source, old, new):
    assert old in source
    return source.replace(old, new)


MARGIN = """
from engines import PlainGame

class Pick(PlainGame):
    # The first player chooses how the game goes on, and each way has its length and its result.
    ways = {"quick": (1, 1), "slow": (5, 9), "short": (2, -4), "long": (8, -4)}

    def start(self, seed=0):
        return "", 0

    def player(self, position):
        return -1 if position[1] % 2 else 1

    def legal_moves(self, position):
        return ["on"] if position[0] else list(self.ways)

    def play(self, position, move):
        return position[0] or move, position[1] + 1

    def result(self, position):
        length, points = self.ways.get(position[0], (None, None))
        return points if position[1] == length else None
"""

# A table learner, as docs/own-learners.md has it in more words.
Q_LEARNING = """
import random

def learn_table(game, q, rate=0.5):
    while True:
        for _ in range(200):
            position = game.start()
            while game.result(position) is None:
                move = random.choice(game.legal_moves(position))
                after, me = game.play(position, move), game.player(position)
                if (result := game.result(after)) is None:
                    best = max(q[after, reply] for reply in game.legal_moves(after))
                    result = game.player(after) * best
                q[position, move] += rate * (me * result - q[position, move])
                position = after
        yield {"size": len(q)}
"""

# It plays legal moves and changes a weight. Tests put their own lines in place of `pass`.
LOOP = """
import torch

def learn(games, network, start=0):
    count = start
    while True:
        seen = games.observe()
        scores, values = network(seen.inputs)
        actions = scores.masked_fill(~seen.legal, -1e9).argmax(dim=1)
        pass
        games.step(actions)
        next(network.parameters()).data += 0.001
        count += 1
        yield {"count": count}
"""

NETWORK = """
import math
from torch import nn

class Net(nn.Module):
    def __init__(self, spec, units):
        super().__init__()
        self.body = nn.Sequential(nn.Flatten(), nn.Linear(math.prod(spec.shape), units), nn.ReLU())
        self.policy, self.value = nn.Linear(units, spec.actions), nn.Linear(units, 1)

    def forward(self, inputs):
        summary = self.body(inputs)
        return self.policy(summary), self.value(summary)[:, 0]

def network(spec, units=64):
    return Net(spec, units)
"""
