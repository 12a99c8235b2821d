"""A user's learner as an algorithm like any other, and the agent that plays what it has learned."""

import ast
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from typing import Any, ClassVar

import numpy as np

from agents.jobs.heartbeat import Heartbeat
from agents.learning.batch.build import check_batch
from agents.learning.batch.settings import OPPONENT_METRICS, SHAPING_METRICS
from agents.learning.evaluation import STDERR
from agents.learning.metrics import GAMES_PER_SECOND, MATCH_METRICS, POINTS, TABLE_SIZE, Metric
from agents.learning.plain_games import MoveModelAgent
from agents.learning.players import Player, alone, one_by_one
from agents.learning.trainer import AgentMaker, Algorithm, Context, Trainer
from agents.models.architecture import Architecture
from agents.models.blueprint import check_board_network, users_observer
from agents.models.model import PlainModel
from agents.models.own_files import LEARN, LEARN_TABLE, NETWORK, OwnFile, missing_code
from agents.users.learners.host import Job
from agents.users.learners.settings import (
    AGENT_NAME,
    NETWORK_HELP,
    NETWORKS,
    OWN,
    LearnSettings,
    LoopSettings,
)
from agents.users.learners.table import QTableModel
from agents.users.learners.trainer import TableTrainer
from engines.game import ListableGame
from engines.support.errors import UserCodeError
from engines.support.isolation.process import pickled
from engines.support.settings import Value, extended, setting, settings_of
from engines.support.spec import format_spec
from engines.support.translation import translatable
from engines.support.user_code import files_of, syntax_of
from engines.two_player import TwoPlayerGame

_COLUMNS = ("step", "seconds", "games", "pieces")
_YIELDED_HELP = translatable("A number that your learner yields: its mean over each step.")
# The names that mean something else wherever a learner is given its settings.
_OTHER_NAMES = ("steps", "preset", "device", "algorithm", "seed", "workers", "out")


