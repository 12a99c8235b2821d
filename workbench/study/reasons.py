"""Why a move was a mistake, and what each side threatens. All of it is worked out by the rules."""

from typing import Any, NamedTuple, TypeGuard

from agents.agent import Analysis, Candidate
from agents.search.results import is_safe, is_win_loss, winning_moves, winning_replies
from engines.game import Cell, Game, ListableGame, Move, Position, Verdict
from engines.plain_game import PythonGame
from engines.presentation import BETTER, DANGER, PLAYED, Reason, Spot
from engines.support.translation import counted, tr, translatable
from engines.two_player import TwoPlayerGame

WITHIN_SIGHT = 5  # the winner's moves, in a forced line that a person may be asked to see


class Oversight(NamedTuple):
    """A win in one move that was missed or allowed, which is a mistake however the game stood."""

    better: Candidate
    reason: Reason


def threats(game: Game[Any, Any], position: Position) -> list[Spot]:
    """A game that knows no better shows the moves that win at once."""
    if game.outcome(position) is not None:
        return []
    if (own := game.presentation.threats(position)) is not None:
        return list(own)
    wins = winning_moves(game, position) if _has_wins(game) else []
    return [spot for move in wins for spot in _spots(game, position, move, DANGER)]


def oversight(game: Game[Any, Any], analysis: Analysis, move: Move) -> Oversight | None:
    position, phrase = analysis.position, game.presentation.move_phrase
    if not _has_wins(game) or move in (wins := winning_moves(game, position)):
        return None
    if winner := next((each for each in analysis.candidates if each.move in wins), None):
        text = capitalised(tr("{} would have won at once.", phrase(position, winner.move)))
        spots = _spots(game, position, winner.move, BETTER)
        return Oversight(winner, Reason(text, spots, translatable("Missed a win in one move")))
    if not (replies := winning_replies(game, position, move)):
        return None
    safe = (c for c in analysis.candidates if is_safe(game, position, c.move))
    if (better := next(safe, None)) is None:
        return None
    after = game.step(position, move)
    other = -game.player(position)
    spots = _spots(game, after, replies[0], DANGER)
    words = (game.presentation.player_name(other), phrase(after, replies[0]))
    before = {s.cell: s for s in game.presentation.threats(position) or () if s.player == other}
    known = next(
        (before[s.cell] for s in spots if s.cell in before and before[s.cell].label == DANGER), None
    )
    text = tr("Now {} wins at once with {}.", *words)
    kind = translatable("Allowed a win in one move")
    if known and known.is_distant:
        text = tr("That lets {} play {} on top of it, and win.", *words)
        kind = translatable("Played under a threat")
    elif known:
        text = tr("{} was threatening to win with {}, and still is.", *words)
        kind = translatable("Missed a block")
    return Oversight(better, Reason(text, (*_spots(game, position, move, PLAYED), *spots), kind))


def reason(
    game: Game[Any, Any], position: Position, played: Candidate, best: Candidate
) -> Reason | None:
    """What a person can see: the game's own reason, a short forced win, or the next few moves."""
    if own := game.presentation.reason(position, played.line, best.line):
        return Reason(*own)
    if game.player_count == 1:
        return None
    lost, won = played.verdict, best.verdict
    if lost and lost.result < 0 and is_within_sight(lost):
        text = tr(
            "Now {} can win in {}.", _opponent(game, position), counted(lost.moves or 0, "move")
        )
        reply, spots = _reply(game, position, played)
        text += f" {tr('It starts with {}.', reply)}" if reply else ""
        return Reason(text, spots, translatable("Allowed a quick win"))
    if lost and won and lost.result == won.result:
        return None
    if won and won.result > 0 and is_within_sight(won):
        better = game.presentation.move_phrase(position, best.move)
        text = tr("{} would have won by force.", better)
        if lost:  # Else the move that was played is not proven to throw the win away.
            text = tr("{} would have won in {}.", better, counted(won.moves or 0, "move"))
        spots = _spots(game, position, best.move, BETTER)
        return Reason(capitalised(text), spots, translatable("Missed a quick win"))
    near = game.presentation.consequence(position, played.line, best.line)
    return near or distant_result(game, position, played, best)


def is_within_sight(verdict: Verdict) -> bool:
    return 0 < (verdict.moves or 0) <= WITHIN_SIGHT


def distant_result(
    game: Game[Any, Any], position: Position, played: Candidate, best: Candidate
) -> Reason | None:
    """A proof that is too long to follow is told by its first move."""
    if not (played.verdict and played.verdict.result <= 0):
        if not (best.verdict and best.verdict.result > 0 and played.verdict is None):
            return None
        better = game.presentation.move_phrase(position, best.move)
        text = capitalised(tr("{} would have won by force.", better))
        return Reason(text, _spots(game, position, best.move, BETTER))
    name = _opponent(game, position)
    (reply, spots) = _reply(game, position, played)
    if played.verdict.result < 0:
        text = tr("That lets {} take the upper hand with {}.", name, reply)
        return Reason(text if reply else tr("That gives {} the upper hand.", name), spots)
    if not (best.verdict and best.verdict.result > 0):
        return None
    text = tr("That lets {} hold the game with {}.", name, reply)
    return Reason(text if reply else tr("That lets {} hold the game.", name), spots)


def _opponent(game: Game[Any, Any], position: Position) -> str:
    return game.presentation.player_name(-game.player(position))


def _reply(
    game: Game[Any, Any], position: Position, played: Candidate
) -> tuple[str, tuple[Spot, ...]]:
    """The other side's answer in words, if the line holds one, and the cells of both moves."""
    after = game.step(position, played.move)
    spots = _spots(game, position, played.move, PLAYED)
    if len(played.line) < 2 or game.player(after) != -game.player(position):
        return "", spots
    reply = played.line[1]
    return game.presentation.move_phrase(after, reply), spots + _spots(game, after, reply, DANGER)


def reply_in(game: Game[Any, Any], after: Position, why: Reason) -> Move | None:
    """The answer that a reason points at, in the position after the mistake."""
    player = game.player(after)
    cell = next((spot.cell for spot in why.spots if spot.player == player), None)
    moves = game.legal_moves(after) if cell and _has_wins(game) else ()
    return next((m for m in moves for s in _spots(game, after, m, "") if s.cell == cell), None)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _has_wins(game: Game[Any, Any]) -> TypeGuard[ListableGame[Any, Any]]:
    """Whether a win is all that counts, and trying every move is quick."""
    is_plain = isinstance(game, PythonGame) and not game.is_compiled
    return isinstance(game, TwoPlayerGame) or (is_plain and is_win_loss(game))


def _spots(game: Game[Any, Any], position: Position, move: Move, label: str) -> tuple[Spot, ...]:
    """Where the move lands, in a game that says."""
    cell: Cell | None = None
    if isinstance(game, TwoPlayerGame):
        cell = game.move_cell(position, move)
    elif isinstance(game, PythonGame) and game.has_grid:
        cell = game.cell(move)
    return (Spot(cell, game.player(position), label),) if cell else ()
