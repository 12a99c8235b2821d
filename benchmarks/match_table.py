"""The match equity table: `python -m benchmarks.match_table [gammons] [cubes] [published]`.

`gammons` and `cubes` measure the constants of `engines/backgammon/match_equity.py`, by the shipped
network's games against itself. They take half an hour, so they run only when they are named.
`published` compares the table with the one that GNU Backgammon carries.
"""

import sys
from functools import partial
from typing import Any

import numpy as np

from agents import make_agent
from agents.agent import Agent
from agents.knowledge.backgammon.rollout import play_out
from agents.knowledge.backgammon.search import Search
from agents.models.store import find_model
from benchmarks import gnubg
from benchmarks.measuring import report
from engines.backgammon.arrays import plays_with_boards
from engines.backgammon.board import BackgammonPosition, MatchScore
from engines.backgammon.cube import RESULTS
from engines.backgammon.game import Backgammon
from engines.backgammon.match_equity import chance_after, match_chance, opening_chance
from engines.backgammon.settings import BackgammonSettings
from engines.backgammon.stakes import match_chance_of
from engines.compiled import Buffer

_STRONG_GAMES = 800
_GAMES_AN_OPENING = 100
_LENGTH = 11
_EFFICIENCY_SCORES = (3, 2), (4, 2), (5, 2), (7, 2), (5, 3), (7, 3), (8, 4), (11, 5)


def _self_play(game: Backgammon, score: MatchScore) -> Buffer:
    """[sample, six chances and the equity] for White, less the luck. A sample has all openings."""
    model: Any = find_model(game, "td")
    search, results = Search(game, model.compiled, uses_table=True), list[Buffer]()
    for turn in (1, -1):
        start = BackgammonPosition(turn=turn, score=score)
        for roll in game.legal_moves(start):
            position = game.step(start, roll)
            assert position.dice
            boards = plays_with_boards(position.sides, position.dice)
            best = max(search.judge(position, [*boards], 0), key=lambda each: each.equity)
            stance, first = (
                search.stance_of(position).after_play(),
                len(results) * _GAMES_AN_OPENING,
            )
            seeds = range(first, first + _GAMES_AN_OPENING)
            found = np.array([play_out(search, stance, boards[best.move], True, s) for s in seeds])
            results.append(found if turn < 0 else np.c_[found[:, 5::-1], -found[:, 6]])
    return np.mean(results, axis=0)


def _chances(own: int, other: int, flag: int = 0) -> Buffer:
    """White's chance to win the match, in each sample."""
    score = MatchScore(_LENGTH - own, _LENGTH - other, flag, _LENGTH)
    equities = _self_play(Backgammon(), score)[:, -1]
    return np.array(
        [match_chance_of(BackgammonPosition(score=score), 1, e, True) for e in equities]
    )


def _report(name: str, samples: Buffer) -> None:
    report(name, f"{samples.mean():.4f} ± {samples.std(ddof=1) / len(samples) ** 0.5:.4f}")


def _strong_game(agent: Agent, search: Search, seed: int) -> Buffer:
    """White's six chances after one game without the cube, less the luck."""
    game, dice = search.game, np.random.default_rng(seed)
    position, luck = game.start(), np.zeros(len(RESULTS))
    while not position.points:
        if game.is_chance(position):
            rolls, move = game.legal_moves(position), game.draw(position, dice.random())
            chances = np.array([each.chances for each in search.judge(position, rolls, 0)])
            luck += (chances[rolls.index(move)] - game.chances(position) @ chances)[
                :: position.turn
            ]
        else:
            move = agent.choose(position)
        position = game.step(position, move)
    return np.equal(RESULTS, position.points) - luck


def gammons() -> None:
    game = Backgammon(BackgammonSettings(cube=False))
    model: Any = find_model(game, "td")
    agent, search = make_agent(game, "best"), Search(game, model.compiled, uses_table=True)
    games = np.array([_strong_game(agent, search, seed) for seed in range(_STRONG_GAMES)])
    _report("GAMMON_RATE", games[:, [0, 1, 4, 5]].sum(axis=1))
    _report("BACKGAMMON_RATE", games[:, [0, 5]].sum(axis=1))


def cubes() -> None:
    _report("FREE_DROP", 0.5 - _chances(2, 1))
    money = _self_play(Backgammon(BackgammonSettings(cube=False)), MatchScore())
    _report(
        "the gammon rate of these games, which have no search", money[:, [0, 1, 4, 5]].sum(axis=1)
    )
    even_game, products, squares = (money[:, :6] + money[:, 5::-1]).mean(axis=0) / 2, [], 0.0
    for own, other in _EFFICIENCY_SCORES:  # by least squares, given the entries that follow each
        dead, live = (
            opening_chance(own, other, partial(chance_after, own, other), even_game, x)
            for x in (0, 1)
        )
        chances = _chances(own, other)
        _report(
            f"{own}-away against {other}-away (the table: {match_chance(own, other):.4f})", chances
        )
        products.append((chances - dead) * (live - dead))
        squares += (live - dead) ** 2
    _report("OPENING_EFFICIENCY", np.sum(products, axis=0) / squares)


def published() -> None:
    if not gnubg.is_installed():
        print("  gnubg is missing, so there is no table to compare with")
        return
    theirs, aways = np.array(gnubg.match_equity_table(_LENGTH)), range(1, _LENGTH + 1)
    gaps = 100 * np.abs([[match_chance(own, other) for other in aways] for own in aways] - theirs)
    own, other = (int(index) + 1 for index in np.unravel_index(gaps.argmax(), gaps.shape))
    worst = f"{gaps.max():.2f}, at {own}-away against {other}-away"
    report("points from Kazaross XG2, up to 11-away", worst, "must 1, aim 0.4")
    report("the mean of the entries with unequal scores", f"{gaps[gaps > 0].mean():.2f}")


PARTS = {"gammons": gammons, "cubes": cubes, "published": published}

if __name__ == "__main__":
    for name in sys.argv[1:] or ["published"]:
        PARTS[name]()
