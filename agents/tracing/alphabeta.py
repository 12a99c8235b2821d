"""Minimax and alpha-beta, node by node. The search of `plain.py` runs once, and is written down."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from agents.agent import WIN_POINTS
from agents.jobs.heartbeat import Interrupted
from agents.search.alphabeta import plain
from agents.search.alphabeta.agent import MAX_DEPTH, AlphaBetaAgent
from agents.search.alphabeta.bounds import UNKNOWN, Bounds, bounds_of
from agents.search.alphabeta.plain import AlphaBeta, Found, Minimax
from agents.search.alphabeta.plain_agents import DepthAgent, MinimaxAgent, MinimaxSettings
from agents.trace import DICE, MAX, MIN, SourceLine, Step, Trace, TreeNode, finite, lines_of, number
from engines.game import CHANCE, FIRST_PLAYER, ListableGame, Position
from engines.support.translation import counted, tr, translatable
from engines.textbook.tree_game import TreeGame

MAX_NODES = 10_000
_RETURNS = {MAX: "max", MIN: "min", DICE: "mean", "": "max"}  # the tags of the pseudocode
_MINIMAX = """
    function Value(s):  # down
        if s is a leaf: return its number  # leaf
        if Max moves in s:  # max
            return max of Value(s′) over its moves  # max
        if Min moves in s:  # min
            return min of Value(s′) over its moves  # min
"""
_ALPHA_BETA = """
    function Value(s, α, β):  # down
        if s is a leaf: return its number  # leaf
        v ← −∞ if Max moves in s, else +∞
        for each move, which leads to s′:
            w ← Value(s′, α, β)  # down
            Max: v ← max(v, w), α ← max(α, v)  # to-max
            Min: v ← min(v, w), β ← min(β, v)  # to-min
            if α ≥ β: skip the other moves  # cut
        return v  # max min
