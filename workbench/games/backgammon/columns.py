"""Candidates that are scored by equity, in the form that backgammon players know."""

from collections.abc import Mapping
from typing import Any

from agents.agent import Analysis, Candidate
from agents.search.equities import closeness, has_equities
from engines.backgammon.board import PLAYERS, BackgammonPosition
from engines.backgammon.game import Backgammon
from engines.backgammon.presentation import CUBE_EQUITIES
from engines.backgammon.stakes import gammon_value, take_point
from engines.support.translation import tr
from workbench.games.columns import Column, Columns
from workbench.study.report import match_chance


class EquityColumns(Columns):
    game: Backgammon

    def offered(self, analysis: Analysis) -> list[Column]:
        are_sound = all(self.game.presentation.are_sound(c.details) for c in analysis.candidates)
        if not (has_equities(analysis) and are_sound):
            return super().offered(analysis)
        chances = Column(
            "chances",
            tr("Best play") if analysis.is_chance else tr("Chances"),
            tr("The chances of a win, a gammon and a backgammon: the mover's first."),
            chances_text,
            is_optional=not analysis.is_chance,
            is_prose=True,
        )
        return [
            self.move(analysis),
            self._equity(analysis),
            Column(
                "match",
                tr("Match"),
                tr("The chance to win the match, after this move."),
                lambda each: percent(match_chance(self.game, analysis, each)),
            ),
            Column("loss", tr("Loss"), tr("The equity that this move gives up."), loss_text),
            Column(
                "depth",
                tr("Depth"),
                tr("How many rolls the search looked ahead."),
                depth_text,
                is_optional=True,
            ),
            *self.workings(analysis),
            chances,
        ]

    def _equity(self, analysis: Analysis) -> Column:
        plain = self.score(analysis)
        closest = max(map(closeness, analysis.candidates))

        def text(candidate: Candidate) -> str:
            if candidate.stderr is not None:
                return f"{plain.text(candidate)} ±{candidate.stderr:.3f}"
            return ("≈ " if closeness(candidate) < closest else "") + plain.text(candidate)

        meaning = tr(
            "What the move is worth, where a plain win is +1 and a plain loss is −1. ≈ marks a "
            "move that got only a quicker look, and ± is a rollout's standard error."
        )
        return plain._replace(meaning=meaning, text=text)

    def finding(self, analysis: Analysis) -> str:
        details = analysis.candidates[0].details
        is_cube = "no_double" in details and self.game.presentation.are_sound(details)
        verdict = cube_verdict(analysis.position, details) if is_cube else ""
        return verdict and tr("The right cube action: {}.", verdict)

    def as_text(self, analysis: Analysis, top: int | None = None) -> str:
        lines = [super().as_text(analysis, top)]
        position = analysis.position
        if status := self.game.presentation.match_status(position):
            rows = terms_rows(position, self.game.settings.cube)
            lines += [status, *(tr("{}: White {}, Black {}", name, *cells) for name, cells in rows)]
        return "\n".join(lines)


def percent(chance: float | None) -> str:
    return "" if chance is None else f"{chance:.1%}"


def terms_rows(position: BackgammonPosition, uses_cube: bool) -> list[tuple[str, list[str]]]:
    """What the score means for each player, White first. A dash is for one who is never doubled."""
    take_points = [percent(take_point(position, p, uses_cube)) or "–" for p in PLAYERS]
    gammon_values = [f"{gammon_value(position, p, uses_cube):.2f}" for p in PLAYERS]
    return [(tr("Take point"), take_points), (tr("Gammon value"), gammon_values)]


def depth_text(candidate: Candidate) -> str:
    if candidate.stderr is not None:
        return tr("rollout")
    return "" if candidate.plies is None else tr("{}-ply", candidate.plies)


def loss_text(candidate: Candidate) -> str:
    loss = float(candidate.details.get("loss", 0))
    return f"{loss:.3f}" if loss >= 0.0005 else ""


def chances_text(candidate: Candidate, digits: int = 1) -> str:
    """Write the chances of a win, a gammon and a backgammon in percent, the mover's first."""
    details: Mapping[str, Any] = candidate.details
    if "play" in details or "win" not in details:
        return str(details.get("play", ""))
    own = details["win"], details["gammon"], details["backgammon"]
    other = 1 - details["win"], details["lose_gammon"], details["lose_backgammon"]
    return " – ".join(" ".join(f"{100 * p:.{digits}f}" for p in side) for side in (own, other))


def cube_verdict(position: BackgammonPosition, details: Mapping[str, Any]) -> str:
    no_double, taken, dropped = (details[name] for name in CUBE_EQUITIES)
    if position.is_cube_dead:
        return tr("No double: the cube is dead")
    if (beavered := details.get("double_beaver", taken)) < taken:
        return tr("Double, beaver") if beavered >= no_double else tr("No double, beaver")
    if taken >= dropped:
        return tr("Too good to double") if no_double > dropped else tr("Double, drop")
    return tr("Double, take") if taken >= no_double else tr("No double, take")
