"""A theme applied to Qt's widgets."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

import resources
from workbench.widgets.drawing import LARGE, scaled
from workbench.widgets.theme import Theme, faded, ink_on, mixed, use_theme

_Role = QPalette.ColorRole
_SHEET = """
QMainWindow::separator {{ background: {window}; width: 8px; height: 8px; }}
QMenuBar {{ background: {window}; color: {muted}; }}
QMenuBar::item {{ padding: 3px 10px; }}
QMenuBar::item:selected {{ background: {field}; color: {text}; }}
QMenu {{ background: {panel}; border: 1px solid {border}; padding: 4px; }}
QMenu::item {{ padding: 4px 22px 4px 10px; border-radius: 4px; }}
QMenu::item:selected {{ background: {hover}; color: {text}; }}
QMenu::item:disabled {{ color: {disabled}; }}
QMenu::separator {{ height: 1px; background: {border}; margin: 4px 6px; }}
QToolTip {{ background: {field}; color: {text}; border: 1px solid {border}; padding: 4px; }}
QDialog {{ background: {panel}; }}
QWidget#rail {{ background: {panel}; }}
QWidget#card {{ background: {panel}; border-radius: 8px; }}

QDockWidget {{
    color: {text}; font-size: {points:.1f}pt;
    titlebar-close-icon: url("{icons}/close.svg"); titlebar-normal-icon: url("{icons}/float.svg");
}}
QDockWidget::title {{ background: {panel}; padding: 6px 12px; {round_top} }}
QDockWidget::close-button, QDockWidget::float-button {{ background: none; border: none; }}
QWidget#dockBody {{ background: {panel}; border: none; {round_bottom} }}
QDockWidget[look="strip"] > QWidget#dockBody {{ border-radius: 8px; border-top-left-radius: 0;
    border-bottom-left-radius: 0; }}
QWidget#handle {{
    background: {panel}; border-top-left-radius: 8px; border-bottom-left-radius: 8px;
}}
QScrollArea {{ background: transparent; border: none; }}

QTabBar {{ qproperty-drawBase: 0; }}
QTabBar::tab {{
    color: {muted}; padding: 6px 1px 4px; margin: 0 {tab_gap}px 2px;
    border-bottom: 2px solid transparent;
}}
QTabBar::tab:hover {{ color: {text}; }}
QListView::item:selected:disabled {{ background: {hover}; color: {text}; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QTabBar::tab:selected:focus {{ color: {accent}; }}
QTabBar QToolButton {{ background: {panel}; padding: 0; border-radius: 0; }}
QMainWindow > QTabBar {{ background: {panel}; {round_top} }}
QTabBar#studies::tab {{
    margin: 0 2px 0 0; padding: 5px 6px 5px 12px; border: none; border-radius: 6px;
}}
QTabBar#studies::tab:selected {{ background: {panel}; }}
QTabBar::close-button {{ image: url("{icons}/close.svg"); margin: 3px 6px 3px 0; }}
QTabBar::close-button:hover {{ background: {hover}; border-radius: 4px; }}

