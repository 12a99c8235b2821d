"""Every game, by name."""

from typing import Any

from engines.blocks.game import Blocks
from engines.burst.game import Burst
from engines.connect.game import Connect, ConnectFour, ConnectThree, TicTacToe
from engines.game import Game
from engines.orbs.game import Orbs
from engines.support.registry import Registry
from engines.support.spec import parse_spec

GAMES: Registry[Game[Any, Any]] = Registry(
    "game", Game, ConnectFour, ConnectThree, TicTacToe, Connect, Burst, Blocks, Orbs
)


def make_game(spec: str) -> Game[Any, Any]:
    """The game that `spec` names, such as `connect4` or `connect:rows=5,columns=6`."""
    name, values = parse_spec(spec)
    return GAMES[name](GAMES[name].read_settings(values))
