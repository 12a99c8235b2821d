"""One finding, in plain words."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    """What was looked for."""

    NOT_LEARNING = "not_learning"
    PLATEAU = "plateau"
    FORGOT = "forgot"
    CYCLES = "cycles"
    ONE_OPPONENT = "one_opponent"
    COLLAPSE = "collapse"
    SHAPING = "shaping"


@dataclass(frozen=True)
class Finding:
    kind: Kind
    title: str
    evidence: str
    advice: str = ""  # one thing to try. Only a warning has it.
    is_open: bool = False  # The tests cannot tell yet.

    @property
    def is_warning(self) -> bool:
        return bool(self.advice)

    @property
    def message(self) -> str:
        return f"{self.title}. {self.evidence} {self.advice}".strip()
