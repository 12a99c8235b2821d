"""The `rules` agent, which does not search."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.agent import Agent, Analysis, Candidate, Meter, Score, ScoreKind
from engines.game import Move, Position
from engines.support.settings import Settings, setting
from engines.support.translation import tr, translatable
from engines.two_player import LineGame, MoveFacts, State


class RulesSettings(Settings):
    forks: bool = setting(
        False, "Also make and block forks, never play under a win, and prefer more threats."
    )
    noise: float = setting(0.0, "The chance of playing a random move instead.", 0, 1)


class RulesAgent(Agent):
    name = "rules"
    title = "Rules of thumb"
    description = "Wins if it can, else blocks, else plays nearest the centre."
    settings_type = RulesSettings
    needs = LineGame
    game: LineGame[Any]
    settings: RulesSettings

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        all_facts = self.game.move_facts(position)
        meter.restart()
        distances = sorted({facts.off_centre for facts in all_facts}, reverse=True)
        player = self.game.player(position)
        ranked = []
        for facts, tie_break in zip(all_facts, self.rng.random(len(all_facts)), strict=True):
            if facts.move in moves:
                _, points, reason = next(rule for rule in self._rules(facts) if rule[0])
                points += distances.index(facts.off_centre) / len(distances)
                ranked.append((points, tie_break, facts.move, tr(reason)))
        ranked.sort(reverse=True)
        if self.rng.random() < self.settings.noise:
            points, tie_break, move, _ = ranked.pop(self.rng.integers(len(ranked)))
            ranked.insert(0, (points, tie_break, move, tr("chosen at random")))
        candidates = tuple(
            Candidate(move, Score(ScoreKind.POINTS, points, player), (move,), details={"why": why})
            for points, _, move, why in ranked
        )
        yield Analysis(position, candidates, len(candidates), meter.seconds)

    def choose_each(self, states: State, legal: NDArray[np.bool_]) -> NDArray[np.int64]:
        """What `choose` would play, in many games at once."""
        columns: Any = np.moveaxis(self.game.all_move_facts(states), 2, 0)
        facts = MoveFacts(0, *columns)
        fits, points, _ = zip(*self._rules(facts), strict=True)
        worth = np.select([np.asarray(each, bool) for each in fits], points)
        worth = np.where(legal, worth + 1 / (2 + facts.off_centre), -np.inf)
        is_random = self.rng.random((len(legal), 1)) < self.settings.noise
        allowed = np.where(is_random, legal, worth == worth.max(axis=1, keepdims=True))
        moves: NDArray[np.int64] = (allowed + self.rng.random(legal.shape)).argmax(axis=1)
        return moves

    def _rules(self, facts: MoveFacts) -> list[tuple[int, float, str]]:
        """Whether each fits, its points, and its reason. The first one that fits counts.

        The gaps between the points leave room for threats, and for nearness (below 1).
        """
        urgent = [
            (facts.wins, 400, translatable("wins")),
            (facts.blocks, 300, translatable("blocks a win")),
        ]
        if not self.settings.forks:
            return [*urgent, (True, 0, translatable("by distance from the centre"))]
        return [
            *urgent,
            (facts.gives_win, -200, translatable("plays under a win")),
            (facts.forks, 200, translatable("makes a fork")),
            (facts.allows_fork, -100 + facts.threats, translatable("allows a fork")),
            (True, facts.threats, translatable("by threats, then distance from the centre")),
        ]
