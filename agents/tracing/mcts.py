"""Monte Carlo tree search, phase by phase. The search is that of `plain.py`, unchanged."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import Any, cast

from agents.search.mcts import expectation, plain, proofs
from agents.search.mcts.agent import MctsAgent
from agents.search.mcts.plain import Node, Puct
from agents.search.mcts.plain_agents import PlainTreeAgent
from agents.trace import Step, Trace, finite, number, term
from engines.game import CHANCE, ListableGame, Move, Position
from engines.support.translation import counted, tr, translatable

_SHOWN_CHOICES = 4
_UCB, _PUCT = "c·√(ln N / n)", "c·P·√(N + 1) / (n + 1)"
_PSEUDOCODE = """
    repeat for each simulation:
        s ← the root  # select
        while s has children:  # select
            s ← the child with most Q + U,  # select
                U = {bonus}  # select
                N: visits of s, n: of the child  # select
        give s its children  # expand
        v ← {value}  # evaluate
        for each node on the path:  # back
            n ← n + 1  # back
            Q ← Q + (v − Q) / n  # back
    play the move with most visits
"""


class _KeepsPlayouts:
    """A game that remembers the moves of its last playout."""

    def __init__(self, game: ListableGame[Any, Any]) -> None:
        self._game = game
        self.playout = list[Move]()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)

    def play_out(self, position: Position, rng: Random) -> float:
        steps = list(self._game.random_moves(position, rng))
        self.playout = [step.move for step in steps]
        return float(self._game.result(steps[-1].position if steps else position) or 0)


class MctsTrace(Trace):
    rounds_name = translatable("Simulation")
    has_end = False
    sources = (plain, proofs, expectation)
    game: ListableGame[Any, Any]

    def __init__(self, agent: MctsAgent | PlainTreeAgent, position: Position) -> None:
        super().__init__(agent.game, position)
        rng = Random(int(agent.rng.integers(2**63)))
        if isinstance(agent, PlainTreeAgent):
            self.search = agent.new_tree(rng)
        else:
            evaluate = agent.model.evaluate if agent.model else None
            self.search = proofs.ProvingSearch(self.game, agent.selection, rng, evaluate)
            self.about = tr(
                "This is the plain search with the agent's model and constants. The compiled one "
                "also passes through forced moves."
            )
        self._is_expecting = isinstance(self.search, expectation.ExpectingSearch)
        self._has_model = bool(getattr(agent, "model", None))
        self._keeper = _KeepsPlayouts(self.game)
        self.search.game = cast(ListableGame[Any, Any], self._keeper)  # It passes on all the rest.
        self.search.plant(position, self.game.options(position))
        # Values are shown for the root's player, or for the first where chance moves there.
        self._side = self.search.root.player or 1
        self._drawn = {self.search.root: self.root}
        self._draw_children([self.search.root])
        self.begin_here()
        self.pseudocode = _PSEUDOCODE.format(
            bonus=_PUCT if isinstance(self.search, Puct) else _UCB,
            value="the model's value of s" if self._has_model else "a random game's result",
        )

    def run(self) -> Iterator[Step]:
        search = self.search
        while True:
            root = [self._choice(child) for child in search.root.children]
            with self.following():
                path = search.select()
            self._draw_children(path[:-1])
            leaf = self._drawn[path[-1]]
            moves = self.moves_to(self._drawn[path[-1]])
            text = self._selected(path, moves)
            yield self.step("select", tr("Select"), text, leaf, self._sums(path))

            with self.following():
                search.expand(path[-1])
            self._draw_children(path[-1:])
            yield self.step("expand", tr("Expand"), self._expanded(path[-1]), leaf)

            self._keeper.playout = []
            with self.following():
                value = search.evaluate(path[-1])
            self._draw_children(path[-1:])
            yield self._evaluation(path[-1], self._side * value)

            before = path[1].visits, self._side * path[1].value
            with self.following():
                search.back_up(path, value)
            self._draw_children(path)
            record = {"path": moves, "value": self._side * value + 0.0, "root": root}
            text = tr("Each node on the path gets one more visit, and its Q moves to the new mean.")
            if self._is_expecting and any(node.player == CHANCE for node in path[:-1]):
                text += " " + tr("Where chance decides, Q is the sum of P·Q over the outcomes.")
            mean = self._mean(path[1], *before, self._side * value)
            yield self.step("back", tr("Back up"), text, leaf, mean, record=record)

    def figures(self, parent: Node, child: Node) -> dict[str, float | str]:
        if parent.player == CHANCE:
            return {"N": child.visits, "Q": self._side * child.value, "P": child.prior}
        q, u = self.search.q(parent, child), self.search.u(parent, child)
        prior = {"P": child.prior} if isinstance(self.search, Puct) else {}
        return {"N": child.visits, "Q": q, **prior, "U": u, "Q+U": q + u}

    def _draw_children(self, parents: Sequence[Node]) -> None:
        """A child's U depends on its parent's visits, so all of a parent's children change."""
        for parent in parents:
            for child in parent.children:
                if child not in self._drawn:
                    self._drawn[child] = self.add(self._drawn[parent], child.move)
                self.label(self._drawn[child], self.figures(parent, child))
        self.label(self.root, {"N": self.search.root.visits})

    def _choice(self, child: Node) -> dict[str, Any]:
        figures: Any = self._drawn[child].label.figures
        return {
            "move": self.game.move_text(child.move),
            "visits": child.visits,
            "q": finite(figures["Q"]),
            "u": finite(figures.get("U", 0)),
            "prior": child.prior,
        }

    def _selected(self, path: Sequence[Node], moves: Sequence[str]) -> str:
        text = tr(
            "From the root, take the move with the highest Q + U each time: {}.", " → ".join(moves)
        )
        passed = (c for node in path[:-1] if node.player != CHANCE for c in node.children)
        if self._is_expecting and any(c.visits and c.result is not None for c in passed):
            text += " " + tr("A move whose value is certain is passed over.")
        if any(node.player == CHANCE for node in path[:-1]):
            text += " " + tr("Chance draws its outcome.")
        return text

    def _sums(self, path: Sequence[Node]) -> list[str]:
        is_puct = isinstance(self.search, Puct)
        c = number(self.search.exploration)
        lines = [f"Q + {_PUCT if is_puct else _UCB}"]
        for parent, child in list(pairwise(path))[:_SHOWN_CHOICES]:
            shown = {name: number(x) for name, x in self.figures(parent, child).items()}
            if parent.player == CHANCE:
                terms = tr("drawn, with probability {}", shown["P"])
            elif math.isinf(self.search.u(parent, child)):
                terms = tr("not tried yet, so U = ∞")
                if is_puct:
                    terms = tr("at the root, each move is first tried once, so U = ∞")
            elif is_puct:
                bonus = f"{c}·{shown['P']}·√{parent.visits + 1} / {child.visits + 1}"
                terms = f"{shown['Q']} + {bonus} = {shown['Q+U']}"
            else:
                bonus = f"{c}·√(ln {parent.visits} / {child.visits})"
                terms = f"{shown['Q']} + {bonus} = {shown['Q+U']}"
            lines.append(f"{self.name_of(self._drawn[child])}:  {terms}")
        return lines

    def _expanded(self, leaf: Node) -> str:
        if leaf.result is not None:
            return tr("The result here is certain, so there is nothing to add.")
        return tr("The new position gets its children: {}.", counted(len(leaf.children), "move"))

    def _evaluation(self, leaf: Node, value: float) -> Step:
        node = self._drawn[leaf]
        playout = tuple(self._keeper.playout)
        side = self.game.presentation.player_name(self._side)
        if leaf.result is not None:
            text = tr("Its result is {} for {}.", number(value), side)
        elif self._has_model:
            text = tr("The model values the position at {} for {}.", number(value), side)
        else:
            text = tr(
                "A random game ends after {}, with the result {} for {}.",
                counted(len(playout), "move"),
                number(value),
                side,
            )
        phase = tr("Play out") if playout else tr("Evaluate")
        return self.step("evaluate", phase, text, node, [f"v = {number(value)}"], playout)

    def _mean(self, child: Node, visits: int, q: float, value: float) -> list[str]:
        name = self.name_of(self._drawn[child])
        now = self._side * child.value
        terms = f"{number(q)} + ({number(value)} − {term(q)}) / {visits + 1} = {number(now)}"
        if not math.isclose(q + (value - q) / (visits + 1), now, abs_tol=1e-9):
            terms = tr("a proof below replaces the result, and Q is now {}", number(now))
            if self._is_expecting:
                terms = tr("Q comes from the values below, and is now {}", number(now))
                return [f"{name}:  {terms}"]
        return ["Q ← Q + (v − Q) / n", f"{name}:  {terms}"]