QPushButton, QToolButton, QComboBox, QLineEdit, QAbstractSpinBox {{
    background: {field}; border: 1px solid {edge}; border-radius: 6px;
    min-height: {control}px; padding: 3px 10px;
}}
QToolButton, QPushButton[bare="true"] {{ padding: 3px 8px; }}
QComboBox, QAbstractSpinBox {{ padding-right: 4px; }}
QAbstractSpinBox QLineEdit, QAbstractItemView QLineEdit {{
    border: none; padding: 0; min-height: 0;
}}
QPushButton:hover, QToolButton:hover, QComboBox:hover {{ background: {hover}; }}
QPushButton:flat {{
    background: transparent; border-color: transparent; min-height: 0; padding: 3px;
}}
QPushButton:flat:hover {{ background: {hover}; }}
QPushButton:checked, QToolButton:checked {{ background: {chosen}; border-color: {accent}; }}
QPushButton[role="primary"] {{
    background: {accent}; border-color: {accent}; color: {on_accent}; font-weight: bold;
}}
QPushButton[role="primary"]:hover {{ border-color: {text}; }}
QPushButton:focus, QToolButton:focus, QComboBox:focus, QLineEdit:focus, QAbstractSpinBox:focus,
QPushButton[role="primary"]:focus {{ border-color: {text}; outline: none; }}
QPushButton:disabled, QPushButton[role="primary"]:disabled {{
    color: {disabled}; background: {field}; border-color: {edge};
}}
QPushButton:flat:disabled {{ background: transparent; border-color: transparent; }}
QToolButton::menu-indicator {{ image: none; }}
QToolButton#fold {{ background: none; border: none; font-weight: bold; padding: 3px 0; }}
QToolButton#fold:focus {{ color: {accent}; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox::drop-down {{ border: none; width: 20px; }}
QComboBox::down-arrow, QAbstractSpinBox::down-arrow {{ image: url("{icons}/down.svg"); }}
QAbstractSpinBox::up-arrow {{ image: url("{icons}/up.svg"); }}
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{ border: none; width: 18px; }}
QComboBox QListView {{ background: {field}; border: 1px solid {border}; }}
QFileDialog QToolButton {{ background: #aab2c0; padding: 2px; }}
QPlainTextEdit, QTextBrowser {{ background: {panel}; border: none; }}
QPlainTextEdit#typed {{ background: {field}; border: 1px solid {edge}; border-radius: 6px; }}

QProgressBar {{ background: {field}; border: none; border-radius: 3px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {border}; border-radius: 3px; margin: 2px; }}
QScrollBar::handle:vertical {{ min-height: 24px; }}
QScrollBar::handle:horizontal {{ min-width: 24px; }}
QScrollBar::handle:hover {{ background: {muted}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}

QTableView, QTreeView, QListView {{ background: {panel}; border: none; outline: none; }}
QTreeView#sorted {{ selection-background-color: {chosen}; selection-color: {text}; }}
QTreeView#sorted::item {{ padding: 2px 0; }}
QTreeView#sorted::item:selected {{ background: {chosen}; color: {text}; }}
QHeaderView {{ background: {panel}; }}
QHeaderView::section {{
    background: {panel}; color: {muted}; padding: 2px 2px 2px 6px; border: none;
}}
QCheckBox::indicator:unchecked, QTreeView::indicator:unchecked {{
    width: {tick}px; height: {tick}px; border: 1px solid {muted}; border-radius: 3px;
}}
QCheckBox::indicator:checked, QTreeView::indicator:checked {{
    width: {tick}px; height: {tick}px; border: 1px solid #1779b5; border-radius: 3px;
    background: #1779b5; image: url("{icons}/tick.svg");
}}
QRadioButton::indicator:unchecked {{
    width: 12px; height: 12px; border: 1px solid {muted}; border-radius: 7px;
}}

QLabel[role="muted"] {{ color: {muted}; }}
QLabel[role="heading"] {{ font-weight: bold; }}
QLabel[role="title"] {{ font-weight: bold; font-size: {title:.1f}pt; }}
QLabel[role="headline"] {{ font-weight: bold; font-size: {headline:.1f}pt; }}
QLabel[role="formula"], QLabel[role="no formula"] {{
    background: {panel}; padding: 6px 8px; border-radius: 8px;
}}
QLabel[role="no formula"] {{ color: {muted}; }}
QLabel#lesson {{ font-size: {lesson:.1f}pt; }}
QLabel[role="right"] {{ color: {win}; }}
QLabel[role="changed"] {{ color: {accent}; }}
QLabel[role="doubtful"] {{ color: {warning}; }}
QLabel[role="error"], QLabel[role="wrong"] {{ color: {loss}; }}
"""


def apply_theme(theme: Theme, window: QWidget) -> None:
    use_theme(theme)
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
    points = QApplication.font().pointSizeF()
    is_light = QColor(theme.panel).lightnessF() > 0.5
    window.setStyleSheet(
        _SHEET.format(
            **vars(theme),
            icons=resources.FOLDER.as_posix(),
            hover=mixed(theme.field, theme.text, 0.09),
            chosen=mixed(theme.field, theme.accent, 0.22),
            disabled=mixed(theme.field, theme.muted, 0.6),
            edge=theme.border if is_light else theme.field,
            on_accent=ink_on(theme.accent),
            round_top="border-top-left-radius: 8px; border-top-right-radius: 8px;",
            round_bottom="border-bottom-left-radius: 8px; border-bottom-right-radius: 8px;",
            control=scaled(20),
            tick=scaled(12),
            tab_gap=scaled(10),
            points=points,
            lesson=points * 1.08,
            title=points * LARGE,
            headline=points * 1.65,
        )
    )
