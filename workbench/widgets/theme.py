"""The two palettes. Players and metrics differ in lightness as well as hue."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtGui import QColor, qGray

from engines.game import CHANCE, Game


@dataclass(frozen=True)
class Theme:
    name: str
    window: str
    panel: str
    field: str
    border: str
    text: str
    muted: str
    accent: str
    board: str
    hole: str
    felt: str  # a cell on which both black and white pieces show
    win: str
    loss: str
    warning: str
    visits: str
    prior: str
    value: str
    series: tuple[str, ...]  # for the lines of a plot
    red: str = "#e5543c"
    yellow: str = "#f5c842"
    blue: str = "#5b84f0"
    white: str = "#f3efe4"
    black: str = "#5d6575"

    def player_colour(self, game: Game[Any, Any], player: int) -> str:
        if player == CHANCE:
            return self.muted
        colour = game.presentation.piece_colours[player < 0]
        return str(getattr(self, colour, colour))

    def result_colour(self, result: int) -> str:
        return (self.muted, self.win, self.loss)[result]


DARK = Theme(
    name="dark",
    window="#14161b",
    panel="#1c1f27",
    field="#272c37",
    border="#363d4b",
    text="#e4e8ef",
    muted="#97a1b3",
    accent="#4cb5e8",
    board="#2b3446",
    hole="#14161b",
    felt="#4a586f",
    win="#56d0a4",
    loss="#f4846c",
    warning="#f0b93f",
    visits="#4cb5e8",
    prior="#b79af0",
    value="#56d0a4",
    series=("#56b4e9", "#e69f00", "#3cc9a0", "#dd8fbc", "#f0e442", "#b8c0cc"),
)
LIGHT = Theme(
    name="light",
    window="#e6e9ef",
    panel="#f8f9fb",
    field="#ffffff",
    border="#c9cfda",
    text="#1d2330",
    muted="#5d687b",
    accent="#1779b5",
    board="#b9c5d9",
    hole="#fbfcfe",
    felt="#d5ddeb",
    win="#0a7a58",
    loss="#b83a1e",
    warning="#8a6100",
    visits="#3fa7dd",
    prior="#a98be6",
    value="#3fbf93",
    series=("#0072b2", "#d55e00", "#00875f", "#b4508c", "#947b00", "#4a5262"),
    yellow="#eab308",
    white="#cfc4a6",
    black="#2a2e36",
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}
INK = "#10141a"  # for text on discs and on hot marks, in both themes
_current = DARK


def current_theme() -> Theme:
    """The window's, for widgets that are made now. The window hands a new one to each of them."""
    return _current


def use_theme(theme: Theme) -> None:
    global _current
    _current = theme


def ink_on(colour: str) -> str:
    """By how bright it looks, which for a yellow is more than its lightness says."""
    return INK if qGray(QColor(colour).rgb()) > 122 else "#ffffff"


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(QColor(colour).getRgb()[:3], QColor(other).getRgb()[:3], strict=True)  # type: ignore[index]
    return QColor(*(round(a + (b - a) * share) for a, b in pairs)).name()
