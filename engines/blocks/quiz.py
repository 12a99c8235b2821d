"""A fumen's quiz: a comment such as `#Q=[I](T)SZ;a note`, with the held piece and the queue."""

import re
from typing import NamedTuple

from engines.blocks.pieces import PIECES

_PIECE = f"[{PIECES}]"
# What follows the queue without a semicolon is a note too, and may begin with a piece's letter.
_QUIZ = re.compile(
    rf"#Q= *\[ *((?i:{_PIECE})?) *\] *\( *((?i:{_PIECE})?) *\)"
    rf"((?i:[{PIECES}\s])*(?=;|\Z)|{_PIECE}*);?"
)


class Quiz(NamedTuple):
    hold: str
    queue: str  # the piece to place comes first
    rest: str = ""  # a note, or the next quiz

    def __str__(self) -> str:
        """When nothing else is left, the held piece is the one to place; then the rest follows."""
        hold, queue = (self.hold, self.queue) if self.queue else ("", self.hold)
        if not queue:
            return self.rest
        return f"#Q=[{hold}]({queue[0]}){queue[1:]}{';' if self.rest else ''}{self.rest}"

    def after(self, piece: str) -> "Quiz":
        """Unchanged if the quiz does not offer that piece."""
        current, following = self.queue[:1], self.queue[1:]
        if piece == current:
            return self._replace(queue=following)
        if piece == self.hold:
            return self._replace(hold=current, queue=following)
        if not self.hold and following.startswith(piece):
            return self._replace(hold=current, queue=following[1:])
        return self


def read_quiz(comment: str) -> Quiz | None:
    """The first that has a piece left."""
    start = 0
    while found := _QUIZ.match(comment, start):
        hold = found[1].upper()
        queue = "".join((found[2] + found[3]).upper().split())
        if hold or queue:
            return Quiz(hold if queue else "", queue or hold, comment[found.end() :])
        start = found.end()
    return None


def following_comment(comment: str, piece: str) -> str:
    """What a page without a comment of its own shows, after one that placed `piece`, if any."""
    if quiz := read_quiz(comment):
        return str(quiz.after(piece) if piece else quiz)
    return without_quiz(comment) if _QUIZ.match(comment) else comment


def without_quiz(comment: str) -> str:
    return _QUIZ.sub("", comment)
