"""An experiment's file, checked in full before any arm starts."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import resources
from agents.agent import Agent
from agents.arena.matches import MAX_OPENING_PLIES, Match
from agents.catalog import algorithm_for, command_in, make_agent, stored_agent, trial_of
from agents.learning.trainer import MAX_ITERATIONS, MAX_MINUTES, RunSettings
from engines.catalog import make_game, stored_game
from engines.game import Game
from engines.support.errors import FileError, SettingError, at_place, quoted
from engines.support.files import check_version, read_text, user_path
from engines.support.settings import Settings, setting, unknown_name
from engines.support.spec import parse_spec
from engines.support.user_code import is_code_file

FORMAT_VERSION = 1
SHIPPED_FOLDER = resources.FOLDER / "experiments"
SAVED_GAMES = "saved_games"  # a table of the file, and as a warm start the games that it asks for
_MAX_BYTES, _MAX_ARMS, _MAX_SEEDS = 100_000, 16, 100
_TABLES = ("seeds", "settings", "arms", SAVED_GAMES, "format_version")


@dataclass(frozen=True)
class Terms(Settings):
    question: str = setting("", "What the experiment asks, in plain words.")
    game: str = setting("", "As on the command line.")
    algorithm: str = setting("", "For the arms that name none.")
    minutes: float = setting(0.0, "The budget of each run, as time.", 0, MAX_MINUTES)
    steps: int = setting(0, "The budget of each run, as steps.", 0, MAX_ITERATIONS)
    games: int = setting(
        100, "Games for each pair of arms and each seed. In a debate, test digits.", 2, 10_000
    )
    opening_plies: int = setting(2, "Random moves before those games.", 0, MAX_OPENING_PLIES)
    simulations: int = setting(32, "In cross-play, for the models that search.", 1, 100_000)


@dataclass(frozen=True)
class Teacher(Settings):
    agent: str = setting("", "The agent that plays itself.")
    games: int = setting(1_000, "How many games.", 1, 100_000)
    opening_plies: int = setting(4, "Random moves before each.", 0, MAX_OPENING_PLIES)


@dataclass(frozen=True)
class Arm:
    name: str
    algorithm: str  # or nothing, for an agent that does not learn
    settings: RunSettings | None
    agent: str = ""
    liar: str = ""  # in a debate, who argues against `agent`
    former_settings: RunSettings | None = None  # with the preset as it was released


@dataclass(frozen=True)
class Experiment:
    name: str
    terms: Terms
    game: Game[Any, Any]
    seeds: tuple[int, ...]
    arms: tuple[Arm, ...]
    teacher: Teacher | None

    @property
    def commands(self) -> list[str]:
        """The programs that it would start."""
        specs = [arm.agent for arm in self.arms] + [self.teacher.agent if self.teacher else ""]
        return list(dict.fromkeys(filter(None, (command_in(self.game, spec) for spec in specs))))


def shipped_experiments() -> list[Path]:
    return sorted(SHIPPED_FOLDER.glob("*.toml"))


def find_experiment(name: str) -> Path:
    """A file, or else a shipped experiment by its name."""
    shipped = {file.stem: file for file in shipped_experiments()}
    if re.fullmatch(r"[\w-]+", name) and not Path(name).is_file():
        if name not in shipped:
            raise SettingError(unknown_name("experiment", name, shipped))
        return shipped[name]
    return Path(name)


@dataclass(frozen=True)
class _Names:
    """Finds what an experiment names. A `.py` file is looked for beside the experiment's own."""

    folder: Path
    may_run_code: bool

    def spec(self, text: str) -> str:
        name = parse_spec(text)[0]
        return (
            text.replace(name, str((self.folder / user_path(name)).resolve()), 1)
            if is_code_file(name)
            else text
        )

    def game(self, text: str) -> Game[Any, Any]:
        if self.may_run_code:
            return make_game(self.spec(text))
        return stored_game(text.replace(name := parse_spec(text)[0], Path(name).name, 1))

    def agent(self, game: Game[Any, Any], text: str, seed: int = 0) -> Agent:
        """Making an agent starts no command; the queue asks before that happens."""
        make = make_agent if self.may_run_code or command_in(game, text) else stored_agent
        return make(game, self.spec(text), seed)


