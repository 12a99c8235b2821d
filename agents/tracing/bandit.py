"""A bandit, pull by pull. Each arm is a child of the root, as a move is in a tree search."""

import math
from collections.abc import Iterator
from typing import Any, ClassVar

import numpy as np

from agents.agent import Agent
from agents.learning.textbook import bandits
from agents.learning.textbook.bandits import Gambler
from agents.trace import Step, Trace, finite, number
from engines.support.translation import tr, translatable
from engines.textbook.bandit import Tallies

RUNS = 200
GREEDY, EPSILON, UCB = "greedy", "epsilon", "ucb"
TITLES = {GREEDY: translatable("Greedy"), EPSILON: translatable("ε-greedy"), UCB: "UCB"}
_PSEUDOCODE = """
    pull each arm once  # first
    repeat:
        {}  # choose
        {}  # choose
        pull a, and see the reward r  # pull
        n(a) ← n(a) + 1  # pull
        Q(a) ← Q(a) + (r − Q(a)) / n(a)  # pull
"""
_CHOICES = {
    GREEDY: ("a ← the arm with most Q,", "    or the first of equals"),
    EPSILON: ("a ← any arm, with probability ε,", "    and else the arm with most Q"),
    UCB: ("a ← the arm with most Q + U,", "    U = c·√(ln N / n)"),
}


class BanditTrace(Trace):
    """It shows the first run of one method. All three run many times, for their mean regret."""

    rounds_name = translatable("Pull")
    children_name = translatable("Bandit arm")
    has_end = False
    sources = (bandits,)
    method: ClassVar[str] = GREEDY
    dials: Any

    def __init__(self, agent: Agent, position: Tallies, dials: Any) -> None:
        super().__init__(agent.game, position)
        self.dials = dials
        self.arms = position.arms
        seed = int(agent.rng.integers(2**63))
        ways = {GREEDY: (0, 0), EPSILON: (self.dials.epsilon, 0), UCB: (0, self.dials.c)}
        self._gamblers = {
            name: Gambler(self.arms, RUNS, epsilon, c, np.random.default_rng(seed))
            for name, (epsilon, c) in ways.items()
        }
        self.regrets = {name: [0.0] for name in ways}  # the mean, after each number of pulls
        self.pseudocode = _PSEUDOCODE.format(*_CHOICES[self.method])
        self.about = tr(
            "Each arm pays 1 or nothing. The player does not know how often, and must find out."
        )
        for name in position.names:
            self.add(self.root, name)
        self._show()
        self.begin_here()

    def run(self) -> Iterator[Step]:
        own = self._gamblers[self.method]
        while True:
            with self.following():
                arms, explores = own.choose()
            node = self.root.children[arm := int(arms[0])]
            pulls, mean = int(own.n[0, arm]), float(own.q[0, arm])
            part = "choose" if pulls else "first"
            text = self._chosen(node.move, pulls, bool(explores[0]))
            yield self.step(part, tr("Choose"), text, node, self._sums() if pulls else ())

            with self.following():
                reward = int(own.pull(arms)[0])
            for name, gambler in self._gamblers.items():
                if gambler is not own:
                    gambler.pull(gambler.choose()[0])
                self.regrets[name].append(float(gambler.regret.mean()))
            self._show()
            record = {
                "arm": node.move,
                "reward": reward,
                "pulls": own.n[0].astype(int).tolist(),
                "q": own.q[0].tolist(),
                "u": [finite(bonus) for bonus in own.bonus()[0].tolist()],
                "regret": {name: regrets[-1] for name, regrets in self.regrets.items()},
            }
            terms = f"{number(mean)} + ({reward} − {number(mean)}) / {pulls + 1}"
            formula = [f"Q({node.move}) ← {terms} = {number(float(own.q[0, arm]))}"]
            text = (tr("Arm {} pays nothing.", node.move), tr("Arm {} pays 1.", node.move))[reward]
            yield self.step("pull", tr("Update"), text, node, formula, record=record)

    def _show(self) -> None:
        own = self._gamblers[self.method]
        rows = zip(own.n[0].tolist(), own.q[0].tolist(), own.bonus()[0].tolist(), strict=True)
        for node, (n, q, u) in zip(self.root.children, rows, strict=True):
            bonus = {"U": u, "Q+U": q + u} if self.method == UCB else {}
            self.label(node, {"n": n, "Q": q, **bonus})

    def _chosen(self, name: str, pulls: int, explores: bool) -> str:
        if not pulls:
            return tr("Arm {} has not been tried yet.", name)
        if explores:
            return tr("It explores, and draws arm {} at random.", name)
        return tr("Arm {} has the highest {}.", name, "Q + U" if self.method == UCB else "Q")

    def _sums(self) -> list[str]:
        own, lines = self._gamblers[self.method], []
        total = int(own.n[0].sum())
        c = number(self.dials.c)
        for node in self.root.children if self.method == UCB else ():
            n, q, _, urge = map(float, node.label.figures.values())
            if math.isfinite(urge):
                bonus = f"{c}·√(ln {total} / {n:.0f})"
                lines.append(f"{node.move}:  {number(q)} + {bonus} = {number(urge)}")
        return lines


class EpsilonTrace(BanditTrace):
    method = EPSILON


class UcbTrace(BanditTrace):
    method = UCB
