"""Ranking the paths that a solver finds, and picking a few that are real alternatives."""

from collections.abc import Iterable, Sequence
from itertools import compress
from typing import NamedTuple

from agents.agent import Analysis, Candidate, Score, ScoreKind
from agents.knowledge.orbs.puzzle import favours_of
from engines.game import FIRST_PLAYER
from engines.orbs.allowance import allowance
from engines.orbs.board import OrbPosition, Path, waves
from engines.orbs.game import Orbs
from engines.orbs.goals import Goal, goal_title, goals_met
from engines.orbs.legs import arrows_text, turns_of
from engines.support.settings import Value
from engines.support.translation import counted, tr

_MOST_CHOICES, _MOST_SHORT = 6, 3


class Found(NamedTuple):
    path: Path
    met: tuple[bool, ...]  # each goal
    favour: int
    combos: int
    cleared: int
    thorns: int
    turns: int

    @property
    def worth(self) -> tuple[tuple[bool, ...], int, int]:
        return self.met, self.favour, self.combos

    @property
    def rank(self) -> tuple[object, ...]:
        """The higher, the better."""
        return *self.worth, -self.thorns, -len(self.path), -self.turns, self.cleared, self.path


class Ranking:
    def __init__(
        self,
        game: Orbs,
        board: OrbPosition,
        priority: Sequence[str] = (),
        goals: Sequence[Goal] = (),
        is_easy: bool = False,
    ) -> None:
        self._game = game
        self._board = board
        self._favours = favours_of(priority)
        self._goals = goals
        self._is_easy = is_easy
        self.allowed = allowance(goals, board)
        self._found: dict[Path, Found] = {}

    def offer(self, paths: Iterable[Path]) -> None:
        board, cascades = self._board, self._game.settings.cascades
        for path in paths:
            found = waves((after := board.dragged(path)).orbs, cascades)
            combos = [(wave.orbs[cells[0]], len(cells)) for wave in found for cells in wave.combos]
            self._found[path] = Found(
                path,
                met=tuple(goals_met(self._goals, after, cascades)),
                favour=sum(self._favours.get(orb, 0) for orb, _ in combos),
                combos=len(combos),
                cleared=sum(size for _, size in combos),
                thorns=board.thorn_shifts(path),
                turns=turns_of(board, path),
            )

    @property
    def best(self) -> Found | None:
        return max(self._found.values(), key=lambda each: each.rank, default=None)

    @property
    def missed_goals(self) -> list[int]:
        """The places of those that the best path misses, although the board has the orbs."""
        best = self.best
        return [place for place in self.allowed.colours if not (best and best.met[place])]

    @property
    def is_at_bound(self) -> bool:
        best = self.best
        return bool(best and best.combos >= self.allowed.combos and not self.missed_goals)

    def choices(self) -> list[Found]:
        """The best path, and then each next best that has fewer turns or thorns than all before."""
        ranked = sorted(self._found.values(), key=lambda each: each.rank, reverse=True)
        chosen = ranked[:1]
        for each in sorted(ranked, key=lambda f: (f.worth, -f.thorns, -f.turns), reverse=True):
            is_easier = all(each.turns < c.turns or each.thorns < c.thorns for c in chosen)
            if is_easier and each.combos >= max(1, chosen[0].combos - _MOST_SHORT):
                chosen.append(each)
        if self._is_easy and chosen:
            best = chosen[0]
            near = (
                c for c in chosen if c.worth[:2] == best.worth[:2] and c.combos >= best.combos - 1
            )
            easiest = min(near, key=lambda each: (each.thorns, each.turns))
            chosen.sort(key=lambda each: each is not easiest)
        return chosen[:_MOST_CHOICES]

    def analysis(self, nodes: int, seconds: float, **details: int) -> Analysis:
        bound = self.allowed.combos
        notes = list[str]()
        about: dict[str, Value] = {"bound": bound, "at_bound": self.is_at_bound}
        most = counted(bound, "combo")
        if self.is_at_bound and bound < self._board.bound:
            notes.append(tr("{}, the most possible with these goals.", most))
        elif self.is_at_bound:
            notes.append(tr("{}, the most possible.", most))
        elif not self.missed_goals:
            notes.append(tr("There are orbs for {}, but no such path was found.", most))
        for place, reason in self.allowed.reasons.items():
            about[f"impossible/{self._goals[place]}"] = reason
            notes.append(tr("“{}” is impossible: {}.", goal_title(self._goals[place]), reason))
        for place in self.missed_goals:
            notes.append(tr("No path was found for “{}”.", goal_title(self._goals[place])))
        candidates = tuple(map(self._candidate, self.choices()))
        note = " ".join(notes)
        return Analysis(self._board, candidates, nodes, seconds, {**details, **about}, note=note)

    def _candidate(self, found: Found) -> Candidate:
        path = found.path
        details: dict[str, Value] = {"combos": found.combos, "turns": found.turns}
        details |= {"steps": len(path) - 1, "cleared": found.cleared}
        details |= {"thorns": found.thorns} if self._board.hazards.thorns else {}
        if self._goals:
            details["goals_met"] = " ".join(map(str, compress(self._goals, found.met)))
            details["goal_marks"] = "".join("✓" if is_met else "✗" for is_met in found.met)
        details["arrows"] = arrows_text(self._board, path)
        score = Score(ScoreKind.COMBOS, found.combos, FIRST_PLAYER)
        return Candidate(path, score, (path,), details=details)
