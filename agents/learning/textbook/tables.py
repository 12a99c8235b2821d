"""Value iteration, TD, SARSA and Q-learning in a gridworld (Sutton and Barto 2018).

Each one changes its table in place, and yields what it has just done. An exit keeps its own
number as its value.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple, TypeAlias

from engines.textbook.grids import ACTIONS, World

Values: TypeAlias = dict[str, float]  # V(s), by the cell's name
QTable: TypeAlias = dict[str, dict[str, float]]  # Q(s, a)
EQUAL = 1e-9  # Values that differ by less are a tie.


class Backup(NamedTuple):
    s: str
    q: dict[str, float]


class Moved(NamedTuple):
    s: str
    a: str
    explored: bool
    went: str  # It differs from `a` after a slip.
    r: float
    s2: str
    a2: str = ""  # for SARSA


class Updated(NamedTuple):
    old: float
    later: float  # what s′ is taken to be worth
    new: float


def look_ahead(world: World, v: Values, s: str, gamma: float) -> dict[str, float]:
    """Q(s, a) = Σ P(s′ | s, a)·(r + γ·V(s′)), for each action a."""
    return {
        a: sum(p * (r + gamma * v[s2]) for p, s2, r, _ in world.outcomes(s, a)) for a in ACTIONS
    }


def sweep(world: World, v: Values, gamma: float) -> Iterator[Backup]:
    """One round of value iteration. It reads only the values of the round before."""
    old = dict(v)
    for s in world.grid.floors:
        q = look_ahead(world, old, s, gamma)
        v[s] = max(q.values())
        yield Backup(s, q)


def best_actions(q: dict[str, float], tie: float = EQUAL) -> list[str]:
    best = max(q.values())
    return [a for a, value in q.items() if value >= best - tie]


def epsilon_greedy(q: dict[str, float], epsilon: float, rng: Random) -> tuple[str, bool]:
    """Any action with probability ε, and else a best one. Also says whether it explored."""
    explored = rng.random() < epsilon
    return rng.choice(ACTIONS if explored else best_actions(q)), explored


def td_0(
    world: World,
    s: str,
    v: Values,
    policy: Callable[[str], tuple[str, bool]],
    alpha: float,
    gamma: float,
    rng: Random,
) -> Iterator[Moved | Updated]:
    """One episode. It learns what a fixed policy is worth."""
    while s not in world.grid.exits:
        a, explored = policy(s)
        went, (_, s2, r, _) = world.sample(s, a, rng)
        yield Moved(s, a, explored, went, r, s2)
        old, later = v[s], v[s2]
        v[s] = old + alpha * (r + gamma * later - old)
        yield Updated(old, later, v[s])
        s = s2


def td_lambda(
    world: World,
    s: str,
    v: Values,
    e: Values,
    policy: Callable[[str], tuple[str, bool]],
    alpha: float,
    gamma: float,
    decay: float,
    rng: Random,
) -> Iterator[Moved | Updated]:
    """Like TD(0), but each error also reaches earlier cells, by their eligibility e."""
    e.clear()
    while s not in world.grid.exits:
        a, explored = policy(s)
        went, (_, s2, r, _) = world.sample(s, a, rng)
        for earlier in e:
            e[earlier] *= gamma * decay
        e[s] = 1
        yield Moved(s, a, explored, went, r, s2)
        old, later = v[s], v[s2]
        delta = r + gamma * later - old
        for earlier in e:
            v[earlier] += alpha * delta * e[earlier]
        yield Updated(old, later, v[s])
        s = s2


def q_learning(
    world: World, s: str, q: QTable, alpha: float, gamma: float, epsilon: float, rng: Random
) -> Iterator[Moved | Updated]:
    """One episode. Its target takes the best next action, whatever is really done next."""
    while s not in world.grid.exits:
        a, explored = epsilon_greedy(q[s], epsilon, rng)
        went, (_, s2, r, _) = world.sample(s, a, rng)
        yield Moved(s, a, explored, went, r, s2)
        old = q[s][a]
        later = max(q[s2].values())
        q[s][a] = old + alpha * (r + gamma * later - old)
        yield Updated(old, later, q[s][a])
        s = s2


def sarsa(
    world: World, s: str, q: QTable, alpha: float, gamma: float, epsilon: float, rng: Random
) -> Iterator[Moved | Updated]:
    """One episode. Its target takes the action that is really done next."""
    a, explored = epsilon_greedy(q[s], epsilon, rng)
    while s not in world.grid.exits:
        went, (_, s2, r, _) = world.sample(s, a, rng)
        a2, explores = epsilon_greedy(q[s2], epsilon, rng)
        yield Moved(s, a, explored, went, r, s2, a2)
        old, later = q[s][a], q[s2][a2]
        q[s][a] = old + alpha * (r + gamma * later - old)
        yield Updated(old, later, q[s][a])
        s, a, explored = s2, a2, explores
