"""All that is worked out from a board game's file with one set of settings, each part once."""

import hashlib
import threading
from functools import cached_property, lru_cache
from random import Random

import numpy as np

from engines.board import checks
from engines.board.callbacks import Callbacks
from engines.board.fast import FastRules
from engines.board.moves import Numbering
from engines.board.patterns import patterns_of
from engines.board.pieces import Pieces
from engines.board.plain import PlainRules, Turn
from engines.board.source import BoardFile
from engines.compiler.errors import NotCompilableError
from engines.support.notices import tell
from engines.support.settings import Value
from engines.support.translation import tr
from engines.two_player import Encoding, Symmetry

_MOST_KINDS = 12  # of pieces for each side; learners take any higher piece for the last
_COMPARED, _MIRRORED = 300, 150  # positions


@lru_cache(maxsize=16)
def rulebook(file: BoardFile, changed: tuple[tuple[str, Value], ...]) -> "Rulebook":
    return Rulebook(file, dict(changed))


class Rulebook:
    def __init__(self, file: BoardFile, changed: dict[str, Value]) -> None:
        self.plain = PlainRules(file, file.with_settings(changed))
        self.pieces = Pieces(self.plain)
        self.numbering = Numbering(self.plain)
        # Python answers until there is machine code, so that nothing waits for the compiler.
        self.rules: checks.AnyRules = self.plain
        self.why_slow = self.difference = ""
        self.is_quiet = False  # Otherwise the user is told of those, and of a false SYMMETRIC.
        self._callbacks: Callbacks | None = None
        self._compiling = threading.RLock()
        settings = hashlib.sha256(repr(changed).encode()).hexdigest()[:8]
        self._cache = file.path.parent / "__pycache__" / f"{file.path.stem}.{settings}.plyscope"

    @cached_property
    def turns(self) -> list[Turn]:
        """The turns of the survey, with the ends of its games first."""
        games = self.plain.survey
        others = [turn for game in games for turn in game[:-1]]
        Random(0).shuffle(others)
        return [*(game[-1] for game in games[:30]), *others]

    @cached_property
    def highest_piece(self) -> int:
        cells = np.frombuffer(b"".join(turn.cells for turn in self.turns), np.int8)
        return min(_MOST_KINDS, max(self.pieces.highest, int(np.abs(cells).max())))

    @property
    def errors_seen(self) -> int:
        return self._callbacks.errors_seen if self._callbacks else 0

    def raise_error(self, errors_before: int) -> None:
        if self._callbacks:
            self._callbacks.raise_error(errors_before)

    def compile(self) -> Callbacks:
        with self._compiling:
            if self._callbacks is None:
                fast = self._machine_code()
                self._callbacks = Callbacks(self.plain, fast, self.numbering, self.highest_piece)
                self.rules = fast or self.plain
            return self._callbacks

    def _machine_code(self) -> FastRules | None:
        try:
            fast = FastRules(self.plain, self._cache)
        except NotCompilableError as error:
            self.why_slow = str(error)
        else:
            turns = self.turns[:_COMPARED]
            self.difference = checks.difference(self.plain, fast, turns)
            self.why_slow = self.difference or checks.hindrance(fast, len(turns))
            if not self.why_slow:
                return fast
        self._tell(
            tr("{} Until then, the game runs as ordinary Python, which is slow.", self.why_slow)
        )
        return None

    def _tell(self, text: str) -> None:
        if text and not self.is_quiet:
            tell(text.removesuffix("."))

    @cached_property
    def symmetries(self) -> checks.Symmetries:
        found = checks.symmetries(self.plain, self.rules, self.turns[:_MIRRORED])
        self._tell(found.problem)
        return found

    @cached_property
    def encoding(self) -> Encoding:
        plain = self.plain
        numbering = self.numbering
        kinds = 2 * self.highest_piece
        images = tuple(
            Symmetry(
                order,
                tuple(
                    numbering.number(checks.moved(m, order, plain.columns)) for m in numbering.moves
                ),
            )
            for order in self.symmetries.orders
        )
        planes = tuple(map(tuple, np.eye(kinds + 1)[:, 1:].tolist()))
        turned = (0, *(kind + (1 if kind % 2 else -1) for kind in range(1, kinds + 1)))
        return Encoding(*plain.shape, planes, patterns_of(*plain.shape, kinds + 1), images, turned)
