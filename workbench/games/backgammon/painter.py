"""Draws a backgammon position, a candidate's arrows, and a play that is being made."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from agents.models.pictures import Picture
from engines.backgammon.board import BAR, OFF, PLAYERS, BackgammonPosition, Dice, Phase, pips
from engines.backgammon.editing import BAR_COLUMN, MIDDLE_ROW, ROWS, STACK
from engines.backgammon.game import Backgammon
from engines.backgammon.plays import Hop, Sides, after_hops, legs_of
from engines.game import FIRST_PLAYER, NOBODY, Cell, Step
from workbench.games.backgammon import art, layout, side_panel, tagged_plays, weights
from workbench.games.backgammon.entry import CheckerPlay, Decision
from workbench.games.backgammon.layout import Layout
from workbench.games.painter import Beat, BoardPainter, Entry, Scene
from workbench.widgets.drawing import Stamps, draw_cross, draw_disc, draw_text, round_pen
from workbench.widgets.theme import INK, Theme, faded

_LEG_SECONDS = 0.24


class BackgammonPainter(BoardPainter):
    aspect = layout.HEIGHT / layout.FULL_WIDTH + 0.02
    rest_seconds = 0.3
    has_brush_icons = True
    has_heat_metrics = False

    def __init__(self, game: Backgammon) -> None:
        self._game = game
        self._wants_panel = True
        self._stamps = Stamps()

    def leave_out_analysis(self) -> None:
        self._wants_panel = False
        self.aspect = layout.HEIGHT / layout.WIDTH + 0.01

    def _layout(self, area: QRectF) -> Layout:
        return Layout(area, self.switched_on, self._wants_panel and self.has_legend)

    def board_box(self, area: QRectF) -> QRectF:
        return self._layout(area).board

    def outer_box(self, area: QRectF) -> QRectF:
        places = self._layout(area)
        return places.board.united(places.panel or places.board)

    def cell_at(self, area: QRectF, point: QPointF) -> Cell | None:
        return self._layout(area).cell_at(point)

    def cell_box(self, area: QRectF, cell: Cell) -> QRectF:
        return self._layout(area).cell_box(cell)

    def entry(self, position: BackgammonPosition) -> Entry:
        return CheckerPlay(position) if position.dice else Decision(self._game, position)

    def choices_place(self, area: QRectF, position: BackgammonPosition) -> QPointF:
        """Where the dice will fall or, if dice or a cube lie there, in the other half."""
        places = self._layout(area)
        is_taken = position.dice or position.phase is Phase.DOUBLED
        centre = places.dice_place(-position.turn if is_taken else position.turn)
        # Roll, and never Double, lies where the player has last clicked the dice.
        has_double = position.phase is Phase.CUBE and not position.is_cube_dead
        return centre - QPointF(0.75 * places.unit if has_double else 0.0, 0)

    def beats(self, last_move: Step) -> Sequence[Beat]:
        legs = len(legs_of(last_move.move)) if last_move.position.dice else 0
        return (Beat("", legs * _LEG_SECONDS),) if legs else ()

    def draw_brush(self, painter: QPainter, box: QRectF, brush: int, theme: Theme) -> None:
        if brush < len(PLAYERS):
            art.draw_checker(painter, box, PLAYERS[brush])
        else:
            pen = round_pen(QColor(theme.muted), box.width() * 0.1)
            draw_cross(painter, box.center(), box.width() * 0.25, pen)

    def draw_weights(self, painter: QPainter, box: QRectF, picture: Picture, theme: Theme) -> bool:
        return weights.draw_unit(painter, box, picture.values, theme)

    def paint_small(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        self._paint_table(painter, Layout(area, self.switched_on, False), scene, theme)

    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        places, scene = self._layout(area), self.at_end_of_preview(scene)
        self._paint_table(painter, places, scene, theme)
        if places.panel:
            side_panel.draw(painter, places, self._game, scene, theme)

    def draw_tags(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        """A decision about the cube has no place on the board."""
        places = self._layout(area)
        position = scene.position
        if position.dice and not (scene.entry and scene.entry.is_begun):
            plays = [(tag, [*_arrows(places, position, tag.move)]) for tag in scene.tags]
            tagged_plays.draw(painter, places, plays)

    def at_end_of_preview(self, scene: Scene) -> Scene:
        """A longer line is played out on the board, all but its last move."""
        if len(scene.preview) < 2:
            return scene
        position = scene.position
        for move in scene.preview[:-1]:
            position = self._game.step(position, move)
        heat = scene.heat if self._game.is_chance(scene.position) else None
        return replace(
            scene,
            position=position,
            preview=scene.preview[-1:],
            heat=heat,
            last_move=None,
            entry=None,
        )

    def _paint_table(self, painter: QPainter, places: Layout, scene: Scene, theme: Theme) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        position, last, entry = scene.position, scene.last_move, scene.entry
        played = last if last and last.move is not None and last.position.dice else None
        is_moving = played is not None and scene.progress < 1 and bool(self.beats(played))
        art.draw_board(painter, places, theme)
        if places.unit >= 16:
            art.draw_numbers(painter, places, -position.turn if is_moving else position.turn, theme)
        self._draw_cube(painter, places, position)
        if played and is_moving:
            self._draw_moving(painter, places, played, scene.progress, theme)
        elif isinstance(entry, CheckerPlay) and entry.is_begun:
            self._draw_entry(painter, places, scene, entry, theme)
        else:
            self._draw_checkers(painter, places, position.turn, position.sides, theme)
            if played:
                self._draw_last_play(painter, places, played)
            if position.dice:
                _draw_dice(painter, places, position.turn, position.dice)
                for start, end in _arrows(places, position, _untagged_play(scene)):
                    art.draw_arrow(painter, start, end, places.unit, art.GOLD)

    def _draw_checkers(
        self,
        painter: QPainter,
        places: Layout,
        turn: int,
        sides: Sides,
        theme: Theme,
        lifted: int | None = None,
    ) -> None:
        """`lifted` is the place of a checker of the mover's that is in the air."""
        for player, side in zip((turn, -turn), sides, strict=True):
            for place, count in enumerate(side):
                self._draw_stack(
                    painter, places, player, place, count - (player == turn and place == lifted)
                )
            top = layout.HEIGHT - layout.NUMBERS if player == FIRST_PLAYER else 0.0
            box = places.box(layout.left_of(BAR_COLUMN), top, layout.BAR_WIDTH, layout.NUMBERS)
            if places.unit >= 16:
                draw_text(
                    painter,
                    box,
                    str(pips(side)),
                    art.IVORY,
                    art.label_pixels(places, 0.36),
                    bold=True,
                )

    def _draw_stack(
        self, painter: QPainter, places: Layout, player: int, place: int, count: int
    ) -> None:
        room = {OFF: count, BAR: layout.MOST_ON_BAR}.get(place, STACK)
        for index in range(min(count, room)):
            centre = places.spot(player, place, index)
            if place == OFF:
                art.draw_slab(painter, places.around(centre, 0.9, 0.85 * layout.SLAB), player)
            else:
                self._draw_checker(painter, places.around(centre, 1), player)
        if count > room:
            box = places.around(centre, 1)
            ink = art.colours_of(player)[1]
            draw_text(painter, box, str(count), ink, 0.42 * places.unit, bold=True)

    def _draw_checker(self, painter: QPainter, box: QRectF, player: int) -> None:
        self._stamps.draw(painter, box, player, partial(art.draw_checker, player=player))

    def _draw_cube(self, painter: QPainter, places: Layout, position: BackgammonPosition) -> None:
        if position.phase in (Phase.DOUBLED, Phase.DROPPED):
            box = places.around(places.dice_place(position.turn), 1.05)
            art.draw_cube(painter, box, 2 * position.cube)
        elif position.cube > 1 or (self._game.settings.cube and position.has_live_cube):
            row = {NOBODY: MIDDLE_ROW, FIRST_PLAYER: ROWS - 1}.get(position.owner, 0)
            box = places.around(places.cell_box((row, BAR_COLUMN)).center(), 0.86)
            art.draw_cube(painter, box, position.cube if position.cube > 1 else 64)

    def _draw_moving(
        self, painter: QPainter, places: Layout, played: Step, progress: float, theme: Theme
    ) -> None:
        before = played.position
        legs = legs_of(played.move)
        done, fraction = divmod(progress * len(legs), 1)
        start, end, (origin, _) = [*_flights(places, before, str(played.move))][int(done)]
        sides = after_hops(before.sides, legs[: int(done)])
        self._draw_checkers(painter, places, before.turn, sides, theme, lifted=origin)
        _draw_dice(painter, places, before.turn, before.dice)
        centre = start + (end - start) * art.eased(fraction)
        self._draw_checker(painter, places.around(centre, 1), before.turn)

    def _draw_last_play(self, painter: QPainter, places: Layout, played: Step) -> None:
        """Its dice, faint, and a dot on each checker that moved."""
        before = played.position
        painter.setOpacity(0.4)
        _draw_dice(painter, places, before.turn, before.dice)
        painter.setOpacity(1)
        had = before.sides[0]
        has = after_hops(before.sides, legs_of(played.move))[0]
        for place in range(1, BAR):
            for index in range(had[place], has[place]):
                centre = places.spot(
                    before.turn, place, min(index, STACK - 1 - (has[place] > STACK))
                )
                draw_disc(painter, centre, 0.09 * places.unit, QColor("#e08a1e"))

    def _draw_entry(
        self, painter: QPainter, places: Layout, scene: Scene, entry: CheckerPlay, theme: Theme
    ) -> None:
        position = scene.position
        held = entry.held
        (sides, left, _) = entry.partial
        turn, unit = position.turn, places.unit
        targets = entry.targets(held) if held is not None else {}
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(art.GOLD, 0.75))
        for target in targets:
            if target == OFF:
                painter.fillRect(places.tray(turn), faded(art.GOLD, 0.45))
            else:
                painter.drawPolygon(art.triangle(places, turn, target))
        self._draw_checkers(painter, places, turn, sides, theme, held if scene.pointer else None)
        _draw_dice(painter, places, turn, position.dice, left)
        for target in targets.keys() - {OFF}:
            spot = places.spot(turn, target, sides[0][target])
            for colour, width in ((INK, 0.17), (art.GOLD, 0.09)):  # It shows on a checker too.
                draw_disc(painter, spot, 0.38 * unit, None, QPen(QColor(colour), width * unit))
        if held is not None:
            centre = scene.pointer or places.spot(turn, held, sides[0][held] - 1)
            if scene.pointer:
                self._draw_checker(painter, places.around(centre, 1), turn)
            draw_disc(painter, centre, 0.47 * unit, None, QPen(QColor(theme.visits), 0.11 * unit))