class OwnLearner(Algorithm[ListableGame[Any, Any], LoopSettings]):
    """Each file has a subclass. So has a run whose file is not loaded, but that cannot train."""

    source: ClassVar[OwnFile | None] = None
    needs = ListableGame
    description = "Your own learner."
    explanation = (
        "Your file's loop runs in a process of its own. Each number that it yields becomes a "
        "curve, and what it has learned is tested and saved like any other model. The model plays "
        "the legal move that it scores highest. A run resumes from its weights or its table, and "
        "your loop then starts again from its first line.",
    )
    presets: ClassVar = {"quick": {"minutes": 1}, "standard": {}, "strong": {"minutes": 60}}
    test_metrics = (*MATCH_METRICS, POINTS)
    own_metrics = (*OPPONENT_METRICS, *SHAPING_METRICS, TABLE_SIZE, GAMES_PER_SECOND)

    @classmethod
    def agent_name(cls) -> str:
        return AGENT_NAME

    @classmethod
    def shown_title(cls) -> str:
        return cls.name

    @classmethod
    def metrics(cls, columns: Iterable[str] = ()) -> tuple[Metric, ...]:
        ours = super().metrics()
        taken = cls._taken()
        titles = {name: name.replace("_", " ") for name in columns if name not in taken}
        yielded = (
            Metric(name, title, title, None, _YIELDED_HELP, is_compared=True, is_own=True)
            for name, title in titles.items()
        )
        return (*cls.test_metrics, *yielded, *ours[len(cls.test_metrics) :])

    @classmethod
    def _taken(cls) -> set[str]:
        names = [metric.name for metric in super().metrics()]
        return {*_COLUMNS, *names, *(name + STDERR for name in names)}

    @classmethod
    def fitted(cls, game: ListableGame[Any, Any], usual: LoopSettings) -> dict[str, Value]:
        """A game in Python is slow, and a one-player game grows longer as it is learned."""
        changes: dict[str, Value] = {}
        if isinstance(usual, LearnSettings) and not isinstance(game, TwoPlayerGame):
            changes["games"] = 64
        return changes | ({"test_games": usual.test_games // 5} if game.player_count == 1 else {})

    @classmethod
    def check(
        cls, game: ListableGame[Any, Any], settings: LoopSettings, make_agent: AgentMaker
    ) -> None:
        source = cls._loaded()
        nodes = (node for file in files_of(source.here) for node in ast.walk(syntax_of(file)))
        if not any(isinstance(node, ast.Yield | ast.YieldFrom) for node in nodes):
            raise UserCodeError(
                "{}: {} never yields, so nothing could be shown or saved. End each round of its "
                'loop with a line such as yield {{"loss": loss.item()}}',
                cls.name,
                source.learner,
            )
        if isinstance(settings, LearnSettings):
            users_observer(game)  # It says so if the game has no features.
            check_board_network(game, settings.network)
            cls._architecture(settings).pinned()
            check_batch(game, settings, make_agent)

    @classmethod
    def trainer(
        cls, game: ListableGame[Any, Any], settings: LoopSettings, context: Context
    ) -> Trainer:
        source = cls._loaded()
        base = LearnSettings if isinstance(settings, LearnSettings) else LoopSettings
        # The other process does not know this file's class of settings.
        shared = {each.name: getattr(settings, each.name) for each in base.declarations()}
        shared.pop("network", None)
        values = cls._values_for(source.learner, settings)
        job = Job(source, pickled(game), base(**shared), values, cls._taken(), context.seed)
        if not isinstance(settings, LearnSettings):
            return TableTrainer(game, job, context)
        from agents.users.learners.network_trainer import OwnNetworkTrainer

        return OwnNetworkTrainer(game, job, cls._architecture(settings), context)

    @classmethod
    def player(
        cls, model: Any, settings: LoopSettings, rng: np.random.Generator, heartbeat: Heartbeat
    ) -> Player:
        if isinstance(model, QTableModel):
            return one_by_one(partial(model.best_move, rng=rng), heartbeat)
        return alone(model, heartbeat)

    @classmethod
    def _loaded(cls) -> OwnFile:
        if cls.source is None:
            raise missing_code(cls.name)
        return cls.source

    @classmethod
    def _values_for(cls, function: str, settings: LoopSettings) -> dict[str, Value]:
        """Two functions may share a setting. Each keeps its own default until that is changed."""
        source, changed = cls._loaded(), settings.changed()
        names = source.defaults[function].keys() - reserved_names(source)
        return {name: changed[name] for name in names if name in changed}

    @classmethod
    def _architecture(cls, settings: LearnSettings) -> Architecture:
        if settings.network == OWN:
            source = cls._loaded()
            body = format_spec(str(source.path), cls._values_for(NETWORK, settings))
            return Architecture(body, fingerprint=source.fingerprint)
        return Architecture(settings.network, 128, 128)


def reserved_names(file: OwnFile) -> set[str]:
    """A parameter with one of these names keeps its default, and is not a setting."""
    base = LoopSettings if file.learner == LEARN_TABLE else LearnSettings
    return {*_OTHER_NAMES, *dir(base)}


@lru_cache(maxsize=64)
def learner_type(file: OwnFile) -> type[OwnLearner]:
    if not file.learner:
        if NETWORK in file.defaults:
            raise UserCodeError(
                "{0}: there is only a network here. Name a learner, and add --set network={0}",
                file.path.name,
            )
        raise UserCodeError(
            "{}: there is no learn(games, network) or learn_table(game, q) here. "
            "`plyscope new learner FILE` writes one to start from.",
            file.path.name,
        )
    has_network = file.learner == LEARN and NETWORK in file.defaults
    defaults = {**(file.defaults[NETWORK] if has_network else {}), **file.defaults[file.learner]}
    own = {name: value for name, value in defaults.items() if name not in reserved_names(file)}
    members = {"source": file, "file": file.path, "fingerprint": file.fingerprint}
    about = {"description": file.about} if file.about else {}
    return _subclass(file.path.name, file.learner == LEARN, has_network, own, members | about)


def stored_learner(name: str, saved: Mapping[str, Any]) -> type[OwnLearner]:
    """Stand in for the learner of a run whose file is not loaded.

    Its log can be drawn, and its models may play.
    """
    base = LearnSettings if "network" in saved else LoopSettings
    own = {name: value for name, value in saved.items() if not hasattr(base, name)}
    return _subclass(name, base is LearnSettings, saved.get("network") == OWN, own, {})


def _subclass(
    name: str, is_learn: bool, has_network: bool, own: Mapping[str, Value], members: dict[str, Any]
) -> type[OwnLearner]:
    base: Any = LearnSettings if is_learn else LoopSettings
    if has_network:
        network = setting(OWN, NETWORK_HELP, choices=(OWN, *NETWORKS), or_file=True)
        base = extended(base, "WithNetwork", {"network": network})
    named = {"name": name, "title": name, "settings_type": settings_of(own, base)}
    return type(OwnLearner.__name__, (OwnLearner,), named | members)


class LearnerAgent(MoveModelAgent):
    name = AGENT_NAME
    title = "Your learner's model"
    description = "Plays the move that a model from your own learner scores highest."
    needs = ListableGame

    def untrained(self) -> PlainModel:
        return QTableModel(self.game, {}, AGENT_NAME)
