"""What a network is built from: the game's inputs and actions, and the kind and size of network."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple, Self

from agents.models.own_files import OwnFile, own_file
from engines.support.spec import format_spec, parse_spec
from engines.support.translation import tr
from engines.support.user_code import is_code_file

BOARD_NETWORKS = ("pattern", "cnn", "mlp", "resnet", "local")
MAX_HISTORY = 16
SIZES = ("width", "hidden", "blocks", "channels")  # the settings that only our networks have
_LARGEST = {"width": 1_024, "hidden": 1_024, "blocks": 40, "channels": 256, "history": MAX_HISTORY}


class Spec(NamedTuple):
    """What a user's `network` is told of the game."""

    shape: tuple[int, ...]  # of one observation
    actions: int
    scale: float = 1.0  # the usual size of a result; a network's values are in this unit


def is_own(network: str) -> bool:
    """Whether the setting `network` names a user's file."""
    return is_code_file(parse_spec(network)[0])


def with_network_settings(values: Mapping[str, Any], taken: Collection[str]) -> dict[str, Any]:
    """Move the settings of a user's network into `network`, as in net.py:channels=16.

    A name that the learner has `taken` stays the learner's, unless it is a size of our networks.
    """
    if not is_own(network := str(values.get("network", ""))):
        return dict(values)
    name, given = parse_spec(network)
    file = own_file(name)
    names = file.network_values({}).keys() - (set(taken) - set(SIZES))
    own = {name: value for name, value in values.items() if name in names}
    file.network_values(given | own)
    others = {name: value for name, value in values.items() if name not in own}
    return others | {"network": format_spec(str(file.path), given | own)}


@dataclass(frozen=True)
class Architecture:
    body: str  # one of our networks, or a user's file with its settings
    width: int = 0  # of the first layer
    hidden: int = 0  # of the second; 0 leaves that layer out
    blocks: int = 2
    channels: int = 32
    history: int = 0  # how many of the opponent's last moves it sees
    fingerprint: str = ""  # of the user's file

    @property
    def file(self) -> OwnFile:
        return own_file(parse_spec(self.body)[0], self.fingerprint)

    def pinned(self) -> Self:
        """Name a user's file without its folder, with all its settings and its fingerprint.

        Later changes to the file then leave this network as it is.
        """
        if not is_own(self.body):
            return self
        file = self.file
        body = format_spec(file.path.name, file.network_values(parse_spec(self.body)[1]))
        return replace(self, body=body, fingerprint=file.fingerprint)

    def sizes(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def stored(cls, sizes: Mapping[str, Any]) -> Self:
        """Read a model's header. Raises ValueError for one that would take too much memory."""
        numbers = {name: int(sizes[name]) for name in _LARGEST if name in sizes}
        is_known = sizes["body"] in BOARD_NETWORKS or is_own(sizes["body"])
        if not (is_known and all(0 <= n <= _LARGEST[name] for name, n in numbers.items())):
            raise ValueError(tr("its network is of an unknown kind or size"))
        return cls(sizes["body"], fingerprint=str(sizes.get("fingerprint", "")), **numbers)