def _untagged_play(scene: Scene) -> str:
    """The candidate under the pointer, and else the best. Plays with tags have their own arrows."""
    if scene.preview:
        return str(scene.preview[0])
    return str(scene.heat.marks[0].move) if scene.heat and not scene.tags else "none"


def _flights(
    places: Layout, position: BackgammonPosition, play: str
) -> Iterator[tuple[QPointF, QPointF, Hop]]:
    sides, turn = position.sides, position.turn
    for leg in legs_of(play):
        origin, target = leg
        start = places.spot(turn, origin, sides[0][origin] - 1)
        yield start, places.spot(turn, target, sides[0][target]), leg
        sides = after_hops(sides, [leg])


def _arrows(
    places: Layout, position: BackgammonPosition, play: str
) -> Iterator[tuple[QPointF, QPointF]]:
    """The ends of a play's arrows. Checkers that move together get arrows side by side."""
    for _, flights in groupby(_flights(places, position, play), lambda flight: flight[2]):
        starts, ends, _ = zip(*flights, strict=True)
        yield from zip(sorted(starts, key=QPointF.y), sorted(ends, key=QPointF.y), strict=True)


def _draw_dice(
    painter: QPainter, places: Layout, player: int, dice: Dice, left: Sequence[int] | None = None
) -> None:
    """While a play is made, a double shows as four dice, and those that are used are faint."""
    shows_four = left is not None and dice[0] == dice[1]
    faces = [*dice, *dice] if shows_four else [*dice]
    opacity = painter.opacity()
    unused = list(faces if left is None else left)
    for index, face in reversed([*enumerate(faces)]):
        offset = QPointF((index - (len(faces) - 1) / 2) * 1.1 * places.unit, 0)
        if face in unused:
            unused.remove(face)
        else:
            painter.setOpacity(0.3)
        art.draw_die(painter, places.around(places.dice_place(player) + offset, 0.9), face, player)
        painter.setOpacity(opacity)
