"""Where positions come from: typed text, files and the shipped examples.

A file goes one way: its bytes, then a text, a picture or a study (`read_content`), then the game's
reader (`reading_of`), and then a study for the window (`study_of`).
"""

import os
import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import resources
from engines.catalog import GAMES, make_game
from engines.game import Game, PictureGame, Reading, Step
from engines.plain_game import PythonGame
from engines.support.errors import FileError, PlyscopeError, UnknownGameError, at_place
from engines.support.files import MAX_TEXT_BYTES, read_text
from engines.support.notices import Notice
from engines.support.pictures import SUFFIXES, open_picture
from engines.support.spec import format_value
from engines.support.study_file import MAX_BYTES, SUFFIX
from engines.support.text import check_length, content_lines, is_address
from engines.support.translation import tr
from workbench.study.file import read_study
from workbench.study.tree import Study

if TYPE_CHECKING:
    from PIL.Image import Image

Content: TypeAlias = "Study | Image | str"

_PICTURE_MARKS = b"WEBP", b"heic", b"heix", b"mif1"
_BEFORE_JSON = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # byte-order marks and spaces, in any encoding
_MAX_RECORD_BYTES = 16_000_000  # A game's own files may hold another program's analysis.
_SAMPLE = 20_000  # the characters by which a text's game is told
_ALIKE, _SURELY_ALIKE = 0.5, 0.9  # as a game's `resemblance`
_FILE_NAME = re.compile(r"[^\n]*\w\.[A-Za-z]{2,5}|(?:~|\.\.?)?[/\\][^\n]*[A-Za-z]{2}[^\n]*")


def read_argument(game: Game[Any, Any], argument: str) -> Reading:
    """A position given as a file's name or as text. An existing file wins."""
    if argument and os.path.exists(argument):  # noqa: PTH110 - Path raises on over-long text
        return reading_of(game, read_content(Path(argument)), Path(argument))
    try:
        return game.read(argument)
    except PlyscopeError:
        if len(argument) < 1_000 and _FILE_NAME.fullmatch(argument) and not is_address(argument):
            return reading_of(
                game, read_content(Path(argument)), Path(argument)
            )  # says that the file is missing
        raise


def study_argument(game: Game[Any, Any], argument: str) -> tuple[Study, tuple[str, ...]]:
    """Like `read_argument`, with the grades that a study has. Also gives the reader's notes."""
    if os.path.exists(argument):  # noqa: PTH110
        study, notes = open_file(Path(argument), game)
        if study.game.name != game.name:
            raise FileError(
                "{}: this is a study of {}, not of {}", argument, study.game.spec, game.spec
            )
        return study, notes
    reading = read_argument(game, argument)
    return Study.from_reading(game, reading), reading.notes


class Opened(NamedTuple):
    """What the window starts with."""

    study: Study | None = None
    notes: tuple[str, ...] = ()
    file: Path | None = None  # if the window has more to do with it
    told: Sequence[Notice] = ()


def read_content(path: Path, limit: int = MAX_TEXT_BYTES) -> Content:
    """Its kind is told by its name or its first bytes. A `.py` file is just text here."""
    start = b""
    with suppress(OSError):
        if path.is_file():  # A pipe can be read only once.
            with path.open("rb") as file:
                start = file.read(64)
    if path.suffix.lower() == SUFFIX:
        return read_study(path)
    with at_place(path):
        for game in _guessable_types():
            game.check_file(path.suffix.lower(), start)
    if path.suffix.lower() in record_games():
        return read_text(path, _MAX_RECORD_BYTES)
    if start.lstrip(_BEFORE_JSON).startswith(b"{"):  # It may also be another tool's position.
        text = read_text(path, MAX_BYTES)
        return text if "[" in text and not re.search('"(format|nodes)"', text) else read_study(path)
    is_marked = (
        start.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8")) or start[8:12] in _PICTURE_MARKS
    )
    is_picture = is_marked or path.suffix.lower() in SUFFIXES
    return open_picture(path) if is_picture else read_text(path, limit)


def reading_of(game: Game[Any, Any], content: Content, path: Path) -> Reading:
    """Read a file. A study gives the line through the position at which it was saved."""
    if isinstance(content, Study):
        if content.game.spec != game.spec:
            raise FileError(
                "{}: this is a study of {}, not of {}", path, content.game.spec, game.spec
            )
        nodes = content.first_shown.line()
        steps = tuple(Step(node.move, node.position) for node in nodes)
        comments = {index: node.comment for index, node in enumerate(nodes) if node.comment}
        shown = nodes.index(content.first_shown)
        return Reading(steps, content.notes, shown, comments, players=content.players)
    if not (isinstance(content, str) or isinstance(game, PictureGame)):
        raise FileError("{}: this is a picture, and {} cannot be read from one", path, game.name)
    with at_place(path):
        if isinstance(content, str):
            return game.read(content)
        sighting = picture_game(game).see(content)
    return Reading((Step(None, sighting.position),), (sighting.warning,) if sighting.doubts else ())


def suited_study(game: Game[Any, Any], text: str) -> tuple[Study, tuple[str, ...]]:
    """With the reader's notes. The game's settings change to what the text needs."""
    reading = game.read(text)
    notes = tuple[str, ...]()
    if needs := reading.needs:
        game = type(game)(game.settings.edited({**game.settings.values(), **needs}))
        turned_on = ", ".join(f"{name}={format_value(value)}" for name, value in needs.items())
        reading = game.read(text)
        notes = (tr("turned on {} for this position", turned_on),)
    if len(reading.steps) == 1:
        reading = replace(reading, steps=(Step(None, game.adopted(reading.position)),))
    return Study.from_reading(game, reading), notes + reading.notes


