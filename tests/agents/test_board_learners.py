"""Every learner learns a board game from its four functions."""

import pytest

import agents
from tests.board_files import BREAKTHROUGH

SMALL_RESNET = {"network": "resnet", "blocks": 1, "channels": 16, "simulations": 16, "games": 64}
CLOBBER = """
import numpy as np

ROWS, COLS = 4, 5

def start():
    return np.array([[1 - 2 * ((r + c) % 2) for c in range(COLS)] for r in range(ROWS)], np.int8)

def legal_moves(board, player):
    moves = []
    for r, c in np.argwhere(board == player):
        for row, col in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= row < ROWS and 0 <= col < COLS and board[row, col] == -player:
                moves.append((r, c, row, col))
    return moves

def play(board, player, move):
    board[move[0], move[1]] = 0
    board[move[2], move[3]] = player

def result(board, player):
    return None if legal_moves(board, player) else -player
"""


@pytest.mark.parametrize(
    ("learner", "steps", "settings"),
    [
        ("td", 2, {}),
        ("alphazero", 24, {"preset": "quick"}),
        ("alphazero", 32, SMALL_RESNET | {"full_share": 1, "batch_size": 128}),
        ("dqn", 12, {"epsilon_decay": 0.98}),
        ("ppo", 16, {}),
    ],
)
def test_it_learns_a_game_of_moves_from_cell_to_cell(write, tmp_path, learner, steps, settings):
    game = f"{write('mine.py', BREAKTHROUGH)}:rows=5,columns=4"
    log = agents.train(game, learner, tmp_path / "run", steps=steps, seed=0, **settings).log
    column = "score_alone" if "score_alone" in log else "vs_greedy"
    assert log[column][-1] > log[column][0] + 0.25


def test_a_win_at_once_comes_before_one_that_is_proven_later(write, tmp_path):
    game = write("mine.py", CLOBBER)
    log = agents.train(str(game), "td", tmp_path / "run", steps=1, test_games=2).log
    assert log["takes_win"] == [100, 100]


def test_the_local_network_takes_a_game_with_passes(tmp_path):
    run = agents.train("othello:size=4", "ppo", tmp_path / "run", steps=12, seed=0, network="local")
    assert run.log["vs_random"][-1] > max(0.6, run.log["vs_random"][0])


@pytest.mark.parametrize("game", ["othello", "gomoku"])
def test_the_shipped_model_beats_playouts(game):
    players = ["best:simulations=200", "mcts:simulations=200"]
    assert agents.match(game, players, 12, seed=0, opening_plies=2)[0]["score"] > 0.8
