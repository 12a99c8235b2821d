"""Board games as users write them."""

from engines.catalog import EXAMPLES_FOLDER

OTHELLO, GOMOKU, BREAKTHROUGH = (
    (EXAMPLES_FOLDER / f"{name}.py").read_text("utf-8")
    for name in ("othello", "gomoku", "breakthrough")
)

THREE = '''\
"""Three in a row."""
import numpy as np

SIZE = 3
CELLS = SIZE * SIZE
SYMMETRIC = True

def start():
    return np.zeros((SIZE, SIZE), np.int8)

def legal_moves(board, player):
    return [divmod(n, SIZE) for n in range(CELLS) if board[divmod(n, SIZE)] == 0]

def play(board, player, move):
    board[move] = player

def result(board, player):
    for line in [*board, *board.T]:
        if abs(line.sum()) == SIZE:
            return np.sign(line[0])
    for total in (np.trace(board), np.fliplr(board).trace()):
        if abs(total) == SIZE:
            return np.sign(total)
    return None if 0 in board else 0
'''

# Lists for a board, a play that returns it, and both kinds of move.
ATAXX = """\
import copy

TITLE = "Spores"
PIECES = {1: ("Moss", "#3aa76d"), -1: "dark orange"}
N = 5

def start():
    board = [[0] * N for _ in range(N)]
    board[0][0] = board[-1][-1] = 1
    board[0][-1] = board[-1][0] = -1
    return board

def around(r, c, reach):
    for a in range(max(0, r - reach), min(N, r + reach + 1)):
        for b in range(max(0, c - reach), min(N, c + reach + 1)):
            if max(abs(a - r), abs(b - c)) == reach:
                yield a, b

def legal_moves(board, player):
    moves = []
    for r, row in enumerate(board):
        for c, piece in enumerate(row):
            if piece == player:
                moves += [(a, b) for a, b in around(r, c, 1) if not board[a][b]]
                moves += [(r, c, a, b) for a, b in around(r, c, 2) if not board[a][b]]
    return moves

def play(board, player, move):
    after = copy.deepcopy(board)
    if len(move) == 4:
        after[move[0]][move[1]] = 0
    r, c = move[-2:]
    after[r][c] = player
    for a, b in around(r, c, 1):
        after[a][b] = player * abs(after[a][b])
    return after

def result(board, player):
    if legal_moves(board, 1) and legal_moves(board, -1):
        return None
    lead = sum(map(sum, board))
    return (lead > 0) - (lead < 0)
"""

# A higher piece, and a game that can go on for ever.
KINGS = """\
import numpy as np

PIECES = {1: "Red man", 2: "Red king", -1: "Blue man", -2: "Blue king"}

def start():
    board = np.zeros((6, 6), int)
    board[0, 1:5], board[5, 1:5] = -1, 1
    return board

def legal_moves(board, player):
    for r, c in np.argwhere(board * player > 0):
        for down in (-1, 1) if abs(board[r, c]) == 2 else (-player,):
            for across in (-1, 0, 1):
                a, b = r + down, c + across
                if 0 <= a < 6 and 0 <= b < 6 and board[a, b] * player <= 0:
                    yield r, c, a, b

def play(board, player, move):
    board[move[2:]] = 2 * player if move[2] in (0, 5) else board[move[:2]]
    board[move[:2]] = 0
    assert board[move[2:]]

def result(board, player):
    return None if (board * player > 0).sum() > 1 else -player
"""


def with_line(text, before, line):
    """The text with a line put before another, and the number of the new line."""
    head, found, tail = text.partition(before)
    assert found
    return f"{head}{line}\n{found}{tail}", head.count("\n") + 1
