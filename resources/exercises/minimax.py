"""Exercise: minimax. To mark it, open it in Plyscope, or run: plyscope grade minimax FILE

Return the position's value for player 1, if both players play their best. Player 1 is Max, and
wants a high value. Player -1 is Min. A player may move twice in a row, so ask whose turn it is.
A result may be any number, so start a maximum from float("-inf").

    game.result(position)       None until the game is over; then its value for player 1
    game.player(position)       1 for Max, or -1 for Min
    game.legal_moves(position)  a list of the moves
    game.play(position, move)   the position after the move; the old one stays as it is
"""


def minimax(game, position):
    raise NotImplementedError  # Write your code in the place of this line.
