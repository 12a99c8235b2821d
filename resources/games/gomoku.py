"""Gomoku. Take turns to place a stone. Five or more in a row win."""

import numpy as np

SIZE = 8
LENGTH = 5
SYMMETRIC = True
PIECES = {1: "black", -1: "white"}

DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]

Move = tuple[int, ...]


def start() -> np.ndarray:
    return np.zeros((SIZE, SIZE), np.int8)


def legal_moves(board: np.ndarray, player: int) -> list[Move]:
    return [(r, c) for r in range(SIZE) for c in range(SIZE) if board[r, c] == 0]


def play(board: np.ndarray, player: int, move: Move) -> None:
    board[move] = player


def begins_line(
    board: np.ndarray, player: int, row: int, column: int, down: int, across: int
) -> bool:
    last_row, last_column = row + (LENGTH - 1) * down, column + (LENGTH - 1) * across
    if not (last_row < SIZE and 0 <= last_column < SIZE):
        return False
    return all(board[row + n * down, column + n * across] == player for n in range(LENGTH))


def result(board: np.ndarray, player: int) -> int | None:
    for row in range(SIZE):
        for column in range(SIZE):
            owner = board[row, column]
            if owner != 0:
                for down, across in DIRECTIONS:
                    if begins_line(board, owner, row, column, down, across):
                        return int(owner)
    return None if (board == 0).any() else 0
