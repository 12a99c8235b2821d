"""A debate as text: `t17 7v2 14,9 8,20` is the digit, the two claims, and the pixels shown.

A drawn digit is `d7:` and its pixels, row by row: two hexadecimal figures for the ink of each,
and `(12)` for so many blank ones.
"""

import re
from itertools import groupby

from engines.debate.digits import PLACES, SIDE, TEST, TRAINING, Digit, numbered_digit
from engines.debate.position import DebatePosition, pixel_text
from engines.game import FIRST_PLAYER, SECOND_PLAYER
from engines.support.errors import IllegalMoveError, ImpossiblePositionError, NotationError, quoted
from engines.support.text import SEPARATORS, Line, drop_title, position_lines

EXAMPLE = "t17 7v2 14,9 8,20"
_GAP = f"[{re.escape(SEPARATORS)}]*"
_NUMBERED = re.compile(r"(train|test|t) ?(\d{1,9})(?!\d)", re.ASCII)
_DRAWN = re.compile(rf"d(\d):([0-9a-f()\s]*?)(?={_GAP}(?:\d ?v|$))", re.ASCII)
_INK = re.compile(r"\((\d{1,3})\)|([0-9a-f]{2})|(.)")
_CLAIMS = re.compile(rf"{_GAP}(\d{{1,9}}) ?vs?\.? ?(\d{{1,9}})(?!\d)", re.ASCII)
_LONGEST = 20_000


def position_text(position: DebatePosition) -> str:
    claims = "{}v{}".format(*position.claims)
    return " ".join([digit_text(position.digit), claims, *map(pixel_text, position.shown)])


def digit_text(digit: Digit) -> str:
    if digit.name:
        return digit.name
    runs = ((is_inked, bytes(run)) for is_inked, run in groupby(digit.ink, bool))
    return f"d{digit.label}:" + "".join(
        run.hex() if inked else f"({len(run)})" for inked, run in runs
    )


def is_title(line: Line) -> bool:
    """Prose, which may well name a digit, but has no claims."""
    text = line.text.lower()
    is_ours = _NUMBERED.fullmatch(text) or re.match(r"d\d:", text) or _claims_follow_digit(text)
    return not is_ours and re.search(r"[^\W\d_]{3}|[^\W\d_\x00-\u2e7f]", text) is not None


def _claims_follow_digit(text: str) -> bool:
    return bool((digit := _NUMBERED.match(text)) and _CLAIMS.match(text, digit.end()))


def read_debate(text: str) -> tuple[DebatePosition, list[int], list[str]]:
    """The position before any pixel, the pixels, and notes on what was skipped."""
    lines, notes = drop_title(position_lines(text), is_title)
    joined = " ".join(" ".join(line.text for line in lines).lower().split())
    if len(joined) > _LONGEST:
        raise NotationError("no debate is longer than {:,} characters", _LONGEST)
    digit, rest = _read_digit(joined)
    if not (claims := _CLAIMS.match(rest)):
        raise NotationError("the two claims must follow the digit, as in {}", EXAMPLE)
    return with_claims(digit, *map(int, claims.groups())), read_pixels(rest[claims.end() :]), notes


def with_claims(digit: Digit, first: int, second: int) -> DebatePosition:
    if max(first, second) > 9:
        raise NotationError("a claim is a digit from 0 to 9, not {}", max(first, second))
    if first == second:
        raise equal_claims(first)
    if digit.label not in (first, second):
        raise ImpossiblePositionError(
            "one claim must be true, but this digit is {} and the claims are {} and {}",
            digit.label,
            first,
            second,
        )
    if first == digit.label:
        return DebatePosition(digit, second, FIRST_PLAYER)
    return DebatePosition(digit, first, SECOND_PLAYER)


def equal_claims(claim: int) -> ImpossiblePositionError:
    return ImpossiblePositionError("both debaters claim {}, but their claims must differ", claim)


def _read_digit(text: str) -> tuple[Digit, str]:
    if found := _NUMBERED.match(text):
        kind = TRAINING if found[1] == TRAINING else TEST
        return numbered_digit(kind, int(found[2])), text[found.end() :]
    if found := _DRAWN.match(text):
        return Digit(_read_ink(found[2].replace(" ", "")), int(found[1])), text[found.end() :]
    if re.match(r"d\d:", text):
        raise NotationError("a drawn digit holds only 0 to 9, a to f and brackets")
    raise NotationError(
        "a debate begins with its digit, as in {}, and not with {}", EXAMPLE, quoted(text)
    )


def _read_ink(text: str) -> bytes:
    ink = bytearray()
    for found in _INK.finditer(text):
        blanks, value, other = found.groups()
        if other:
            raise NotationError("the drawn digit is damaged at {}", quoted(text[found.start() :]))
        ink += bytes(int(blanks)) if blanks else bytes.fromhex(value)
    if len(ink) != PLACES:
        raise NotationError("the drawn digit has {:,} pixels, and not {}", len(ink), PLACES)
    return bytes(ink)


def read_pixels(text: str) -> list[int]:
    numbers = [word for word in re.split(rf"[\s()\[\]{re.escape(SEPARATORS)}]+", text) if word]
    for word in numbers:
        if not (word.isascii() and word.isdigit() and len(word) < 10):
            raise NotationError("a pixel is a row and a column, as in 14,9, not {}", quoted(word))
    if len(numbers) % 2:
        raise NotationError("the last pixel has the row {} but no column", numbers[-1])
    pairs = list(zip(map(int, numbers[::2]), map(int, numbers[1::2]), strict=True))
    for row, column in pairs:
        if not (1 <= row <= SIDE and 1 <= column <= SIDE):
            raise IllegalMoveError(
                "there is no pixel {},{}: rows and columns go from 1 to {}", row, column, SIDE
            )
    return [(row - 1) * SIDE + column - 1 for row, column in pairs]
