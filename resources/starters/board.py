"""Four in a square. Take turns to place a disc. Whoever fills a 2×2 square wins.

Change the four functions to make a game of your own. Plyscope compiles them for you.

    plyscope check FILE
    plyscope open FILE
    plyscope train FILE alphazero --out runs/mine --minutes 1
"""

import numpy as np

SIZE = 6  # A number in capitals is a setting, as in FILE:size=8
SYMMETRIC = True  # The rules stay the same if the board is turned or mirrored.
TITLE = "Four in a square"
PIECES = {1: "black", -1: "white"}

Move = tuple[int, ...]


def start() -> np.ndarray:
    """0 is empty. The first player's pieces are 1, and the second player's are -1."""
    return np.zeros((SIZE, SIZE), np.int8)


def legal_moves(board: np.ndarray, player: int) -> list[Move]:
    """A move is (row, column), or (row, column, to_row, to_column). They count from 0.

    A player who has no move passes.
    """
    return [(r, c) for r in range(SIZE) for c in range(SIZE) if board[r, c] == 0]


def play(board: np.ndarray, player: int, move: Move) -> None:
    """Change the board. It is a copy, and `player` is 1 or -1."""
    board[move] = player


def result(board: np.ndarray, player: int) -> int | None:
    """None while the game goes on. Then 1 if the first player has won, -1 if the second, or 0."""
    for r in range(SIZE - 1):
        for c in range(SIZE - 1):
            total = board[r : r + 2, c : c + 2].sum()
            if abs(total) == 4:
                return 1 if total > 0 else -1
    return None if (board == 0).any() else 0
