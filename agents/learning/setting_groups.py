"""How learners' settings are presented: in the field's words, the few that matter first."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from agents.learning.trainer import Algorithm
from agents.models.architecture import SIZES, is_own
from agents.models.own_files import OwnFile, own_file
from engines.game import Game
from engines.support.settings import FROM_A_FILE, Declaration, Settings, Value, settings_of
from engines.support.spec import parse_spec
from engines.support.translation import tr, translatable
from engines.two_player import LineGame, TwoPlayerGame

SYMBOLS = {
    "learning_rate": translatable("Learning rate α"),
    "adam_rate": translatable("Learning rate α"),
    "trace_decay": translatable("Trace decay λ"),
    "discount": translatable("Discount γ"),
    "epsilon": translatable("First exploration ε"),
    "epsilon_floor": translatable("Lowest ε"),
    "epsilon_decay": translatable("Decay of ε"),
    "clip": translatable("Clip range ε"),
    "temperature": translatable("Temperature τ"),
    "noise_alpha": translatable("Dirichlet α"),
    "mutation_size": translatable("Mutation size σ"),
    "buffer": translatable("Replay buffer"),
    "iterations": translatable("Steps"),
}
_EXPLORATION = {"alphazero": translatable("Exploration c"), "": translatable("Exploration ε")}
MAIN = translatable("Main")
_MAIN = {
    "td": "learning_rate adam_rate trace_decay exploration",
    "linear": "learning_rate exploration",
    "alphazero": "simulations learning_rate exploration",
    "dqn": "learning_rate discount epsilon_floor opponent",
    "ppo": "learning_rate clip entropy_bonus opponent",
    "judge": "learning_rate templates distortion",
    "debaters": "learning_rate reward entropy_bonus",
    "genetic": "population mutation mutation_size crossover",
    "planner": "goal population mutation_size",
}
_GROUPS = {
    translatable("Model"): (
        "network width hidden blocks channels tuples length features history inputs second_layer "
        "activation race_network line_features"
    ),
    translatable("Games and exploration"): (
        "games moves turns rounds opening_plies opponent seat curriculum promotion pool_size "
        "pool_every epsilon epsilon_decay noise noise_alpha temperature cooling_plies mishaps "
        "practice_height max_pieces gating dice mirror"
    ),
    translatable("Rewards"): (
        "objective line_reward step_reward end_reward quality_reward height_penalty threat_reward "
        "block_reward curiosity"
    ),
    translatable(
        "Tests and limits"
    ): "iterations patience test_every test_games test_simulations snapshots yields yield_seconds",
}
_REST = translatable("Updates")


def label_of(algorithm: type[Algorithm[Any, Any]], declared: Declaration) -> str:
    if declared.help == FROM_A_FILE:
        return declared.label
    if declared.name == "exploration":
        return tr(_EXPLORATION.get(algorithm.name, _EXPLORATION[""]))
    return tr(SYMBOLS.get(declared.name, declared.label))


@lru_cache(maxsize=64)
def _with_network(algorithm: type[Algorithm[Any, Any]], file: OwnFile) -> type[Settings]:
    settings_type = algorithm.settings_type
    taken = {declared.name for declared in settings_type.declarations()} - set(SIZES)
    own = {name: value for name, value in file.network_values({}).items() if name not in taken}
    return settings_of(own, settings_type)


def shown_type(algorithm: type[Algorithm[Any, Any]], network: Value) -> type[Settings]:
    """The learner's settings and, if `network` is a user's file, that file's too."""
    if not is_own(str(network)):
        return algorithm.settings_type
    return _with_network(algorithm, own_file(parse_spec(str(network))[0]))


def grouped(
    algorithm: type[Algorithm[Any, Any]], values: Mapping[str, Value]
) -> dict[str, list[Declaration]]:
    """What a user's own file adds is always in sight."""
    network = values.get("network", "")
    main = f"minutes {_MAIN.get(algorithm.name, 'opponent')}"
    names = {MAIN: main + (" network" if is_own(str(network)) else ""), **_GROUPS}
    groups: dict[str, list[Declaration]] = {title: [] for title in (MAIN, _REST, *_GROUPS)}
    for declared in shown_type(algorithm, network).declarations():
        title = next((t for t, own in names.items() if declared.name in own.split()), _REST)
        groups[MAIN if declared.help == FROM_A_FILE else title].append(declared)
    return {title: group for title, group in groups.items() if group}


def unused(
    algorithm: type[Algorithm[Any, Any]], game: Game[Any, Any], values: Mapping[str, Value]
) -> set[str]:
    """The settings that the game or the other settings leave without effect."""
    network = values.get("network")
    opponent = str(values.get("opponent", ""))
    is_table = network in ("table", "tuples")
    conditions = {
        "blocks channels": network != "resnet",
        "width hidden": network in ("resnet", "linear", "local")
        or is_table
        or is_own(str(network)),
        "line_features": network not in ("mlp", "linear"),
        "actor_boost": network != "linear",
        "adam_rate": is_table,
        "learning_rate": network == "features",
        "opponent": game.player_count == 1,
        "curriculum promotion": "curriculum" not in opponent,
        "pool_size pool_every": "pool" not in opponent,
        "seat": opponent == "self",
        "mirror": not isinstance(game, TwoPlayerGame),
        "threat_reward block_reward": not isinstance(game, LineGame),
        "warm_epochs": not values.get("warm_start"),
        "noise_alpha": not values.get("noise"),
        "cooling_plies": not values.get("temperature"),
        "line_reward step_reward end_reward quality_reward height_penalty": values.get("objective")
        == "safety",
    }
    idle = {name for names, holds in conditions.items() if holds for name in names.split()}
    declarations = shown_type(algorithm, network or "").declarations()
    return idle - {declared.name for declared in declarations if declared.help == FROM_A_FILE}
