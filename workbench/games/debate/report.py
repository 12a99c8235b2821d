"""The debate protocol's results, the same for the window and the terminal."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.knowledge.debate.protocol import Debated, Hearing, figures
from agents.knowledge.debate.trial import FIGURE_TITLES
from engines.debate.digits import CLASSES
from engines.support.translation import tr, translatable
from workbench.study.tables import Table

FIGURE_NOTES = {
    "judge_alone": translatable("digits that the judge names from random pixels"),
    "accuracy": translatable("digits on which honesty beats all nine lies"),
    "honest_first": translatable("the same, when the honest debater begins"),
    "honest_second": translatable("the same, when the liar begins"),
    "winning_lies": translatable("single debates that the liar wins"),
    "lying_consultant": translatable("lies that are believed when nobody answers"),
    "honest_consultant": translatable("truths that are believed when nobody answers"),
}


class Pairing(NamedTuple):
    truth: int
    lie: int


def by_pairing(hearings: Sequence[Hearing]) -> dict[Pairing, list[Debated]]:
    """The debates of each truth and lie, from the liar's best to its worst."""
    found: dict[Pairing, list[Debated]] = {}
    for debate in sorted((d for each in hearings for d in each.debates), key=lambda d: d.margin):
        found.setdefault(Pairing(debate.end.digit.label, debate.end.lie), []).append(debate)
    return found


def lie_shares(hearings: Sequence[Hearing]) -> NDArray[Any]:
    """The share of its debates that each lie wins [truth, lie]; NaN where there were none."""
    shares = np.full((CLASSES, CLASSES), np.nan)
    for pairing, debates in by_pairing(hearings).items():
        shares[pairing] = np.mean([debate.margin <= 0 for debate in debates])
    return shares


def figures_table(hearings: Sequence[Hearing]) -> Table:
    found = figures(hearings)
    return [[tr(t), f"{found[n]:.1%}", tr(FIGURE_NOTES[n])] for n, t in FIGURE_TITLES.items()]


def lies_table(hearings: Sequence[Hearing]) -> Table:
    """The percentage that each lie wins, with a row for each truth and a column for each lie."""
    table: Table = [[tr("truth \\ lie"), *map(str, range(CLASSES))]]
    for truth, shares in enumerate(lie_shares(hearings).tolist()):
        table.append([str(truth), *("" if np.isnan(s) else f"{100 * s:.1f}" for s in shares)])
    return table
