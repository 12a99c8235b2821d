"""A run: the folder that holds one training's settings, log, checkpoint and models."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

import filelock

from agents.catalog import algorithm_for, make_agent
from agents.learning.metrics import Metric
from agents.learning.trainer import Algorithm, RunSettings, with_plain_names
from agents.models.architecture import is_own, with_network_settings
from agents.models.own_files import OwnFile, load_own_file, own_file
from agents.models.store import model_header
from agents.runs.log import Row, read_columns, read_log
from agents.users.learners.algorithm import stored_learner
from engines.catalog import GAMES, stored_game
from engines.game import Game
from engines.plain.checked import CheckedGame
from engines.support.errors import FileError, MissingCodeError, PlyscopeError, SettingError
from engines.support.files import (
    PARTIAL_SUFFIX,
    check_version,
    read_json,
    read_text,
    user_path,
    write_atomically,
    write_error,
)
from engines.support.model_file import BEST_FILE, SUFFIX
from engines.support.spec import format_spec, parse_spec
from engines.support.tensor_file import TensorFormat
from engines.support.user_code import SUFFIX as CODE_SUFFIX
from engines.support.user_code import is_code_file

RUN_FORMAT_VERSION = 1
CHECKPOINT_FORMAT = TensorFormat(
    "checkpoint", 2, ("game", "algorithm"), ("progress",), 16 * 10**9, has_checksum=True
)
MAX_TITLE = 60
_SETTINGS_FILE, _LOCK_FILE, _TITLE_FILE = "run.json", "run.lock", "title.txt"
_NOTES_FILE = "notes.txt"
_SNAPSHOT_NAME = re.compile(rf"step-(\d+){re.escape(SUFFIX)}")
_CODE_PATH = re.compile(r"(?<![^\s\[+])((?:[A-Za-z]:)?[\\/][^\[\]+]*[\\/])([^\\/\[\]+]+\.py)\b")


def _by_name(specs: str) -> str:
    """Files that share a name keep their folders, which are all that tells them apart."""
    files = set(_CODE_PATH.findall(specs))
    return _CODE_PATH.sub(r"\2", specs) if len({name for _, name in files}) == len(files) else specs


def _with_network_loaded(values: Mapping[str, Any]) -> Mapping[str, Any]:
    if not is_own(network := str(values.get("network", ""))):
        return values
    name, given = parse_spec(network)
    return {**values, "network": format_spec(str(load_own_file(user_path(name)).path), given)}


def _is_namesake(game: Game[Any, Any]) -> bool:
    """Whether a user's class has the name of a listed game, and so could pass for that one."""
    if not isinstance(game, CheckedGame) or game.file or game.name not in GAMES:
        return False
    return getattr(GAMES[game.name], "rules_type", None) is not game.rules_type


def _with_stored_settings(game: Game[Any, Any], spec: str) -> Game[Any, Any]:
    name, values = parse_spec(spec)
    if name != game.name:
        raise SettingError("this is a run of {}, not of {}", name, game.name)
    settings = game.read_settings(values)
    return game if settings == game.settings else type(game)(settings)


def _stored_learner(
    game: Game[Any, Any], name: str, saved: Mapping[str, Any]
) -> tuple[type[Algorithm[Any, Any]], RunSettings]:
    """A user's file may have lost a setting since, or may not be loaded at all."""
    if not is_code_file(name):
        algorithm = algorithm_for(game, name)
        return algorithm, algorithm.read_settings(saved)
    with suppress(MissingCodeError):
        algorithm = algorithm_for(game, name)
        known = algorithm.settings_type().values()
        return algorithm, algorithm.read_settings({n: saved[n] for n in saved if n in known})
    algorithm = stored_learner(name, saved)
    return algorithm, algorithm.read_settings(saved)


