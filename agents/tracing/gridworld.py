"""A gridworld's tables, update by update. Each cell is a child of the root."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from agents.agent import Agent
from agents.learning.textbook import tables
from agents.learning.textbook.tables import Moved, QTable, Updated, Values, best_actions
from agents.trace import Step, Trace, TreeNode, number, term
from engines.support.translation import counted, tr, translatable
from engines.textbook.grids import ACTIONS, ARROWS, CLIFF_REWARD, World
from engines.textbook.gridworld import Gridworld, Walk

POLICY = "π"  # a cell's figure that holds its arrows
SETTLED, LONGEST_EPISODE = 1e-6, 5_000
_MOST_SWEEPS, _RECENT = 500, 100  # to find a policy; and the episodes of a mean
_FAINT = 0.001  # an eligibility that is no longer shown


def arrows_of(q: Mapping[str, float]) -> str:
    """None while all four actions are equally good."""
    best = best_actions(dict(q))
    return "".join(ARROWS[action] for action in best) if len(best) < len(ACTIONS) else ""


def direction_word(action: str) -> str:
    return (tr("up"), tr("down"), tr("left"), tr("right"))[ACTIONS.index(action)]


class GridTrace(Trace):
    children_name = translatable("Cell")
    sources = (tables,)
    game: Gridworld
    dials: Any

    def __init__(self, agent: Agent, position: Walk, dials: Any) -> None:
        super().__init__(agent.game, position)
        world = self.game.world(position)
        self.dials = dials
        self.world = World(world.grid, self.dials.step_reward, self.dials.slip)
        self.rng = Random(int(agent.rng.integers(2**63)))
        self.cells = {s: self.add(self.root, s, position) for s in world.grid.floors}
        self.v = self.first_values()
        for s in self.cells:
            self.show(s)
        self.begin_here()

    def first_values(self) -> Values:
        return dict.fromkeys(self.cells, 0.0) | self.world.grid.exits

    def show(self, s: str) -> None:
        self.label(self.cells[s], {"V": self.v[s]})

    def name_of(self, node: TreeNode) -> str:
        return node.move or ""

    def moves_to(self, node: TreeNode) -> list[str]:
        return [node.move] if node.parent else []

    @property
    def walker(self) -> str:
        """The cell that it stands in, if there is one."""
        return ""


class ValueIterationTrace(GridTrace):
    rounds_name = translatable("Sweep")
    pseudocode = """
        V(s) ← 0, but an exit has its number
        repeat until no value changes:
            for each cell s, from the old values:  # backup
                Q(s, a) ← Σ P(s′ | s, a)·(r + γ·V(s′))  # backup
                V(s) ← max Q(s, a)  # backup
    """

    def __init__(self, agent: Agent, position: Walk, dials: Any) -> None:
        super().__init__(agent, position, dials)
        self.about = tr("Each cell shows its value V, and an arrow for its best move.")

    def run(self) -> Iterator[Step]:
        change = SETTLED
        while change >= SETTLED:
            old = dict(self.v)
            backups = tables.sweep(self.world, self.v, self.dials.gamma)
            for left in reversed(range(len(self.cells))):
                with self.following():
                    s, q = next(backups)
                self.label(self.cells[s], {"V": self.v[s], POLICY: arrows_of(q)})
                text = tr(
                    "The value of {} becomes that of its best move: {}.", s, number(self.v[s])
                )
                record, is_last = None, False
                if not left:
                    change = max(abs(self.v[each] - old[each]) for each in self.cells)
                    record = {"values": {c: self.v[c] for c in self.cells}, "change": change}
                    is_last = change < SETTLED
                    text = tr("In this sweep, no value changed by more than {}.", number(change))
                    text = tr("The values have settled.") if is_last else text
                formula = [self._sum(old, s, action, q[action]) for action in ACTIONS]
                formula += [f"V({s}) ← {number(self.v[s])}"]
                if any(each.has_fallen for a in ACTIONS for each in self.world.outcomes(s, a)):
                    formula += [tr("Each first number is the mean reward, with any fall.")]
                node = self.cells[s]
                yield self.step("backup", tr("Update"), text, node, formula, (), record, is_last)

    def _sum(self, v: Values, s: str, action: str, total: float) -> str:
        outcomes = self.world.outcomes(s, action)
        gamma = number(self.dials.gamma)
        reward = sum(each.chance * each.reward for each in outcomes)
        terms = " + ".join(f"{number(p)}·{term(v[s2])}" for p, s2, *_ in outcomes)
        return f"{ARROWS[action]}  {number(reward)} + {gamma}·({terms}) = {number(total)}"


class _EpisodeTrace(GridTrace):
    rounds_name = translatable("Episode")
    has_end = False

    @abstractmethod
    def episode(self, s: str) -> Iterator[Moved | Updated]: ...

    @abstractmethod
    def entry(self, moved: Moved) -> tuple[str, str]:
        """How the formula writes the entry that is updated, and what s′ is worth."""

    @abstractmethod
    def table(self) -> dict[str, Any]:
        """What it has learned so far, for JSON."""

    def show_changes(self, moved: Moved) -> None:
        self.show(moved.s)

    def run(self) -> Iterator[Step]:
        self._arrivals: list[str] = []
        returns = []
        while True:
            events = self.episode(self.root.position.at)
            total = 0.0
            for length in range(1, LONGEST_EPISODE + 1):
                with self.following():
                    moved = next(events)
                assert isinstance(moved, Moved)
                self._arrivals.append(moved.s2)
                node = self.cells[moved.s]
                self.show_changes(moved)
                yield self.step("act", tr("Act"), self._told(moved), node)
                with self.following():
                    updated = next(events)
                assert isinstance(updated, Updated)
                self.show_changes(moved)
                worth = self.world.grid.exits.get(moved.s2)
                total, record = total + moved.r + (worth or 0), None
                text = tr("{} moves a share α of the way to its target.", self.entry(moved)[0])
                if worth is not None or length == LONGEST_EPISODE:
                    returns.append(total)
                    record = {"moves": length, "return": total} | self.table()
                    text = self._ended(length, returns, worth is not None)
                formula = self._formula(moved, updated)
                yield self.step("update", tr("Update"), text, node, formula, record=record)
                if record:
                    break

    @property
    def walker(self) -> str:
        """Each move takes two steps."""
        return self._arrivals[(self.at - 1) // 2] if self.at else str(self.root.position.at)

    def _told(self, moved: Moved) -> str:
        word = direction_word(moved.a)
        parts = [
            tr("In {}, it explores, and chooses {}.", moved.s, word)
            if moved.explored
            else tr("In {}, it chooses {}.", moved.s, word)
        ]
        if moved.went != moved.a:
            parts += [tr("It slips, and goes {}.", direction_word(moved.went))]
        if self.world.going(moved.s, moved.went).has_fallen:
            parts += [tr("It falls, gets r = {}, and is back at the start.", number(CLIFF_REWARD))]
        else:
            parts += [tr("It gets r = {}, and is in {}.", number(moved.r), moved.s2)]
        if moved.a2 and moved.s2 in self.cells:
            parts += [tr("Its next move will be {}.", direction_word(moved.a2))]
        return " ".join(parts)

    @staticmethod
    def _ended(length: int, returns: list[float], is_out: bool) -> str:
        text = tr("The episode is cut off after {}.", counted(length, "move"))
        if is_out:
            text = tr(
                "The episode ends after {}, and its rewards sum to {}.",
                *(counted(length, "move"), number(returns[-1])),
            )
        if len(returns) >= _RECENT:
            mean = round(sum(returns[-_RECENT:]) / _RECENT, 2)
            text += " " + tr("The mean of the last {} is {}.", _RECENT, number(mean))
        return text

    def _formula(self, moved: Moved, updated: Updated) -> list[str]:
        (entry, later) = self.entry(moved)
        (old, worth, new) = updated
        later = later if moved.s2 in self.cells else f"V({moved.s2})"
        alpha, gamma = number(self.dials.alpha), number(self.dials.gamma)
        target = moved.r + self.dials.gamma * worth
        return [
            f"{tr('target')} = r + γ·{later}",
            f"    = {number(moved.r)} + {gamma}·{term(worth)} = {number(target)}",
            f"{entry} ← {number(old)} + {alpha}·({number(target)} − {term(old)})",
            f"    = {number(new)}",
        ]


class TdZeroTrace(_EpisodeTrace):
    pseudocode = """
        V(s) ← 0, but an exit has its number
        repeat for each move of each episode:
            a ← the policy's move in s  # act
            make a, and see r and s′  # act
            target ← r + γ·V(s′)  # update
            V(s) ← V(s) + α·(target − V(s))  # update
            s ← s′
    """

    def __init__(self, agent: Agent, position: Walk, dials: Any) -> None:
        self._best: QTable = {}
        super().__init__(agent, position, dials)
        self.about = tr(
            "The walker follows the arrows or, with probability ε, goes anywhere. It learns what "
            "each cell is worth if it walks like that."
        )

    def show(self, s: str) -> None:
        self._best = self._best or self._solved()
        arrows = arrows_of(self._best[s]) * (self.dials.epsilon < 1)
        self.label(self.cells[s], {"V": self.v[s], POLICY: arrows})

    def _solved(self) -> QTable:
        """A faint discount makes it take the shortest of equally good ways."""
        v = self.first_values()
        best = QTable()
        gamma = self.dials.gamma * (1 - SETTLED)
        for _ in range(_MOST_SWEEPS):
            old = dict(v)
            best = dict(tables.sweep(self.world, v, gamma))
            if max(abs(v[s] - old[s]) for s in v) < tables.EQUAL:
                break
        return best

    def policy(self, s: str) -> tuple[str, bool]:
        return tables.epsilon_greedy(self._best[s], self.dials.epsilon, self.rng)

    def episode(self, s: str) -> Iterator[Moved | Updated]:
        alpha, gamma = self.dials.alpha, self.dials.gamma
        return tables.td_0(self.world, s, self.v, self.policy, alpha, gamma, self.rng)

    def entry(self, moved: Moved) -> tuple[str, str]:
        return f"V({moved.s})", f"V({moved.s2})"

    def table(self) -> dict[str, Any]:
        return {"values": {s: self.v[s] for s in self.cells}}


class TdLambdaTrace(TdZeroTrace):
    pseudocode = """
        repeat for each move of each episode:
            make the policy's move; see r and s′  # act
            e ← γ·λ·e in every cell; e(s) ← 1  # act
            δ ← r + γ·V(s′) − V(s)  # update
            V ← V + α·δ·e in every cell  # update
            s ← s′
    """

    def __init__(self, agent: Agent, position: Walk, dials: Any) -> None:
        self._e: Values = {}
        super().__init__(agent, position, dials)

    def episode(self, s: str) -> Iterator[Moved | Updated]:
        numbers = self.dials.alpha, self.dials.gamma, self.dials.decay
        return tables.td_lambda(self.world, s, self.v, self._e, self.policy, *numbers, self.rng)

    def show_changes(self, moved: Moved) -> None:
        for s, node in self.cells.items():
            figures = node.label.figures
            if (e := self._e.get(s, 0)) >= _FAINT or "e" in figures:
                kept = {"V": self.v[s], POLICY: figures[POLICY]}
                self.label(node, kept | ({"e": e} if e >= _FAINT else {}))
            elif abs(self.v[s] - float(figures["V"])) > _FAINT / 10:
                self.show(s)


class QLearningTrace(_EpisodeTrace):
    pseudocode = """
        repeat for each move of each episode:
            choose a in s, ε-greedily by Q  # act
            make a, and see r and s′  # act
            target ← r + γ·max Q(s′, a′)  # update
            Q(s, a) ← Q(s, a) + α·(target − Q(s, a))  # update
            s ← s′
    """

    def __init__(self, agent: Agent, position: Walk, dials: Any) -> None:
        self.q: QTable = {}
        super().__init__(agent, position, dials)
        self.about = tr("Each triangle shows Q for the move in its direction.")

    def show(self, s: str) -> None:
        self.q = self.q or {each: dict.fromkeys(ACTIONS, v) for each, v in self.v.items()}
        figures = {ARROWS[action]: value for action, value in self.q[s].items()}
        self.label(self.cells[s], {**figures, POLICY: arrows_of(self.q[s])})

    def episode(self, s: str) -> Iterator[Moved | Updated]:
        numbers = self.dials.alpha, self.dials.gamma, self.dials.epsilon
        return tables.q_learning(self.world, s, self.q, *numbers, self.rng)

    def entry(self, moved: Moved) -> tuple[str, str]:
        return f"Q({moved.s}, {ARROWS[moved.a]})", f"max Q({moved.s2}, a′)"

    def table(self) -> dict[str, Any]:
        return {"q": {s: dict(self.q[s]) for s in self.cells}}


class SarsaTrace(QLearningTrace):
    pseudocode = """
        repeat for each move of each episode:
            make a, and see r and s′  # act
            choose a′ in s′, ε-greedily by Q  # act
            target ← r + γ·Q(s′, a′)  # update
            Q(s, a) ← Q(s, a) + α·(target − Q(s, a))  # update
            s ← s′, a ← a′
    """

    def episode(self, s: str) -> Iterator[Moved | Updated]:
        numbers = self.dials.alpha, self.dials.gamma, self.dials.epsilon
        return tables.sarsa(self.world, s, self.q, *numbers, self.rng)

    def entry(self, moved: Moved) -> tuple[str, str]:
        return super().entry(moved)[0], f"Q({moved.s2}, {ARROWS[moved.a2]})"
