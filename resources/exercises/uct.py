"""Exercise: tree search. To mark it, open it in Plyscope, or run: plyscope grade uct FILE

Run so many simulations, and return a dict that gives each first move its number of visits.
One simulation has four phases:

1. Select. From the root, while every move of the position has been tried, take the one with the
   highest Q + c * sqrt(ln(N) / n). N counts the visits of the position, and n those of the move.
   Q is the move's mean result for the player who makes it.
2. Expand. Unless the game is over there, make one move that has not been tried.
3. Play out. Call playout(position) once, for the position that you have reached. It plays at
   random to the end, and gives the result for player 1.
4. Back up. Add the visit and the result to every node on the path.

A player may move twice in a row, so ask whose turn it is.

    game.result(position)       None until the game is over; then its value for player 1
    game.player(position)       1 for Max, or -1 for Min
    game.legal_moves(position)  a list of the moves
    game.play(position, move)   the position after the move; the old one stays as it is
"""


def uct(game, position, simulations, c, playout):
    raise NotImplementedError  # Write your code in the place of this line.
