"""The planner's weights for one goal."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np

from agents.knowledge.blocks.planner import terms
from agents.models.model import Floats, Model
from agents.models.pictures import Picture
from engines.blocks.features import LINES, feature_title
from engines.blocks.game import Blocks
from engines.blocks.pieces import FULL_SPIN
from engines.blocks.scoring import attack_of, clear_of
from engines.support.tensor_file import Tensors, checked
from engines.support.translation import tr

# Only the direction of the weights decides a move. This size makes a review's grades fit.
_SCALE = 25
_DISCOUNT = 0.03  # for each piece that an attack waits; without it, a ready T-spin is put off
_MOST_FOR_A_SLOT = 0.6  # of what the spin itself earns
_DECISIVE = 1_000  # the weight of losing or winning the game


class PlannerModel(Model[Blocks]):
    algorithm = network = "planner"

    def __init__(self, game: Blocks, goal: str, genes: Floats) -> None:
        """`genes` weigh the goal's terms, each divided by its spread."""
        self.game = game
        self.goal = goal
        self.genes = genes

    @property
    def weights(self) -> Floats:
        """The weight of every term, in the unit in which that term is measured."""
        weights = np.zeros(terms.TERM_COUNT, np.float32)
        used = terms.terms_of(self.goal)
        weights[used] = _SCALE * self.genes / terms.SPREADS[used]
        weights[terms.TOPPED_OUT] = -_DECISIVE
        weights[terms.DUG_OUT] = _DECISIVE
        weights[terms.LATE_ATTACK] = -_DISCOUNT * abs(weights[terms.ATTACK])
        weights[terms.SLOT_TERMS] *= _slot_share(weights)
        return weights

    def pictures(self) -> list[Picture]:
        names = (terms.NAMES[index] for index in terms.terms_of(self.goal))
        labels = [feature_title(name) for name in names]
        return [Picture(tr("The weight of each feature"), self.genes, labels)]

    def pack(self) -> tuple[dict[str, str], Tensors]:
        return {"goal": self.goal}, {"genes": self.genes}

    @classmethod
    def unpack(cls, game: Blocks, sizes: Mapping[str, Any], tensors: Tensors) -> Self:
        goal = terms.GOALS[terms.GOALS.index(sizes["goal"])]
        return cls(game, goal, checked(tensors, "genes", (len(terms.terms_of(goal)),)))


def _slot_share(weights: Floats) -> float:
    """What scales the slots' weights, so that none is worth more than part of its spin.

    Evolution hardly minds a slot that is kept for a later T, but as advice that is absurd.
    """
    share = 1.0
    for lines, whole, by_line in (
        (2, [terms.NOTCHES], terms.NOTCH_LINES),
        (2, [terms.T_SLOTS, terms.T_SLOT_WITH_T], terms.T_SLOT_LINES),
        (3, [terms.TRIPLE_SLOTS], terms.TRIPLE_LINES),
    ):
        attack = attack_of(clear_of(lines, FULL_SPIN, 0, False, False))
        earned = (
            attack * weights[terms.ATTACK] + lines * weights[LINES] + weights[terms.SPIN_CLEARS]
        )
        kept = weights[[*whole, terms.HELD_T]].sum() + lines * weights[by_line]
        if kept > 0:
            share = min(share, max(0.0, _MOST_FOR_A_SLOT * earned / kept))
    return share
