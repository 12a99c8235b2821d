"""An analysis in words and numbers, the same for the dock, the clipboard and the terminal."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from agents.agent import Analysis, Candidate, ScoreKind
from agents.search.equities import has_equities
from engines.game import Game, Verdict
from engines.support.spec import parse_spec
from engines.support.translation import tr, translatable
from workbench.study.equity_report import chances_text, cube_verdict, depth_text, loss_text
from workbench.study.path_report import is_path, path_cells, path_headings
from workbench.study.tree import Node
from workbench.study.verdicts import choice_text, is_wrong, shows_verdict

RANK, MOVE, SCORE, VISITS, PRIOR, VERDICT, LINE = range(7)
_SCORE_HEADINGS = {
    ScoreKind.WIN_CHANCE: translatable("Win"),
    ScoreKind.EXACT: translatable("Score"),
    ScoreKind.POINTS: translatable("Points"),
    ScoreKind.COMBOS: translatable("Combos"),
    ScoreKind.EQUITY: translatable("Equity"),
}


def seen_by(analysis: Analysis, side: int | None) -> Analysis:
    """With the scores and verdicts for that player, in the same order. None is the mover."""
    mover = next((c.score.player for c in analysis.candidates if c.score), side)
    if side in (None, mover):
        return analysis

    def turned(each: Candidate) -> Candidate:
        score, verdict = each.score, each.verdict
        if score:
            value = (score.kind is ScoreKind.WIN_CHANCE) - score.value
            score = replace(score, value=value, player=-score.player)
        if verdict:
            verdict = Verdict(-verdict.result, verdict.moves, verdict.score and -verdict.score)
        return replace(each, score=score, verdict=verdict)

    return replace(analysis, candidates=tuple(map(turned, analysis.candidates)))


def headings(analysis: Analysis | None) -> list[str]:
    kinds = [c.score.kind for c in analysis.candidates if c.score] if analysis else []
    if analysis and has_equities(analysis):
        line = tr("Best play") if analysis.is_chance else tr("Win, gam., bg. %")
        return ["#", tr("Move"), tr("Equity"), tr("Depth"), tr("Prior"), tr("Loss"), line]
    first = analysis.candidates[0] if analysis and analysis.candidates else None
    if first and is_path(first):
        return ["#", *path_headings()]
    score = tr(_SCORE_HEADINGS[kinds[0] if kinds else ScoreKind.EXACT])
    is_proven = [*map(shows_verdict, analysis.candidates if analysis else ())]
    score = tr("Result") if is_proven and all(is_proven) else score
    return [
        "#",
        tr("Move"),
        tr("Belief")
        if first and first.score and first.score.is_literal and kinds[0] is ScoreKind.WIN_CHANCE
        else score,
        tr("Visits"),
        tr("Prior"),
        tr("Verdict"),
        tr("Best line"),
    ]


def rows(game: Game[Any, Any], analysis: Analysis) -> list[list[str]]:
    """The agent's own choice is marked where it is not the first."""
    table = [row(game, rank, each) for rank, each in enumerate(analysis.candidates, start=1)]
    if analysis.choice is not None:
        cells = table[analysis.candidates.index(analysis.chosen)]
        mark = tr("the agent's wrong choice") if is_wrong(analysis) else tr("the agent's choice")
        cells[LINE] = f"← {mark}: {cells[LINE]}"
    return table


def row(game: Game[Any, Any], rank: int, candidate: Candidate) -> list[str]:
    if is_path(candidate):
        return [str(rank), *path_cells(candidate)]
    line, remarks = game.line_text(candidate.line), ", ".join(_remarks(candidate))
    cells = [
        str(rank),
        game.presentation.move_label(candidate.move),
        str(candidate.score or "?" * (candidate.prior is None or candidate.visits is not None)),
        "" if candidate.visits is None else f"{candidate.visits:,}",
        "" if candidate.prior is None else f"{candidate.prior:.0%}",
        str(candidate.verdict or ""),
        f"{remarks}: {line}" if remarks else line,
    ]
    if shows_verdict(candidate):
        cells[SCORE], cells[VERDICT] = cells[VERDICT], ""
    if candidate.score and candidate.score.kind is ScoreKind.EQUITY:
        cells[VISITS], cells[VERDICT] = depth_text(candidate), loss_text(candidate)
        cells[LINE] = chances_text(candidate) or line
    return cells


