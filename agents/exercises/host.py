"""In a student's own process: runs their function on one example, and notes what it does.

Nothing is judged here. Only plain values go back, so the student's classes stay here.
"""

import difflib
import inspect
import math
import reprlib
import sys
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from agents.users.recording import Returns
from engines.game import CHANCE, FIRST_PLAYER
from engines.support.errors import UserCodeError
from engines.support.isolation.child import Link, import_from
from engines.support.translation import tr
from engines.support.user_code import explain, place_of, run_file
from engines.textbook import trees
from engines.textbook.grids import ACTIONS, World
from engines.textbook.trees import Tree, tree_text

_MOST_STEPS = 20_000  # of an example, which needs a few thousand at most


class Attempt(NamedTuple):
    log: list[Any]  # what the function did
    answer: Any = None
    error: str = ""


@dataclass(frozen=True)
class Node:
    """A position. Equal subtrees are equal positions, so that remembering them is put to the test.

    Those of different examples always differ, so that each example starts afresh.
    """

    _example: tuple[int, trees.Path]  # with the path, where no two positions may be equal
    _tree: Tree
    _player: int
    _path: trees.Path = field(compare=False)

    def __repr__(self) -> str:
        return f"Position({self._example}, {tree_text(self._tree)}, {self._player})"


class WatchedTree:
    """The game that a student's search is given. It notes each position that is asked about."""

    player_count = 2

    def __init__(self, tree: Tree, example: int, has_transpositions: bool) -> None:
        self._example = example
        self._has_transpositions = has_transpositions
        self._root = Node((example, ()), tree, tree.player, ())
        self._log: list[tuple[trees.Path, float | None]] = []  # with a value, it was returned
        self._seen: set[trees.Path] = set()

    def start(self, seed: int = 0) -> Node:
        return self._root

    def player(self, position: Node) -> int:
        return self._looked_at(position)._player

    def is_chance(self, position: Node) -> bool:
        return self.player(position) == CHANCE

    def result(self, position: Node) -> float | None:
        tree = self._looked_at(position)._tree
        return None if tree.children else tree.value

    def legal_moves(self, position: Node) -> list[str]:
        return _moves(self._looked_at(position)._tree)

    def chances(self, position: Node) -> list[float]:
        if not self.is_chance(position):
            raise UserCodeError("game.chances is only for a position in which chance moves")
        return list(position._tree.chances)

    def play(self, position: Node, move: str) -> Node:
        if move not in (moves := _moves(self._looked_at(position)._tree)):
            raise UserCodeError("{} is not one of game.legal_moves(position)", reprlib.repr(move))
        tree = position._tree.children[index := moves.index(move)]
        player = tree.player if tree.children else -position._player or FIRST_PLAYER
        path = (*position._path, index)
        return Node((self._example, () if self._has_transpositions else path), tree, player, path)

    def text(self, position: Node) -> str:
        return repr(position)

    def move_text(self, move: str) -> str:
        return move

    def _looked_at(self, position: Node) -> Node:
        if not isinstance(position, Node):
            raise UserCodeError(
                "the game was given {} in the place of a position", reprlib.repr(position)
            )
        if position._example[0] != self._example:
            raise UserCodeError("it has kept a position from an earlier call, of another game")
        if position._path not in self._seen:
            self._seen.add(position._path)
            self._log.append((position._path, None))
        return position


def _moves(tree: Tree) -> list[str]:
    return [f"move {number}" for number in range(1, len(tree.children) + 1)]


