"""Why a move was a mistake, and what each side threatens. All of it is worked out by the rules."""

from typing import Any, NamedTuple

from agents.agent import Analysis, Candidate
from agents.search.results import is_win_loss
from engines.game import Cell, Move, Position
from engines.plain_game import PythonGame
from engines.presentation import BETTER, DANGER, PLAYED, Reason, Spot
from engines.support.translation import counted, tr
from engines.two_player import TwoPlayerGame

WITHIN_SIGHT = 5  # the winner's moves, in a forced line that a person may be asked to see


class Oversight(NamedTuple):
    """A win in one move that was missed or allowed, which is a mistake however the game stood."""

    better: Candidate
    reason: Reason


def threats(game: Any, position: Position) -> list[Spot]:
    """A game that knows no better shows the moves that win at once."""
    if game.outcome(position) is not None:
        return []
    if (own := game.presentation.threats(position)) is not None:
        return list(own)
    wins = _winning_moves(game, position) if _has_wins(game) else []
    return [spot for move in wins for spot in _spots(game, position, move, DANGER)]


def oversight(game: Any, analysis: Analysis, move: Move) -> Oversight | None:
    position, phrase = analysis.position, game.presentation.move_phrase
    if not _has_wins(game) or move in (wins := _winning_moves(game, position)):
        return None
    if winner := next((each for each in analysis.candidates if each.move in wins), None):
        text = capitalised(tr("{} would have won at once.", phrase(position, winner.move)))
        return Oversight(winner, Reason(text, _spots(game, position, winner.move, BETTER)))
    if not (replies := _winning_replies(game, position, move)):
        return None
    safe = (c for c in analysis.candidates if _is_safe(game, position, c.move))
    if (better := next(safe, None)) is None:
        return None
    after, other = game.step(position, move), -game.player(position)
    spots, words = (
        _spots(game, after, replies[0], DANGER),
        (game.presentation.player_name(other), phrase(after, replies[0])),
    )
    before = {s.cell: s for s in game.presentation.threats(position) or () if s.player == other}
    known = next(
        (before[s.cell] for s in spots if s.cell in before and before[s.cell].label == DANGER), None
    )
    text = tr("Now {} wins at once with {}.", *words)
    if known and known.is_distant:
        text = tr("That lets {} play {} on top of it, and win.", *words)
    elif known:
        text = tr("{} was threatening to win with {}, and still is.", *words)
    return Oversight(better, Reason(text, (*_spots(game, position, move, PLAYED), *spots)))


def reason(game: Any, position: Position, played: Candidate, best: Candidate) -> Reason | None:
    """The game's own, which a person can see; or else what the search has proven."""
    if own := game.presentation.reason(position, played.line, best.line):
        return Reason(*own)
    if game.player_count == 1:
        return None
    phrase, lost, won = game.presentation.move_phrase, played.verdict, best.verdict
    is_near = bool(lost and lost.result < 0 and lost.moves and lost.moves <= WITHIN_SIGHT)
    if won and won.result > 0 and not (is_near or (lost and lost.result > 0)):
        better = phrase(position, best.move)
        text = tr("{} would have won by force.", better)
        if won.moves and lost:  # Else the move that was played is not proven to throw it away.
            text = tr("{} would have won in {}.", better, counted(won.moves, "move"))
        text = capitalised(text)
        return Reason(text, _spots(game, position, best.move, BETTER))
    if not (lost and lost.result < 0 and (is_near or not won or won.result >= 0)):
        return None
    name, after = (
        game.presentation.player_name(-game.player(position)),
        game.step(position, played.move),
    )
    text = tr("Now {} can force a win.", name)
    if lost.moves:
        text = tr("Now {} can win in {}.", name, counted(lost.moves, "move"))
    spots = _spots(game, position, played.move, PLAYED)
    if len(played.line) > 1 and game.player(after) == -game.player(position):
        text += " " + tr("It starts with {}.", phrase(after, played.line[1]))
        spots += _spots(game, after, played.line[1], DANGER)
    return Reason(text, spots)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _has_wins(game: Any) -> bool:
    """Whether a win is all that counts, and trying every move is quick."""
    is_plain = isinstance(game, PythonGame) and not game.is_compiled
    return isinstance(game, TwoPlayerGame) or (is_plain and is_win_loss(game))


def _winning_moves(game: Any, position: Position) -> list[Move]:
    player = game.player(position)
    moves = game.legal_moves(position) if player else ()
    return [move for move in moves if game.result(game.step(position, move)) == player]


def _winning_replies(game: Any, position: Position, move: Move) -> list[Move]:
    after = game.step(position, move)
    is_theirs = game.result(after) is None and game.player(after) == -game.player(position)
    return _winning_moves(game, after) if is_theirs else []


def _is_safe(game: Any, position: Position, move: Move) -> bool:
    has_lost = game.result(game.step(position, move)) == -game.player(position)
    return not (has_lost or _winning_replies(game, position, move))


def _spots(game: Any, position: Position, move: Move, label: str) -> tuple[Spot, ...]:
    """Where the move lands, in a game that says."""
    cell: Cell | None = None
    if isinstance(game, TwoPlayerGame):
        cell = game.move_cell(position, move)
    elif isinstance(game, PythonGame) and game.has_grid:
        cell = game.cell(move)
    return (Spot(cell, game.player(position), label),) if cell else ()
