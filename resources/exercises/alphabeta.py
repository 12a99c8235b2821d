"""Exercise: alpha-beta. To mark it, open it in Plyscope, or run: plyscope grade alphabeta FILE

Return the same value as minimax, for player 1. Try the moves in their order, and skip those that
cannot matter. alpha is what Max is sure of already, and beta is the same for Min. The first call
has -inf and inf. A player may move twice in a row, so ask whose turn it is.
A result may be any number, so start a maximum from float("-inf").

    game.result(position)       None until the game is over; then its value for player 1
    game.player(position)       1 for Max, or -1 for Min
    game.legal_moves(position)  a list of the moves
    game.play(position, move)   the position after the move; the old one stays as it is
"""


def alphabeta(game, position, alpha, beta):
    raise NotImplementedError  # Write your code in the place of this line.
