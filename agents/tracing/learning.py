"""TD(λ) and Q-learning, update by update, on a table of their own. No model is changed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from agents.agent import Agent
from agents.learning.dqn import formulas
from agents.learning.players import longest_game
from agents.learning.td import plain
from agents.learning.td.plain import Turn, examples, play_game, standing, td_update
from agents.models.model import SearchModel
from agents.trace import Step, Trace, TreeNode, number, term
from engines.game import ListableGame, Move, Position
from engines.support.translation import counted, tr, translatable

# Far larger steps than in training, so that each can be seen.
RATE, TRACE_DECAY, DISCOUNT, EXPLORATION = 0.5, 0.5, 0.9, 0.2
_LONGEST_GAME = 200


class _TableTrace(Trace):
    rounds_name = translatable("Game")
    has_end = False
    symbol: str
    game: ListableGame[Any, Any]

    def __init__(self, agent: Agent, position: Position, dials: Any) -> None:
        super().__init__(agent.game, position)
        self.dials = dials
        self._rng = Random(int(agent.rng.integers(2**63)))
        self._longest = min(_LONGEST_GAME, longest_game(self.game))
        self.table: dict[Any, float] = {}
        self._nodes: dict[Any, list[TreeNode]] = defaultdict(list)  # that show each entry

    def follow(self, node: TreeNode, move: Move) -> TreeNode:
        known = next((child for child in node.children if child.move == move), None)
        return known or self.add(node, move, self.game.step(node.position, move))

    def show(self, node: TreeNode, key: Any, value: float) -> None:
        if node not in self._nodes[key]:
            self._nodes[key].append(node)
            self.label(node, {self.symbol: value})

    def update(
        self, node: TreeNode, key: Any, old: float, target: float, ends_game: bool, log: list[Any]
    ) -> Step:
        with self.following():
            new = self.table[key] = old + td_update(old, target, RATE)
        for each in self._nodes[key]:
            self.label(each, {self.symbol: new})
        log.append({"path": self.moves_to(node), "before": old, "target": target, "after": new})
        formula = [
            f"{self.symbol} ← {self.symbol} + α·(G − {self.symbol})",
            f"{number(old)} + {RATE}·({number(target)} − {term(old)}) = {number(new)}",
        ]
        text = tr("The entry moves a share α of the way to its target.")
        record = {"updates": log} if ends_game else None
        return self.step("update", tr("Update"), text, node, formula, record=record)


class TdTrace(_TableTrace):
    symbol, sources = "V", (plain,)
    pseudocode = """
        repeat for each game:
            play it, ε-greedily by V  # play
            for each position s, the last first:
                G ← r + γ·((1 − λ)·V(s′) + λ·G′)  # target
                V(s) ← V(s) + α·(G − V(s))  # update
    """

    def __init__(self, agent: Agent, position: Position, dials: Any) -> None:
        super().__init__(agent, position, dials)
        model = getattr(agent, "model", None)
        self._model: Any = model if getattr(model, "algorithm", "") == "td" else None
        if isinstance(self._model, SearchModel):
            self._first(position, 1)  # Compile now, and not in the middle of a step.
        start = tr("the agent's values") if self._model else tr("zeros")
        self.about = tr(
            "A table that starts from {}, with α = {}, λ = {} and γ = {}. V is for the player who "
            "has just moved.",
            *(start, RATE, TRACE_DECAY, DISCOUNT),
        )

    def values(self, afterstates: Sequence[Position], player: int) -> Sequence[float]:
        return [
            self.table[player, each] if (player, each) in self.table else self._first(each, player)
            for each in afterstates
        ]

    def _first(self, afterstate: Position, player: int) -> float:
        if isinstance(self._model, SearchModel):
            return player * self._model.evaluate(afterstate, ())[0]
        return float(self._model.values([afterstate], player)[0]) if self._model else 0.0

    def run(self) -> Iterator[Step]:
        game, start = self.game, self.root.position
        while True:
            moves: list[Move] = []
            with self.following():
                turns = play_game(game, self, start, EXPLORATION, self._rng, self._longest, moves)
            nodes, node = [], self.root
            for move in moves:
                was_chance = game.is_chance(node.position)
                node = self.follow(node, move)
                if not was_chance:
                    nodes.append(node)
            for each, turn in zip(nodes, turns, strict=True):
                if game.result(each.position) is None:
                    value = self.values([each.position], turn.player)[0]
                    self.show(each, (turn.player, each.position), value)
                else:
                    self.label(each, {"r": turn.chosen.reward})
            with self.following():
                lines = self.take_lines()
                found = examples(game, turns, TRACE_DECAY, DISCOUNT)
            learning = self.take_lines()
            self.note_lines(lines)
            text = tr(
                "The learner plays itself: {}. It takes the best value or, one time in five, any "
                "move.",
                counted(len(moves), "move"),
            )
            record: Any = None if found else {"updates": []}
            yield self.step("play", tr("Play"), text, self.root, playout=moves, record=record)

            log: list[Any] = []
            places = [i for i, each in enumerate(nodes) if game.result(each.position) is None]
            targets = {i: each.target for i, each in zip(reversed(places), found, strict=True)}
            for index, target in targets.items():
                turn, node = turns[index], nodes[index]
                self.note_lines(learning)
                formula = self._target(turn, turns[index + 1 :], targets.get(index + 1, 0), target)
                text = tr(
                    "Going backwards, the target G blends the next position's value V′ with the "
                    "return G′ that followed it."
                )
                yield self.step("target", tr("Target"), text, node, formula)
                old = self.values([node.position], turn.player)[0]
                key = turn.player, node.position
                yield self.update(node, key, old, target, index == places[0], log)

    @staticmethod
    def _target(turn: Turn, later: Sequence[Turn], next_target: float, target: float) -> list[str]:
        if not later:
            return ["G = r", f"G = {number(target)}"]
        following, sign = later[0], "−" if later[0].player != turn.player else ""
        decay = 0 if following.explored else TRACE_DECAY
        blend = (
            f"{1 - decay}·{term(following.best_value)} + "
            f"{decay}·{term(following.chosen.reward + next_target)}"
        )
        formula = f"{sign}γ·((1 − λ)·V′ + λ·G′)"
        numbers = f"{sign}{DISCOUNT}·({blend}) = {number(target)}"
        if turn.chance_reward:
            formula = f"r + {formula}"
            numbers = f"{number(turn.chance_reward)} + {numbers}"
        lines = [f"G = {formula}", numbers]
        if sign:
            lines.append(tr("The opponent moves next, so the sign turns."))
        if following.explored:
            lines.append(tr("The next move was random, so λ counts as 0."))
        return lines


class QTrace(_TableTrace):
    symbol, sources = "Q", (formulas, plain)
    pseudocode = """
        repeat for each move of each game:
            choose a in s, ε-greedily by Q  # act
            make a, and see r and s′  # act
            G ← r + γ·max Q(s′, a′)  # target
            Q(s, a) ← Q(s, a) + α·(G − Q(s, a))  # update
    """

    def __init__(self, agent: Agent, position: Position, dials: Any) -> None:
        super().__init__(agent, position, dials)
        self.about = tr(
            "A table that starts from zeros, with α = {} and γ = {}. A move's Q is for the player "
            "who makes it. DQN has a network in the table's place.",
            *(RATE, DISCOUNT),
        )

    def run(self) -> Iterator[Step]:
        game, rng = self.game, self._rng
        while True:
            node = self._settled(self.root)
            log = list[Any]()
            if game.result(node.position) is not None:
                text = tr("Chance ends the game.")
                yield self.step("act", tr("Act"), text, node, record={"updates": log})
            while game.result(here := node.position) is None and len(log) < self._longest:
                moves = list(game.options(here))
                player = game.player(here)
                rng.shuffle(moves)  # Ties fall at random.
                explores = rng.random() < EXPLORATION
                move = moves[0] if explores else max(moves, key=lambda m: self._q(here, m))
                chosen, old = self.follow(node, move), self._q(here, move)
                self.show(chosen, (here, move), old)
                node, name = self._settled(chosen), self.name_of(chosen)
                text = tr("Take the move with the highest Q: {}.", name)
                text = tr("Explore: {}.", name) if explores else text
                yield self.step("act", tr("Act"), text, node)

                after = node.position
                is_over = game.result(node.position) is not None
                reward = player * (standing(game, after) - game.points(here))
                sign = 0 if is_over else player * game.player(after)
                best = 0 if is_over else max(self._q(after, m) for m in game.options(after))
                with self.following():
                    target = formulas.q_target(reward, sign, best, DISCOUNT) + 0.0
                joint = "−" if sign < 0 else "+"
                formula = [
                    f"G = r {joint} γ·max Q(s′, a)",
                    f"{number(reward)} {joint} {DISCOUNT}·{term(best)} = {number(target)}",
                    *([tr("The opponent moves next, so the sign turns.")] if sign < 0 else []),
                ]
                text = tr("The target G is the reward r, and what the best next move is worth.")
                yield self.step("target", tr("Target"), text, chosen, formula)
                ends_game = is_over or len(log) + 1 == self._longest
                yield self.update(chosen, (here, move), old, target, ends_game, log)

    def _q(self, position: Position, move: Move) -> float:
        return self.table.get((position, move), 0.0)

    def _settled(self, node: TreeNode) -> TreeNode:
        outcomes: list[Move] = []
        self.game.settle(node.position, self._rng, outcomes)
        for outcome in outcomes:
            node = self.follow(node, outcome)
        return node
