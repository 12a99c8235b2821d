"""An example of a one-player plain game with uneven chances. Copy it and change it."""

from functools import cache, lru_cache

from engines import CHANCE, PlainGame

Row = tuple[int, ...]  # four tiles, with 0 for an empty cell
Board = tuple[Row, ...]
Position = tuple[Board, int, int]  # the board, the score, and how many new tiles are due
Move = str | tuple[int, int, int]  # a direction; or a new tile's row, column and number

DIRECTIONS = ("left", "right", "up", "down")


@cache
def slide(row: Row, backwards: bool) -> tuple[Row, int]:
    """The row after its tiles slide and merge, and the points that this makes."""
    waiting = [tile for tile in (row[::-1] if backwards else row) if tile]
    tiles, points = [], 0
    while waiting:
        tiles.append(waiting.pop(0))
        if waiting and waiting[0] == tiles[-1]:
            tiles[-1] += waiting.pop(0)
            points += tiles[-1]
    tiles += [0] * (4 - len(tiles))
    return tuple(tiles[::-1] if backwards else tiles), points


@lru_cache(maxsize=64)  # Several methods ask about one board in turn.
def slides(board: Board) -> dict[str, tuple[Board, int]]:
    """For each direction in which something moves, the new board and its points."""
    found, columns = {}, tuple(zip(*board, strict=True))
    for direction in DIRECTIONS:
        lines = board if direction in ("left", "right") else columns
        backwards = direction in ("right", "down")
        moved, points = zip(*[slide(line, backwards) for line in lines], strict=True)
        if moved != lines:
            found[direction] = (
                moved if lines is board else tuple(zip(*moved, strict=True)),
                sum(points),
            )
    return found


class Game2048(PlainGame):
    """Slide the tiles. Two that are equal merge and score their sum, and then a new one appears."""

    title = "2048"
    player_count = 1

    def start(self, seed: int = 0) -> Position:
        return ((0, 0, 0, 0),) * 4, 0, 2

    def player(self, position: Position) -> int:
        return CHANCE if position[2] else 1

    def legal_moves(self, position: Position) -> list[Move]:
        board, _, due = position
        if not due:
            return list(slides(board))
        return [
            (r, c, new)
            for r, row in enumerate(board)
            for c, tile in enumerate(row)
            if not tile
            for new in (2, 4)
        ]

    def chances(self, position: Position) -> list[float]:
        empty = sum(row.count(0) for row in position[0])
        return [0.9 / empty, 0.1 / empty] * empty

    def play(self, position: Position, move: Move) -> Position:
        board, score, due = position
        if isinstance(move, str):
            board, points = slides(board)[move]
            return board, score + points, 1
        r, c, new = move
        row = (*board[r][:c], new, *board[r][c + 1 :])
        return (*board[:r], row, *board[r + 1 :]), score, due - 1

    def result(self, position: Position) -> int | None:
        board, score, due = position
        return None if due or slides(board) else score

    # The rest is optional.

    symmetric = True

    def score_so_far(self, position: Position) -> int:
        return position[1]

    def move_text(self, move: Move) -> str:
        """2@b3 is a new 2 in the second column of the third row."""
        return move if isinstance(move, str) else f"{move[2]}@{'abcd'[move[1]]}{move[0] + 1}"

    def grid(self, position: Position) -> list[list[str]]:
        return [[str(tile or "") for tile in row] for row in position[0]]

    def features(self, position: Position) -> list[int]:
        """Each tile's size, and which cells are empty."""
        tiles = [tile for row in position[0] for tile in row]
        return [tile.bit_length() for tile in tiles] + [not tile for tile in tiles]
