"""A theme applied to Qt's widgets."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

import resources
from workbench.widgets.theme import Theme, faded

_Role = QPalette.ColorRole
_SHEET = """
QMainWindow::separator {{ background: {window}; width: 6px; height: 6px; }}
QDockWidget {{
    color: {muted};
    titlebar-close-icon: url("{icons}/close.svg"); titlebar-normal-icon: url("{icons}/float.svg");
}}
QPlainTextEdit#source {{ background: {panel}; border: none; }}
QToolButton#fold {{ border: none; font-weight: bold; padding: 3px 0; }}
QDockWidget::title {{ background: {panel}; padding: 3px 10px; }}
QWidget#dockBody {{ background: {panel}; }}
QScrollArea {{ background: {panel}; border: none; }}
QProgressBar {{ background: {field}; border: none; }}
QProgressBar::chunk {{ background: {accent}; }}
QTabBar {{ qproperty-drawBase: 0; }}
QTabBar::tab {{ color: {muted}; padding: 3px 12px; border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QTableView, QTreeView, QListView {{ background: {panel}; border: none; outline: none; }}
QComboBox QListView {{ background: {field}; border: 1px solid {muted}; }}
QFileDialog QToolButton {{ background: #aab2c0; border-radius: 3px; padding: 2px; }}
QHeaderView {{ background: {panel}; }}
QHeaderView::section {{
    background: {panel}; color: {muted}; padding: 3px 5px;
    border: none; border-bottom: 1px solid {border};
}}
QCheckBox::indicator:unchecked, QTreeView::indicator:unchecked {{
    width: 11px; height: 11px; border: 1px solid {muted}; border-radius: 2px;
}}
QCheckBox::indicator:checked, QTreeView::indicator:checked {{
    width: 13px; height: 13px; border-radius: 2px; background: #1779b5;
    image: url("{icons}/tick.svg");
}}
QRadioButton::indicator:unchecked {{
    width: 12px; height: 12px; border: 1px solid {muted}; border-radius: 7px;
}}
QToolButton:checked {{ border: 2px solid {accent}; border-radius: 4px; }}
QLabel[role="muted"] {{ color: {muted}; }}
QLabel[role="heading"] {{ font-weight: bold; }}
QLabel[role="formula"] {{ background: {panel}; padding: 4px 8px; border-radius: 4px; }}
QLabel[role="right"] {{ color: {win}; }}
QLabel[role="changed"] {{ color: {accent}; }}
QLabel[role="error"] {{ color: {loss}; }}
QToolTip {{ background: {field}; color: {text}; border: 1px solid {border}; padding: 4px; }}
"""


def apply_theme(theme: Theme, window: QWidget) -> None:
    palette = QPalette(QColor(theme.field), QColor(theme.window))
    colours = {
        theme.text: (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText),
        theme.field: (_Role.Base, _Role.Button, _Role.ToolTipBase),
        theme.panel: (_Role.AlternateBase, _Role.HighlightedText),
        theme.accent: (_Role.Highlight, _Role.Link, _Role.Accent),
        theme.muted: (_Role.PlaceholderText,),
    }
    for colour, roles in colours.items():
        for role in roles:
            palette.setColor(role, QColor(colour))
    for role in (_Role.WindowText, _Role.Text, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, faded(theme.muted, 0.6))
    for role in (_Role.Highlight, _Role.Accent):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(theme.border))
    QApplication.setPalette(palette)
    window.setStyleSheet(_SHEET.format(icons=resources.FOLDER.as_posix(), **vars(theme)))
