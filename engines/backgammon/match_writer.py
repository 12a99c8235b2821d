"""Writing a line of play as a `.mat` file, in the columns that GNU Backgammon uses."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from engines.backgammon.board import (
    BEAVER,
    DOUBLE,
    DROP,
    TAKE,
    BackgammonPosition,
    Phase,
    player_name,
    roll_text,
)
from engines.backgammon.notation import board_text
from engines.backgammon.plays import Partial, blots, legal_plays, play_text
from engines.backgammon.transcript import LEFT, RIGHT, begins_game, names_in
from engines.game import NOBODY, Step

_COLUMN_WIDTH = 27


def write_match(
    steps: Sequence[Step], comments: Mapping[int, str], players: Mapping[int, str] = {}
) -> str:
    starts = [i for i in range(len(steps)) if _begins_game(steps, i, comments.get(i, ""))]
    names = {p: players.get(p) or player_name(p) for p in (LEFT, RIGHT)}
    lines = list[str]()
    terms = None
    for number, (first, end) in enumerate(pairwise([*starts, len(steps)]), 1):
        score = steps[first].position.score
        if terms != (terms := _terms(steps[first].position)):
            lines += ["", *terms] if lines else terms
        names |= names_in(comments.get(first, ""))
        left, right = (" ".join(names[p].replace(":", " ").split()) for p in (LEFT, RIGHT))
        scores = f" {left} : {score.black}".ljust(31) + f" {right} : {score.white}"
        lines += ["", f" Game {number}", scores, *_game_lines(steps[first:end])]
    return "\n".join(lines) + "\n"


def _begins_game(steps: Sequence[Step], index: int, comment: str) -> bool:
    """Any other set-up step is a resignation, or a change of the board within a game."""
    move, position = steps[index]
    if index == 0 or move is not None or position.points:
        return index == 0
    return begins_game(steps[index - 1].position, position) or bool(names_in(comment))


def _terms(start: BackgammonPosition) -> list[str]:
    score = start.score
    rules = {} if score.length else {"Jacoby": score.has_jacoby, "Beaver": score.has_beavers}
    tags = [f'; [{name} "{"On" if is_on else "Off"}"]' for name, is_on in rules.items()]
    return [*tags, f" {score.length} point match"]


def _game_lines(steps: Sequence[Step]) -> Iterator[str]:
    number, left = 0, None  # a row's left cell waits for the right one
    for player, cell in _cells(steps):
        if left is not None and player != RIGHT:
            yield _row(number := number + 1, left, "")
            left = None
        if player == NOBODY:
            yield cell
        elif player == LEFT:
            left = cell
        else:
            yield _row(number := number + 1, left or "", cell)
            left = None
    last = steps[-1].position
    won = f" Wins {abs(last.points)} point" + ("s" if abs(last.points) > 1 else "")
    # GNU Backgammon misreads a drop in the left column unless the result stands beside it.
    is_beside = last.phase is Phase.DROPPED and left is not None
    if left is not None:
        yield _row(number + 1, left, won if is_beside else "")
    if last.points and not is_beside:
        yield _row(0, "", won) if last.points * RIGHT > 0 else _row(0, won, "")


def _row(number: int, left: str, right: str) -> str:
    return f"{f'{number:3})' if number else '':4} {left:{_COLUMN_WIDTH}} {right}".rstrip()


def _cells(steps: Sequence[Step]) -> Iterator[tuple[int, str]]:
    """Each with its player, or with NOBODY for a line of its own."""
    start = steps[0].position
    if start.cube > 1 and start.owner == NOBODY:
        yield NOBODY, f"; Cube starts at {start.cube}"
    if not (start.is_at_start and start.phase in (Phase.OPENING, Phase.PLAYING)):
        yield from _set_up_cells(start)
    for (last_move, before), (move, after) in pairwise(steps):
        if before.dice:
            play = _hops_text(before, move) if move else "???"
            yield before.turn, f"{roll_text(before.dice)}: {play}"
        elif move == DOUBLE:
            yield before.turn, f" Doubles => {2 * before.cube}"
        elif move in (TAKE, DROP):
            yield -before.turn, " Takes" if move == TAKE else " Drops"
        elif move == BEAVER:
            yield -before.turn, f" Beavers => {after.cube}"
        if last_move == BEAVER and after == before.taken():
            yield before.turn, f" Raccoons => {after.cube}"
        elif move is None and not after.points:
            yield from _set_up_cells(after)
    if (last := steps[-1].position).dice:
        yield last.turn, f"{roll_text(last.dice)}:"


def _set_up_cells(position: BackgammonPosition) -> Iterator[tuple[int, str]]:
    doubles = (position.cube.bit_length() - 1) * position.owner * RIGHT
    yield NOBODY, f"; Set Pos={board_text(position.black, position.white)}/{doubles}"
    if position.phase is Phase.DOUBLED:
        yield position.turn, f" Doubles => {2 * position.cube}"


def _hops_text(position: BackgammonPosition, play: str) -> str:
    """Hop by hop and in numbers, which every program reads."""
    assert position.dice
    targets = set(blots(position.sides[1]))
    parts = []
    plays = legal_plays(position.sides, position.dice).values()
    made: list[Partial] = [p for p in plays if play_text(p.hops, frozenset(targets)) == play]
    for origin, target in made[0].hops if made else ():
        parts.append(f"{origin}/{target}" + ("*" if target in targets else ""))
        targets.discard(target)
    return " ".join(parts)
