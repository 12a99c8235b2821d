"""A one-player game, for what must work without an opponent: keep one of two dice, three times."""

import numpy as np

from engines.game import ListableGame, Outcome, Reading, Step


class Dice(ListableGame):
    name = title = description = "dice"

    def start(self, seed=0):
        return seed, ()

    def read(self, text):
        seed, *kept = map(int, text.split())
        return Reading((Step(None, (seed, tuple(kept))),))

    def text(self, position):
        return " ".join(map(str, (position[0], *position[1])))

    def parse_move(self, position, text):
        return int(text)

    def move_text(self, move):
        return str(move)

    def legal_moves(self, position):
        return [] if self.outcome(position) else [0, 1]

    def play(self, position, move):
        seed, kept = position
        rolls = np.random.default_rng([seed, len(kept)]).integers(1, 7, size=2)
        return seed, (*kept, int(rolls[move]))

    def outcome(self, position):
        return Outcome(None, "Done", sum(position[1])) if len(position[1]) == 3 else None
