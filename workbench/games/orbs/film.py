"""A path played out at a pace that a thumb can copy: its start, each stage, and the combos."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engines.orbs.board import ORB_NAMES, OrbPosition, Path, Wave, waves
from engines.orbs.game import Orbs
from engines.orbs.goals import Forming, Goal, formings
from engines.orbs.legs import place_text
from engines.support.translation import tr
from workbench.games.orbs.art import draw_orb
from workbench.games.orbs.stages import Panel, forming_text, panels_of
from workbench.games.orbs.tray import Tray
from workbench.games.painter import Beat
from workbench.widgets.drawing import draw_disc
from workbench.widgets.theme import faded

_START, _PAUSE, _SWAP = 2.0, 1.5, 0.39  # seconds
_GOAL, _POP, _FALL, _HOLD = 1.5, 0.33, 0.3, 0.6


class Moment(NamedTuple):
    beat: Beat
    draw: Callable[[QPainter, Tray, float], None]  # takes how far the beat has got


@lru_cache(maxsize=4)
def moments_of(
    game: Orbs, board: OrbPosition, path: Path, goals: tuple[Goal, ...]
) -> tuple[Moment, ...]:
    result = Beat(game.result_text(board, path), _HOLD, is_still=True)
    after = board.dragged(path)
    cascades = game.settings.cascades
    return (
        *_dragging(game, board, path),
        *_clearing(after, goals, cascades),
        Moment(result, partial(_draw_result, after, cascades)),
    )


def _dragging(game: Orbs, board: OrbPosition, path: Path) -> Iterator[Moment]:
    start = Beat(tr("Start at {}", place_text(board, path[0])), _START, True, is_drag=True)
    yield Moment(start, partial(_draw_start, board, path[0]))
    for panel in (each for each in panels_of(game, board, path) if each.stage):
        for step in range(len(panel.stage)):
            beat = Beat(panel.titles[0], _SWAP if step else _PAUSE, not step, is_drag=True)
            yield Moment(beat, partial(_draw_step, panel, step))


def _clearing(board: OrbPosition, goals: tuple[Goal, ...], cascades: bool) -> Iterator[Moment]:
    formed = formings(goals, board, cascades).values()
    count = 0
    for number, wave in enumerate(waves(board.orbs, cascades)):
        for each in (each for each in formed if each.wave == number):
            beat = Beat(f"✓ {forming_text(each)}", _GOAL, is_still=True)
            yield Moment(beat, partial(_draw_goal, wave, each))
        for index, cells in enumerate(wave.combos):
            count += 1
            kind = f"{len(cells)} {tr(ORB_NAMES[wave.orbs[cells[0]]])}"
            beat = Beat(tr("Combo {}: {}", count, kind), _POP)
            yield Moment(beat, partial(_draw_pop, wave, index))
        if any(source != target for source, target in wave.landings.items()):
            yield Moment(Beat(tr("The orbs fall"), _FALL), partial(_draw_fall, wave))


def _draw_start(board: OrbPosition, cell: int, painter: QPainter, tray: Tray, _: float) -> None:
    tray.draw_orbs(painter, board)
    tray.ring(painter, cell)


def _draw_step(panel: Panel, step: int, painter: QPainter, tray: Tray, fraction: float) -> None:
    """Step 0 is the pause, in which the whole stage can be read before the orb moves."""
    here = panel.stage[max(0, step - 1)]
    there = panel.stage[step]
    before = panel.board.dragged(panel.stage[:step])
    tray.draw_orbs(painter, before, without=[here, there])
    if step:
        tray.stamp(painter, tray.between(there, here, fraction), before.orbs[there])
    draw_held(painter, tray.between(here, there, fraction), before.orbs[here])
    tray.draw_stage(painter, panel.stage, panel.number)


def _draw_goal(wave: Wave, forming: Forming, painter: QPainter, tray: Tray, _: float) -> None:
    tray.draw_orbs(painter, OrbPosition(wave.orbs))
    tray.single_out(painter, forming.combos)


def _draw_pop(wave: Wave, combo: int, painter: QPainter, tray: Tray, fraction: float) -> None:
    """An orb swells a little as it clears, and then shrinks away."""
    gone = [index for cells in wave.combos[: combo + 1] for index in cells]
    tray.draw_orbs(painter, OrbPosition(wave.orbs), without=gone)
    size = (1 + fraction) * (1 - fraction**2)
    for index in wave.combos[combo] if size else ():
        draw_orb(painter, _scaled(tray.box(index), size), wave.orbs[index])


def _draw_fall(wave: Wave, painter: QPainter, tray: Tray, fraction: float) -> None:
    for source, target in wave.landings.items():
        tray.stamp(painter, tray.between(source, target, fraction**2), wave.orbs[source])


def _draw_result(
    board: OrbPosition, cascades: bool, painter: QPainter, tray: Tray, _: float
) -> None:
    tray.draw_orbs(painter, board)
    tray.draw_combos(painter, board, cascades)


def _scaled(box: QRectF, factor: float) -> QRectF:
    inset = box.width() * (1 - factor) / 2
    return box.adjusted(inset, inset, -inset, -inset)


def draw_held(painter: QPainter, box: QRectF, orb: str) -> None:
    draw_disc(painter, box.center(), box.width() * 0.55, faded("#ffffff", 0.85))
    draw_orb(painter, _scaled(box, 1.12), orb)