def study_of(
    content: Content, path: Path, game: Game[Any, Any] | None = None, may_adapt: bool = False
) -> tuple[Study, tuple[str, ...]]:
    """With the reader's notes. Text is read as `game`, or else as the game that it looks like.

    With `may_adapt`, that game's settings change to what the text needs.
    """
    if isinstance(content, Study):
        return _dated(content, "", path), content.notes
    notes: tuple[str, ...] = ()
    if (own := record_games().get(path.suffix.lower())) and not isinstance(game, own):
        game = own()
    if game is None and isinstance(content, str):
        game = guess_game(content, path)
        notes = (tr("read {} as {}", path.name, tr(game.title)),)
    game = game or picture_game(None)
    if may_adapt and isinstance(content, str):
        with at_place(path):
            study, more = suited_study(game, content)
        return _dated(study, content, path), notes + more
    reading = reading_of(game, content, path)
    study = _dated(Study.from_reading(game, reading), content, path)
    return study, notes + reading.notes


def _dated(study: Study, content: Content, path: Path) -> Study:
    """Date a study by what its text says, or else by when its file was written."""
    told = study.game.presentation.date_in(content) if isinstance(content, str) else None
    with suppress(OSError, OverflowError, ValueError):
        study.date = told.timestamp() if told else path.stat().st_mtime
    return study


def open_file(path: Path, game: Game[Any, Any] | None = None) -> tuple[Study, tuple[str, ...]]:
    return study_of(read_content(path), path, game)


def record_games() -> dict[str, type[Game[Any, Any]]]:
    """The games that have a kind of file of their own, by its suffix."""
    return {suffix: game for game in GAMES for suffix in game.file_suffixes}


def _guessable_types() -> Iterator[type[Game[Any, Any]]]:
    """A plain game's notation is too general to tell it by."""
    return (entry for entry in GAMES if not issubclass(entry, PythonGame) or entry.is_compiled)


def _guessable_games() -> Iterator[Game[Any, Any]]:
    return map(_usual, _guessable_types())


@cache
def _usual(entry: type[Game[Any, Any]]) -> Game[Any, Any]:
    """Kept, since a folder may hold thousands of files to be told apart."""
    return entry()


@lru_cache(maxsize=32)
def _resemblance(game: Game[Any, Any], sample: str) -> float:
    with suppress(PlyscopeError):
        return game.resemblance(sample)
    return 0


def lookalike(text: str, rival: Game[Any, Any] | None = None) -> Game[Any, Any] | None:
    """The game whose notation `text` is most like, if that is more so than the `rival`'s."""
    games = [*filter(None, [rival]), *_guessable_games()]
    text = text[:_SAMPLE]
    best = max(games, key=lambda game: _resemblance(game, text))
    return best if best is not rival and _resemblance(best, text) >= _ALIKE else None


def guess_game(text: str, path: Path) -> Game[Any, Any]:
    """One that the text looks like wins over one that merely manages to read it."""
    likely = lookalike(text)
    readings = []
    sample = text[:_SAMPLE]
    is_sure = likely and _resemblance(likely, sample) >= _SURELY_ALIKE
    for game in _guessable_games():
        if not is_sure or _resemblance(game, sample) >= _ALIKE:
            with suppress(PlyscopeError):
                readings.append((game, reading := game.read(text)))
                if len(readings) == 1 and game.text(reading.position) == text.strip():
                    return game
    if readings:
        # 3,3 7,7 is also four moves of Connect Four, but not as that game would write them.
        written = [word for line in content_lines(sample) for word in line.text.split()]
        return max(readings, key=lambda each: _moves_text(*each).split() == written)[0]
    with at_place(path):
        check_length(text)
    try:
        if likely:
            reading_of(likely, text, path)
    except PlyscopeError as error:
        raise UnknownGameError("{} (as {})", error, tr(likely.title if likely else "")) from None
    raise UnknownGameError("{}: this does not look like a position or a record of any game", path)


def other_readers(game: Game[Any, Any], text: str) -> list[Game[Any, Any]]:
    """Find the other games that can read `text`, one of each kind.

    The game's own kin are left out, since to them a mistake is often a position.
    """
    readers: dict[object, Game[Any, Any]] = {}
    for other in _guessable_games():
        if type(other).read not in (type(game).read, *readers):
            with suppress(PlyscopeError):
                other.read(text)
                readers[type(other).read] = other
    return list(readers.values())


def picture_game(game: Game[Any, Any] | None) -> PictureGame[Any, Any]:
    """`game` if it can be read from a picture, or else the first that can."""
    if isinstance(game, PictureGame):
        return game
    return next(entry() for entry in GAMES if issubclass(entry, PictureGame))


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
        return replace(Study.from_reading(game, game.read(self.position)), is_example=True)


def examples() -> list[Example]:
    """The first is what a first launch shows."""
    text = (resources.FOLDER / "examples.toml").read_text(encoding="utf-8")
    found = (Example(**entry) for entry in tomllib.loads(text)["example"])
    return [example for example in found if example.game.partition(":")[0] in GAMES]


def starter(kind: str, file: Path, folder: str = "starters") -> bytes:
    """A small game, agent, learner or network, or an exercise's skeleton, for `file`."""
    text = (resources.FOLDER / folder / f"{kind}.py").read_text("utf-8")
    return text.replace(
        "FILE", file.name if re.fullmatch(r"[\w .-]+", file.name) else "FILE"
    ).encode()
