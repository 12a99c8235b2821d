"""Findings about how a run trains: against one teacher, on one game, or for the extra rewards."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

from agents.learning.batch.settings import POOL, SELF, BatchSettings
from agents.learning.metrics import OPENINGS, SKILL_METRICS
from agents.learning.openings import OPENING_PLIES, RECENT_GAMES, RecentOpenings
from agents.runs.findings.evidence import Evidence
from agents.runs.findings.finding import Finding, Kind
from engines.game import Game, ListableGame
from engines.support.spec import parse_spec, without_folders
from engines.support.translation import counted, tr

_FEW_OPENINGS = 8
_BEATS, _FAILS = 0.75, 0.5  # as scores
_TAKES_WINS = 85  # in percent


def habit_findings(evidence: Evidence) -> Iterator[Finding]:
    if evidence.is_mature:
        yield from filter(None, (check(evidence) for check in (_shaping, _one_opponent, _collapse)))


def _collapse(evidence: Evidence) -> Finding | None:
    if (count := evidence.recent(OPENINGS.name)) is None:
        return None
    told = tr(
        "Among {} of its recent games there are about {}.",
        RECENT_GAMES,
        counted(count, "different opening"),
    )
    if count > _FEW_OPENINGS:
        return Finding(Kind.COLLAPSE, tr("Its training games vary"), told)
    if not _could_vary(evidence.run.game):
        return None
    if "opening_plies" in evidence.run.settings.values():
        advice = tr("Try opening_plies=6, so that its games begin with a few random moves.")
    else:
        advice = tr("Try more exploration, such as exploration=0.2.")
    return Finding(Kind.COLLAPSE, tr("It plays the same game again and again"), told, advice)


def _could_vary(game: Game[Any, Any]) -> bool:
    """A tiny game has only a few openings, whoever plays it."""
    assert isinstance(game, ListableGame)  # Nothing learns any other.
    rng = Random(0)
    openings = RecentOpenings()
    games = (
        islice(game.random_moves(game.start(), rng), OPENING_PLIES) for _ in range(RECENT_GAMES)
    )
    openings.add([step.move for step in steps] for steps in games)
    return openings.metrics()[OPENINGS.name] > 4 * _FEW_OPENINGS


def _one_opponent(evidence: Evidence) -> Finding | None:
    settings = evidence.run.settings
    score = evidence.recent("training_score")
    if not isinstance(settings, BatchSettings) or score is None:
        return None
    if {SELF, POOL} & set(teachers := settings.opponents):
        return None
    teacher = without_folders(" + ".join(teachers))
    names = {f"vs_{parse_spec(spec)[0]}" for spec in teachers}
    others = [
        c
        for c in evidence.strengths
        if c.metric.name.startswith("vs_") and c.metric.name not in names
    ]
    if not others or score < _BEATS:
        return None
    worst = min(others, key=lambda curve: curve.late.value)
    values = score, teacher, worst.late.value, tr(worst.metric.title)
    if worst.late.high >= _FAILS:
        told = tr("It scores {:.0%} against its teacher, {}, and {:.0%} against {}.", *values)
        return Finding(Kind.ONE_OPPONENT, tr("It holds its own against others too"), told)
    return Finding(
        Kind.ONE_OPPONENT,
        tr("It beats only its teacher"),
        tr("It scores {:.0%} against its teacher, {}, but only {:.0%} against {}.", *values),
        tr("Try adding self+pool to its opponents, so that it meets other styles."),
    )


def _shaping(evidence: Evidence) -> Finding | None:
    if (paid := evidence.recent("shaping")) is None:
        return None
    told = tr("They pay it {:.2g} a game, and a win pays 1.", paid)
    if paid < 1:
        return Finding(Kind.SHAPING, tr("The extra rewards are smaller than a win"), told)
    if not (wins := evidence.curve(SKILL_METRICS[0])) or wins.late.high >= _TAKES_WINS:
        return Finding(Kind.SHAPING, tr("The extra rewards outweigh a win"), told, is_open=True)
    return Finding(
        Kind.SHAPING,
        tr("It plays for the extra rewards"),
        f"{told} "
        + tr("When it can win at once, it does so only {:.0f}% of the time.", wins.late.value),
        tr("Try a threat_reward and a block_reward of 0.02 or less."),
    )
