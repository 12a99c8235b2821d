"""Where positions come from: typed text, files and the shipped examples."""

import os
import re
import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import resources
from engines.catalog import GAMES, make_game
from engines.game import Game, PictureGame, Reading, Step
from engines.support.errors import FileError, PlyscopeError, at_place
from engines.support.files import read_text
from engines.support.pictures import is_picture_file, open_picture
from engines.support.text import content_lines, is_address
from engines.support.translation import tr
from workbench.study.file import is_study_file, read_study
from workbench.study.tree import Study

_FILE_NAME = re.compile(r"[^\n]*\w\.[A-Za-z]{2,5}|(?:~|\.\.?)?[/\\][^\n]*[A-Za-z]{2}[^\n]*")


def read_argument(game: Game[Any, Any], argument: str) -> Reading:
    """A position given as a file's name or as text. An existing file wins."""
    if argument and os.path.exists(argument):  # noqa: PTH110 - Path raises on over-long text
        return read_file(game, Path(argument))
    try:
        return game.read(argument)
    except PlyscopeError:
        if len(argument) < 1_000 and _FILE_NAME.fullmatch(argument) and not is_address(argument):
            return read_file(game, Path(argument))  # says that the file is missing
        raise


def read_file(game: Game[Any, Any], path: Path) -> Reading:
    """Of a study file, the moves up to the position at which it was saved."""
    if is_study_file(path):
        study = read_study(path)
        if study.game.spec != game.spec:
            raise FileError(
                tr("{}: this is a study of {}, not of {}", path, study.game.spec, game.spec)
            )
        nodes = list(study.first_shown.backward())[::-1]
        return Reading(tuple(Step(node.move, node.position) for node in nodes))
    if is_picture_file(path) and not isinstance(game, PictureGame):
        raise FileError(
            tr("{}: this is a picture, and {} cannot be read from one", path, game.name)
        )
    content = open_picture(path) if is_picture_file(path) else read_text(path)
    with at_place(path):
        if isinstance(content, str):
            return game.read(content)
        sighting = picture_game(game).see(content)
        return Reading(
            (Step(None, sighting.position),), (sighting.warning,) * bool(sighting.doubts)
        )


def picture_game(game: Game[Any, Any] | None) -> PictureGame[Any, Any]:
    """`game` if it can be read from a picture, or else the first that can."""
    if isinstance(game, PictureGame):
        return game
    return next(entry() for entry in GAMES if issubclass(entry, PictureGame))


def open_file(path: Path, game: Game[Any, Any] | None = None) -> tuple[Study, tuple[str, ...]]:
    """A file as a study, with the reader's notes.

    A study file names its game. Other files are read as `game`, or else as the first that can.
    """
    if is_study_file(path):
        return read_study(path), ()
    if game is None and is_picture_file(path):
        game = picture_game(game)
    if game:
        reading = read_file(game, path)
        return Study.from_reading(game, reading), reading.notes
    text, errors, readings = read_text(path), [], []
    for candidate in (game_type() for game_type in GAMES):
        try:
            readings.append((candidate, read_file(candidate, path)))
        except PlyscopeError as error:
            errors.append(
                tr("{} (as {}; name another game with --game)", error, tr(candidate.title))
            )
    if not readings:
        raise FileError(errors[0])
    # 3,3 7,7 is also four moves of Connect Four, but not as that game would write them.
    written = [word for line in content_lines(text) for word in line.text.split()]
    game, reading = max(readings, key=lambda each: _moves_text(*each).split() == written)
    return Study.from_reading(game, reading), (
        tr("read {} as {}", path.name, tr(game.title)),
        *reading.notes,
    )


def other_reader(game: Game[Any, Any], text: str) -> Game[Any, Any] | None:
    """A game of another kind that can read `text`. To its kin, a mistake is often a position."""
    for other in (game_type() for game_type in GAMES):
        if type(other).read is not type(game).read:
            with suppress(PlyscopeError):
                other.read(text)
                return other
    return None


def _moves_text(game: Game[Any, Any], reading: Reading) -> str:
    return game.line_text([move for move, _ in reading.steps if move is not None])


@dataclass(frozen=True)
class Example:
    title: str
    game: str
    position: str
    note: str

    def study(self) -> Study:
        game = make_game(self.game)
        return Study.from_reading(game, game.read(self.position))


def examples() -> list[Example]:
    """The first is what a first launch shows."""
    text = (resources.FOLDER / "examples.toml").read_text(encoding="utf-8")
    return [Example(**entry) for entry in tomllib.loads(text)["example"]]
