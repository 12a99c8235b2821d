"""Test positions for three skills that the rules alone can judge: wins, blocks and forks."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

import numpy as np

from agents.jobs.heartbeat import Heartbeat
from agents.learning.metrics import SKILL_METRICS
from agents.runs.solved_positions import SolvedPosition
from agents.search.results import has_chance, is_safe, is_win_loss, winning_moves
from engines.compiled import Buffer, helper, kernel
from engines.game import ListableGame, Move, Position
from engines.two_player import (
    LOST,
    ONGOING,
    WON,
    Rules,
    TwoPlayerGame,
    copy_state,
    legal_moves,
    play,
)

# What a move does, from the worst to the best.
_LOSES, _HOLDS, _FORKS, _WINS = range(4)
_WANTED, _FEWEST = 150, 30  # positions for a skill
_LAST_PLIES, _MOST_GAMES = 8, 400
# In moves played and not in seconds, so that every machine gets the same positions.
_COMPILED_MOVES, _PYTHON_MOVES = 2_000_000, 60_000

_known: dict[tuple[type, str, str], dict[str, list[SolvedPosition]]] = {}


def skill_positions(
    game: ListableGame[Any, Any], heartbeat: Heartbeat
) -> dict[str, list[SolvedPosition]]:
    """The test positions of each skill, by the name of its metric.

    A skill that the game seldom calls for is left out.
    """
    if game.player_count != 2 or has_chance(game) or not is_win_loss(game):
        return {}
    if (key := (type(game), game.spec, game.fingerprint)) not in _known:
        takes_win, blocks, sees_fork = (metric.name for metric in SKILL_METRICS)
        found: dict[str, list[SolvedPosition]] = {takes_win: [], blocks: [], sees_fork: []}
        for position, kinds in _judged(game, heartbeat):
            best = max(kinds.values())
            moves = frozenset(move for move, kind in kinds.items() if kind == best)
            # It is a block only if the other side threatens to win after most moves.
            if 2 * len(moves) <= len(kinds):
                skill = {_WINS: takes_win, _FORKS: sees_fork}.get(best, blocks)
                found[skill].append(SolvedPosition(position, moves))
            if min(map(len, found.values())) >= _WANTED:
                break
        _known[key] = {name: own[:_WANTED] for name, own in found.items() if len(own) >= _FEWEST}
    return _known[key]


def _judged(
    game: ListableGame[Any, Any], heartbeat: Heartbeat
) -> Iterator[tuple[Position, dict[Move, int]]]:
    """The last positions of random games, each with what its moves do."""
    kinds_in: Callable[[Any, Position], dict[Move, int]] = _plain_kinds
    work = _PYTHON_MOVES
    rng = Random(0)
    seen = set[Position]()
    if isinstance(game, TwoPlayerGame):
        kinds_in = _compiled_kinds
        work = _PYTHON_MOVES if game.is_interpreted else _COMPILED_MOVES // game.cost
    for _ in range(_MOST_GAMES):
        heartbeat()
        positions = [step.position for step in game.random_moves(game.start(), rng)]
        work -= 20 * len(positions)
        for position in positions[-_LAST_PLIES - 1 : -1]:
            if position not in seen:
                seen.add(position)
                if (work := work - 3 * len(game.options(position)) ** 2) < 0:
                    return
                yield position, kinds_in(game, position)
        if work < 0:
            return


def _plain_kinds(game: ListableGame[Any, Any], position: Position) -> dict[Move, int]:
    player = game.player(position)
    wins = winning_moves(game, position)

    def is_lost_by(after: Position) -> bool:
        is_own_turn = game.result(after) is None and game.player(after) == player
        return is_own_turn and bool(winning_moves(game, after))

    def kind_of(move: Move) -> int:
        if wins or not is_safe(game, position, move):
            return _WINS if move in wins else _LOSES
        after = game.step(position, move)
        replies = game.legal_moves(after) if game.player(after) == -player else ()
        is_fork = replies and all(is_lost_by(game.step(after, reply)) for reply in replies)
        return _FORKS if is_fork else _HOLDS

    return {move: kind_of(move) for move in game.options(position)}


def _compiled_kinds(game: TwoPlayerGame[Any], position: Position) -> dict[Move, int]:
    states = np.tile(game.state(position), (4, 1))
    check = game.watch_kernels()
    moves = np.zeros((3, game.move_count + 1), np.int64)
    kinds = np.zeros(game.move_count, np.int64)
    count = _fill_kinds(game.rules, states, moves, kinds)
    check()
    return dict(zip(moves[0, :count].tolist(), kinds[:count].tolist(), strict=True))


@helper
def _can_win(rules: Rules, state: Buffer, spare: Buffer, moves: Buffer) -> bool:
    for index in range(legal_moves(rules, state, moves)):
        copy_state(rules, state, spare)
        if play(rules, spare, moves[index]) == WON:
            return True
    return False


@helper
def _kind_after(rules: Rules, states: Buffer, moves: Buffer) -> int:
    """`states[1]` is the position after the move, where the game goes on."""
    if _can_win(rules, states[1], states[2], moves[1]):
        return _LOSES
    for index in range(legal_moves(rules, states[1], moves[1])):
        copy_state(rules, states[1], states[2])
        result = play(rules, states[2], moves[1, index])
        is_beaten = result == ONGOING and _can_win(rules, states[2], states[3], moves[2])
        if not (is_beaten or result == LOST):
            return _HOLDS
    return _FORKS


@kernel
def _fill_kinds(rules: Rules, states: Buffer, moves: Buffer, kinds: Buffer) -> int:
    """Row `n` of `states` and of `moves` is for `n` plies ahead. Returns the count of moves."""
    count = legal_moves(rules, states[0], moves[0])
    for index in range(count):
        copy_state(rules, states[0], states[1])
        result = play(rules, states[1], moves[0, index])
        if result == ONGOING:
            kinds[index] = _kind_after(rules, states, moves)
        else:
            kinds[index] = _WINS if result == WON else _LOSES if result == LOST else _HOLDS
    return count
