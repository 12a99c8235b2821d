"""The `rules` agent, which does not search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from agents.agent import Agent, Analysis, Candidate, Meter, Score, ScoreKind
from engines.game import Move, Position
from engines.support.settings import Settings, setting
from engines.support.translation import tr
from engines.two_player import LineGame, MoveFacts


@dataclass(frozen=True)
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
                points, reason = self._apply_rules(facts)
                points += distances.index(facts.off_centre) / len(distances)
                ranked.append((points, tie_break, facts.move, reason))
        ranked.sort(reverse=True)
        if self.rng.random() < self.settings.noise:
            points, tie_break, move, _ = ranked.pop(self.rng.integers(len(ranked)))
            ranked.insert(0, (points, tie_break, move, tr("chosen at random")))
        candidates = tuple(
            Candidate(move, Score(ScoreKind.POINTS, points, player), (move,), details={"why": why})
            for points, _, move, why in ranked
        )
        yield Analysis(position, candidates, len(candidates), meter.seconds)

    def _apply_rules(self, facts: MoveFacts) -> tuple[float, str]:
        """The first rule that fits. The gaps leave room for threats and for nearness (below 1)."""
        if facts.wins:
            return 400, tr("wins")
        if facts.blocks:
            return 300, tr("blocks a win")
        if not self.settings.forks:
            return 0, tr("by distance from the centre")
        if facts.gives_win:
            return -200, tr("plays under a win")
        if facts.forks:
            return 200, tr("makes a fork")
        if facts.allows_fork:
            return -100 + facts.threats, tr("allows a fork")
        return facts.threats, tr("by threats, then distance from the centre")
