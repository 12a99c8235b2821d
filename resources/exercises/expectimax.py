"""Exercise: expectimax. To mark it, open it in Plyscope, or run: plyscope grade expectimax FILE

Return the position's value for player 1. Max takes the highest value, and Min the lowest. Where
chance moves, the value is the mean of the outcomes, weighed by their probabilities.
A result may be any number, so start a maximum from float("-inf").

    game.result(position)       None until the game is over; then its value for player 1
    game.player(position)       1 for Max, -1 for Min, or CHANCE
    game.legal_moves(position)  a list of the moves or, where chance moves, of its outcomes
    game.chances(position)      where chance moves: each outcome's probability, in the same order
    game.play(position, move)   the position after the move; the old one stays as it is
"""

from engines import CHANCE


def expectimax(game, position):
    if game.player(position) == CHANCE:
        raise NotImplementedError  # Write your code in the place of this line,
    raise NotImplementedError  # and of this one.
