"""OpenSpiel's sequential games of perfect information, for one or two players."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from engines.game import CHANCE, MAX_RANDOM_PLIES, Move
from engines.plain_game import PythonGame
from engines.support.errors import SettingError
from engines.support.extras import require
from engines.support.settings import Settings, Value, setting, unknown_name

# In these, what OpenSpiel prints and the turns until its `horizon` are all that matters.
PRINTED_WHOLE = (
    *("tic_tac_toe", "connect_four", "mnk", "gomoku", "pentago", "hex", "havannah", "y"),
    *("othello", "breakthrough", "clobber", "nim", "dots_and_boxes", "mancala", "catch", "pig"),
)
_FAR_OFF = 200  # turns. A horizon beyond this counts as none, or Pig could never be solved.


class OpenSpielSettings(Settings):
    name: str = setting(
        "othello", "Such as hex or pig. Its parameters follow in brackets: hex(board_size=5)."
    )

    def changed(self) -> dict[str, Value]:
        return self.values()  # A spec always says which game it is.


class Action(int):
    """OpenSpiel's number for a move. Its text depends on the state in which it is made."""

    state: Any


class State:
    """OpenSpiel's state, which is never changed.

    Two are equal if the same moves have led to them. What OpenSpiel prints often leaves out
    something that matters later, such as the moves left, a repetition, or where a cursor is.
    """

    def __init__(self, state: Any, turns: int = 0) -> None:
        self.state, self.turns = state, turns  # The turns are the players' moves so far.

    @cached_property
    def key(self) -> str:
        state = self.state
        return f"{state} {state.current_player()} {state.legal_actions()} {state.returns()}"

    @cached_property
    def identity(self) -> object:
        return tuple(self.state.history())

    def __hash__(self) -> int:
        return hash(self.identity)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.identity == other.identity


class PrintedState(State):
    """A state of a game in `PRINTED_WHOLE`, which is known by what it prints.

    Other lines of play may lead to the same position.
    """

    @cached_property
    def identity(self) -> object:
        horizon = self.state.get_game().get_parameters().get("horizon")
        return self.key, horizon and min(horizon - self.turns, _FAR_OFF)


class OpenSpiel(PythonGame):
    name = "openspiel"
    title = "OpenSpiel"
    description = "A game from the OpenSpiel library, such as Othello, Hex or Breakthrough."
    explanation = (
        "A position is its moves, as OpenSpiel writes them. It needs the openspiel extra.",
    )
    settings_type = OpenSpielSettings
    settings: OpenSpielSettings

    def __init__(self, settings: Settings | None = None) -> None:
        super().__init__(settings)
        self._game = _load(self.settings.name)
        self.player_count = self._game.num_players()
        self.has_features = self._game.get_type().provides_observation_tensor
        self.has_estimate = self.player_count == 1

    @property
    def all_moves(self) -> Sequence[int]:
        return range(self._game.num_distinct_actions())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.settings,)

    def start(self, seed: int = 0) -> State:
        is_printed = self._game.get_type().short_name in PRINTED_WHOLE
        return (PrintedState if is_printed else State)(self._game.new_initial_state())

    def player(self, position: State) -> int:
        state = position.state
        return CHANCE if state.is_chance_node() else -1 if state.current_player() == 1 else 1

    def options(self, position: State) -> Sequence[Action]:
        actions = [Action(number) for number in position.state.legal_actions()]
        for action in actions:
            action.state = position.state
        return actions

    def chances(self, position: State) -> Sequence[float]:
        chances = dict(position.state.chance_outcomes())
        return [chances[number] for number in position.state.legal_actions()]

    def step(self, position: State, move: int) -> State:
        turns = position.turns + (not position.state.is_chance_node())
        return type(position)(position.state.child(move), turns)

    def result(self, position: State) -> float | None:
        if not position.state.is_terminal():
            return None
        first, *other = position.state.returns()
        result = (first - other[0]) / 2 if other else first
        return self.noted(int(result) if result.is_integer() else result)

    def points(self, position: State) -> float:
        return position.state.returns()[0] if self.player_count == 1 else 0

    def play_out(self, position: State, rng: Random) -> float:
        """Play at random on one copy of the state, which saves a copy for each move."""
        state = position.state.clone()
        random = rng.random
        for _ in range(MAX_RANDOM_PLIES):
            if not (moves := state.legal_actions()):
                return self.result(State(state)) or 0
            if state.is_chance_node():
                state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            else:
                state.apply_action(moves[int(random() * len(moves))])
        raise self.endless()

    def grid(self, position: State) -> list[list[str]]:
        """Each cell names the planes of the first player's observation in which it is set."""
        shape = self._game.observation_tensor_shape() if self.has_features else []
        if len(shape) != 3:
            return []
        cells = np.reshape(position.state.observation_tensor(0), shape).transpose(1, 2, 0)
        return [[" ".join(map(str, np.flatnonzero(cell))) for cell in row] for row in cells]

    def features(self, position: State) -> Sequence[float]:
        return self.features_for(position, self.player(position))

    def features_for(self, position: State, player: int) -> Sequence[float]:
        if not self.has_features:
            raise self.no_features()
        features: list[float] = position.state.observation_tensor(int(player < 0))
        return features

    def move_text(self, move: Move) -> str:
        return " ".join(
            (move.state.action_to_string(move) if isinstance(move, Action) else str(move)).split()
        )

    def text(self, position: State) -> str:
        replay = self._game.new_initial_state()
        texts = []
        for number in position.state.history():
            texts.append(" ".join(replay.action_to_string(number).split()))
            replay.apply_action(number)
        return (", " if any(" " in text for text in texts) else " ").join(texts)

    def transposition_key(self, position: State) -> str:
        return f"{self.spec} {position.identity}"

    def picture(self, position: State) -> str:
        return str(position.state).rstrip()

    def key(self, position: State) -> str:
        return position.key


def _load(spec: str) -> Any:
    pyspiel = require("pyspiel", extra="openspiel")
    name = spec.partition("(")[0]
    kinds = pyspiel.GameType
    suitable = {
        kind.short_name: kind.dynamics == kinds.Dynamics.SEQUENTIAL
        and kind.information == kinds.Information.PERFECT_INFORMATION
        and kind.chance_mode != kinds.ChanceMode.SAMPLED_STOCHASTIC
        and kind.default_loadable  # The others read files, or wrap another game.
        and kind.min_num_players <= 2
        for kind in pyspiel.registered_games()
    }
    if name not in suitable:
        raise SettingError(unknown_name("game", name, sorted(filter(suitable.get, suitable))))
    try:
        with _quietly():
            game = pyspiel.load_game(spec) if suitable[name] else None
            game and game.new_initial_state()
    except (RuntimeError, ValueError, IndexError) as error:
        raise SettingError(f"{spec}: {' '.join(str(error).split())}") from None
    are_opposed = game and game.get_type().utility in (
        kinds.Utility.ZERO_SUM,
        kinds.Utility.CONSTANT_SUM,
    )
    if not game or game.num_players() > 1 + bool(are_opposed):
        raise SettingError(
            "{}: Plyscope plays only games in which one player, or two opponents, take turns "
            "and nothing is hidden",
            spec,
        )
    return game


@contextmanager
def _quietly() -> Iterator[None]:
    """OpenSpiel prints each error from C++ as well as raising it."""
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        kept = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)