"""
_CHANCE = "        if chance moves in s:  # mean\n            return Σ P(s′)·Value(s′)  # mean\n"


class _Event(NamedTuple):
    """The search enters a position with a window or, if there is a `value`, leaves one."""

    lines: tuple[SourceLine, ...]
    position: Position = None
    window: tuple[float, float] = (-math.inf, math.inf)
    value: float | None = None


@dataclass
class _Frame:
    node: TreeNode
    alpha: float
    beta: float
    values: list[float] = field(default_factory=list)  # of the children so far
    bounds: list[Bounds] = field(default_factory=list)  # likewise


class AlphaBetaTrace(Trace):
    rounds_name = translatable("Round")
    sources = (plain,)
    game: ListableGame[Any, Any]

    def __init__(self, agent: AlphaBetaAgent | DepthAgent, position: Position, depth: int) -> None:
        super().__init__(agent.game, position)
        self._prunes = not isinstance(agent, MinimaxAgent)
        self._events: list[_Event] = []
        evaluate, self._win = _scoring(agent)
        first = self.game.presentation.player_name(FIRST_PLAYER)
        self.about = tr(
            "One pass to depth {}, with the moves in their listed order. Values are for {}.",
            *(depth, first),
        )
        self.has_depth = not isinstance(self.game, TreeGame)
        if not self.has_depth:  # It has no estimates, and is small.
            depth = MAX_DEPTH
            self.about = tr("The moves are tried from left to right.")
        search = (AlphaBeta if self._prunes else Minimax)(
            self.game, evaluate, lambda result, _: result * self._win
        )
        searched = search.value

        def written_down(position: Position, depth: int, *window: float) -> Found:
            if len(self._events) >= 2 * MAX_NODES:
                raise Interrupted
            alpha, beta = window or (-math.inf, math.inf)
            self._events.append(_Event(self.take_lines(), position, (alpha, beta)))
            found = searched(position, depth, *window)
            self._events.append(_Event(self.take_lines(), value=found.value))
            return found

        search.value = written_down  # type: ignore[method-assign,assignment]
        self.note_lines(lines_of(Minimax.value)[:1])
        try:
            with self.following():
                search.value(position, depth)
        except Interrupted:
            self.take_lines()
            self.about += " " + tr("Only its first {:,} positions are kept.", MAX_NODES)
        entered = (event.position for event in self._events if event.value is None)
        lines = (_ALPHA_BETA if self._prunes else _MINIMAX).splitlines(keepends=True)
        lines[3:3] = [_CHANCE] if any(map(self.game.is_chance, entered)) else []
        self.pseudocode = "".join(lines)

    def run(self) -> Iterator[Step]:
        frames: list[_Frame] = []
        for event in self._events:
            self.note_lines(event.lines)
            if event.value is None:
                node = self._child(frames[-1], event.position) if frames else self.root
                frames.append(frame := _Frame(node, *event.window))
                self._show(frame)
                yield self.step("down", tr("Go down"), self._entered(frame), node)
                continue
            frame = frames.pop()
            skipped = []
            if frame.values:
                moves = self.game.options(frame.node.position)
                skipped = list(moves[len(frame.values) :])
            if skipped:
                yield self._cut_off(frame, skipped)
                self.note_lines(event.lines[-1:])
            bounds = self._bounds(frame) if frame.values else Bounds(event.value, event.value)
            self._show(frame, bounds, event.value)
            record = {
                "path": self.moves_to(frame.node),
                "value": event.value + 0.0,
                "cut": [self.game.move_text(move) for move in skipped],
            }
            if self._prunes:
                record |= {"alpha": finite(frame.alpha), "beta": finite(frame.beta)}
            formula = self._formula(frame, event.value)
            if bounds.low < bounds.high:
                formula = [f"v {bounds.text(self._text, event.value)}"]
            part = _RETURNS[self.role_of(frame.node)] if frame.values else "leaf"
            if frames:
                formula += self._pass_up(frames[-1], event.value, bounds)
                part += f" to-{_RETURNS[self.role_of(frames[-1].node)]}"
            text = self._left(frame, event.value, bounds)
            yield self.step(part, tr("Go up"), text, frame.node, formula, (), record, not frames)

    def _child(self, parent: _Frame, position: Position) -> TreeNode:
        move = self.game.options(parent.node.position)[len(parent.values)]
        return self.add(parent.node, move, position)

    def _text(self, value: float) -> str:
        if self._win == WIN_POINTS and abs(value) == WIN_POINTS:
            return tr("win") if value > 0 else tr("loss")
        return number(value)

    def _bounds(self, frame: _Frame) -> Bounds:
        game, position = self.game, frame.node.position
        if not frame.values:
            return UNKNOWN
        chances = game.chances(position) if game.is_chance(position) else ()
        unseen = [UNKNOWN] * (len(game.options(position)) - len(frame.bounds))
        return bounds_of(game.player(position), [*frame.bounds, *unseen], chances)

    def _show(self, frame: _Frame, bounds: Bounds = UNKNOWN, value: float | None = None) -> None:
        figures: dict[str, float | str] = {"v": bounds.text(self._text, value)}
        if self._prunes:
            figures |= {"α": self._text(frame.alpha), "β": self._text(frame.beta)}
        self.label(frame.node, figures)

    def _entered(self, frame: _Frame) -> str:
        moves = " → ".join(self.moves_to(frame.node))
        text = tr("Try {}.", moves) if moves else tr("Start at the root.")
        if not self._prunes:
            return text
        window = self._text(frame.alpha), self._text(frame.beta)
        return f"{text} " + tr("Only a value between α = {} and β = {} can matter.", *window)

    def _left(self, frame: _Frame, value: float, bounds: Bounds) -> str:
        game = self.game
        position = frame.node.position
        shown = self._text(value)
        if game.result(position) is not None:
            return tr("The game ends here, with the value {}.", shown)
        if not frame.values:
            return tr("The depth is used up, so the position is scored as it stands: {}.", shown)
        if (player := game.player(position)) == CHANCE:
            return tr("Chance gives the mean of its outcomes: {}.", shown)
        if bounds.low < bounds.high and value == bounds.high:
            return tr("Its value is {} at most. The exact value cannot matter.", shown)
        if bounds.low < bounds.high:
            return tr("Its value is {} at least. The exact value cannot matter.", shown)
        name = game.presentation.player_name(player)
        if player == FIRST_PLAYER:
            return tr("{} takes the highest value: {}.", name, shown)
        return tr("{} takes the lowest value: {}.", name, shown)

    def _formula(self, frame: _Frame, value: float) -> list[str]:
        position = frame.node.position
        values = [*map(self._text, frame.values)]
        if not values:
            return [f"v = {self._text(value)}"]
        if (player := self.game.player(position)) == CHANCE:
            chances = map(number, self.game.chances(position))
            values = [f"({each})" if each.startswith("−") else each for each in values]
            terms = " + ".join(f"{p}·{v}" for p, v in zip(chances, values, strict=True))
        else:
            terms = f"{'max' if player == FIRST_PLAYER else 'min'}({', '.join(values)})"
        return [f"v = {terms} = {self._text(value)}"]

    def _pass_up(self, parent: _Frame, value: float, bounds: Bounds) -> list[str]:
        parent.values.append(value)
        parent.bounds.append(bounds)
        player = self.game.player(parent.node.position)
        if not self._prunes or player == CHANCE:
            return []
        if player == FIRST_PLAYER:
            symbol = "α"
            better = max
            old = parent.alpha
            parent.alpha = max(old, value)
        else:
            symbol = "β"
            better = min
            old = parent.beta
            parent.beta = min(old, value)
        self._show(parent, self._bounds(parent))
        texts = [*map(self._text, (old, value, better(old, value)))]
        return [f"{symbol} ← {better.__name__}({texts[0]}, {texts[1]}) = {texts[2]}"]

    def _cut_off(self, frame: _Frame, skipped: list[Any]) -> Step:
        for move in skipped:
            self.label(self.add(frame.node, move), {"": tr("cut off")}, is_dropped=True)
        player = self.game.player(frame.node.position)
        name = self.game.presentation.player_name
        here, above = (frame.alpha, frame.beta)[::player]
        text = tr(
            "{} can get {} here, but {} is sure of {} by an earlier move, and will not come this "
            "way. That cuts off {}.",
            name(player),
            self._text(here),
            name(-player),
            self._text(above),
            counted(len(skipped), "move"),
        )
        formula = [f"α = {self._text(frame.alpha)}  ≥  β = {self._text(frame.beta)}"]
        return self.step("cut", tr("Cut off"), text, frame.node, formula)


def _scoring(agent: AlphaBetaAgent | DepthAgent) -> tuple[Any, float]:
    """How the agent scores an unfinished game, and what a win is worth beside that."""
    game = agent.game
    if isinstance(agent, AlphaBetaAgent):
        if model := agent.model:
            return lambda position: model.evaluate(position, game.options(position))[0], 1
        agent = MinimaxAgent(game, MinimaxSettings(), agent.rng)
    if agent.evaluate is None or agent.has_result_scale:
        return agent.evaluate or (lambda _: 0), 1
    return agent.evaluate, agent.win_points
