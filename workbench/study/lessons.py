"""Lesson files. They are data: reading one runs no code, and a fault in one names its line."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import resources
from agents.catalog import AGENTS, algorithm_for, resolve_spec
from agents.tracing import USUAL_DEPTH
from engines.catalog import stored_game
from engines.game import Game, Move, Reading, Step
from engines.support.errors import FileError, PlyscopeError, SettingError, quoted
from engines.support.files import check_version, read_text
from engines.support.settings import Settings, setting, unknown_name
from engines.support.spec import parse_assignments
from engines.support.user_code import SUFFIX

FORMAT_VERSION = 1
SHIPPED_FOLDER = resources.FOLDER / "lessons"

PAGES = ("board", "steps", "curves", "model")
_MAX_BYTES, _MAX_STEPS, _MAX_MINUTES = 100_000, 50, 10
_STEP_HEADER = re.compile(r"\s*\[\[\s*step\s*\]\]")


@dataclass(frozen=True)
class Directions(Settings):
    say: str = setting("", "What the learner reads.")
    game: str = setting("", "Left out, the game of the step before.")
    position: str = setting("", "Left out, the position of the step before, or a new game's start.")
    show: str = setting("board", "The page.")
    agent: str = setting("", "Starts a new trace or, on the board, the analysis.")
    update: str = setting("none", "Trace a table's updates.", choices=("none", "td", "q"))
    depth: int = setting(USUAL_DEPTH, "Of minimax and alpha-beta.", 1, 64)
    rounds: int = setting(0, "How many rounds the trace goes on.", 0, 5_000)
    phases: int = setting(0, "And then how many phases.", 0, 5_000)
    train: str = setting("", "A learner, and any settings: td minutes=0.2.")
    offer_agent: bool = setting(False, "Show a button that writes a starter agent.")
    hint: str = setting("", "After a wrong answer.")
    praise: str = setting("", "After the right one.")


@dataclass(frozen=True)
class LessonStep:
    directions: Directions
    game: Game[Any, Any]
    reading: Reading
    answers: tuple[Move, ...]  # any of which is right; none where nothing is asked
    training: tuple[str, Mapping[str, Any]] | None


@dataclass(frozen=True)
class Lesson:
    title: str
    steps: tuple[LessonStep, ...]


def shipped_lessons() -> list[Path]:
    return sorted(SHIPPED_FOLDER.glob("*.toml"), key=lambda path: int(path.name.split("-")[0]))


class _Lines:
    """Finds a key's line, which tomllib does not keep."""

    def __init__(self, path: Path, text: str) -> None:
        self._path, self._lines = path, text.split("\n")
        self._starts = [0, *(n for n, line in enumerate(self._lines) if _STEP_HEADER.match(line))]

    @contextmanager
    def at(self, step: int, key: str = "") -> Iterator[None]:
        """Steps count from 1, and 0 is the top of the file."""
        try:
            yield
        except PlyscopeError as error:
            first, last = [*self._starts[min(step, len(self._starts) - 1) :], len(self._lines)][:2]
            spelt = re.compile(rf"""\s*["']?{re.escape(key)}["']?\s*=""")
            number = next((n for n in range(first, last) if spelt.match(self._lines[n])), first)
            raise FileError("{}, line {}: {}", self._path, number + 1, error) from None


def read_lesson(path: Path) -> Lesson:
    text = read_text(path, _MAX_BYTES).replace("\r\n", "\n").replace("\r", "\n")
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise FileError("{}: the file is nested too deeply", path) from None
    except ValueError as error:
        where = str(error).replace("end of document", f"line {len(text.splitlines())}")
        raise FileError("{}: this is not valid TOML: {}", path, where) from None
    check_version(path, "lesson", table.pop("format_version", 1), FORMAT_VERSION)
    lines, given, steps = _Lines(path, text), table.get("step"), list[LessonStep]()
    for key in table.keys() - {"title", "step"}:
        with lines.at(0, key):
            raise SettingError(unknown_name("key", key, ("title", "step")))
    with lines.at(0, "step"):
        if not (
            isinstance(given, list)
            and 0 < len(given) <= _MAX_STEPS
            and all(isinstance(each, dict) for each in given)
        ):
            raise SettingError("a lesson needs from 1 to {} steps, each under [[step]]", _MAX_STEPS)
    for number, values in enumerate(given, start=1):
        steps.append(_step(values, steps[-1] if steps else None, lines, number))
    return Lesson(str(table.get("title", path.stem)), tuple(steps))


def _step(
    values: dict[str, Any], before: LessonStep | None, lines: _Lines, number: int
) -> LessonStep:
    answers = values.pop("answers", [])
    for key, value in values.items():
        with lines.at(number, key):
            if isinstance(value, dict | list):
                raise SettingError("{} must be a value, not a table", key)
            Directions.from_values({key: value})
    told = Directions.from_values(values)
    with lines.at(number, "game"):
        if not (told.game or before):
            raise SettingError("the first step must name a game")
        game = stored_game(told.game) if told.game or not before else before.game
        is_same = before and not told.game
        reading = before.reading if before and is_same else Reading((Step(None, game.start()),))
    with lines.at(number, "show"):
        if told.show not in (pages := (*PAGES, *game.presentation.pages)):
            raise SettingError("{}", unknown_name("page", told.show, pages))
    with lines.at(number, "position"):
        reading = game.read(told.position) if told.position else reading
    with lines.at(number, "agent"):
        if told.agent:
            _refuse_code(told.agent)
            name, settings = resolve_spec(told.agent)
            AGENTS.for_game(name, game).read_settings(settings)
            if not AGENTS.for_game(name, game).can_play(game):
                raise SettingError("the agent {} cannot play {}", name, game.spec)
    with lines.at(number, "train"):
        training = _training(game, told.train) if told.train else None
    with lines.at(number, "answers"):
        texts = answers if isinstance(answers, list) else [answers]
        moves = tuple(game.parse_move(reading.position, str(text)) for text in texts)
        for move in moves:
            game.play(reading.position, move)
        if moves and told.show != "board":
            raise SettingError("a question is answered on the board, so leave show out")
    return LessonStep(told, game, reading, moves, training)


def _refuse_code(text: str) -> None:
    if SUFFIX in text.lower():
        raise SettingError("a lesson runs no code, so it cannot name {}", quoted(text))


def _training(game: Game[Any, Any], text: str) -> tuple[str, dict[str, Any]]:
    _refuse_code(text)
    name, *assignments = text.split()
    values: dict[str, Any] = {"preset": "quick", **parse_assignments(assignments)}
    if not 0 < algorithm_for(game, name).settings_from(game, values).minutes <= _MAX_MINUTES:
        raise SettingError("a lesson's training needs minutes, and {} at most", _MAX_MINUTES)
    return name.lower(), values
