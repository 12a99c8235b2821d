"""Lesson files. They are data: reading one runs no code, and a fault in one names its line."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import resources
from agents.catalog import AGENTS, algorithm_for, resolve_spec
from agents.exercises.catalog import exercise_named
from agents.tracing import USUAL_DEPTH, dials_for, node_names, update_named
from engines.catalog import stored_game
from engines.game import Game, Position, Reading, Step
from engines.support.errors import FileError, PlyscopeError, SettingError, quoted
from engines.support.files import check_version, read_text
from engines.support.settings import Settings, Value, setting, unknown_name
from engines.support.spec import parse_assignments
from engines.support.user_code import SUFFIX
from workbench.study.questions import CHOICE, MOVE, NODE, NUMBER, Question

FORMAT_VERSION = 2
SHIPPED_FOLDER = resources.FOLDER / "lessons"

PAGES = ("board", "steps", "curves", "model")
_MAX_BYTES, _MAX_STEPS, _MAX_MINUTES, _MAX_CHOICES = 100_000, 50, 10, 6
_TOP_KEYS = ("title", "about", "picture", "step")
_STEP_HEADER = re.compile(r"\s*\[\[\s*step\s*\]\]")


class Directions(Settings):
    say: str = setting("", "What the learner reads.")
    game: str = setting("", "Left out, the game of the step before.")
    position: str = setting("", "Left out, the position of the step before, or a new game's start.")
    show: str = setting("board", "The page.")
    agent: str = setting("", "Starts a new trace or, on the board, the analysis.")
    update: str = setting("none", "Starts a new trace of learning, such as td or q.")
    set: str = setting("", "Starts that trace again, with these numbers: alpha=0.5 slip=0.")
    depth: int = setting(USUAL_DEPTH, "Of minimax and alpha-beta.", 1, 64)
    rounds: int = setting(0, "How many rounds the trace goes on.", 0, 5_000)
    phases: int = setting(0, "And then how many phases.", 0, 5_000)
    number: float = setting(0.0, "The right answer to a question for a number.", -1e9, 1e9)
    within: float = setting(0.005, "How far an answer may lie from that.", 0, 1e9)
    choice: int = setting(1, "Which of the choices is right, from 1.", 1, _MAX_CHOICES)
    then_rounds: int = setting(0, "How many rounds the trace goes on after the answer.", 0, 5_000)
    then_phases: int = setting(0, "And then how many phases.", 0, 5_000)
    exercise: str = setting("", "Show a button that leads to this exercise.")
    train: str = setting("", "A learner, and any settings: td minutes=0.2.")
    offer_agent: bool = setting(False, "Show a button that writes a starter agent.")
    hint: str = setting("", "After a wrong answer.")
    praise: str = setting("", "After the right one.")


class Stepping(NamedTuple):
    """A trace, and how far from its start it has gone."""

    agent: str = ""
    update: str = ""
    depth: int = USUAL_DEPTH
    dials: Mapping[str, Value] = {}
    place: tuple[int, int] = 0, 0  # its rounds, and then its phases

    def further(self, rounds: int, phases: int) -> "Stepping":
        return self._replace(
            place=(self.place[0] + rounds, phases + (0 if rounds else self.place[1]))
        )


@dataclass(frozen=True)
class LessonStep:
    directions: Directions
    game: Game[Any, Any]
    reading: Reading
    question: Question | None
    training: tuple[str, Mapping[str, Any]] | None
    stepping: Stepping | None  # of the latest step that showed a trace

    @property
    def revealed(self) -> Stepping | None:
        """Where the trace stands once the question is answered."""
        told = self.directions
        return self.stepping and self.stepping.further(told.then_rounds, told.then_phases)


class Cover(NamedTuple):
    """What the course shows of a lesson, before its games are made."""

    title: str
    about: str
    length: int
    picture: int  # the step that it shows, from 0


@dataclass(frozen=True)
class Lesson:
    cover: Cover
    steps: tuple[LessonStep, ...]


def shipped_lessons() -> list[Path]:
    return sorted(SHIPPED_FOLDER.glob("*.toml"), key=lambda path: int(path.name.split("-")[0]))


class _Lines:
    """Finds a key's line, which tomllib does not keep."""

    def __init__(self, path: Path, text: str) -> None:
        self._path = path
        self._lines = text.split("\n")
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
    cover, given, lines = _read(path)
    steps = list[LessonStep]()
    for number, values in enumerate(given, start=1):
        steps.append(_step(values, steps[-1] if steps else None, lines, number))
    return Lesson(cover, tuple(steps))


