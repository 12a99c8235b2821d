"""Hazards: writing and reading them, painting them, and what they allow of a path.

They follow the board as cell numbers: `start=3 end=8 blocked=0,1 frozen=7 thorns=9,10`.
"""

import re
from collections.abc import Mapping

from engines.orbs.board import Hazards, OrbPosition, Path
from engines.orbs.legs import place_text
from engines.support.errors import IllegalMoveError, ImpossiblePositionError, NotationError, quoted
from engines.support.text import Line, words

KINDS = START, END, BLOCKED, FROZEN, THORNS = "start", "end", "blocked", "frozen", "thorns"
_FIRST_FIELD = re.compile(rf"\b(?:{'|'.join(KINDS)}) ?=", re.IGNORECASE)


def cells_by_kind(board: OrbPosition) -> dict[str, frozenset[int]]:
    return {
        kind: board.frozen if kind == FROZEN else getattr(board.hazards, kind) for kind in KINDS
    }


def with_hazards(board: OrbPosition, cells: Mapping[str, frozenset[int]]) -> OrbPosition:
    """Set the named kinds of hazard. The others stay as they are."""
    every = cells_by_kind(board) | dict(cells)
    frozen = every.pop(FROZEN)
    orbs = "".join(orb.lower() if i in frozen else orb.upper() for i, orb in enumerate(board.orbs))
    return board._replace(orbs=orbs, hazards=Hazards(**every))


def without_hazards(board: OrbPosition) -> OrbPosition:
    return OrbPosition(board.orbs.upper(), board.released)


def toggled(board: OrbPosition, kind: str, cell: int) -> OrbPosition:
    """A start or an end moves to `cell`, and neither shares a cell with a block."""
    cells = cells_by_kind(board)
    cells[kind] = (cells[kind] & {cell} if kind in (START, END) else cells[kind]) ^ {cell}
    for rival in {START: [BLOCKED], END: [BLOCKED], BLOCKED: [START, END]}.get(kind, []):
        cells[rival] -= {cell}
    return with_hazards(board, cells)


def hazards_text(board: OrbPosition) -> str:
    fields = ((kind, sorted(cells)) for kind, cells in cells_by_kind(board).items() if cells)
    return " ".join(f"{kind}={','.join(map(str, cells))}" for kind, cells in fields)


def split_off(lines: list[Line]) -> tuple[list[Line], str]:
    """The lines of the board, and the text of its hazards."""
    for index, line in enumerate(lines):
        if found := _FIRST_FIELD.search(line.text):
            board = [*lines[:index], Line(line.number, line.text[: found.start()])]
            rest = [line.text[found.start() :], *(later.text for later in lines[index + 1 :])]
            return [each for each in board if each.text], " ".join(rest)
    return lines, ""


def read_hazards(board: OrbPosition, text: str) -> OrbPosition:
    cells: dict[str, frozenset[int]] = {}
    for word in words(re.sub(r" ?= ?", "= ", text.lower())):
        if word.endswith("=") and word[:-1] in KINDS:
            kind = word[:-1]
            cells.setdefault(kind, frozenset())
        elif not re.fullmatch("[0-9]{1,4}", word):
            raise NotationError(
                "{} is neither a cell's number nor one of the hazards: {}",
                quoted(word),
                ", ".join(KINDS),
            )
        elif int(word) >= len(board.orbs):
            raise NotationError(
                "{}: this board has no cell {}; its last is {}", kind, word, len(board.orbs) - 1
            )
        else:
            cells[kind] |= {int(word)}
    for kind in (START, END):
        if len(cells.get(kind, ())) > 1:
            raise NotationError("{} takes only one cell", kind)
    return with_hazards(board, cells)


def check_path(board: OrbPosition, path: Path) -> None:
    hazards = board.hazards
    if hazards.start - {path[0]}:
        raise IllegalMoveError("the path must start at {}", place_text(board, *hazards.start))
    for cell in hazards.blocked.intersection(path):
        raise IllegalMoveError(
            "the path may not touch {}, which is blocked", place_text(board, cell)
        )
    if hazards.end - {path[-1]}:
        raise IllegalMoveError("the path must end at {}", place_text(board, *hazards.end))


def possible_starts(board: OrbPosition, diagonals: bool, steps: int) -> list[int]:
    """The cells from which some path is allowed. Raises an error if there are none."""
    hazards = board.hazards
    free = set(range(len(board.orbs))) - hazards.blocked

    def next_to(cells: set[int]) -> set[int]:
        return {other for cell in cells for other in board.neighbours(cell, diagonals)} & free

    reached = next_to((set(hazards.end) or free) & free)
    for _ in range(min(steps, len(free)) - 1):
        reached |= next_to(reached)
    if starts := sorted(reached & (hazards.start or free)):
        return starts
    if hazards.start and hazards.end:
        raise ImpossiblePositionError(
            "the hazards leave no move: no path of {} steps at most leads from the start "
            "to the end",
            steps,
        )
    raise ImpossiblePositionError("the hazards leave no move: there is no step to take")
