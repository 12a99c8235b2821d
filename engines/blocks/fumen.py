"""Fumen, the format in which players share fields. Its pages become a game where they can."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Any
from urllib.parse import unquote

import py_fumen_py as codec
from py_fumen_py.quiz import Quiz

from engines.blocks.board import EMPTY, BlocksPosition, trimmed
from engines.blocks.notation import check_height, is_inside
from engines.blocks.pieces import PIECES, ROTATIONS, SHAPES, canonical, parts_of, piece_of
from engines.blocks.placements import Well
from engines.game import Reading, Step
from engines.support.errors import NotationError, at_place, quoted
from engines.support.text import Line
from engines.support.translation import counted, tr, translatable

WIDTH, HEIGHT = 10, 23
MAX_CHARACTERS, MAX_PAGES = 20_000, 2_000
_HOLD_NOTE = translatable(
    "its pages place pieces out of turn; with hold=true they may form one game"
)
_START = re.compile(r"[vmd]\d{3}(?:@|%40)", re.IGNORECASE)
_QUIZ = re.compile(rf"#Q=\[([{PIECES}]?)\]\(([{PIECES}]?)\)([{PIECES}]*);?")


def is_fumen(lines: Sequence[Line]) -> bool:
    return any(_START.search(line.text) for line in lines[:1])


def read(well: Well, lines: Sequence[Line], shown: int) -> Reading:
    """It stands for its first page. `shown` is how many pieces of the queue a player sees."""
    if well.width != WIDTH:
        raise NotationError("a fumen is {} cells wide, and this game {}", WIDTH, well.width)
    pages = _decode(lines)
    steps, comments, notes = list[Step](), dict[int, str](), list[str]()
    loose, has_moved, last_comment = list[int](), False, ""
    for number, page in enumerate(pages, start=1):
        rows, move = _rows(page), _move(well, page)
        with at_place(tr("fumen page {}", number)):
            check_height(well, rows)
        wanted = BlocksPosition(rows, *_pieces(pages, number - 1))
        if not (has_moved and _goes_on(well, steps[-1].position, wanted, move)):
            if not (wanted.queue or steps):
                notes.append(tr("the fumen has no queue, so its pieces are dealt from seed 0"))
            if move is not None and piece_of(move) not in (wanted.queue[0], wanted.spare(well)):
                wanted = _brought_forward(wanted, piece_of(move))
                notes += [tr(_HOLD_NOTE)] * (not well.has_hold and tr(_HOLD_NOTE) not in notes)
            steps.append(
                Step(None, replace(wanted, queue=wanted.queue or wanted.upcoming(well, shown)))
            )
        if (comment := _QUIZ.sub("", page.comment or "")) != last_comment:
            comments[len(steps) - 1] = last_comment = comment
        before = steps[-1].position
        has_moved = move is not None and page.flags.lock and move in before.moves(well)
        if has_moved and move is not None:
            steps.append(Step(move, before.after(well, move, shown)))
        elif page.operation:
            loose.append(number)
    if loose:
        listed = ", ".join(map(str, loose[:8])) + "…" * (len(loose) > 8)
        notes.append(
            tr("no legal move places the piece of page {}, so it is left to be played", listed)
        )
    if len(pages) > 1:
        notes.append(tr("this is the first of the fumen's {}", counted(len(pages), "page")))
    return Reading(tuple(steps), tuple(notes), 0, comments)


def write(well: Well, steps: Sequence[Step]) -> str | None:
    """From the last set-up position on. None if a fumen cannot hold it."""
    first = max(index for index, step in enumerate(steps) if index == 0 or step.move is None)
    steps = steps[max(first, len(steps) - MAX_PAGES) :]
    moves = [move for move, _ in steps[1:] if move is not None]
    filled = [p.with_piece(well.width, m) for (_, p), m in zip(steps, moves, strict=False)]
    if well.width != WIDTH or max(map(len, [steps[0].position.rows, *filled])) > HEIGHT:
        return None
    dealt = "".join(
        before.upcoming(well, 2)[: 1 + bool(after.hold) - bool(before.hold)]
        for (_, before), (_, after) in pairwise(steps)
    )
    queue = (dealt + steps[-1].position.queue)[: MAX_PAGES + 2]
    quiz, pages = Quiz(f"#Q=[{steps[0].position.hold}]({queue[0]}){queue[1:]}"), []
    for (_, position), move in zip(steps, moves or [None], strict=False):
        operation = None
        if move is not None:
            shape, x, y = parts_of(move)
            rotation = codec.Rotation[ROTATIONS[shape % 4].upper()]
            operation = codec.Operation(codec.Mino[piece_of(move)], rotation, x, y)
        pages.append(codec.Page(codec.Field(list(position.rows[::-1])), operation, str(quiz)))
        if operation:
            quiz.step(operation.mino)
    return str(codec.encode(pages))


def _decode(lines: Sequence[Line]) -> list[Any]:
    text = "".join(line.text for line in lines)
    if len(text) > MAX_CHARACTERS:
        raise NotationError("the fumen is longer than {:,} characters", MAX_CHARACTERS)
    start = _START.search(text)
    assert start is not None
    version, _, data = re.split(r"[&#]", unquote(text[start.start() :]))[0].partition("@")
    if version[1:] not in ("115", "110"):
        raise NotationError("this is a fumen of version {}; Plyscope reads v115", version[1:])
    if wrong := re.search(r"[^A-Za-z0-9+/?]", data):
        raise NotationError(
            "the fumen is broken: character {} is {}", wrong.start() + 1, quoted(wrong[0])
        )
    try:
        pages = list(codec.decode(f"{version.lower()}@{data}"))
    except Exception:  # The library has no error of its own.
        pages = []
    if not pages:
        raise NotationError("the fumen is broken or cut off: its pages cannot be decoded")
    return pages


def _rows(page: Any) -> tuple[str, ...]:
    rows = ["".join(mino.name if mino else EMPTY for mino in page.field[y]) for y in range(HEIGHT)]
    return trimmed(rows)


def _move(well: Well, page: Any) -> int | None:
    piece = page.operation
    if piece is None or piece.mino.name not in tuple(PIECES):
        return None
    shape = 4 * PIECES.index(piece.mino.name) + ROTATIONS.index(piece.rotation.name.lower())
    place = shape, piece.x, piece.y
    return canonical(SHAPES, *place) if is_inside(well, *place) else None


def _pieces(pages: Sequence[Any], index: int) -> tuple[str, str]:
    """A page's queue and hold: from its quiz, or else the pieces that the next pages place."""
    if (quiz := _QUIZ.match(pages[index].comment or "")) and (quiz[1] or quiz[2] or quiz[3]):
        queue = quiz[2] + quiz[3]
        return (queue, quiz[1]) if queue else (quiz[1], "")
    placing = takewhile(lambda page: page.operation, pages[index:])
    return "".join(p.operation.mino.name for p in placing if p.operation.mino.is_colored()), ""


def _brought_forward(position: BlocksPosition, piece: str) -> BlocksPosition:
    """The queue as a swap would leave it, with `piece` to be placed."""
    current, rest = position.queue[0], position.queue[1:]
    if piece == position.hold:
        return replace(position, queue=piece + rest, hold=current)
    if rest.startswith(piece) and not position.hold:
        return replace(position, queue=rest, hold=current)
    return replace(position, queue=piece + position.queue)


def _goes_on(well: Well, reached: BlocksPosition, page: BlocksPosition, move: int | None) -> bool:
    if reached.rows != page.rows:
        return False
    if move is None:
        return reached.queue.startswith(page.queue)
    return piece_of(move) in (reached.queue[0], reached.spare(well))
