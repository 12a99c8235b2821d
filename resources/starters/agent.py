"""An agent for Plyscope. Change it, and then try:

    plyscope check FILE
    plyscope match tictactoe FILE random
    plyscope open FILE        (the window reloads it whenever you save)

In place of `choose`, a file may hold `evaluate(game, position)`. That gives a number, the more
the better for player 1, and alpha-beta then searches with it.
"""

import random
from typing import Any

from engines.game import ListableGame, Move, Position


def choose(game: ListableGame[Any, Any], position: Position, playouts: int = 10) -> Move:
    """Plays the move after which random games go best."""
    me = game.player(position)  # 1 or -1

    def worth(move: Move) -> float:
        after = game.play(position, move)
        return me * sum(play_out(game, after) for _ in range(playouts))

    # A parameter with a default is a setting too: FILE:playouts=50
    return max(game.legal_moves(position), key=worth)


def play_out(game: ListableGame[Any, Any], position: Position) -> float:
    """The result of a random game: the more, the better for player 1."""
    while (result := game.result(position)) is None:
        moves = game.legal_moves(position)
        weights = game.chances(position) if game.is_chance(position) else None
        position = game.play(position, random.choices(moves, weights)[0])
    return result