class Model:
    """The world that value iteration is given. An exit's number is paid on entering it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.states = [*world.grid.floors, *world.grid.exits]
        self._outcomes = {(s, a): self._merged(s, a) for s in world.grid.floors for a in ACTIONS}

    def actions(self, state: str) -> list[str]:
        if state not in self.states:
            raise UserCodeError("{} is not a state", reprlib.repr(state))
        return [] if state in self._world.grid.exits else list(ACTIONS)

    def outcomes(self, state: str, action: str) -> list[tuple[float, str, float]]:
        if (known := self._outcomes.get((state, action))) is None:
            raise UserCodeError("{} is not one of world.actions(state)", reprlib.repr(action))
        return list(known)

    def _merged(self, state: str, action: str) -> list[tuple[float, str, float]]:
        chances = defaultdict[tuple[str, float], float](float)
        for chance, after, reward, _ in self._world.outcomes(state, action):
            chances[after, reward + self._world.grid.exits.get(after, 0)] += chance
        return [(chance, after, reward) for (after, reward), chance in chances.items()]


class Experience(NamedTuple):
    episode: int
    s: str
    a: str
    r: float
    s2: str
    changes: dict[tuple[str, str], float]  # in the student's table, before the next step


class Walker:
    """The world that Q-learning is given."""

    def __init__(self, world: World, q: Mapping[Any, Any], seed: int) -> None:
        self._model = Model(world)
        self._start = world.grid.start
        self._rng = Random(seed)
        self._q = q
        self._known = dict[tuple[str, str], float]()
        self._log: list[Experience] = []
        self._state = ""
        self._episode = 0
        self.states = self._model.states
        self.actions = self._model.actions

    def reset(self) -> str:
        self._state = self._start
        self._episode = self._log[-1].episode + 1 if self._log else 1
        return self._state

    def step(self, action: str) -> tuple[str, float, bool]:
        if not (self._state and self.actions(self._state)):
            raise UserCodeError("no episode is going on. Call world.reset() to begin one")
        if len(self._log) >= _MOST_STEPS:
            raise UserCodeError("it is still walking after {:,} steps", _MOST_STEPS)
        self._note_changes()
        outcomes = self._model.outcomes(self._state, action)
        ((_, after, reward),) = self._rng.choices(outcomes, [each[0] for each in outcomes])
        self._log.append(Experience(self._episode, self._state, str(action), reward, after, {}))
        self._state = after
        return after, reward, not self.actions(after)

    def _note_changes(self) -> None:
        for key, value in self._q.items() if self._log else ():
            if _is_entry(key) and _is_number(value) and value != self._known.get(key, 0):
                self._known[key] = self._log[-1].changes[str(key[0]), str(key[1])] = float(value)


class Host:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._example = 0

    def load(self, file: Path, text: str, name: str, parameters: Sequence[str]) -> None:
        import_from(file.parent)
        sys.dont_write_bytecode = True
        self._link.seed(0)
        names = vars(run_file(file, text))
        wanted = f"{name}({', '.join(parameters)})"
        self._file = file
        if not callable(function := names.get(name)):
            message = tr("{}: there is no function {} here.", file.name, wanted)
            for near in difflib.get_close_matches(
                name, [n for n in names if callable(names[n])], 1
            ):
                message += " " + tr("Is {} meant to be that?", near)
            raise UserCodeError("{}", message)
        try:
            inspect.signature(function).bind(*parameters)
        except TypeError:
            raise UserCodeError("{}: it must be {}.", place_of(function), wanted) from None
        self._function: Callable[..., Any] = function

    def search(self, tree: Tree, *window: float) -> Attempt:
        game = WatchedTree(tree, self._begin(), has_transpositions=True)

        def path_of(given: Any) -> trees.Path | None:
            is_ours = isinstance(given, Node) and given._example[0] == self._example
            return given._path if is_ours else None

        def returned(path: trees.Path, value: float) -> None:
            if len(game._log) < _MOST_STEPS:
                game._log.append((path, value))

        with Returns(self._file, path_of, returned):
            return self._tried(game._log, (game, game.start(), *window), self._number)

    def uct(
        self, tree: Tree, simulations: int, c: float, results: Mapping[trees.Path, float]
    ) -> Attempt:
        game = WatchedTree(tree, self._begin(), has_transpositions=False)
        log = list[trees.Path]()

        def playout(position: Node) -> float:
            if len(log) > 10 * simulations:
                raise UserCodeError("it calls playout far more often than once a simulation")
            log.append(game._looked_at(position)._path)
            return results[position._path]

        def visits(answer: Any) -> list[float]:
            table = self._table(answer, tr("each move's visits"), _moves(tree).__contains__)
            return [table.get(move, 0) for move in _moves(tree)]

        return self._tried(log, (game, game.start(), simulations, c, playout), visits)

    def value_iteration(self, world: World, gamma: float) -> Attempt:
        self._begin()
        model = Model(world)

        def values(answer: Any) -> dict[str, float]:
            table = self._table(answer, tr("each state's value"), model.states.__contains__)
            return {state: table.get(state, 0) for state in model.states}

        return self._tried([], (model, gamma), values)

    def q_learning(self, world: World, *numbers: float) -> Attempt:
        q = defaultdict[Any, Any](float)
        walker = Walker(world, q, self._begin())

        def table(answer: Any) -> dict[tuple[str, str], float]:
            """It may have returned a table of its own."""
            walker._note_changes()
            given = answer if isinstance(answer, Mapping) else q
            found = self._table(given, "q[state, action]", _is_entry)
            return {(str(s), str(a)): value for (s, a), value in found.items()}

        return self._tried(walker._log, (walker, q, *numbers), table)

    def _begin(self) -> int:
        self._example += 1
        self._link.seed(self._example)
        return self._example

    def _tried(self, log: list[Any], given: tuple[Any, ...], read: Callable[[Any], Any]) -> Attempt:
        try:
            return Attempt(log, read(self._function(*given)))
        except NotImplementedError:
            raise UserCodeError("{}: it is not written yet.", place_of(self._function)) from None
        except BaseException as error:
            return Attempt(log, None, explain(error, self._function, self._file))

    def _number(self, answer: Any) -> float:
        if not _is_number(answer):
            advice = tr(". Is a return missing?") if answer is None else ""
            raise UserCodeError("it must return a number, not {}", reprlib.repr(answer) + advice)
        return float(answer)

    def _table(self, answer: Any, what: str, is_key: Callable[[Any], bool]) -> dict[Any, float]:
        items: Any = answer.items() if isinstance(answer, Mapping) else [(None, None)]
        # Merely reading a defaultdict leaves a 0 under any key.
        items = [(key, value) for key, value in items if not (_is_number(value) and value == 0)]
        if not all(is_key(key) and _is_number(value) for key, value in items):
            raise UserCodeError("it must give a dict of {}, not {}", what, reprlib.repr(answer))
        return {key: float(value) for key, value in items}


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and not math.isnan(value)


def _is_entry(key: Any) -> bool:
    return (
        isinstance(key, tuple) and len(key) == 2 and isinstance(key[0], str) and key[1] in ACTIONS
    )
