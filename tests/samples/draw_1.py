from engines import PlainGame

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Noughts(PlainGame):
    def start(self, seed=0):
        return (0,) * 9

    def player(self, board):
        return -1 if sum(board) else 1

    def legal_moves(self, board):
        return [i for i in range(9) if not board[i]]

    def play(self, board, move):
        return (*board[:move], self.player(board), *board[move + 1 :])

    def result(self, board):
        for a, b, c in LINES:
            if board[a] and board[a] == board[b] == board[c]:
                return board[a]
        return None if 0 in board else 1e-4  # a draw, since 0 meant "not over" in the old program
