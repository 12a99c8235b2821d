"""Backgammon's own parts of the window, and what is said above its board."""

from functools import partial
from itertools import islice

from engines.backgammon.board import BEAVER, TAKE
from engines.backgammon.game import Backgammon
from engines.support.translation import tr
from workbench.games.backgammon.chances import Chances
from workbench.games.backgammon.scoreboard import Scoreboard
from workbench.games.bench import Bench, GameParts


def parts_on(bench: Bench) -> GameParts:
    chances, scoreboard = Chances(bench), Scoreboard(bench)
    bench.game_loop.changed.connect(partial(_speak, bench))
    bench.document.listeners.append(partial(_speak, bench))
    return GameParts((tr("Chances"), chances), [scoreboard], parts=[chances, scoreboard])


def _speak(bench: Bench) -> None:
    """A take is said until the doubler has played. The heading tells a double and a drop."""
    game = bench.document.game
    node = bench.document.node
    loop = bench.game_loop
    is_past = node.next and not loop.is_playing
    if not isinstance(game, Backgammon) or is_past or node.grade or bench.board.editor:
        return
    answer = next((n for n in islice(node.backward(), 2) if n.move in (TAKE, BEAVER)), None)
    if answer and answer.parent and not loop.is_over:
        said = game.presentation.announcement(answer.parent.position, answer.move)
        bench.board.show_note(said, "changed")
    elif loop.is_playing and loop.is_humans_turn and node.position.dice:
        # The moves are in front of the panel that has this hint.
        bench.board.show_note(tr("Drag or click your checkers, and then press Done."))
