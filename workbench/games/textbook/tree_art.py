"""A typed tree as textbooks draw it: Max is ▲, Min is ▼, chance is a circle, a leaf a number."""

import math
from collections.abc import Collection, Mapping
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from agents.trace import DICE, MAX, MIN, Label, number
from engines.textbook.trees import Path, Tree, names_in
from workbench.games.trace_drawing import role_colour, usual_pixels
from workbench.widgets.drawing import (
    draw_at,
    fill_rounded,
    fitting_pixels,
    round_pen,
    text_width,
)
from workbench.widgets.theme import Theme, faded, mixed

_ROLES = (DICE, MAX, MIN)  # by player
_SMALLEST = 7  # pixels of text that can be read


class TreeArt:
    def __init__(self, tree: Tree, area: QRectF) -> None:
        self.tree = tree
        self._names = names_in(tree)
        self._nodes = dict(tree.walk())
        leaves = [path for path, node in self._nodes.items() if not node.children]
        depth = max(map(len, leaves))
        usual = usual_pixels(area)
        self._slot = min((area.width() - 2 * usual) / len(leaves), 8 * usual)
        row = min(area.height() / (depth + 0.95), 9 * usual)
        self._radius = min(0.42 * self._slot, 0.27 * row, 1.6 * usual)
        self._pixels = min(1.15 * usual, max(self._radius, 0.2 * row))
        corner = area.center() - QPointF((len(leaves) - 1) * self._slot, depth * row) / 2
        corner -= QPointF(0, 0.11 * row)
        across = {path: float(index) for index, path in enumerate(leaves)}
        for path, node in reversed(self._nodes.items()):
            if node.children:
                across[path] = (across[(*path, 0)] + across[(*path, len(node.children) - 1)]) / 2
        self.places = {p: corner + QPointF(x * self._slot, len(p) * row) for p, x in across.items()}
        self._room: dict[Path, float] = {}  # to the right of each node
        for level in range(depth + 1):
            paths = sorted(path for path in self.places if len(path) == level)
            rights = [*(self.places[path].x() for path in paths), area.right() + self._radius]
            for path, (own, other) in zip(paths, pairwise(rights), strict=True):
                self._room[path] = other - own - 2.5 * self._radius

    def path_at(self, point: QPointF) -> Path | None:
        gaps = {path: QLineF(place, point).length() for path, place in self.places.items()}
        nearest = min(gaps, key=gaps.__getitem__)
        return nearest if gaps[nearest] <= 1.5 * self._radius else None

    def draw(
        self,
        painter: QPainter,
        theme: Theme,
        labels: Mapping[Path, Label] | None = None,
        lit: Collection[Path] = (),
        marked: Path | None = None,
    ) -> None:
        """With `labels`, a node that has none is faint, since the search has not come to it."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        known = dict.fromkeys(self._nodes, Label()) if labels is None else labels
        most = max((float(each.figures.get("N", 0)) for each in known.values()), default=0)
        for path in (path for path in self._nodes if path):
            label = known.get(path)
            width = 1.6
            if most:  # An edge is as thick as its visits.
                width = (
                    1 + 0.6 * self._radius * float(label.figures.get("N", 0) if label else 0) / most
                )
            self._draw_edge(
                painter,
                theme,
                path,
                label,
                width if most else 3.6 if path in lit else 1.6,
                path in lit,
            )
        for path, node in self._nodes.items():
            label = known.get(path)
            is_seen = bool(label and not label.is_dropped and label.figures.get("N") != 0)
            if path == marked:
                r = self._radius
                painter.setPen(QPen(QColor(theme.loss), 3, Qt.PenStyle.DotLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                tall = (1.25 if node.children else 1) * r
                wide = self._half_width(node) + 0.2 * r
                box = QRectF(-wide, -tall, 2 * wide, 2 * tall)
                painter.drawRoundedRect(box.translated(self.places[path]), 8, 8)
            self._draw_node(painter, theme, path, node, is_seen, path in lit)
            if label and is_seen:
                self._draw_figures(painter, theme, path, label.figures, path in lit)

    def _half_width(self, node: Tree) -> float:
        """A leaf grows to hold a long number, as far as its neighbours allow."""
        needed = 0 if node.children else 0.6 * text_width(number(node.value), self._pixels, True)
        return max(self._radius, min(needed, 0.42 * self._slot))

    def _draw_edge(
        self,
        painter: QPainter,
        theme: Theme,
        path: Path,
        label: Label | None,
        width: float,
        is_lit: bool,
    ) -> None:
        line = QLineF(self.places[path[:-1]], self.places[path])
        is_seen = bool(label and not label.is_dropped)
        colour = QColor(theme.accent) if is_lit else faded(theme.muted, 0.9 if is_seen else 0.35)
        painter.setPen(round_pen(colour, width))
        painter.drawLine(line)
        if label and label.is_dropped:
            unit = line.unitVector()
            along = QPointF(unit.dx(), unit.dy()) * self._radius
            across = QPointF(-along.y(), along.x()) * 0.55
            painter.setPen(round_pen(QColor(theme.loss), max(2, self._radius / 8)))
            for shift in (-0.14, 0.14):
                middle = line.pointAt(0.36) + along * shift
                painter.drawLine(middle - across, middle + across)
        chances = self._nodes[path[:-1]].chances
        text = number(chances[path[-1]]) if chances else self._names.moves[path]
        pixels = fitting_pixels(text, 0.52 * self._slot, 0.78 * self._pixels)
        if pixels >= _SMALLEST:
            box = QRectF(0, 0, text_width(text, pixels) + 6, pixels + 4)
            box.moveCenter(line.pointAt(0.62))
            fill_rounded(painter, box, QColor(theme.window), 4)
            draw_at(painter, box.center(), text, theme.prior if chances else theme.muted, pixels)

    def _draw_node(
        self, painter: QPainter, theme: Theme, path: Path, node: Tree, is_seen: bool, is_lit: bool
    ) -> None:
        centre, r = self.places[path], self._radius
        colour = role_colour(_ROLES[node.player] if node.children else "", theme)
        outline = (
            theme.accent if is_lit else colour if is_seen else mixed(theme.window, colour, 0.5)
        )
        painter.setPen(round_pen(QColor(outline), 3 if is_lit else 1.6))
        painter.setBrush(QColor(mixed(theme.window, colour, 0.3 if is_seen else 0.06)))
        text, room = self._names.nodes[path], 1.1 * r
        if not node.children:
            half = self._half_width(node)
            box = QRectF(-half, -0.8 * r, 2 * half, 1.6 * r)
            painter.drawRoundedRect(box.translated(centre), 4, 4)
            text = number(node.value)
            room = 1.8 * half
        elif node.chances:
            painter.drawEllipse(centre, 0.95 * r, 0.95 * r)
        else:
            up = node.player
            corners = ((0, -1.15 * up), (1.15, 0.8 * up), (-1.15, 0.8 * up))
            painter.drawPolygon(QPolygonF([centre + QPointF(x, y) * r for x, y in corners]))
            centre = centre + QPointF(0, 0.16 * up * r)
        pixels = fitting_pixels(
            text, room, min(self._pixels, 1.1 * r if not node.children else 0.85 * r), True
        )
        if pixels >= _SMALLEST - 1:
            draw_at(painter, centre, text, theme.text if is_seen else theme.muted, pixels, True)

    def _draw_figures(
        self,
        painter: QPainter,
        theme: Theme,
        path: Path,
        figures: Mapping[str, float | str],
        is_lit: bool,
    ) -> None:
        """The value stands to the right of a node, the window to its left, and visits below."""
        centre = self.places[path]
        r = self._radius
        small = 0.8 * self._pixels
        texts = {
            name: number(v if isinstance(v, str) else round(v, 2)) for name, v in figures.items()
        }
        counts = [f"{name} {texts[name]}" for name in ("N", "Q") if name in texts]
        if not self._nodes[path].children:
            returned = figures.get("v", "")
            if not isinstance(returned, str) and abs(returned) != abs(self._nodes[path].value):
                counts = [f"v {texts['v']}"]  # A student's code has made another number of it.
            for line, text in enumerate(counts):
                pixels = fitting_pixels(text, self._slot, small)
                point = centre + QPointF(0, r + (0.8 + 1.15 * line) * pixels)
                draw_at(painter, point, text, theme.text, pixels)
            return
        lines = [texts["v"]] if texts.get("v", "?") != "?" else counts
        for line, text in enumerate(lines):
            pixels = fitting_pixels(text, self._room[path], small if counts else self._pixels, True)
            point = centre + QPointF(1.35 * r, (line - (len(lines) - 1) / 2) * 1.2 * pixels)
            if pixels >= _SMALLEST:
                draw_at(painter, point, text, theme.text, pixels, not counts, side=1)
        if is_lit and "α" in texts:
            lines = [f"{name} = {texts[name]}" for name in "αβ"]
            width = math.ceil(max(text_width(text, small) for text in lines)) + 8
            box = QRectF(centre.x() - 1.4 * r - width, centre.y() - 1.3 * small, width, 2.6 * small)
            fill_rounded(painter, box, QColor(theme.panel), 4)
            for line, text in enumerate(lines):
                point = QPointF(box.left() + 4, box.top() + (0.7 + 1.2 * line) * small)
                draw_at(painter, point, text, theme.accent, small, side=1)