def read_cover(path: Path) -> Cover:
    return _read(path)[0]


def _read(path: Path) -> tuple[Cover, list[dict[str, Any]], _Lines]:
    text = read_text(path, _MAX_BYTES).replace("\r\n", "\n").replace("\r", "\n")
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise FileError("{}: the file is nested too deeply", path) from None
    except ValueError as error:
        where = str(error).replace("end of document", f"line {len(text.splitlines())}")
        raise FileError("{}: this is not valid TOML: {}", path, where) from None
    check_version(path, "lesson", table.pop("format_version", 1), FORMAT_VERSION)
    lines = _Lines(path, text)
    given = table.get("step")
    picture = table.get("picture", 1)
    for key in table.keys() - set(_TOP_KEYS):
        with lines.at(0, key):
            raise SettingError(unknown_name("key", key, _TOP_KEYS))
    with lines.at(0, "step"):
        if not (
            isinstance(given, list)
            and 0 < len(given) <= _MAX_STEPS
            and all(isinstance(each, dict) for each in given)
        ):
            raise SettingError("a lesson needs from 1 to {} steps, each under [[step]]", _MAX_STEPS)
    with lines.at(0, "picture"):
        if type(picture) is not int or not 1 <= picture <= len(given):
            raise SettingError("picture must be the number of a step")
    title = str(table.get("title", path.stem))
    about = str(table.get("about", ""))
    return Cover(title, about, len(given), picture - 1), given, lines


def _step(
    values: dict[str, Any], before: LessonStep | None, lines: _Lines, number: int
) -> LessonStep:
    answers, choices = values.pop("answers", []), values.pop("choices", [])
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
    with lines.at(number, "exercise"):
        told = replace(told, exercise=told.exercise and exercise_named(told.exercise).name)
    stepping = before.revealed if before else None
    if told.show == "steps":
        stepping = _stepping(told, game, stepping, partial(lines.at, number))
    asked = [key for key, given in (("answers", answers), ("choices", choices)) if given]
    if "number" in values:
        asked.append("number")
    with lines.at(number, asked[-1] if asked else "choice" if "choice" in values else "say"):
        if len(asked) > 1:
            raise SettingError("a step asks one question, so leave out {}", asked[-1])
        if ("choice" in values) != bool(choices):
            raise SettingError("choices and choice go together")
        question = None
        if choices:
            question = _choice(choices, told.choice)
        elif answers:
            question = _move_or_node(answers, told.show, game, reading.position)
        elif asked:
            question = Question(NUMBER, (told.number,), told.within)
    return LessonStep(told, game, reading, question, training, stepping)


def _stepping(
    told: Directions,
    game: Game[Any, Any],
    running: Stepping | None,
    at: Callable[[str], AbstractContextManager[None]],
) -> Stepping:
    update = "" if told.update.lower() == "none" else told.update.lower()
    is_new = told.agent or (update and running and update != running.update)
    stepping = Stepping(told.agent, update, told.depth) if is_new or not running else running
    with at("update"):
        if stepping.update:
            update_named(game, stepping.update)
    with at("set"):
        if told.set:
            dials = parse_assignments(told.set.split())
            dials_for(game, stepping.update, dials)
            stepping = stepping._replace(dials=dials, place=(0, 0))
    return stepping.further(told.rounds, told.phases)


def _choice(choices: object, right: int) -> Question:
    if not (isinstance(choices, list) and max(2, right) <= len(choices) <= _MAX_CHOICES):
        raise SettingError(
            "choices lists from 2 to {} texts, and choice is one's number", _MAX_CHOICES
        )
    return Question(CHOICE, (right - 1,), choices=tuple(map(str, choices)))


def _move_or_node(answers: object, page: str, game: Game[Any, Any], position: Position) -> Question:
    texts = [*map(str, answers if isinstance(answers, list) else [answers])]
    if page == "steps":
        names = node_names(game, position)
        for text in (text for text in texts if text.lower() not in names):
            raise SettingError("{}", unknown_name("node", text, dict.fromkeys(names.values())))
        return Question(NODE, tuple(names[text.lower()] for text in texts), names=names)
    moves = tuple(game.parse_move(position, text) for text in texts)
    for move in moves:
        game.play(position, move)
    if page != "board":
        raise SettingError("a move is made on the board, so leave show out")
    return Question(MOVE, moves)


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
