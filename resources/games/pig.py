"""An example of a plain game with a die and repeated turns. Copy it and change it."""

from typing import NamedTuple

from engines import CHANCE, PlainGame


class Table(NamedTuple):
    first: int = 0  # the first player's bank
    second: int = 0
    total: int = 0  # of this turn
    mover: int = 1
    rolling: bool = False  # the die is in the air


class Pig(PlainGame):
    """Roll to add to this turn's total, or hold to bank it. A 1 loses the total. First to 100."""

    target = 100

    def start(self, seed: int = 0) -> Table:
        return Table()

    def player(self, position: Table) -> int:
        return CHANCE if position.rolling else position.mover

    def legal_moves(self, position: Table) -> tuple[int | str, ...]:
        return (1, 2, 3, 4, 5, 6) if position.rolling else ("roll", "hold")

    def play(self, position: Table, move: int | str) -> Table:
        first, second, total, mover, _ = position
        if move == "roll":
            return Table(first, second, total, mover, True)
        if move == 1:
            return Table(first, second, 0, -mover)
        if move != "hold":
            return Table(first, second, total + int(move), mover)
        if mover == 1:
            return Table(first + total, second, 0, -mover)
        return Table(first, second + total, 0, -mover)

    def result(self, position: Table) -> int | None:
        first, second, total, mover, _ = position
        return mover if (first if mover == 1 else second) + total >= self.target else None

    # The rest is optional.

    def grid(self, position: Table) -> list[list[str]]:
        turn = [str(position.total), ""][:: position.mover]
        return [
            ["", "P1", "P2"],
            ["bank", str(position.first), str(position.second)],
            ["turn", *turn],
        ]

    def features(self, position: Table) -> list[int]:
        first, second, total, mover, _ = position
        return [*(first, second)[::mover], total]
