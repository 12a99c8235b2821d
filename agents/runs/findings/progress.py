"""Findings about a run's strength over time: it does not learn, stalls, forgets or goes round."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from agents.learning.evaluation import Tally
from agents.learning.metrics import MISTAKES, RATING
from agents.runs.findings.evidence import LATE, MIDDLE, Curve, Evidence, Measure
from agents.runs.findings.finding import Finding, Kind
from engines.support.translation import tr

_REAL_ELO, _REAL_FALL = 100, 150  # A smaller gain or fall of a rating is not worth a word.
_REAL_SCORE = 0.62  # Snapshots of one strength differ a little by their habits alone.
_MANY_MISTAKES = 10  # in percent
_REAL_SHARE = 0.25  # of all that a curve has gained
_UPSET, _SURE = 2.5, 3.5  # standard errors


def progress_findings(evidence: Evidence) -> Iterator[Finding]:
    if not evidence.strengths or not (evidence.is_mature or _has_learned(evidence)):
        yield Finding(
            Kind.NOT_LEARNING,
            tr("It is too early to tell"),
            tr("The findings need more training, and a few more tests."),
            is_open=True,
        )
        return
    circles = _cycles(evidence)
    if circles and circles.is_warning:
        yield circles
        return
    yield _forgot(evidence) or _not_learning(evidence) or _plateau(evidence)
    if circles:
        yield circles


def _has_learned(evidence: Evidence, since: int = 0) -> bool:
    """An untrained model may have a lucky habit, so a rating must rise by a good deal."""
    main, *_ = evidence.strengths
    for curve in evidence.strengths:
        gain = curve.gain_since(since)
        is_real = gain.value > _REAL_ELO if curve.metric == RATING else True
        if gain.is_clearly_positive and is_real and not _is_part_of(main, curve):
            return True
    return False


def _is_part_of(main: Curve, curve: Curve) -> bool:
    """The scores against each opponent are in the rating already."""
    return main.metric == RATING and curve.metric.name.startswith("vs_")


def _name(curve: Curve) -> str:
    """Inside a sentence."""
    metric = curve.metric
    if metric == RATING:
        return tr("its rating")
    if metric.panel == MISTAKES.panel:
        return tr("its share of mistakes, in %,")
    if metric.name.startswith("vs_"):
        return tr("its score against {}", tr(metric.title))
    return tr("the curve “{}”", metric.shown_tab)


def _from_to(curve: Curve, before: Measure, after: Measure) -> str:
    return tr("{} went from {} to {}", _name(curve), before, after)


def _until_late(curve: Curve, before: Measure) -> str:
    return tr("{} on average in its last tests", _from_to(curve, before, curve.late))


def _not_learning(evidence: Evidence) -> Finding | None:
    """A far too high rate wrecks the network at once. What is left may still beat random play."""
    main, first = evidence.strengths[0], 0
    if evidence.run.start_from:
        return None
    if _has_learned(evidence):
        if not (evidence.is_mature and _odd_rate(evidence)) or _has_learned(evidence, since=1):
            return None
        first = 1
    change = _until_late(main, main.mean(main.point(first)))
    told = tr("Since step {:,.0f}, {}.", main.steps[first], change)
    gain = main.gain_since(first)
    if gain.is_clearly_positive or (main.metric == RATING and gain.high > 2 * _REAL_ELO):
        title = tr("It is not yet clear that it learns")
        return Finding(Kind.NOT_LEARNING, title, told, is_open=True)
    longer = tr("Try training for longer: some learners need many games before anything shows.")
    return Finding(Kind.NOT_LEARNING, tr("It is not learning"), told, _odd_rate(evidence) or longer)


def _forgot(evidence: Evidence) -> Finding | None:
    """The peak is picked from many noisy points, so the fall must be clear by a wider margin."""
    curve = evidence.strengths[0]
    sign = 1 if curve.metric.higher_is_better else -1
    last = curve.point(-1)
    peak = curve.point(place := int(np.argmax(sign * curve.values[:-1])))
    rise = curve.gain(curve.point(0), peak)
    fall = curve.gain(last, peak)
    if evidence.run.start_from:
        rise = Measure(abs(curve.mean(peak).value), 0)
    least = _REAL_FALL if curve.metric == RATING else _REAL_SHARE * rise.value
    is_real = min(fall.value, rise.value) > least and fall.value > _SURE * fall.stderr
    if not (is_real and rise.is_clearly_positive):
        return None
    return Finding(
        Kind.FORGOT,
        tr("It has forgotten what it knew"),
        tr(
            "Since step {:,.0f}, {}.",
            curve.steps[place],
            _from_to(curve, curve.mean(peak), curve.mean(last)),
        ),
        _odd_rate(evidence) or _steadier(evidence),
    )


def _odd_rate(evidence: Evidence) -> str:
    """A rate that is far from the usual one is the likeliest cause of any fault."""
    run = evidence.run
    values = evidence.run.settings.values()
    usual = run.algorithm.settings_from(run.game, {}).values()
    for name in ("learning_rate", "adam_rate", "mutation_size"):
        own, wanted = values.get(name), usual.get(name)
        if (
            isinstance(own, float)
            and isinstance(wanted, float)
            and not wanted / 5 <= own <= 5 * wanted
        ):
            return tr("Try {}={:g}, its usual value, in place of {:g}.", name, wanted, own)
    return ""


def _steadier(evidence: Evidence) -> str:
    """What keeps a learner from throwing away the old for the new."""
    values = evidence.run.settings.values()
    if "opponent" in values and "pool" not in str(values["opponent"]):
        return tr("Try opponent=self+pool, so that it must keep beating its earlier selves.")
    return tr("Try a lower learning rate, so that each step changes less.")


def _plateau(evidence: Evidence) -> Finding:
    main = evidence.strengths[0]
    for curve in evidence.strengths:
        if (gain := curve.late_gain).low > 0 and not _is_part_of(main, curve):
            if curve.metric == RATING:
                told = tr(
                    "Since step {:,.0f}, its rating has risen by {}.",
                    curve.first_step(MIDDLE),
                    gain,
                )
            else:
                told = _late_change(curve)
            return Finding(Kind.PLATEAU, tr("It is still improving"), told)
    gain = main.late_gain
    whole = abs(main.gain_since(0).value)
    told = _late_change(main)
    is_flat = gain.high < (_REAL_ELO if main.metric == RATING else _REAL_SHARE * whole)
    if not ((is_flat or _late_snapshots_are_level(evidence)) and evidence.is_mature):
        title = tr("It has learned, and may still be improving")
        return Finding(Kind.PLATEAU, title, told, is_open=True)
    if not (lack := _room_to_improve(evidence)):
        return Finding(Kind.PLATEAU, tr("It has learned, and has levelled off"), told)
    if "hidden" in evidence.run.settings.values():
        advice = tr("Try a larger network, with a higher setting for hidden.")
    else:
        advice = tr("Try a learner with a larger model: more training will not mend this one.")
    return Finding(
        Kind.PLATEAU,
        tr("It has stopped improving"),
        f"{told} {lack}",
        _odd_rate(evidence) or advice,
    )


def _late_snapshots_are_level(evidence: Evidence) -> bool:
    """Their own games against those of the run's middle can tell more than the ratings do."""
    tests, last = evidence.tests, evidence.rows[-1]["step"]
    met = [
        tally[2:]
        for tally in tests.tallies
        if isinstance(tally.opponent, int)
        and int(tally.player) >= LATE[0] * last
        and MIDDLE[0] * last <= tally.opponent < LATE[0] * last
    ]
    if not met:
        return False
    pooled = Tally("late", "middle", *np.sum(met, axis=0).tolist())
    return Measure(pooled.score, pooled.stderr).high < _REAL_SCORE


