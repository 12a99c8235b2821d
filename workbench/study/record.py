"""The user's record against the sparring levels, and the level to try next."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from agents.arena.results import Record
from agents.knowledge.levels import TOP_LEVEL, LevelAgent
from engines.game import CHANCE, Game, Position
from engines.support.errors import PlyscopeError
from engines.support.spec import parse_spec
from workbench.study.home import KeptList, typed
from workbench.study.tree import Node, Study

FIRST_LEVEL = 2
_WINS_TO_GO_UP, _LOSSES_TO_GO_DOWN = 2, 3  # in a row


class Result(NamedTuple):
    game: str
    level: int
    result: int  # 1 if the user won, 0 or -1


def _result_of(record: Any) -> Result:
    found = Result(**typed(record, game=str, level=int, result=int))
    if not (1 <= found.level <= TOP_LEVEL and abs(found.result) <= 1):
        raise ValueError
    return found


class Results(KeptList[Result]):
    def __init__(self, warn: Callable[[str], None]) -> None:
        super().__init__("record", _result_of, warn)


def level_spec(level: int) -> str:
    return f"{LevelAgent.name}:n={level}"


def level_of(spec: str) -> int | None:
    with suppress(PlyscopeError):
        name, values = parse_spec(spec)
        if name.lower() == LevelAgent.name:
            return int(LevelAgent.read_settings(values).n)
    return None


def fair_result(study: Study, end: Node, person: int) -> Result | None:
    """The result of a whole game or match against one level, if no help was used."""
    game = study.game
    (root, *nodes) = reversed(list(end.backward()))
    outcome = game.outcome(end.position)
    levels = set[int | None]()
    is_whole = study.is_dealt or root.position == game.start()
    if outcome is None or game.player_count == 1 or not is_whole or game.next_game(end.position):
        return None
    for node in nodes:
        assert node.parent is not None
        mover = game.player(node.parent.position)
        if len(node.parent.children) > 1 or (mover == person and node.reason):
            return None
        if node.move is None:
            if not _follows_by_the_rules(game, node.parent.position, node.position):
                return None
        elif mover not in (person, CHANCE):
            levels.add(level_of(node.reason.agent) if node.reason else None)
    level = levels.pop() if len(levels) == 1 else None
    return Result(game.spec, level, person * (outcome.winner or 0)) if level else None


def _follows_by_the_rules(game: Game[Any, Any], before: Position, position: Position) -> bool:
    """Whether a position is the next game of a match, or follows by a resignation."""
    ends = (end for player in (1, -1) for end in game.resignations(before, player))
    return position in (*ends, *(game.next_game(before, seed) for seed in (0, 1)))


def record_at(results: Sequence[Result], game: str, level: int) -> Record:
    own = [each.result for each in results if (each.game, each.level) == (game, level)]
    return Record(own.count(1), own.count(0), own.count(-1))


def suggested_level(results: Sequence[Result], game: str) -> int:
    """That of the last game; one up after two wins in a row there, or down after three losses."""
    own = [(each.level, each.result) for each in results if each.game == game]
    level = own[-1][0] if own else FIRST_LEVEL
    if own[-_WINS_TO_GO_UP:] == [(level, 1)] * _WINS_TO_GO_UP:
        return min(TOP_LEVEL, level + 1)
    return max(1, level - (own[-_LOSSES_TO_GO_DOWN:] == [(level, -1)] * _LOSSES_TO_GO_DOWN))
