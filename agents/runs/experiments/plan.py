"""An experiment's file, checked in full before any arm starts."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import Any

import resources
from agents.agent import Agent
from agents.arena.matches import MAX_OPENING_PLIES, Match
from agents.catalog import algorithm_for, command_in, make_agent, stored_agent, trial_of
from agents.exploit.exploiter import require_two_players
from agents.learning.trainer import MAX_ITERATIONS, MAX_MINUTES, RunSettings, with_plain_names
from agents.models.own_files import LOADED, load_own_file, own_file
from agents.runs.experiments.sweep import Grid, Label, one_value
from agents.runs.weak_spots import check_weak_spots
from engines.catalog import make_game, stored_game
from engines.game import Game
from engines.support.errors import FileError, SettingError, at_place, quoted
from engines.support.files import check_version, read_text, user_path
from engines.support.settings import Settings, Value, setting, unknown_name
from engines.support.spec import parse_spec
from engines.support.user_code import is_code_file

FORMAT_VERSION = 1
SHIPPED_FOLDER = resources.FOLDER / "experiments"
SAVED_GAMES = "saved_games"  # a table of the file, and as a warm start the games that it asks for
MAX_ARMS = 64
_MAX_BYTES = 100_000
_MAX_SEEDS = 100
_NOT_TERMS = ("algorithm", "seeds", "settings", "arms", SAVED_GAMES, "format_version")


class Terms(Settings):
    question: str = setting("", "What the experiment asks, in plain words.")
    game: str = setting("", "As on the command line.")
    minutes: float = setting(0.0, "The budget of each run, as time.", 0, MAX_MINUTES)
    steps: int = setting(0, "The budget of each run, as steps.", 0, MAX_ITERATIONS)
    games: int = setting(
        100, "Games for each pair of arms and each seed. In a debate, test digits.", 2, 10_000
    )
    opening_plies: int = setting(2, "Random moves before those games.", 0, MAX_OPENING_PLIES)
    simulations: int = setting(32, "In cross-play, for the models that search.", 1, 100_000)
    exploiter_games: int = setting(
        0, "Games of each run's last model against an exploiter, to count its losses.", 0, 10_000
    )


class Teacher(Settings):
    agent: str = setting("", "The agent that plays itself.")
    games: int = setting(1_000, "How many games.", 1, 100_000)
    opening_plies: int = setting(4, "Random moves before each.", 0, MAX_OPENING_PLIES)


@dataclass(frozen=True)
class Arm:
    label: Label
    algorithm: str  # or nothing, for an agent that does not learn
    settings: RunSettings | None
    agent: str = ""
    liar: str = ""  # in a debate, who argues against `agent`
    preset: str = ""
    given: tuple[str, ...] = ()  # the settings that the file names
    file: Path | None = None  # of a user's learner

    @property
    def name(self) -> str:
        return self.label.name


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

    @property
    def swept(self) -> list[str]:
        """The settings that the file gives as lists."""
        return list(dict.fromkeys(name for arm in self.arms for name in arm.label.swept))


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

    def own_file(self, text: str) -> str:
        """A learner's or a network's file, by its full path. Any other name stays as it is."""
        name = parse_spec(text)[0]
        if not is_code_file(name):
            return text
        beside = (self.folder / user_path(name)).resolve()
        if self.may_run_code:
            load_own_file(beside)
        is_loaded = any(file.path == beside for file in LOADED)
        return text.replace(
            name, str(own_file(str(beside) if is_loaded else Path(name).name).path), 1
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
        known = [*(declared.name for declared in Terms.declarations()), *_NOT_TERMS]
        for key in table.keys() - known:
            raise SettingError(unknown_name("key", key, known))
        terms = Terms.from_values(_plain({k: v for k, v in table.items() if k not in _NOT_TERMS}))
        planned = _planned_arms(table)
        with at_place("game"):
            game = names.game(terms.game)
        if trial := trial_of(game):
            with at_place("games"):
                trial.check_size(terms.games)
        elif game.player_count > 1:
            with at_place("opening_plies"):
                Match(game, ("random",) * 2, 1, terms.opening_plies).play()
        if terms.exploiter_games:
            with at_place("exploiter_games"):
                require_two_players(game)
        teacher = _teacher(names, game, table)
        arms = tuple(_arm(names, game, terms, label, values, teacher) for label, values in planned)
        return Experiment(path.stem, terms, game, _seeds(table.get("seeds", 3)), arms, teacher)


def _planned_arms(table: Mapping[str, Any]) -> list[tuple[Label, dict[str, Value]]]:
    """Gives the label and the values of each arm, with the lists spread out."""
    common = {"algorithm": table.get("algorithm", ""), **_table(table, "settings")}
    tables = _table(table, "arms")
    grids = []
    for name in tables:
        with at_place(f"arms.{name}"):
            own = _table(tables, name)
            grids.append(Grid(name, own if "agent" in own else common | own))
    if not grids:
        grids.append(Grid("", common))
        if not grids[0].swept:
            raise SettingError(
                "there is nothing to compare: add arms, each as [arms.NAME], or give a setting "
                "a list of values"
            )
    if sum(grid.size for grid in grids) > MAX_ARMS:
        raise SettingError(
            "there may be at most {} arms, and each combination of the lists' values is one",
            MAX_ARMS,
        )
    planned = [arm for grid in grids for arm in grid.arms()]
    _require_different([label for label, _ in planned])
    return planned


def _require_different(labels: Sequence[Label]) -> None:
    for first, second in combinations(labels, 2):
        if first.folder == second.folder or first.name == second.name:
            raise SettingError(
                "arms: {} and {} differ only in case or punctuation",
                quoted(first.name),
                quoted(second.name),
            )


def _table(parent: Mapping[str, Any], key: str) -> dict[str, Any]:
    if not isinstance(table := parent.get(key, {}), dict):
        raise SettingError("{} must be a table, not {}", key, quoted(table))
    return table


def _plain(values: Mapping[str, Any]) -> dict[str, Value]:
    return {name: one_value(name, value) for name, value in values.items()}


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
    label: Label,
    own: Mapping[str, Any],
    teacher: Teacher | None,
) -> Arm:
    with at_place(f"arms.{label.name}" if label.table else label.name):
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
            return Arm(label, "", None, specs["agent"], specs.get("liar", ""))
        values = with_plain_names({"minutes": terms.minutes, "iterations": terms.steps, **own})
        with at_place("algorithm"):
            algorithm = algorithm_for(game, names.own_file(str(values.pop("algorithm"))))
        if "network" in values:
            with at_place("network"):
                values["network"] = names.own_file(str(values["network"]))
        start = str(values.get("warm_start", ""))
        is_taught = teacher is not None and start == SAVED_GAMES
        if start and not is_taught:
            values["warm_start"] = str((names.folder / start).resolve())
        if is_code_file(str(values.get("opponent", "")).partition(":")[0]):
            values["opponent"] = names.spec(values["opponent"])
        settings = algorithm.settings_from(game, values)
        if not (settings.minutes or settings.iterations):
            raise SettingError("a budget is missing, so it would never end: give minutes or steps")
        check_weak_spots(game, settings)
        algorithm.check(
            game,
            settings.edited(settings.values() | {"warm_start": ""}) if is_taught else settings,
            names.agent,
        )
        preset = str(values.pop("preset", "standard")).lower()
        return Arm(
            label, algorithm.name, settings, preset=preset, given=tuple(values), file=algorithm.file
        )
