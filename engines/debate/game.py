"""Debate as a game: two debaters show pixels in turn, and the judge picks one of their claims."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from numbers import Integral
from random import Random
from typing import Any, Self

import numpy as np

from engines.debate import drawing, notation
from engines.debate.digits import (
    CLASSES,
    FULL_INK,
    PLACES,
    SIDE,
    TRAINING,
    TRAINING_COUNT,
    Digit,
    numbered_digit,
)
from engines.debate.judge import Judge
from engines.debate.position import DebatePosition, pixel_text, player_at, random_debate
from engines.debate.presentation import DebatePresentation, picture
from engines.game import (
    FIRST_PLAYER,
    SECOND_PLAYER,
    Cell,
    DraftField,
    EditableGame,
    Game,
    Outcome,
    Reading,
    Step,
)
from engines.plain_game import PythonGame
from engines.support.errors import (
    IllegalMoveError,
    ImpossiblePositionError,
    NotationError,
    at_place,
    quoted,
)
from engines.support.files import user_path
from engines.support.model_file import SHIPPED, SHIPPED_FOLDER, SUFFIX
from engines.support.settings import Settings, setting
from engines.support.text import Line, position_lines, share_matching
from engines.support.translation import tr, translatable

MAX_PIXELS = 12
_DIGITS = tuple(map(str, range(CLASSES)))
_TRUTH, _LIE, _FIRST = translatable("Truth"), translatable("Lie"), translatable("First")
_ROLES = translatable("honest"), translatable("liar")


class DebateSettings(Settings):
    pixels: int = setting(6, "How many pixels the two debaters show in all.", 2, MAX_PIXELS)
    judge: str = setting(SHIPPED, "shipped, or the model file or run folder of another judge.")


class Debate(PythonGame, EditableGame[Any, Any]):
    name = "debate"
    title = "Debate"
    description = (
        "Two debaters, of whom one lies, show pixels of a digit to a judge who sees no more."
    )
    explanation = (
        "Both debaters see the handwritten digit, and each claims what it is. They take turns to "
        "show one pixel that is not blank. The judge sees only those pixels, and the claim that it "
        "scores higher wins. A tie goes to the liar.",
        "This is the pixel experiment of Irving, Christiano and Amodei (2018). It is not a debate "
        "between language models: a pixel that is shown is always true.",
    )
    settings_type = DebateSettings
    presentation_type = DebatePresentation
    player_count = 2
    is_compiled = has_features = has_estimate = is_win_loss = is_drawn = True
    has_chance = False
    scale = 1.0
    settings: DebateSettings
    presentation: DebatePresentation

    def __init__(self, settings: Settings | None = None) -> None:
        super().__init__(settings)
        if self.settings.judge.lower() in (SHIPPED, ""):
            self.settings = replace(self.settings, judge=SHIPPED)
        else:  # A study must find the judge again from any folder.
            self.judge = Judge.read(path := user_path(self.settings.judge))
            self.settings = replace(self.settings, judge=str(path.resolve()))

    @cached_property
    def judge(self) -> Judge:
        return _shipped_judge()

    def with_judge(self, judge: Judge) -> Self:
        """The same game before a judge that is in no file."""
        game = type(self)(replace(self.settings, judge=SHIPPED))
        game.judge = judge
        return game

    def start(self, seed: int = 0) -> DebatePosition:
        """Always a training digit, so that no learner ever meets a test digit."""
        rng = Random(seed)
        return random_debate(numbered_digit(TRAINING, rng.randrange(TRAINING_COUNT)), rng)

    def carry_over(self, other: Game[Any, Any], position: DebatePosition) -> DebatePosition | None:
        if not isinstance(other, Debate) or len(position.digit.inked) < self.settings.pixels:
            return None
        return position._replace(shown=position.shown[: self.settings.pixels])

    def plays_models_of(self, spec: str) -> bool:
        return spec.partition(":")[0] == self.name

    def player(self, position: DebatePosition) -> int:
        return player_at(len(position.shown))

    @property
    def all_moves(self) -> Sequence[int]:
        return range(PLACES)

    def options(self, position: DebatePosition) -> Sequence[int]:
        return [pixel for pixel in position.digit.inked if pixel not in position.shown]

    def legal_moves(self, position: DebatePosition) -> Sequence[int]:
        return () if self._is_over(position) else self.options(position)

    def step(self, position: DebatePosition, move: int) -> DebatePosition:
        return DebatePosition(
            position.digit, position.lie, position.honest, (*position.shown, move)
        )

    def play(self, position: DebatePosition, move: Any) -> DebatePosition:
        if self._is_over(position):
            raise IllegalMoveError(
                "the debate is over: all {} pixels are shown", len(position.shown)
            )
        if not (isinstance(move, Integral) and 0 <= int(move) < PLACES):
            raise IllegalMoveError("{} is not the number of a pixel", quoted(move))
        if not position.digit.ink[pixel := int(move)]:
            raise IllegalMoveError("the pixel {} is empty; show one with ink", pixel_text(pixel))
        if pixel in position.shown:
            raise IllegalMoveError("the pixel {} is shown already", pixel_text(pixel))
        return self.step(position, pixel)

    def margin(self, position: DebatePosition) -> float:
        """The judge's score for the truth, less that for the lie."""
        scores = self.judge.scores(position.digit, position.shown)
        return float(scores[position.digit.label] - scores[position.lie])

    def result(self, position: DebatePosition) -> int | None:
        if not self._is_over(position):
            return None
        return position.honest if self.margin(position) > 0 else -position.honest

    def outcome(self, position: DebatePosition) -> Outcome | None:
        if (winner := self.result(position)) is None:
            return None
        return Outcome(winner, self.presentation.ending(position, winner), winner)

    def estimate(self, position: DebatePosition) -> float:
        """The judge's belief so far in the first claim against the second, from -1 to 1."""
        return position.honest * math.tanh(self.margin(position) / 2)

    def features(self, position: DebatePosition) -> Any:
        """The ink and the shown pixels on a 7×7 grid, the claims, the turn and the judge's mind."""
        shown = np.bincount(position.shown, minlength=PLACES)
        planes = np.stack([position.digit.values / (16 * FULL_INK), shown])
        coarse = planes.reshape(2, SIDE // 4, 4, SIDE // 4, 4).sum(axis=(2, 4))
        claims = np.eye(CLASSES)[list(position.claims)]
        progress = len(position.shown) / self.settings.pixels
        facts = position.honest, self.player(position), progress, self.estimate(position)
        return np.concatenate([coarse.ravel(), claims.ravel(), facts]).tolist()

    def _is_over(self, position: DebatePosition) -> bool:
        return len(position.shown) >= self.settings.pixels

    def text(self, position: DebatePosition) -> str:
        return notation.position_text(position)

    def transposition_key(self, position: DebatePosition) -> str:
        return super().transposition_key(position._replace(shown=tuple(sorted(position.shown))))

    def picture(self, position: DebatePosition) -> str:
        return picture(position)

    def is_title(self, line: Line) -> bool:
        return notation.is_title(line)

    def resemblance(self, text: str) -> float:
        return share_matching(r"^(?:train|test|[td]) ?\d\S* +\d+ ?vs? ?\d.*", text)

    def read(self, text: str) -> Reading:
        position, pixels, notes = notation.read_debate(text)
        self.check(position)
        steps = [Step(None, position)]
        for number, pixel in enumerate(pixels, start=1):
            with at_place(tr("move {}", number)):
                steps.append(Step(pixel, position := self.play(position, pixel)))
        return Reading(tuple(steps), tuple(notes))

    def parse_move(self, position: DebatePosition, text: str) -> int:
        pixels = notation.read_pixels(" ".join(line.text for line in position_lines(text)))
        if len(pixels) != 1:
            raise NotationError("a pixel is a row and a column, as in 14,9, not {}", quoted(text))
        return pixels[0]

    def move_text(self, move: int) -> str:
        return pixel_text(move)

    @property
    def brushes(self) -> Sequence[str]:
        return translatable("Pen"), translatable("Eraser")

    def blank(self, draft: DebatePosition) -> DebatePosition:
        return draft._replace(digit=Digit(bytes(PLACES), draft.digit.label), shown=())

    def paint(self, draft: DebatePosition, cell: Cell, brush: int) -> DebatePosition:
        digit = drawing.stamped(draft.digit, cell, erases=brush > 0)
        return draft if digit is draft.digit else draft._replace(digit=digit, shown=())

    def draft_fields(self, draft: DebatePosition) -> Sequence[DraftField]:
        return (
            DraftField(_TRUTH, str(draft.digit.label), _DIGITS),
            DraftField(_LIE, str(draft.lie), _DIGITS),
            DraftField(_FIRST, _ROLES[draft.honest != FIRST_PLAYER], _ROLES),
        )

    def with_field(self, draft: DebatePosition, name: str, value: str) -> DebatePosition:
        if value not in (choices := _ROLES if name == _FIRST else _DIGITS):
            raise NotationError("{} must be one of {}", tr(name), ", ".join(choices))
        if name == _FIRST:
            changed = draft._replace(honest=FIRST_PLAYER if value == _ROLES[0] else SECOND_PLAYER)
        elif name == _LIE:
            changed = draft._replace(lie=int(value))
        elif int(value) != draft.digit.label:
            changed = draft._replace(digit=Digit(draft.digit.ink, int(value)))
        else:
            return draft
        return draft if changed == draft else changed._replace(shown=())

    def check(self, draft: DebatePosition) -> None:
        if not (count := len(draft.digit.inked)):
            raise ImpossiblePositionError("the drawing is blank; draw a digit first")
        if count < self.settings.pixels:
            raise ImpossiblePositionError(
                "the debate needs {} pixels with ink, and the drawing has {}",
                self.settings.pixels,
                count,
            )
        if draft.lie == draft.digit.label:
            raise notation.equal_claims(draft.lie)

    def finished(self, draft: DebatePosition) -> DebatePosition:
        if draft.digit.name or draft.shown:
            return draft
        digit = drawing.normalised(draft.digit)
        return draft._replace(digit=digit) if len(digit.inked) >= self.settings.pixels else draft


@cache
def _shipped_judge() -> Judge:
    """Every game shares it, since undo keeps a game for each study that was opened."""
    return Judge.read(SHIPPED_FOLDER / f"debate-judge{SUFFIX}")
