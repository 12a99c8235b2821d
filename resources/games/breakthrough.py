"""Breakthrough. Step forward, capture on a slant, and be the first to reach the far row."""

import numpy as np

ROWS = 8
COLUMNS = 8
SYMMETRIC = "mirror"
PIECES = {1: "white", -1: "black"}

Move = tuple[int, ...]


def start() -> np.ndarray:
    board = np.zeros((ROWS, COLUMNS), np.int8)
    depth = 2 if ROWS > 5 else 1
    board[:depth] = -1
    board[-depth:] = 1
    return board


def legal_moves(board: np.ndarray, player: int) -> list[Move]:
    moves: list[Move] = []
    for row in range(ROWS):
        for column in range(COLUMNS):
            to_row = row - player  # White goes up the board, and Black goes down.
            if board[row, column] != player or not 0 <= to_row < ROWS:
                continue
            if board[to_row, column] == 0:
                moves.append((row, column, to_row, column))
            for to_column in (column - 1, column + 1):
                if 0 <= to_column < COLUMNS and board[to_row, to_column] != player:
                    moves.append((row, column, to_row, to_column))
    return moves


def play(board: np.ndarray, player: int, move: Move) -> None:
    row, column, to_row, to_column = move
    board[row, column] = 0
    board[to_row, to_column] = player


def result(board: np.ndarray, player: int) -> int | None:
    if 1 in board[0] or -1 not in board:
        return 1
    if -1 in board[-1] or 1 not in board:
        return -1
    return None


def estimate(board: np.ndarray, player: int) -> float:
    """The lead in pieces."""
    return int(board.sum())
