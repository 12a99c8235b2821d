"""Text as people really type and save it, cleaned once for every game's reader."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engines.support.errors import AmbiguousTextError, NotationError, quoted
from engines.support.translation import tr

MAX_POSITION_CHARACTERS = 1_000_000
# What may stand between two cells or two moves.
SEPARATORS = ' \t,;|"、'

# Byte-order marks, zero-width and direction marks, emoji selectors and keycaps, DOS's end of file.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f\u20e3\x1a]")
_LOOKALIKES = str.maketrans({"−": "-", "–": "-", "。": ".", "“": '"', "”": '"'})
_CODE_FENCE = re.compile(r"```[a-z]*")  # around text that was copied from a chat or a page
_MANY_LETTERS = 8
_ADDRESS = re.compile(r"\S*(?:://|\?\w+=)\S*")

_AROUND_LINK = ".,;:!*_~|'"


class Line(NamedTuple):
    number: int
    text: str


def plain_characters(text: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).translate(_LOOKALIKES)


def content_lines(text: str) -> list[Line]:
    """The lines that say something, in plain characters and without their comments."""
    lines = []
    for number, raw in enumerate(text.splitlines(), start=1):
        content = _without_comment(plain_characters(raw)).strip().strip(SEPARATORS)
        if content and not _CODE_FENCE.fullmatch(content):
            lines.append(Line(number, content))
    return lines


def position_lines(text: str) -> list[Line]:
    """`content_lines` of one position, whose length is limited."""
    check_length(text)
    return content_lines(text)


def check_length(text: str) -> None:
    if len(text) > MAX_POSITION_CHARACTERS:
        raise NotationError(
            "the text is too long for a position ({:,} characters; the limit is {:,})",
            len(text),
            MAX_POSITION_CHARACTERS,
        )


def _without_comment(line: str) -> str:
    if "#" not in line:
        return line
    kept: list[str] = []
    for word in line.split(" "):
        is_field = "_#" in word and word.count("_") > 2  # as TETR.IO writes its garbage
        if word.startswith("#") or ("#" in word and not (is_field or is_address(word))):
            return " ".join([*kept, word.partition("#")[0]])
        kept.append(word)
    return line


def is_address(word: str) -> bool:
    return len(word) < 10_000 and _ADDRESS.fullmatch(word) is not None


def link_in(
    lines: list[Line], holds_board: Callable[[str], object], is_prose: Callable[[Line], bool]
) -> tuple[str, list[str]]:
    """The address in a message, without what a chat wraps it in, and notes. Or else nothing."""
    links = dict[str, None]()
    has_words = False
    for line in lines:
        parts = [part.strip(_AROUND_LINK) for part in re.split(r"""[\s<>`"()\[\]]""", line.text)]
        found = dict.fromkeys(filter(is_address, parts))
        rest = "".join(part.strip("?") for part in parts if part not in found)
        if rest and not (any(map(str.isalpha, rest)) if found else is_prose(line)):
            return "", []  # It may be more of the position.
        links |= found
        has_words |= bool(rest)
    if not links:
        return "", []
    if len(with_board := list(filter(holds_board, links))) > 1:
        raise AmbiguousTextError("the text holds {} positions, and not one", len(with_board))
    notes = [tr("skipped the words around the link")] if has_words else []
    return next(iter(with_board or links)), notes


def words(text: str) -> list[str]:
    return [word for word in re.split(f"[{re.escape(SEPARATORS)}]+", text) if word]


def share_matching(pattern: str, text: str) -> float:
    """How much of a text is made of `pattern`, leaving aside its spaces and its comments."""
    plain = "\n".join(line.text for line in content_lines(text))
    found = "".join(match[0] for match in re.finditer(pattern, plain, re.MULTILINE))
    return len("".join(found.split())) / max(1, len("".join(plain.split())))


def is_title(line: Line, symbols: str) -> bool:
    """Whether a line is prose, and not a row or a move list in `symbols` with a slip in it."""
    if any(is_address(word) for word in line.text.split()):
        return False
    characters = "".join(words(line.text)).upper()
    foreign_letters = sum(c.isalpha() and c not in symbols for c in characters)
    own_marks = sum(c in symbols and not c.isdigit() for c in characters)
    has_word = re.search(r"[^\W\d_]{3}|[^\W\d_\x00-\u2e7f]", line.text) is not None
    # A notation of many letters shares most of them with any word.
    share = 0.3 if sum(symbol.isalpha() for symbol in symbols) >= _MANY_LETTERS else 1
    return has_word and foreign_letters >= 2 and foreign_letters > share * own_marks


def _is_like_a_row(first: str, second: str) -> bool:
    """One word in one case, as long as the row below it, is a top row with slips in it."""
    below = words(second.partition("/")[0])
    is_in_one_case = first.isupper() or first.islower()
    return (
        is_in_one_case
        and len(words(first)) == 1
        and len(first) in (len(below), *map(len, below[:1]))
    )


def drop_title(
    lines: list[Line], symbols: str | Callable[[Line], bool]
) -> tuple[list[Line], list[str]]:
    """Skip a first line of prose above the content. Returns the rest, and a note if it did.

    `symbols` are those of the notation, or else a test for a title.
    """
    is_prose = partial(is_title, symbols=symbols) if isinstance(symbols, str) else symbols
    if len(lines) > 1 and is_prose(lines[0]) and not _is_like_a_row(lines[0].text, lines[1].text):
        return lines[1:], [
            tr("skipped line {} as a title: {}", lines[0].number, quoted(lines[0].text))
        ]
    return lines, []
