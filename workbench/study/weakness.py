"""What the exploiter has found, in words and as JSON."""

from collections.abc import Sequence
from typing import Any

from agents.exploit.exploiter import Exploit, gain_of, has_weakness
from agents.search.results import is_win_loss
from engines.game import FIRST_PLAYER, Game, Step
from engines.support.translation import counted, tr

_ENOUGH_GAMES = 30


def steps_of(game: Game[Any, Any], found: Exploit) -> list[Step]:
    steps = [Step(None, game.start())]
    for move in found.bout.moves:
        steps.append(Step(move, game.step(steps[-1].position, move)))
    return steps


def record_of(game: Game[Any, Any], found: Exploit) -> dict[str, Any]:
    mistake = found.mistake
    line = [*map(game.move_text, found.bout.moves)]
    return {
        "seat": "first" if found.seat == FIRST_PLAYER else "second",
        "value": found.value,
        "exact": found.is_exact,
        "line": line,
        "stderr": found.stderr,
        "games": found.games,
        "repeats": found.is_steady,
        "game_value": found.game_value,
        "is_weakness": found.is_weakness,
        "mistake": mistake
        and {
            "ply": mistake.ply + 1,
            "move": line[mistake.ply],
            "better": game.move_text(mistake.better),
            "proven": mistake.is_proven,
        },
        "fault": found.bout.fault or None,
    }


def seat_title(game: Game[Any, Any], seat: int) -> str:
    return tr("When the exploiter plays {}", game.presentation.player_name(seat))


def verdict_text(game: Game[Any, Any], found: Sequence[Exploit]) -> str:
    """Sum up both seats in one sentence."""
    if has_weakness(found):
        return tr("It has a weakness")
    if all(each.is_exact for each in found):
        return tr("It has no weakness: nothing beats it by more than perfect play would")
    if any(not (each.is_exact or each.is_steady) and each.games < _ENOUGH_GAMES for each in found):
        return tr("There were too few games to tell. Search for longer")
    gain, stderr = gain_of(found)
    if gain > stderr:
        return tr("No clear weakness was found, but a longer search may show one")
    return tr("No weakness was found in this time")


def result_text(game: Game[Any, Any], found: Exploit) -> str:
    """What the exploiter achieves."""
    bout = found.bout
    if bout.fault:
        return tr(
            "After {} it gives no legal move: {}", counted(len(bout.moves), "move"), bout.fault
        )
    if found.is_steady and is_win_loss(game):
        if bout.result > 0:
            return tr("It loses the same game every time, in {}.", counted(len(bout.moves), "move"))
        if bout.result == 0:
            return (
                tr("The best that was found is a draw.")
                if not found.is_exact
                else tr("It never loses, and can be held to a draw.")
            )
        return (
            tr("It wins against every line.")
            if found.is_exact
            else tr("It won against every line that was tried.")
        )
    if found.is_exact:
        return tr("The exploiter can expect exactly {}.", _worth(game, found.value))
    if found.games == 1:
        return tr("There was time for only one game.")
    return tr(
        "In {} the exploiter got {}.",
        counted(found.games, "fresh game"),
        _worth(game, found.value, found.stderr),
    )


def comparison_text(game: Game[Any, Any], found: Exploit) -> str:
    """With the game's own value."""
    if (value := found.game_value) is None:
        return tr("How a perfect player would do in its place is not known.")
    if is_win_loss(game) and value in (1, 0, -1):
        if value == 1:
            return tr("In its place even a perfect player would lose, so this does not count.")
        if value == 0:
            return tr("In its place, a perfect player would draw.")
        return tr("In its place, a perfect player would always win.")
    return tr("Against a perfect player, the exploiter would get {}.", _worth(game, value))


def mistake_text(game: Game[Any, Any], found: Exploit) -> str:
    if not (mistake := found.mistake):
        return ""
    position = steps_of(game, found)[mistake.ply].position
    words = game.presentation
    moves = found.bout.moves[mistake.ply], mistake.better
    played, better = (words.move_phrase(position, move) for move in moves)
    if mistake.is_proven:
        return tr(
            "Its first mistake is move {}: {}, where {} was right.", mistake.ply + 1, played, better
        )
    return tr(
        "It seems to go wrong at move {}: {}, where {} looks better.",
        mistake.ply + 1,
        played,
        better,
    )


def _worth(game: Game[Any, Any], value: float, stderr: float = 0) -> str:
    """With twice the standard error, which covers 19 cases in 20."""
    if is_win_loss(game):
        margin = f" ± {stderr:.1%}" if stderr else ""
        return tr("{} of the points", f"{(value + 1) / 2:.1%}{margin}")
    return tr("{} points a game", f"{value:+.3g}" + (f" ± {2 * stderr:.2g}" if stderr else ""))