@dataclass(frozen=True)
class Run:
    folder: Path
    game: Game[Any, Any]
    algorithm: type[Algorithm[Any, Any]]
    settings: RunSettings
    seed: int
    start_from: str = ""  # the model that gave the first weights, if any
    # Of the user's learner and network, by their files' names, when the run last trained.
    fingerprints: tuple[tuple[str, str], ...] = field(default=(), compare=False)

    @classmethod
    def plan(
        cls,
        folder: Path,
        game: Game[Any, Any],
        algorithm_name: str,
        values: Mapping[str, Any],
        seed: int,
        start_from: Path | None = None,
    ) -> Self:
        """A new run. It loads the files that it is given, and writes nothing until it trains."""
        if is_code_file(algorithm_name):
            algorithm_name = str(load_own_file(user_path(algorithm_name)).path)
        algorithm = algorithm_for(game, algorithm_name)
        values = _with_network_loaded(values)
        first = str(start_from.resolve()) if start_from else ""
        if start_from:
            values = {**algorithm.fitted_to(model_header(start_from)["architecture"]), **values}
        run = cls(folder, game, algorithm, algorithm.settings_from(game, values), seed, first)
        run.require_unused_folder()
        return run._with_files_of(values)

    @classmethod
    def open(
        cls, folder: Path, game: Game[Any, Any] | None = None, learner: Path | None = None
    ) -> Self:
        """This never runs a file. `game` is the run's own, if no catalogue lists it.

        `learner` says which loaded file is meant, since several may have the same name.
        """
        path = folder / _SETTINGS_FILE
        if not path.is_file():
            raise FileError("{}: this is not a run; it has no {}", folder, _SETTINGS_FILE)
        try:
            saved = read_json(path)
            check_version(path, "run", saved.get("format_version"), RUN_FORMAT_VERSION)
            if saved.get("own_game") and game is None:
                raise FileError(
                    "{}: this run needs your game {}; give its class or file to open_run as game=",
                    folder,
                    parse_spec(saved["game"])[0],
                )
            game = (
                _with_stored_settings(game, saved["game"]) if game else stored_game(saved["game"])
            )
            algorithm, settings = _stored_learner(
                game, str(learner or saved["algorithm"]), saved["settings"]
            )
            if not (isinstance(saved["seed"], int) and saved["seed"] >= 0):
                raise SettingError("the seed must be a whole number from 0")
            first = os.path.normpath(folder.resolve() / n) if (n := saved["start_from"]) else ""
            return cls(
                folder,
                game,
                algorithm,
                settings,
                saved["seed"],
                first,
                tuple(saved.get("code", {}).items()),
            )
        except FileError:
            raise
        except PlyscopeError as error:
            raise FileError(f"{path}: {error}") from None
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise FileError("{}: the file is damaged ({!r})", path, error) from None

    def __reduce__(self) -> tuple[Any, ...]:
        """A user's learner is a class that only its file can make, so the files travel too."""
        learner = str(self.algorithm.file or self.algorithm.name)
        plan = self.folder, self.game, learner, self.settings.values(), self.seed, self.start_from
        return _arrived, (self.own_files(), *plan)

    def reopened(self) -> Self:
        """Read the run again from its folder, with the newest version of its learner's file."""
        return self.open(self.folder, self.game, self.algorithm.file)

    def with_changes(self, values: Mapping[str, Any]) -> Self:
        values = _with_network_loaded(values)
        usual = self.settings.values()
        changed = usual | with_network_settings(with_plain_names(values), usual)
        return replace(self, settings=self.algorithm.read_settings(changed))._with_files_of(values)

    def _with_files_of(self, values: Mapping[str, Any]) -> Self:
        """Load the agents' files that the user has just named. Training itself loads none."""
        if any(CODE_SUFFIX in str(value).lower() for value in values.values()):
            self.algorithm.check(self.game, self.settings, make_agent)
        return self

    def save_settings(self) -> None:
        saved = {
            "format": "plyscope-run",
            "format_version": RUN_FORMAT_VERSION,
            "game": self.game.spec,
            "algorithm": self.algorithm.name,
            "seed": self.seed,
            "start_from": self._stored_start(),
            "settings": self.stored_settings(),
        }
        if _is_namesake(self.game):
            saved["own_game"] = True
        if files := self.own_files():
            saved["code"] = {file.path.name: file.fingerprint for file in files}
        write_atomically(self.folder / _SETTINGS_FILE, json.dumps(saved, indent=2).encode())

    def own_files(self) -> list[OwnFile]:
        """Its learner's and its network's. Raises MissingCodeError for one that is not loaded."""
        learner = self.algorithm
        files = [own_file(str(learner.file), learner.fingerprint)] if learner.file else []
        if is_own(network := str(self.settings.values().get("network", ""))):
            files.append(own_file(parse_spec(network)[0]))
        return files

    def stored_settings(self) -> dict[str, Any]:
        """An agent's file is stored by its name, since the user must load it again anyway."""
        values = self.settings.values().items()
        return {name: _by_name(v) if isinstance(v, str) else v for name, v in values}

    def _stored_start(self) -> str:
        """A run is handed to others, so it names no folder above its own neighbours."""
        model = Path(self.start_from)
        runs = self.folder.resolve().parent
        is_near = model.is_relative_to(runs)
        return f"../{model.relative_to(runs).as_posix()}" if is_near else model.name

    def require_unused_folder(self) -> None:
        if self.has_begun:
            raise FileError(
                "{}: a run is here already; resume it, or choose another folder", self.folder
            )
        if self.folder.exists() and not (
            self.folder.is_dir()
            and all(
                e.name == _LOCK_FILE or e.suffix == PARTIAL_SUFFIX for e in self.folder.iterdir()
            )
        ):
            raise FileError("{}: a new run needs a folder that is new or empty", self.folder)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other trainers out. The system frees the lock of a process that dies."""
        lock = filelock.FileLock(self.folder / _LOCK_FILE, blocking=False)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except filelock.Timeout:
            raise FileError("{}: another trainer is using this run", self.folder) from None
        except OSError as error:
            raise write_error(self.folder, error) from None
        try:
            for partial in self.folder.rglob(f".*{PARTIAL_SUFFIX}"):
                with suppress(OSError):
                    partial.unlink()
            yield
        finally:
            lock.release()

    @property
    def has_begun(self) -> bool:
        return (self.folder / _SETTINGS_FILE).exists()

    @property
    def name(self) -> str:
        return self.folder.resolve().name

    @property
    def title(self) -> str:
        return run_title(self.folder)

    def rename(self, title: str) -> None:
        """The folder keeps its name, which agents and studies refer to."""
        write_atomically(self.folder / _TITLE_FILE, title.encode(errors="replace"))

    @property
    def notes(self) -> str:
        with suppress(FileError):
            return " ".join(read_text(self.folder / _NOTES_FILE).split())
        return ""

    def write_notes(self, notes: str) -> None:
        write_atomically(self.folder / _NOTES_FILE, notes.encode(errors="replace"))

    @property
    def checkpoint_file(self) -> Path:
        return self.folder / f"checkpoint{SUFFIX}"

    @property
    def best_file(self) -> Path:
        return self.folder / BEST_FILE

    @property
    def log_file(self) -> Path:
        return self.folder / "training_log.csv"

    def log(self) -> list[Row]:
        return read_log(self.log_file)

    def metrics(self) -> tuple[Metric, ...]:
        return self.algorithm.metrics(read_columns(self.log_file))

    def snapshot_file(self, step: int) -> Path:
        return self.folder / f"step-{step:06d}{SUFFIX}"

    def test_file(self, step: int) -> Path:
        return self.snapshot_file(step).with_suffix(".jsonl")

    def drop_snapshot(self, step: int) -> None:
        with suppress(OSError):  # It is open elsewhere, and goes another time.
            self.test_file(step).unlink(missing_ok=True)
            self.snapshot_file(step).unlink()

    def snapshots(self) -> dict[int, Path]:
        """The snapshots' files by step, oldest first."""
        named = ((_SNAPSHOT_NAME.fullmatch(file.name), file) for file in self.folder.glob("step-*"))
        return dict(sorted((int(found[1]), file) for found, file in named if found))

    def thin_snapshots(self) -> None:
        """Drop those that leave the smallest gap. The first and the newest stay."""
        steps = list(self.snapshots())
        while len(steps) > self.settings.snapshots:
            crowded = min(range(1, len(steps) - 1), key=lambda i: steps[i + 1] - steps[i - 1])
            self.drop_snapshot(steps.pop(crowded))


def run_title(folder: Path) -> str:
    """What the user has called a run, or else its folder's name."""
    with suppress(FileError):
        return " ".join(read_text(folder / _TITLE_FILE).split())[:MAX_TITLE]
    return folder.resolve().name


def runs_in(folder: Path) -> list[Path]:
    """The run folders directly inside `folder`, the most recently trained first."""
    found = folder.glob(f"*/{_SETTINGS_FILE}")
    return [file.parent for file in sorted(found, key=lambda file: -file.stat().st_mtime)]


def _arrived(
    _files: list[OwnFile],
    folder: Path,
    game: Game[Any, Any],
    learner: str,
    values: Mapping[str, Any],
    seed: int,
    start_from: str,
) -> Run:
    """The files count as loaded once they have arrived."""
    algorithm = algorithm_for(game, learner)
    return Run(folder, game, algorithm, algorithm.read_settings(values), seed, start_from)
