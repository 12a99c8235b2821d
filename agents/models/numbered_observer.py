"""What a user's network sees of a game that is played through Python: its `observation`."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from agents.models.architecture import Spec
from agents.models.model import Floats
from agents.models.observer import Observer, Options, missing_move
from engines.game import ListableGame, Move, Position
from engines.plain_game import PythonGame

_MOST_NUMBERED = 1_024


class NumberedObserver(Observer):
    """An action is a move's place in `all_moves`.

    In a game without that, the moves that come up most in random games get a number each. Any
    other move borrows a number that is free in its position.
    """

    def __init__(self, game: ListableGame[Any, Any], texts: Sequence[str] | None = None) -> None:
        """`texts` are those of the numbered moves, as a model has stored them."""
        self.game = game
        self.scale = game.scale if isinstance(game, PythonGame) else 1.0
        shape = game.observation(game.settle(game.start(), Random(0))).shape
        self.texts = list(self._usual_moves() if texts is None else texts)
        self._by_text = {text: number for number, text in enumerate(self.texts)}
        self._by_move = {move: number for number, move in enumerate(game.all_moves or ())}
        self.outputs = len(self.texts) or len(self._by_move)
        self.spec = Spec(shape, self.outputs, self.scale)

    def sample(self) -> list[Position]:
        """Some positions that random games come to."""
        game = self.game
        later = game.survey.positions if isinstance(game, PythonGame) else ()
        return [game.settle(game.start(), Random(0)), *later]

    def _usual_moves(self) -> list[str]:
        game = self.game
        if game.all_moves or not isinstance(game, PythonGame):
            return []
        moves = Counter(move for position in self.sample() for move in game.legal_moves(position))
        commonest = dict(moves.most_common(_MOST_NUMBERED))
        return list(dict.fromkeys(game.move_text(move) for move in moves if move in commonest))

    def positions(self, positions: Sequence[Position]) -> Floats:
        return np.array([self.game.observation(position) for position in positions], np.float32)

    def options(self, positions: Sequence[Position], moves: Sequence[Sequence[Move]]) -> Options:
        slots = [self._actions(each) for each in moves]
        legal = np.zeros((len(slots), self.outputs), bool)
        for row, own in zip(legal, slots, strict=True):
            row[own] = True
        return Options(self.positions(positions), legal, slots)

    def _actions(self, moves: Sequence[Move]) -> list[int]:
        if not self.texts:
            try:
                return [self._by_move[move] for move in moves]
            except KeyError as error:
                raise missing_move(self.game, error.args[0]) from None
        known = [self._by_text.get(self.game.move_text(move)) for move in moves]
        taken = set(known)
        free = (number for number in reversed(range(self.outputs)) if number not in taken)
        # With more moves than numbers, the rest share one.
        return [next(free, 0) if number is None else number for number in known]

    def inputs(self, positions: Sequence[Position], options: Options) -> Floats:
        return options.inputs

    def fits(self, inputs: Floats) -> bool:
        return bool(inputs.shape[1:] == self.spec.shape)