def read_experiment(path: Path, may_run_code: bool = False) -> Experiment:
    """Without `may_run_code`, it may name only those `.py` files that are loaded already."""
    names = _Names(path.parent, may_run_code)
    try:
        table = tomllib.loads(read_text(path, _MAX_BYTES).replace("\r\n", "\n").replace("\r", "\n"))
    except RecursionError:
        raise FileError("{}: the file is nested too deeply", path) from None
    except ValueError as error:
        raise FileError("{}: this is not valid TOML: {}", path, error) from None
    check_version(path, "experiment", table.get("format_version", 1), FORMAT_VERSION)
    with at_place(path):
        known = [*(declared.name for declared in Terms.declarations()), *_TABLES]
        for key in table.keys() - known:
            raise SettingError(unknown_name("key", key, known))
        terms = Terms.from_values(_plain({k: v for k, v in table.items() if k not in _TABLES}))
        arms, common = _table(table, "arms"), _table(table, "settings")
        is_fixed = arms and all("agent" in _table(arms, name) for name in arms)
        if not (terms.minutes or terms.steps or is_fixed):
            raise SettingError("a budget is missing: give minutes or steps")
        with at_place("game"):
            game = names.game(terms.game)
        if trial := trial_of(game):
            with at_place("games"):
                trial.check_size(terms.games)
        elif game.player_count > 1:
            with at_place("opening_plies"):
                Match(game, ("random",) * 2, 1, terms.opening_plies).play()
        if not 0 < len(arms) <= _MAX_ARMS:
            raise SettingError("arms: there must be from 1 to {}, each as [arms.NAME]", _MAX_ARMS)
        if len({folder_name(name) for name in arms}) < len(arms):
            raise SettingError("arms: two names differ only in case or punctuation")
        teacher = _teacher(names, game, table)
        made = tuple(
            _arm(names, game, terms, name, common, _table(arms, name), teacher) for name in arms
        )
        return Experiment(path.stem, terms, game, _seeds(table.get("seeds", 3)), made, teacher)


def folder_name(arm: str) -> str:
    return re.sub(r"[^\w.]+", "-", arm.lower()).strip("-.")[:60] or "arm"


def _table(parent: Mapping[str, Any], key: str) -> dict[str, Any]:
    if not isinstance(table := parent.get(key, {}), dict):
        raise SettingError("{} must be a table, not {}", key, quoted(table))
    return table


def _plain(values: Mapping[str, Any]) -> dict[str, Any]:
    """A list is written as the command line has it."""
    for key, value in values.items():
        if isinstance(value, dict):
            raise SettingError("{} must be a value, not a table", key)
    return {k: ",".join(map(str, v)) if isinstance(v, list) else v for k, v in values.items()}


def _seeds(given: Any) -> tuple[int, ...]:
    seeds = list(range(1, min(given, _MAX_SEEDS + 1) + 1)) if type(given) is int else given
    is_list = isinstance(seeds, list) and all(type(s) is int and s >= 0 for s in seeds)
    if not (is_list and 0 < len(set(seeds)) == len(seeds) <= _MAX_SEEDS):
        raise SettingError(
            "seeds must be a count up to {}, or a list of different whole numbers, not {}",
            _MAX_SEEDS,
            quoted(given),
        )
    return tuple(seeds)


def _teacher(names: _Names, game: Game[Any, Any], table: Mapping[str, Any]) -> Teacher | None:
    if SAVED_GAMES not in table:
        return None
    with at_place(SAVED_GAMES):
        teacher = Teacher.from_values(_plain(_table(table, SAVED_GAMES)))
        with at_place("agent"):
            names.agent(game, teacher.agent)
        Match(game, ("random",) * 2, 1, teacher.opening_plies).play()
    return replace(teacher, agent=names.spec(teacher.agent))


def _arm(
    names: _Names,
    game: Game[Any, Any],
    terms: Terms,
    name: str,
    common: Mapping[str, Any],
    own: Mapping[str, Any],
    teacher: Teacher | None,
) -> Arm:
    with at_place(f"arms.{name}"):
        if "agent" in own:
            seats = ("agent", trial.rival_key) if (trial := trial_of(game)) else ("agent",)
            for key in own.keys() - seats:
                raise SettingError(
                    "{}: an arm with an agent does not train, and takes no more", key
                )
            for key, spec in own.items():
                with at_place(key):
                    names.agent(game, str(spec))
            specs = {key: names.spec(str(spec)) for key, spec in own.items()}
            return Arm(name, "", None, specs["agent"], specs.get("liar", ""))
        values = _plain({"minutes": terms.minutes, "iterations": terms.steps, **common, **own})
        with at_place("algorithm"):
            algorithm = algorithm_for(game, str(values.pop("algorithm", terms.algorithm)))
        start = str(values.get("warm_start", ""))
        is_taught = teacher is not None and start == SAVED_GAMES
        if start and not is_taught:
            values["warm_start"] = str((names.folder / start).resolve())
        if is_code_file(str(values.get("opponent", "")).partition(":")[0]):
            values["opponent"] = names.spec(values["opponent"])
        settings = algorithm.settings_from(game, values)
        if not (settings.minutes or settings.iterations):
            raise SettingError("minutes and iterations are both 0, so it would never end")
        algorithm.check(
            game,
            settings.edited(settings.values() | {"warm_start": ""}) if is_taught else settings,
            names.agent,
        )
        former = None
        earlier = algorithm.settings_from(game, {**former, **values}) if former else None
        return Arm(name, algorithm.name, settings, former_settings=earlier)
