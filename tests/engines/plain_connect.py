"""Connect on a dictionary of cells: slow, obvious, and sharing no code with the engine."""

from functools import cache


class PlainConnect:
    """A position is a frozenset of (row, column, player) with players 0 and 1."""

    def __init__(self, rows, columns, length, gravity):
        self.rows, self.columns, self.length, self.gravity = rows, columns, length, gravity
        self.spec = f"connect:rows={rows},columns={columns},length={length},gravity={gravity}"
        self.move_scores = cache(self._move_scores)

    def moves(self, discs):
        taken = {(row, column) for row, column, _ in discs}
        free = [
            (r, c) for r in range(self.rows) for c in range(self.columns) if (r, c) not in taken
        ]
        if self.gravity:
            return {column: (row, column) for row, column in free}  # the lowest comes last
        return {row * self.columns + column: (row, column) for row, column in free}

    def play(self, discs, move):
        """The next position, and whether the move won."""
        (row, column), player = self.moves(discs)[move], len(discs) % 2
        discs = discs | {(row, column, player)}
        return discs, any(
            all((row + i * down, column + i * right, player) in discs for i in range(-back, end))
            for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
            for back, end in enumerate(range(self.length, 0, -1))
        )

    def after(self, moves):
        discs = frozenset()
        for move in moves:
            discs, _ = self.play(discs, move)
        return discs

    def perft(self, discs, depth):
        if depth == 1:
            return len(self.moves(discs))
        results = (self.play(discs, move) for move in self.moves(discs))
        return sum(self.perft(after, depth - 1) for after, won in results if not won)

    def _move_scores(self, discs):
        top = (self.rows * self.columns + 1) // 2 + 1
        scores = {}
        for move in self.moves(discs):
            after, won = self.play(discs, move)
            if won:
                scores[move] = top - (len(discs) // 2 + 1)
            else:
                scores[move] = -max(self.move_scores(after).values(), default=0)
        return scores
