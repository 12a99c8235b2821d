"""Fumen, the format in which players share fields. Its pages become a game where they can."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, pairwise
from urllib.parse import unquote

from engines.blocks.board import BlocksPosition
from engines.blocks.fumen_pages import HEIGHT, HEIGHTS, WIDTH, Page, decode, encode
from engines.blocks.notation import check_height, is_inside
from engines.blocks.pieces import FULL_SPIN, SHAPES, canonical, parts_of, piece_of, with_spin
from engines.blocks.placements import Well
from engines.blocks.quiz import Quiz, read_quiz, without_quiz
from engines.game import Reading, Step
from engines.support.errors import AmbiguousTextError, NotationError, at_place
from engines.support.text import Line
from engines.support.translation import counted, tr, translatable

MAX_CHARACTERS, MAX_PAGES = 20_000, 2_000
_HOLD_NOTE = translatable(
    "its pages place pieces out of turn; with hold=true they may form one game"
)
_START = re.compile(r"[vmd](\d{3})(?:@|%40)", re.IGNORECASE)
_END = re.compile(r"""[&#`"'<>()\[\],;|\t]|[^\0-\x7f]""")
_LONGEST_WORD, _MOST_WORDS = 15, 20


def is_fumen(lines: Sequence[Line]) -> bool:
    return any(_START.search(line.text) for line in lines)


def read(well: Well, lines: Sequence[Line], shown: int) -> Reading:
    """It stands for its first page. `shown` is how many pieces of the queue a player sees."""
    if well.width != WIDTH:
        raise NotationError("a fumen is {} cells wide, and this game {}", WIDTH, well.width)
    steps = list[Step]()
    comments = dict[int, str]()
    notes = list[str]()
    pages = _read_pages(lines, notes)
    loose = list[int]()
    has_moved = False
    last_comment = ""
    for number, (page, placed_next) in enumerate(zip(pages, _runs(pages), strict=True), start=1):
        move = _move(well, page)
        quiz = read_quiz(page.comment)
        with at_place(tr("fumen page {}", number)):
            check_height(well, page.rows)
        if not (has_moved and _goes_on(well, steps[-1].position, page, quiz)):
            wanted = BlocksPosition(
                page.rows, *((quiz.queue, quiz.hold) if quiz else [placed_next])
            )
            if not (wanted.queue or steps):
                notes.append(tr("the fumen has no queue, so its pieces are dealt from seed 0"))
            if move is not None and piece_of(move) not in (wanted.queue[0], wanted.spare(well)):
                wanted = _brought_forward(wanted, piece_of(move))
                if not well.has_hold and tr(_HOLD_NOTE) not in notes:
                    notes.append(tr(_HOLD_NOTE))
            steps.append(
                Step(None, replace(wanted, queue=wanted.queue or wanted.upcoming(well, shown)))
            )
        if (comment := without_quiz(page.comment)) != last_comment:
            comments[len(steps) - 1] = last_comment = comment
        before = steps[-1].position
        # A fumen does not say how a piece came to its place, so it gets the best spin that fits.
        move = before.legal_form(well, with_spin(move, FULL_SPIN)) if move and page.locks else None
        has_moved = move is not None
        if move is not None:
            steps.append(Step(move, before.after(well, move, shown)))
        elif page.place:
            loose.append(number)
    if loose:
        listed = ", ".join(map(str, loose[:8])) + ("…" if len(loose) > 8 else "")
        notes.append(
            tr("no legal move places the piece of page {}, so it is left to be played", listed)
        )
    if len(pages) > 1:
        notes.append(tr("this is the first of the fumen's {}", counted(len(pages), "page")))
    # A quiz always has a hold. Where its pieces are already placed, they show if that is used.
    is_puzzle = read_quiz(pages[0].comment) and all(step.move is None for step in steps)
    needs = {"hold": True} if is_puzzle and not well.has_hold else {}
    return Reading(tuple(steps), tuple(notes), 0, comments, needs)


def write(well: Well, steps: Sequence[Step]) -> str | None:
    """Write the steps from the last set-up position on, as a fumen.

    None if a fumen cannot hold it.
    """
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
    queue = (dealt + steps[-1].position.queue)[: 2 * MAX_PAGES]
    comment = str(Quiz(steps[0].position.hold, queue))
    pages = []
    for (_, position), move in zip(steps, moves or [None], strict=False):
        pages.append(Page(position.rows, None if move is None else parts_of(move), comment))
        comment = pages[-1].next_comment
    text = f"v115@{encode(pages)}"
    return text if len(text) <= MAX_CHARACTERS else None


def _read_pages(lines: Sequence[Line], notes: list[str]) -> list[Page]:
    """Mail breaks a fumen into lines, and chat puts words around it. Words are no valid pages."""
    text = " ".join(line.text for line in lines)
    if len(text) > MAX_CHARACTERS:
        raise NotationError("the fumen is longer than {:,} characters", MAX_CHARACTERS)
    before, *found = _START.split(text)
    if len(different := {_END.split(data)[0].partition(" ")[0] for data in found[1::2]}) > 1:
        raise AmbiguousTextError("the text holds {} positions, and not one", len(different))
    if (version := found[0]) not in HEIGHTS:
        raise NotationError("this is a fumen of version {}; Plyscope reads v115", version)
    data, *after = _END.split(unquote(found[1]), maxsplit=1)
    parts = [part.rstrip(".:!*_~") for part in data.split()]
    words = [count for count in range(1, len(parts)) if len(parts[count]) <= _LONGEST_WORD]
    *longer, shortest = len(parts), *reversed(words[:_MOST_WORDS])
    for count in longer:
        with suppress(NotationError):
            pages = decode("".join(parts[:count]), HEIGHTS[version])
            shortest = count
            break
    else:
        pages = decode("".join(parts[:shortest]), HEIGHTS[version])
    around = [*before.split()[:-1], *parts[shortest:], *"".join(after).split()[1:]]
    if around or before.endswith(" "):
        notes.append(tr("skipped the words around the fumen"))
    return pages


def _move(well: Well, page: Page) -> int | None:
    return canonical(SHAPES, *page.place) if page.place and is_inside(well, *page.place) else None


def _runs(pages: Sequence[Page]) -> list[str]:
    """For each page, the pieces of the pages from it on, up to the first that has none."""
    pieces = (page.piece for page in reversed(pages))
    return list(accumulate(pieces, lambda later, piece: piece and piece + later))[::-1]


def _brought_forward(position: BlocksPosition, piece: str) -> BlocksPosition:
    """The queue as a swap would leave it, with `piece` to be placed."""
    current, rest = position.queue[0], position.queue[1:]
    if piece == position.hold:
        return replace(position, queue=piece + rest, hold=current)
    if rest.startswith(piece) and not position.hold:
        return replace(position, queue=rest, hold=current)
    return replace(position, queue=piece + position.queue)


def _goes_on(well: Well, reached: BlocksPosition, page: Page, quiz: Quiz | None) -> bool:
    """Whether the page shows the position that the move before it reached."""
    if reached.rows != page.rows:
        return False
    if page.piece and page.piece not in (reached.queue[0], reached.spare(well)):
        return False
    if quiz is None or (reached.hold == quiz.hold and reached.queue.startswith(quiz.queue)):
        return True
    return page.piece == quiz.queue == reached.hold and not quiz.hold  # the last held piece
