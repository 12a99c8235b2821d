"""The batch of a game that is played through its Python methods."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from agents.learning.batch.batch import Indices, Seen, Step, TurnBatch
from agents.learning.players import longest_game
from agents.models.observer import Observer
from engines.game import ListableGame, Move, Position
from engines.support.errors import IllegalMoveError, SettingError
from engines.support.tensor_file import Tensors
from engines.support.translation import tr

_ATTEMPTS = 1_000


@dataclass
class _Table:
    """One game. Its seed and its choices are all that a checkpoint needs to play it again."""

    seed: int
    chance: Random
    position: Position
    moves: list[Move]  # so far, with those of chance
    choices: list[int] = field(default_factory=list)  # each player's move, by its place
    options: Sequence[Move] = ()  # none once the game is over
    slots: Sequence[int] | None = None  # the action of each option, once it has been looked at


class PlainBatch(TurnBatch):
    def __init__(
        self, game: ListableGame[Any, Any], observer: Observer, count: int, opening_plies: int = 0
    ) -> None:
        super().__init__(count)
        self.game = game
        self._observer = observer
        self._opening_plies = opening_plies
        self._tables: dict[int, _Table] = {}
        self._example: Sequence[Move] = ()

    @cached_property
    def _longest(self) -> int:
        return longest_game(self.game)

    def deal(self, games: Indices, rng: np.random.Generator) -> None:
        for game in games.tolist():
            for _ in range(_ATTEMPTS):
                table = self._tables[game] = self._new_table(game, int(rng.integers(2**31)))
                opening = rng.integers(self._opening_plies + 1) if self._opening_plies else 0
                if self.weak_spots.share and rng.random() < self.weak_spots.share:
                    opening = 0
                    for move in self.weak_spots.start(rng.random()):
                        if move in table.options:  # Its start may depend on the seed.
                            self._advance(table, table.options.index(move))
                while table.options and len(table.choices) < opening:
                    self._advance(table, int(rng.integers(len(table.options))))
                if table.options:
                    break
            else:
                raise SettingError(
                    "no player ever moves in {}, so there is nothing to learn", self.game.name
                )

    def _new_table(self, game: int, seed: int) -> _Table:
        """The first row's games are shown, so they begin as the window's do."""
        start = self.game.start(0 if game == 0 and self.count > 1 else seed)
        table = _Table(seed, Random(seed), start, [])
        self._settle(table, start)
        return table

    def _advance(self, table: _Table, choice: int) -> None:
        table.choices.append(choice)
        table.moves.append(move := table.options[choice])
        self._settle(table, self.game.step(table.position, move))

    def _settle(self, table: _Table, position: Position) -> None:
        table.position = position = self.game.settle(position, table.chance, table.moves)
        table.options = self.game.legal_moves(position)
        table.slots = None

    def look(self, games: Indices) -> Seen:
        tables = [self._tables[game] for game in games.tolist()]
        positions = [table.position for table in tables]
        options = self._observer.options(positions, [table.options for table in tables])
        for table, slots in zip(tables, options.slots, strict=True):
            table.slots = slots
        return Seen(self._observer.inputs(positions, options), options.legal, self.players(games))

    def slots(self, game: int) -> Sequence[int]:
        """The action of each of the game's legal moves."""
        if (table := self._tables[game]).slots is None:
            self.look(np.array([game]))
        return table.slots or ()

    def moves_of(self, games: Indices, actions: Indices) -> list[Move]:
        moves = []
        for game, action in zip(games.tolist(), actions.tolist(), strict=True):
            if action not in (slots := self.slots(game)):
                raise IllegalMoveError(tr("a move in the batch of games is not legal"))
            moves.append(self._tables[game].options[slots.index(action)])
        return moves

    def random_moves(self, games: Indices, rng: np.random.Generator) -> list[Move]:
        options = [self._tables[game].options for game in games.tolist()]
        fractions = rng.random(len(games)).tolist()
        return [each[int(x * len(each))] for each, x in zip(options, fractions, strict=True)]

    def play(
        self, games: Indices, moves: Sequence[Move] | Indices, rng: np.random.Generator
    ) -> Step:
        rules = self.game
        count = len(games)
        step = Step(np.zeros(count, np.float32), np.zeros(count, bool), np.zeros(count, bool))
        for row, (game, move) in enumerate(zip(games.tolist(), moves, strict=True)):
            table = self._tables[game]
            player, before = rules.player(table.position), rules.points(table.position)
            self._advance(table, table.options.index(move))
            result = None if table.options else rules.result(table.position)
            after = rules.points(table.position) if result is None else result
            step.rewards[row] = player * (after - before)
            if result is not None or len(table.choices) >= self._longest:
                (step.cut_off if result is None else step.ended)[row] = True
                self.counts["games"] += 1
                self.openings.add([table.moves] if rules.player_count > 1 else [])
                self._example = table.moves if game == 0 else self._example
        return step

    def players(self, games: Indices) -> Indices:
        players = [self.game.player(self._tables[game].position) for game in games.tolist()]
        return np.array(players, np.int64)

    def plies(self, games: Indices) -> Indices:
        return np.array([len(self._tables[game].choices) for game in games.tolist()])

    def position(self, game: int) -> Position:
        return self._tables[game].position

    @property
    def example_game(self) -> Sequence[Move]:
        """A long game is shown as far as it has got."""
        table = self._tables[0]
        is_shown = self.count > 1 or self.game.start(table.seed) == self.game.start()
        return list(self._example or table.moves) if is_shown else ()

    def state(self) -> Tensors:
        tables = [self._tables[game] for game in range(self.count)]
        return super().state() | {
            "seeds": np.array([table.seed for table in tables], np.int64),
            "plies": np.array([len(table.choices) for table in tables], np.int64),
            "choices": np.array([c for table in tables for c in table.choices], np.int32),
        }

    def restore(self, state: Tensors) -> None:
        """A user's rules may have changed since. A game that no longer fits them begins again."""
        super().restore(state)
        choices = np.split(state["choices"], np.cumsum(state["plies"])[:-1])
        for game, seed in enumerate(state["seeds"].tolist()):
            table = self._tables[game] = self._new_table(game, seed)
            for choice in choices[game].tolist():
                if 0 <= choice < len(table.options):
                    self._advance(table, choice)
            if not table.options:
                self.deal(np.array([game]), np.random.default_rng(seed))
