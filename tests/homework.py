"""Solutions as students write them: right ones in several styles, and the usual slips."""

MINIMAX = """
def minimax(game, position):
    result = game.result(position)
    if result is not None:
        return result
    values = [minimax(game, game.play(position, move)) for move in game.legal_moves(position)]
    return max(values) if game.player(position) == 1 else min(values)
"""
NEGAMAX = """
def minimax(game, position):
    return game.player(position) * negamax(game, position)

def negamax(game, position):
    me = game.player(position)
    if game.result(position) is not None:
        return me * game.result(position)
    best = float("-inf")
    for move in game.legal_moves(position):
        after = game.play(position, move)
        best = max(best, me * game.player(after) * negamax(game, after))
    return best
"""
REMEMBERING = """
known = {}

def minimax(game, position):
    if position not in known:
        known[position] = game.result(position)
        if known[position] is None:
            pick = max if game.player(position) > 0 else min
            moves = game.legal_moves(position)
            known[position] = pick(minimax(game, game.play(position, move)) for move in moves)
    return known[position]
"""
BY_DEPTH = """
def minimax(game, position, turn=None):
    turn = turn or game.player(position)
    if game.result(position) is not None:
        return game.result(position)
    values = [minimax(game, game.play(position, m), -turn) for m in game.legal_moves(position)]
    return max(values) if turn == 1 else min(values)
"""
SOFT = """
import math

def alphabeta(game, position, alpha, beta):
    if game.result(position) is not None:
        return game.result(position)
    if game.player(position) == 1:
        v = -math.inf
        for move in game.legal_moves(position):
            v = max(v, alphabeta(game, game.play(position, move), alpha, beta))  # max
            alpha = max(alpha, v)
            if v >= beta:
                break
        return v
    v = math.inf
    for move in game.legal_moves(position):
        v = min(v, alphabeta(game, game.play(position, move), alpha, beta))  # min
        beta = min(beta, v)
        if v <= alpha:
            break
    return v
"""
HARD = """
def alphabeta(game, position, alpha, beta):
    if game.result(position) is not None:
        return game.result(position)
    is_max = game.player(position) == 1
    for child in [game.play(position, move) for move in game.legal_moves(position)]:
        score = alphabeta(game, child, alpha, beta)
        if is_max:
            if score >= beta:
                return beta
            alpha = max(alpha, score)
        else:
            if score <= alpha:
                return alpha
            beta = min(beta, score)
    return alpha if is_max else beta
"""
NEGA_BETA = """
def alphabeta(game, position, alpha, beta):
    return search(game, position, alpha, beta, 1)

def search(game, position, alpha, beta, side):
    if game.result(position) is not None:
        return side * game.result(position)
    if game.player(position) != side:
        return -search(game, position, -beta, -alpha, -side)
    for move in game.legal_moves(position):
        alpha = max(alpha, search(game, game.play(position, move), alpha, beta, side))
        if alpha >= beta:
            break
    return alpha
"""
TABLE = """
inner, known = alphabeta, {}

def alphabeta(game, position, alpha, beta):
    if position in known:
        return known[position]
    value = inner(game, position, alpha, beta)
    if alpha < value < beta:
        known[position] = value
    return value
"""
EXPECTIMAX = """
from engines import CHANCE

def expectimax(game, position):
    if game.result(position) is not None:
        return game.result(position)
    values = [expectimax(game, game.play(position, move)) for move in game.legal_moves(position)]
    if game.player(position) == CHANCE:
        return sum(p * v for p, v in zip(game.chances(position), values))
    return max(values) if game.player(position) == 1 else min(values)
"""
LOOPING = """
def expectimax(game, position):
    value, best = game.result(position), None
    if value is not None:
        return value
    if game.is_chance(position):
        total = 0
        for index, move in enumerate(game.legal_moves(position)):
            total += game.chances(position)[index] * expectimax(game, game.play(position, move))
        return total
    for move in game.legal_moves(position):
        value = game.player(position) * expectimax(game, game.play(position, move))
        best = value if best is None or value > best else best
    return game.player(position) * best
"""
UCT = """
import math, random

class Node:
    def __init__(self, game, position, parent=None):
        self.position, self.parent, self.children = position, parent, {}
        self.untried = list(game.legal_moves(position))
        self.n, self.w = 0, 0

def uct(game, position, simulations, c, playout):
    root = Node(game, position)
    for _ in range(simulations):
        node = root
        while not node.untried and node.children:
            sign = game.player(node.position)
            def urge(child):
                return sign * child.w / child.n + c * math.sqrt(math.log(node.n) / child.n)
            node = max(node.children.values(), key=urge)
        if node.untried:
            move = node.untried.pop(0)
            node.children[move] = Node(game, game.play(node.position, move), node)
            node = node.children[move]
        result = playout(node.position)
        while node:
            node.n += 1
            node.w += result
            node = node.parent
    return {move: child.n for move, child in root.children.items()}
"""
UCT_BY_TABLES = """
from collections import defaultdict
from math import inf, log, sqrt

def uct(game, position, simulations, c, playout):
    n, q, seen = defaultdict(int), defaultdict(float), {position}

    def simulate(s):
        if game.result(s) is not None:
            return game.result(s)
        if s not in seen:
            seen.add(s)
            return playout(s)
        moves = game.legal_moves(s)
        total = sum(n[s, a] for a in moves)
        a = max(moves, key=lambda a: q[s, a] + c * sqrt(log(total) / n[s, a]) if n[s, a] else inf)
        value = simulate(game.play(s, a))
        n[s, a] += 1
        q[s, a] += (game.player(s) * value - q[s, a]) / n[s, a]
        return value

    for _ in range(simulations):
        simulate(position)
    return {a: n[position, a] for a in game.legal_moves(position)}
"""
VALUES = """
def value_iteration(world, gamma):
    v = {s: 0 for s in world.states}
    while True:
        new = {}
        for s in world.states:
            qs = [sum(p * (r + gamma * v[t]) for p, t, r in world.outcomes(s, a))
                  for a in world.actions(s)]
            new[s] = max(qs, default=0)
        change = max(abs(new[s] - v[s]) for s in v)
        v = new
        if change < 1e-6:
            return v
"""
IN_PLACE = """
from collections import defaultdict

def value_iteration(world, gamma):
    v = defaultdict(float)
    for _ in range(1000):
        for s in filter(world.actions, world.states):
            v[s] = max(
                sum(p * r + p * gamma * v[t] for p, t, r in world.outcomes(s, a))
                for a in world.actions(s)
            )
    return v
"""
WITH_NUMPY = """
import numpy as np

def value_iteration(world, gamma):
    n = len(world.states)
    P, R = np.zeros((n, 4, n)), np.zeros((n, 4))
    for i, s in enumerate(world.states):
        for j, a in enumerate(world.actions(s)):
            for p, t, r in world.outcomes(s, a):
                P[i, j, world.states.index(t)] += p
                R[i, j] += p * r
    v = np.zeros(n)
    while np.abs((new := (R + gamma * P @ v).max(axis=1)) - v).max() > 1e-6:
        v = new
    return dict(zip(world.states, new))
"""
Q = """
import random

def q_learning(world, q, episodes, alpha, gamma, epsilon):
    def choose(s):
        if random.random() < epsilon:
            return random.choice(world.actions(s))
        return max(world.actions(s), key=lambda a: q[s, a])

    for _ in range(episodes):
        s, done = world.reset(), False
        while not done:
            a = choose(s)
            t, r, done = world.step(a)
            later = 0 if done else max(q[t, b] for b in world.actions(t))
            q[s, a] += alpha * (r + gamma * later - q[s, a])
            s = t
"""
OWN_TABLE = """
import numpy as np

def q_learning(world, q, episodes, alpha, gamma, epsilon):
    table = {s: np.zeros(4) for s in world.states}
    for _ in range(episodes):
        s = world.reset()
        while actions := world.actions(s):
            best = np.flatnonzero(table[s] == table[s].max())
            i = np.random.randint(4) if np.random.rand() < epsilon else np.random.choice(best)
            t, r, _ = world.step(actions[i])
            table[s][i] = (1 - alpha) * table[s][i] + alpha * (r + gamma * table[t].max())
            s = t
    for s in world.states:
        q.update({(s, a): table[s][i] for i, a in enumerate(world.actions(s))})
"""
CHOOSING_AHEAD = """
import random

def q_learning(world, q, episodes, alpha, gamma, epsilon):
    def choose(s):
        actions = sorted(world.actions(s), key=lambda a: (q[s, a], random.random()))
        return random.choice(actions[:-1]) if random.random() < epsilon else actions[-1]

    for _ in range(episodes):
        a = choose(s := world.reset())
        while a:
            t, r, done = world.step(a)
            b = None if done else choose(t)
            target = r + gamma * max([q[t, each] for each in world.actions(t)], default=0)
            q[s, a] = q[s, a] + alpha * (target - q[s, a])
            s, a = t, b
    return q
"""


