"""What the readers and the presentation ask of the game, which builds on them."""

from collections.abc import Sequence
from typing import Protocol

from engines.backgammon.board import BackgammonPosition
from engines.backgammon.settings import BackgammonSettings
from engines.presentation import ShownGame


class BackgammonRules(ShownGame, Protocol):
    settings: BackgammonSettings

    def start(self) -> BackgammonPosition: ...
    def legal_moves(self, position: BackgammonPosition) -> Sequence[str]: ...
    def step(self, position: BackgammonPosition, move: str) -> BackgammonPosition: ...
    def parse_move(self, position: BackgammonPosition, text: str) -> str: ...
