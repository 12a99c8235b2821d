"""What the plain searches need to know of a game's results, and how they report them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from agents.agent import Score, ScoreKind
from engines.game import Game, ListableGame, Move, Position, Verdict
from engines.plain_game import PythonGame


def is_win_loss(game: Game[Any, Any]) -> bool:
    return game.is_win_loss if isinstance(game, PythonGame) else game.player_count == 2


def has_chance(game: Game[Any, Any]) -> bool:
    return isinstance(game, PythonGame) and game.has_chance


def winning_moves(game: ListableGame[Any, Any], position: Position) -> list[Move]:
    """The moves that win at once."""
    player = game.player(position)
    moves = game.legal_moves(position) if player else ()
    return [move for move in moves if (game.result(game.step(position, move)) or 0) * player > 0]


def winning_replies(game: ListableGame[Any, Any], position: Position, move: Move) -> list[Move]:
    after = game.step(position, move)
    is_theirs = game.result(after) is None and game.player(after) == -game.player(position)
    return winning_moves(game, after) if is_theirs else []


def is_safe(game: ListableGame[Any, Any], position: Position, move: Move) -> bool:
    """Whether it neither loses at once nor lets the other side win at once."""
    has_lost = (game.result(game.step(position, move)) or 0) * game.player(position) < 0
    return not (has_lost or winning_replies(game, position, move))


def scale_of(game: Game[Any, Any]) -> float:
    return game.scale if isinstance(game, PythonGame) else 1.0


def score_of(game: Game[Any, Any], expected: float, player: int) -> Score:
    """`expected` is the result that `player` can expect, from their own side."""
    if is_win_loss(game):
        return Score(ScoreKind.WIN_CHANCE, min(1.0, max(0.0, (expected + 1) / 2)), player)
    return literal_if_due(game, Score(ScoreKind.POINTS, expected + 0.0, player))


def literal_if_due(game: Game[Any, Any], score: Score) -> Score:
    """In a game for points, a result may happen to be the number that elsewhere means a win."""
    is_due = score.is_decided and isinstance(game, PythonGame) and not game.is_win_loss
    return replace(score, is_literal=True) if is_due else score


def verdict_of(
    game: ListableGame[Any, Any], position: Position, line: Sequence[Move], result: float
) -> Verdict:
    """The verdict for a `result` that is certain, as the mover sees it.

    A `line` to the end counts the winner's moves.

    In a game for points the best line is not the shortest, so its length would mislead.
    """
    sign = (result > 0) - (result < 0)
    winner = game.player(position) * result
    moves = 0
    for move in line if is_win_loss(game) else ():
        moves += game.player(position) * winner > 0
        position = game.step(position, move)
    return Verdict(sign, moves or None if game.result(position) is not None else None)
