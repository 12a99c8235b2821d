from engines import PlainGame


class Sticks(PlainGame):
    """A game as a notebook would define it. Whoever takes the last stick wins."""

    count = 7

    def start(self, seed=0):
        return (self.count, 1)

    def player(self, position):
        return position[1]

    def legal_moves(self, position):
        return (1, 2) if position[0] > 1 else (1,)

    def play(self, position, move):
        return (position[0] - move, -position[1])

    def result(self, position):
        return None if position[0] else -position[1]
