"""What a lesson asks the learner to predict, and how an answer is judged."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from agents.trace import number
from engines.support.text import plain_characters

MOVE, NODE, NUMBER, CHOICE = "move", "node", "number", "choice"
_NUMBER = re.compile(r"([+-]?(?:\d{1,12}[.,]?\d{0,12}|[.,]\d{1,12}))(?:/([1-9]\d{0,9})|(%))?")


@dataclass(frozen=True)
class Question:
    kind: str
    right: tuple[Any, ...]  # any of which will do: moves, names, one number, or a choice from 0
    within: float = 0  # of that number
    choices: tuple[str, ...] = ()
    names: Mapping[str, str] = field(default_factory=dict)  # of all nodes, by their spellings

    def read(self, typed: str) -> Any:
        """The answer that was typed, or None if it is no number or no node."""
        text = plain_characters(typed).strip().lower()
        if self.kind == NODE:
            return self.names.get(text)
        if not (found := _NUMBER.fullmatch(text.replace(" ", ""))):
            return None
        return float(found[1].replace(",", ".")) / (100 if found[3] else int(found[2] or 1))

    def is_right(self, answer: Any) -> bool:
        if self.kind == NUMBER:
            return bool(abs(answer - self.right[0]) <= self.within + 1e-9)
        return answer in self.right

    @property
    def solution(self) -> str:
        """But for a move, whose text is its game's."""
        if self.kind == CHOICE:
            return self.choices[int(self.right[0])]
        return number(self.right[0])