def changed(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


RIGHT = {
    "minimax": {
        "plain": MINIMAX,
        "negamax": NEGAMAX,
        "remembering": REMEMBERING,
        "copying": changed(
            MINIMAX, "game.play(position", "game.play(__import__('copy').deepcopy(position)"
        ),
    },
    "alphabeta": {
        "soft": SOFT,
        "soft, strict": changed(SOFT, ">=", ">", "<=", "<"),
        "hard": HARD,
        "hard, strict": changed(HARD, ">=", ">", "<=", "<"),
        "negamax": NEGA_BETA,
        "negamax, strict": changed(NEGA_BETA, ">=", ">"),
        "remembering": SOFT + TABLE,
    },
    "expectimax": {
        "plain": EXPECTIMAX,
        "loops": LOOPING,
        "cached": changed(EXPECTIMAX, "def ", "import functools\n@functools.cache\ndef "),
    },
    "uct": {
        "nodes": UCT,
        "shuffled": changed(
            UCT,
            *("pop(0)", "pop(random.randrange(len(node.untried)))"),
            *("key=urge", "key=lambda child: (urge(child), random.random())"),
        ),
        "tables": UCT_BY_TABLES,
        "one playout for an end": changed(
            UCT,
            "result = playout(node.position)",
            "result = node.w / node.n if node.n else playout(node.position)",
        ),
        "the root first": changed(UCT_BY_TABLES, "{position}", "set()"),
    },
    "value_iteration": {"plain": VALUES, "in place": IN_PLACE, "numpy": WITH_NUMPY},
    "q_learning": {"plain": Q, "own table": OWN_TABLE, "choosing ahead": CHOOSING_AHEAD},
}
WRONG = {
    "minimax": {
        "max for both": changed(MINIMAX, "min(values)", "max(values)"),
        "sides swapped": changed(MINIMAX, "== 1", "== -1"),
        "0 is no result": changed(MINIMAX, "result is not None", "result"),
        "always alternates": BY_DEPTH,
        "starts from 0": changed(NEGAMAX, 'float("-inf")', "0"),
        "three moves only": changed(MINIMAX, "moves(position)", "moves(position)[:3]"),
        "whole numbers": changed(MINIMAX, "return result", "return int(result)"),
        "a small infinity": changed(NEGAMAX, 'float("-inf")', "-999"),
        "a larger infinity": changed(NEGAMAX, 'float("-inf")', "-999_999_999"),
        "for the mover": changed(NEGAMAX, "game.player(position) * negamax", "negamax"),
        "returns in the loop": changed(NEGAMAX, "    return best", "        return best"),
    },
    "alphabeta": {
        "max for both": changed(SOFT, "game.player(position) == 1", "True"),
        "never cuts": changed(SOFT, "break", "pass"),
        "0 is no result": changed(SOFT, " is not None", ""),
        "beta stays": changed(SOFT, "beta = min(beta, v)", "pass"),
        "no deep cuts": changed(
            SOFT,
            *("alpha, beta))  # max", "v, math.inf))"),
            *("alpha, beta))  # min", "-math.inf, v))"),
        ),
        "cuts the wrong way": changed(SOFT, "v <= alpha", "v >= alpha"),
        "window swapped": changed(SOFT, "alpha, beta))  # min", "beta, alpha))"),
        "window not turned": changed(NEGA_BETA, "-beta, -alpha", "-alpha, -beta"),
        "remembers bounds": SOFT + changed(TABLE, "alpha < value < beta", "True"),
        "backwards": changed(SOFT, "legal_moves(position)", "legal_moves(position)[::-1]"),
    },
    "expectimax": {
        "plain mean": changed(EXPECTIMAX, "p * v for", "v / len(values) for"),
        "divides again": changed(EXPECTIMAX, "p * v for", "p * v / len(values) for"),
        "chance is min": changed(EXPECTIMAX, "== CHANCE", "== 'chance'"),
        "no min": changed(EXPECTIMAX, "min(values)", "max(values)"),
        "likeliest only": changed(
            EXPECTIMAX,
            "sum(p * v for p, v in zip(game.chances(position), values))",
            "max(zip(game.chances(position), values))[1]",
        ),
        "overwrites the sum": changed(LOOPING, "total +=", "total ="),
    },
    "uct": {
        "max for both": changed(UCT, "sign * child.w", "child.w"),
        "the child's side": changed(UCT, "sign * child.w", "game.player(child.position) * child.w"),
        "sum for mean": changed(UCT, "child.w / child.n", "child.w"),
        "no bonus": changed(UCT, "+ c *", "+ 0 *"),
        "no root": changed(UCT, "math.sqrt", ""),
        "no log": changed(UCT, "math.log", ""),
        "the root's N": changed(UCT, "log(node.n)", "log(root.n)"),
        "its own c": changed(UCT, "+ c *", "+ 1.4 *"),
        "last result only": changed(UCT, "node.w += result", "node.w = result"),
        "one level": changed(UCT, "if node.untried:", "if node.untried and node is root:"),
        "only the sign": changed(UCT, "+= result", "+= (result > 0) - (result < 0)"),
        "one too few": changed(UCT, "range(simulations)", "range(1, simulations)"),
        "keeps its tree": changed(
            UCT,
            *("playout):", "playout, roots=[]):"),
            *("root = Node(game, position)", "roots.append(Node(game, position)); root = roots[0]"),
        ),
        "returns wins": changed(UCT, "move: child.n", "move: child.w"),
        "tables, max for both": changed(UCT_BY_TABLES, "game.player(s) * value", "value"),
    },
    "value_iteration": {
        "no discount": changed(VALUES, "gamma * v[t]", "v[t]"),
        "discounts the reward": changed(VALUES, "(r + gamma * v[t])", "gamma * (r + v[t])"),
        "no probabilities": changed(VALUES, "p * (r", "(r"),
        "mean for max": changed(VALUES, "max(qs, default=0)", "sum(qs) / 4"),
        "starts from 0": changed(VALUES, "max(qs, default=0)", "max([0, *qs])"),
        "no abs": changed(VALUES, "abs(", "("),
        "its own value": changed(VALUES, "gamma * v[t]", "gamma * v[s]"),
        "a hundred sweeps": changed(IN_PLACE, "1000", "100"),
    },
    "q_learning": {
        "sarsa": changed(
            CHOOSING_AHEAD, "max([q[t, each] for each in world.actions(t)], default=0)", "q[t, b]"
        ),
        "no discount": changed(Q, "gamma * later", "later"),
        "keeps the old value": changed(Q, "later - q[s, a]", "later"),
        "no rate": changed(Q, "alpha * (", "("),
        "its own state": changed(Q, "max(q[t, b]", "max(q[s, b]"),
        "never explores": changed(Q, "< epsilon", "< 0"),
        "epsilon turned round": changed(Q, "< epsilon", "> epsilon"),
        "explores one way": changed(Q, "random.choice(world.actions(s))", "world.actions(s)[0]"),
        "never the last action": changed(
            Q, "choice(world.actions(s))", "choice(world.actions(s)[:-1])"
        ),
        "stays in its state": changed(Q, "            s = t\n", ""),
        "forgets the exit": changed(Q, "0 if done else ", ""),
    },
}
