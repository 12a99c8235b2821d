"""Othello. Trap a line of the other side's discs to turn them over, and end with the most."""

import numpy as np

SIZE = 8
SYMMETRIC = True
PIECES = {1: "black", -1: "white"}

DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]

Move = tuple[int, ...]


def start() -> np.ndarray:
    board = np.zeros((SIZE, SIZE), np.int8)
    middle = SIZE // 2
    board[middle - 1, middle] = board[middle, middle - 1] = 1
    board[middle - 1, middle - 1] = board[middle, middle] = -1
    return board


def trapped(board: np.ndarray, player: int, row: int, column: int, down: int, across: int) -> int:
    """How many discs a move at this cell would turn over in one direction."""
    count = 0
    row, column = row + down, column + across
    while 0 <= row < SIZE and 0 <= column < SIZE:
        if board[row, column] != -player:
            return count if board[row, column] == player else 0
        row, column, count = row + down, column + across, count + 1
    return 0


def can_play(board: np.ndarray, player: int, row: int, column: int) -> bool:
    return board[row, column] == 0 and any(
        trapped(board, player, row, column, down, across) for down, across in DIRECTIONS
    )


def legal_moves(board: np.ndarray, player: int) -> list[Move]:
    return [(r, c) for r in range(SIZE) for c in range(SIZE) if can_play(board, player, r, c)]


def play(board: np.ndarray, player: int, move: Move) -> None:
    row, column = move
    for down, across in DIRECTIONS:
        for step in range(1, trapped(board, player, row, column, down, across) + 1):
            board[row + step * down, column + step * across] = player
    board[move] = player


def result(board: np.ndarray, player: int) -> int | None:
    for side in (player, -player):
        if any(can_play(board, side, r, c) for r in range(SIZE) for c in range(SIZE)):
            return None
    return int(np.sign(board.sum()))


def estimate(board: np.ndarray, player: int) -> float:
    """Corners can never be turned over, and more moves mean more choice."""
    corners = int(board[0, 0] + board[0, -1] + board[-1, 0] + board[-1, -1])
    return 10 * corners + len(legal_moves(board, 1)) - len(legal_moves(board, -1))