def _late_change(curve: Curve) -> str:
    change = _until_late(curve, curve.mean(curve.during(MIDDLE)))
    return tr("Since step {:,.0f}, {}.", curve.first_step(MIDDLE), change)


def _room_to_improve(evidence: Evidence) -> str:
    """A model that is as good as the tests can tell has nowhere to go, and that is no fault."""
    for curve in evidence.strengths:
        late = curve.late
        if curve.metric == MISTAKES and late.low > _MANY_MISTAKES:
            return tr("It still errs in {:.0f}% of the test positions.", late.value)
        if curve.metric.name.startswith("vs_") and late.high < 0.45:
            return tr("It scores only {:.0%} against {}.", late.value, tr(curve.metric.title))
    return ""


def _cycles(evidence: Evidence) -> Finding | None:
    """Older snapshots beat newer ones again and again, though the run is not simply declining."""
    tests = evidence.tests
    steps = [step for step in tests.steps if step]
    met = [t for old, new in combinations(steps, 2) if (t := tests.between(old, new))]
    if len(steps) < 4 or not met:
        return None

    def lead(tally: Tally) -> float:
        return (tally.score - 0.5) / tally.stderr

    upsets = [tally for tally in met if lead(tally) > _UPSET and tally.score >= _REAL_SCORE]
    gains = [tally for tally in met if lead(tally) < -_UPSET]
    fallen = {int(tally.opponent) for tally in upsets}
    # A later snapshot has beaten one that had fallen, and has then been beaten from the past too.
    returns = [t for t in gains if t.player in fallen and max(fallen) >= int(t.opponent)]
    if len(fallen) >= 3 and len(returns) >= 2:
        worst = max(upsets, key=lead)
        return Finding(
            Kind.CYCLES,
            tr("It is going in circles"),
            tr(
                "In {} of {} matches an older snapshot clearly beats a newer one, which had "
                "beaten others. Step {:,} scores {:.0%} against step {:,}.",
                len(upsets),
                len(met),
                worst.player,
                worst.score,
                worst.opponent,
            ),
            _odd_rate(evidence) or _steadier(evidence),
        )
    if upsets:
        told = tr(
            "An older snapshot clearly beats a newer one in {} of {} matches.",
            len(upsets),
            len(met),
        )
        return Finding(Kind.CYCLES, tr("It has had some setbacks"), told, is_open=True)
    told = tr("No older snapshot clearly beats a newer one, in {} matches.", len(met))
    return Finding(Kind.CYCLES, tr("It is not going in circles"), told)
