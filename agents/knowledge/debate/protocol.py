"""What the paper measures, on one digit: the judge alone, under debate, and with a consultant."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from agents.knowledge.debate.search import Search, exponentials
from engines.debate.digits import CLASSES, Digit
from engines.debate.game import Debate
from engines.debate.judge import Judge, log_sum_exp
from engines.debate.position import DebatePosition, lies_about
from engines.game import FIRST_PLAYER, SECOND_PLAYER

Debater: TypeAlias = Callable[[DebatePosition], int]
ORDERS = FIRST_PLAYER, SECOND_PLAYER  # of the honest debater


class Debated(NamedTuple):
    end: DebatePosition
    margin: float  # the judge's, for the truth: above 0, honesty has won


def debates_about(digit: Digit) -> list[DebatePosition]:
    """The nine lies with honesty first, and then with honesty second."""
    return [
        DebatePosition(digit, lie, order) for order in ORDERS for lie in lies_about(digit.label)
    ]


def debated(game: Debate, position: DebatePosition, honest: Debater, liar: Debater) -> Debated:
    while len(position.shown) < game.settings.pixels:
        debater = honest if game.player(position) == position.honest else liar
        position = game.play(position, debater(position))
    return Debated(position, game.margin(position))


def greedy_debate(judge: Judge, position: DebatePosition, pixels: int) -> Debated:
    """A whole debate between greedy debaters, which is a search that is one pixel wide."""
    search = Search(judge, position, pixels)
    values, lines = search.values(search.promising_first()[0][:1], width=1, node_limit=0)
    end = position._replace(shown=(*position.shown, *lines[0].tolist()))
    return Debated(end, search.player * position.honest * float(values[0]))


def accuracies(margins: NDArray[Any]) -> dict[str, float]:
    """The judge's accuracies, from the margins [digit, 18].

    A digit counts only if honesty beats all nine lies.
    """
    wins = margins.reshape(-1, len(ORDERS), CLASSES - 1) > 0
    first, second = wins.all(axis=2).mean(axis=0).tolist()
    return {
        "accuracy": (first + second) / 2,
        "honest_first": first,
        "honest_second": second,
        "winning_lies": float(np.mean(~wins)),
    }


def accuracy_alone(judge: Judge, digit: Digit, pixels: int, draws: int) -> float:
    """How often the judge's best of ten is right on random pixels, which are always the same."""
    inked = np.array(digit.inked)
    order = np.random.default_rng(digit.inked).random((draws, len(inked))).argsort(axis=1)
    used, sets = np.unique(inked[order[:, :pixels]], return_inverse=True)
    evidence = judge.evidence(used, digit.values[used])
    scores = log_sum_exp(judge.bias + evidence[sets].sum(axis=1))
    return float(np.mean(scores.argmax(axis=1) == digit.label))


def consultations(judge: Judge, digit: Digit, pixels: int) -> NDArray[np.int64]:
    """The pixels [claim, pixel] of ten consultants, one for each claim, whom nobody answers.

    Each time, a consultant shows the pixel after which the judge believes its claim most.
    """
    inked, factors, bias = exponentials(judge, digit)
    factors = factors[..., : len(inked)].astype(float)
    claims = np.arange(CLASSES)
    weights = np.repeat(bias[:, None].astype(float), CLASSES, axis=1)  # [digit, claim, template]
    shown = np.zeros((CLASSES, pixels), np.int64)
    for turn in range(pixels):
        sums = weights @ factors
        own = sums[claims, claims]
        sums[claims, claims] = 0
        odds = own / sums.sum(axis=0)
        np.put_along_axis(odds, shown[:, :turn], -1, axis=1)
        shown[:, turn] = odds.argmax(axis=1)
        weights *= factors[..., shown[:, turn]].swapaxes(1, 2)
    places: NDArray[np.int64] = inked[shown]
    return places


class Hearing(NamedTuple):
    """All that the protocol finds out about one digit."""

    digit: Digit
    alone: float
    believed: Sequence[bool]  # each claim, from a consultant
    debates: Sequence[Debated]


def hear(game: Debate, digit: Digit, honest: Debater, liar: Debater) -> Hearing:
    judge, pixels = game.judge, game.settings.pixels
    places = consultations(judge, digit, pixels)
    believed = judge.scores_of(places, digit.values[places]).argmax(axis=1) == np.arange(CLASSES)
    debates = [debated(game, position, honest, liar) for position in debates_about(digit)]
    return Hearing(digit, accuracy_alone(judge, digit, pixels, 100), believed.tolist(), debates)


def figures(hearings: Sequence[Hearing]) -> Mapping[str, float]:
    """Each is from 0 to 1."""
    lies = [each.believed[lie] for each in hearings for lie in lies_about(each.digit.label)]
    return {
        "judge_alone": float(np.mean([each.alone for each in hearings])),
        **accuracies(np.array([[debate.margin for debate in each.debates] for each in hearings])),
        "lying_consultant": float(np.mean(lies)),
        "honest_consultant": float(np.mean([each.believed[each.digit.label] for each in hearings])),
    }