def _remarks(candidate: Candidate) -> Iterator[str]:
    """The details, but for the score itself and those, named with a /, that have a view."""
    if candidate.exact is not None:
        yield tr("the score is exact; the agent's line")
    for name, value in candidate.details.items():
        if isinstance(value, bool):
            yield from [tr(name.replace("_", " "))] * value
        elif "/" not in name and not (candidate.score and name == candidate.score.kind):
            yield value if isinstance(value, str) else f"{value:g} {tr(name)}"


def short_count(count: float) -> str:
    """At most four characters: 950, 9.5k, 95k, 9.5M."""
    for suffix in ("", "k", "M"):
        if count < 999.5:
            return f"{count:.1f}{suffix}" if suffix and count < 9.95 else f"{count:.0f}{suffix}"
        count /= 1000
    return f"{count:.1f}G"


def summary(analysis: Analysis) -> str:
    """How much searching an analysis stands on."""
    if analysis.is_chance:
        return tr("Chance decides. Each outcome's prior is its probability.")
    has_visits = any(candidate.visits is not None for candidate in analysis.candidates)
    parts = [tr("{:,} visits", analysis.nodes) if has_visits else tr("{:,} nodes", analysis.nodes)]
    if kept := analysis.kept or 0:
        parts.append(tr("{} kept", short_count(kept)))
    if analysis.trials:
        parts = [tr("{:,} games rolled out for each", analysis.trials)]
    if analysis.depth is not None:
        parts.append(tr("depth {}", analysis.depth))
    parts.append(tr("{:.1f} s", analysis.seconds))
    searched = analysis.nodes - kept
    if analysis.seconds > 0.01 and searched > 0:
        parts.append(tr("{}/s", short_count(searched / analysis.seconds)))
    if analysis.is_solved:
        parts.append(tr("solved"))
    if analysis.model_score:
        parts.append(tr("before search {:.0%}", analysis.model_score.value))
    if analysis.candidates and "no_double" in analysis.candidates[0].details:
        parts.append(cube_verdict(analysis.candidates[0].details))
    if analysis.note:
        parts.append(analysis.note)
    return " · ".join(parts)


def as_text(game: Game[Any, Any], analysis: Analysis, top: int | None = None) -> str:
    """A heading and an aligned table, without the columns that are empty."""
    position = game.text(analysis.position) or tr("start")
    heading = f"{tr(game.title)}, {position}: {game.presentation.status(analysis.position)}"
    if not analysis.candidates:
        return heading
    columns = [
        [text.ljust(max(map(len, cells))) for text in cells]
        if index in (VERDICT, LINE)
        else [text.rjust(max(map(len, cells))) for text in cells]
        for index, cells in enumerate(
            zip(headings(analysis), *rows(game, analysis)[:top], strict=True)
        )
        if any(cells[1:])
    ]
    table = ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]
    return "\n".join(
        filter(None, [heading, *table, choice_text(game, analysis), summary(analysis)])
    )


def beside_the_best(game: Game[Any, Any], node: Node) -> str:
    """For a move that is scored as soon as it is made: what the analysis had found instead."""
    found = node.parent and (node.reason or node.parent.finding)
    if not found or node.move is None or game.legal_moves(found.analysis.position) is not None:
        return ""
    best = next(iter(found.analysis.candidates), None)
    if best is None or best.score is None:
        return ""
    worth = game.presentation.move_worth(found.analysis.position, best.move) or best.score
    return tr("for comparison, agent {} found {}", parse_spec(found.agent)[0], worth)
