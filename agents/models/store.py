"""Saving models, and finding them by name, file or run folder."""

import pkgutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from agents.models.model import Model
from agents.models.upgrade import upgraded_model
from engines.game import Game
from engines.support.errors import FileError, MissingCodeError, SettingError, UserCodeError, quoted
from engines.support.files import user_path
from engines.support.model_file import BEST_FILE, MODEL_FORMAT, SHIPPED_FOLDER, SUFFIX, model_file
from engines.support.notices import tell
from engines.support.translation import tr

# Each network's class, as module:Class. The catalogue adds those that only one learner has.
NETWORKS = {
    "pattern": "agents.models.pattern_model:PatternModel",
    "board": "agents.models.torch_models:BoardModel",
    "observation": "agents.models.torch_models:ObservationModel",
    "moves": "agents.models.move_model:MoveModel",
    "policy_value": "agents.models.move_model:PolicyValueModel",
}


def save_model(path: Path, model: Model[Any], training: Mapping[str, Any]) -> None:
    sizes, tensors = model.pack()
    training = {**training, "rules": model.game.fingerprint} if model.game.fingerprint else training
    header = {"game": model.game.spec, "algorithm": model.algorithm, "training": training}
    MODEL_FORMAT.write(
        path, header | {"architecture": {"network": model.network, **sizes}}, tensors
    )


def model_header(path: Path) -> dict[str, Any]:
    return MODEL_FORMAT.read(model_file(path), header_only=True)[0]


def load_model(path: Path, game: Game[Any, Any]) -> Model[Any]:
    path = model_file(path)
    header, tensors = MODEL_FORMAT.read(path)
    if not game.plays_models_of(header["game"]):
        raise FileError(
            "{}: this model plays {}, not {}", path, quoted(header["game"], 70), game.spec
        )
    if game.has_changed_since(header["training"].get("rules")):
        name = path.absolute().parent.name if path.name == BEST_FILE else path.name
        tell(tr("the model {} learned older rules of {}, and may play badly now", name, game.name))
    try:
        sizes, tensors = upgraded_model(header["architecture"], tensors)
        if (network := str(sizes.get("network"))) not in NETWORKS:
            raise SettingError("unknown network {}; it may need a newer Plyscope", quoted(network))
        model_type: type[Model[Any]] = pkgutil.resolve_name(NETWORKS[network])
        model = model_type.unpack(game, sizes, tensors)
    except UserCodeError:
        raise
    except MissingCodeError as error:
        raise MissingCodeError(f"{path}: {error}") from None
    except SettingError as error:
        raise FileError(f"{path}: {error}") from None
    except (KeyError, ValueError, TypeError, IndexError, AttributeError, OverflowError) as error:
        raise FileError("{}: the model is damaged: {}", path, error) from None
    model.algorithm = model.algorithm or header["algorithm"]  # Some networks serve several.
    return model


def shipped_file(game: Game[Any, Any], algorithm: str) -> Path | None:
    path = SHIPPED_FOLDER / f"{game.name}-{algorithm}{SUFFIX}"
    return (
        path if algorithm.isalnum() and game.plays_models_of(game.name) and path.is_file() else None
    )


def find_model(game: Game[Any, Any], name: str) -> Model[Any]:
    """`name` is an algorithm, for its shipped model, or else a model file or a run folder."""
    path = shipped_file(game, name.lower()) or user_path(name)
    if name.isalnum() and not path.exists():
        raise SettingError(
            "no {} model ships for {}, and there is no such file. Train one, and name its run "
            "folder.",
            quoted(name),
            game.spec,
        )
    return load_model(path, game)


def find_search_model(game: Game[Any, Any], name: str) -> Any:
    """A `SearchModel` for a compiled game, and a `PlainModel` for a plain one."""
    model = find_model(game, name)
    if not model.guides_search:
        raise SettingError("{} is a {} model, which cannot guide a search", name, model.algorithm)
    return model
