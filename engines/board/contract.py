"""What `plyscope check` asks of a board game, beyond what it asks of any game."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from random import Random

import numpy as np

from engines.board import checks
from engines.board.fast import FastRules
from engines.board.game import BoardGame
from engines.board.plain import Turn
from engines.compiled import Buffer, kernel
from engines.support.errors import UserCodeError
from engines.two_player import Rules, playout

_SECONDS, _MOST_PLAYOUTS = 1.5, 20_000


@kernel
def _play_out(rules: Rules, state: Buffer, random_state: Buffer) -> int:
    return playout(rules, state, random_state)


def board_checks(game: BoardGame) -> Iterator[tuple[str, Callable[[], str | None]]]:
    """Each raises for a fault, and returns any advice."""
    trial = _Trial(game)
    yield "Its functions remember nothing, and use no chance", trial.repeat
    yield "Compiling it for speed", trial.compile
    yield "Many games at random meet no error", trial.play_many
    if not game.is_interpreted or game.book.difference:
        yield "The compiled game agrees with the plain one", trial.compare
    if getattr(game.plain.module, "SYMMETRIC", False):
        yield "SYMMETRIC is true to the rules", trial.mirror


class _Trial:
    def __init__(self, game: BoardGame) -> None:
        self._game = game
        self._book = game.book

    @cached_property
    def _turns(self) -> list[Turn]:
        """Play random games in Python. They differ from those tried when the file was loaded."""
        rng = Random(1)
        turns = list[Turn]()
        deadline = time.perf_counter() + _SECONDS
        while time.perf_counter() < deadline and len(turns) < 5_000:
            turns += self._book.plain.random_game(rng)
        return turns

    def repeat(self) -> None:
        plain = self._book.plain
        for cells, player, result, moves in self._book.turns[:200]:
            holds = {"result": plain.result(cells, player) == result}
            if moves and holds["result"]:
                holds["legal_moves"] = plain.legal_moves(cells, player) == moves
                holds["play"] = len({plain.play(cells, player, moves[0]) for _ in range(2)}) == 1
            for function in (function for function, is_same in holds.items() if not is_same):
                raise plain.fault(
                    function,
                    f"{function} gave two different answers for one board. Searches ask about "
                    "boards in any order, so keep nothing outside the board, and use no random "
                    "numbers. For dice, or for more to remember, write a PlainGame.",
                )

    def compile(self) -> str:
        self._book.is_quiet = True  # The findings say it all.
        self._book.compile()
        why = "" if self._book.difference else self._book.why_slow
        return why and f"{why} Until then, the game runs as ordinary Python, which is slow."

    def play_many(self) -> str:
        game = self._game
        results = Counter[int]()
        random_state = np.zeros(1, np.int64)
        check = game.watch_kernels()
        rules = game.rules
        deadline = time.perf_counter() + _SECONDS
        while time.perf_counter() < deadline and results.total() < _MOST_PLAYOUTS:
            results[_play_out(rules, game.state(game.start()), random_state)] += 1
            check()
        for turn in self._turns[::8]:
            if turn.result is None:
                self._book.rules.estimate(turn.cells, turn.player)
        if all(len(turns) == game.max_plies for turns in game.plain.survey):
            return (
                f"No game had ended after {game.max_plies:,} moves, when it counts as a draw. "
                "Does result find the end?"
            )
        if results.total() >= 100 and bool(results[1]) != bool(results[-1]):
            return (
                f"The {'second' if results[1] else 'first'} player never won. The result must be 1 "
                "when the first player has won and -1 when the second has, whoever is to move."
            )
        return ""

    def compare(self) -> None:
        book, problem = self._book, self._book.difference
        if isinstance(book.rules, FastRules):
            problem = checks.difference(book.plain, book.rules, self._turns)
        if problem:
            raise UserCodeError(problem)

    def mirror(self) -> None:
        book = self._book
        turns = self._turns[:: 10 if self._game.is_interpreted else 2]
        if (
            problem := book.symmetries.problem
            or checks.symmetries(book.plain, book.rules, turns).problem
        ):
            raise UserCodeError(problem)
