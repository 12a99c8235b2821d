"""The keys and the timing of real-time play, and the dialog that sets them."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from engines.game import Key
from engines.support.errors import PlyscopeError
from engines.support.translation import tr, translatable
from workbench.games.blocks.handling import Handling
from workbench.widgets.basic import Saved, button, label, row, tooltip

RESTART = "restart"
_Qt = Qt.Key
_ACTIONS = {
    Key.LEFT: (translatable("Move left"), _Qt.Key_Left),
    Key.RIGHT: (translatable("Move right"), _Qt.Key_Right),
    Key.CLOCKWISE: (translatable("Turn"), _Qt.Key_Up),
    Key.ANTICLOCKWISE: (translatable("Turn back"), _Qt.Key_Z),
    Key.DOWN: (translatable("Soft drop"), _Qt.Key_Down),
    Key.DROP: (translatable("Hard drop"), _Qt.Key_Space),
    Key.HOLD: (translatable("Hold"), _Qt.Key_C),
    RESTART: (translatable("New game"), _Qt.Key_F12),
}
_TIMES = {
    "das": translatable("Delay (DAS)"),
    "arr": translatable("Repeat (ARR)"),
    "soft_drop": translatable("Soft drop"),
    "lock_delay": translatable("Lock delay"),
}
_KEY_NAMES: dict[int, str] = {
    _Qt.Key_Left: "←",
    _Qt.Key_Right: "→",
    _Qt.Key_Up: "↑",
    _Qt.Key_Down: "↓",
    _Qt.Key_Shift: "Shift",
    _Qt.Key_Control: "Ctrl",
}
# Esc pauses, and the window's system has uses for the others.
_RESERVED = (
    _Qt.Key_Escape,
    _Qt.Key_Tab,
    _Qt.Key_Backtab,
    _Qt.Key_Alt,
    _Qt.Key_Meta,
    _Qt.Key_unknown,
)


def key_name(code: int) -> str:
    return _KEY_NAMES.get(code) or QKeySequence(code).toString(
        QKeySequence.SequenceFormat.NativeText
    )


class KeySettings:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.handling = Handling()
        self.keys: dict[str, int] = {action: int(code) for action, (_, code) in _ACTIONS.items()}

    def bind(self, action: str, code: int) -> None:
        """Whatever had the key gets this action's old one, so nothing is left without."""
        old = self.keys[action]
        keys = {a: old if c == code else c for a, c in self.keys.items()} | {action: code}
        # R reviews a game everywhere, so it must never end one.
        if 0 < code < _Qt.Key_unknown and code not in _RESERVED and keys[RESTART] != _Qt.Key_R:
            self.keys = keys

    def names(self, has_hold: bool) -> list[tuple[str, str]]:
        """Each key, and what it does."""
        used = (action for action in self.keys if has_hold or action is not Key.HOLD)
        own = [(key_name(self.keys[action]), tr(_ACTIONS[action][0])) for action in used]
        return [*own, ("Esc", tr("Pause"))]

    def remembered(self) -> dict[str, object]:
        times = {f"handling/{name}": value for name, value in self.handling.values().items()}
        return times | {_stored_name(action): code for action, code in self.keys.items()}

    def restore(self, saved: Saved) -> None:
        for name in _TIMES:
            with suppress(PlyscopeError):
                self.set_time(name, saved(f"handling/{name}"))
        for action in _ACTIONS:
            with suppress(ValueError):
                self.bind(action, int(saved(_stored_name(action))))

    def set_time(self, name: str, value: object) -> None:
        self.handling = Handling.from_values(self.handling.values() | {name: value})


def _stored_name(action: str) -> str:
    return f"keys/{action.name.lower() if isinstance(action, Key) else action}"


class KeyButton(QPushButton):
    """Once clicked, it takes the next key, which may be Shift or Ctrl alone."""

    typed = Signal(int)

    def event(self, event: QEvent) -> bool:
        if self.isChecked() and isinstance(event, QKeyEvent):
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                self.typed.emit(event.key())
            return True
        return super().event(event)


class KeyDialog(QDialog):
    """Each change holds at once."""

    def __init__(self, parent: QWidget, settings: KeySettings) -> None:
        super().__init__(parent)
        self._settings = settings
        self.setWindowTitle(tr("Keys and handling"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        keys, times = QFormLayout(), QFormLayout()
        self.buttons = {action: KeyButton() for action in _ACTIONS}
        for action, key_button in self.buttons.items():
            key_button.setCheckable(True)
            key_button.setAutoDefault(False)
            key_button.setMinimumWidth(120)
            key_button.setAccessibleName(title := tr(_ACTIONS[action][0]))
            key_button.clicked.connect(partial(self._show, action))
            key_button.typed.connect(partial(self._bind, action))
            keys.addRow(title, key_button)
        self.boxes: dict[str, QSpinBox] = {}
        for declared in Handling.declarations():
            box = self.boxes[declared.name] = QSpinBox(suffix=tr(" ms"), singleStep=5)
            box.setRange(int(declared.low or 0), int(declared.high or 0))
            box.setAccessibleName(title := tr(_TIMES[declared.name]))
            box.setToolTip(tooltip(tr(declared.help)))
            box.valueChanged.connect(partial(settings.set_time, declared.name))
            times.addRow(title, box)
        times.addRow(label(tr("Click a key, and then press its new one."), "muted", wrap=True))
        columns = QHBoxLayout()
        columns.addLayout(keys)
        columns.addSpacing(24)
        columns.addLayout(times)
        layout = QVBoxLayout(self)
        layout.addLayout(columns)
        close = button(tr("Close"), self.accept)
        layout.addLayout(row(button(tr("Restore the defaults"), self._reset), None, close))
        close.setDefault(True)
        self._show()

    def _bind(self, action: str, code: int) -> None:
        self._settings.bind(action, code)
        self._show()

    def _reset(self) -> None:
        self._settings.reset()
        self._show()

    def _show(self, waiting: str = "", *_: object) -> None:
        for action, key_button in self.buttons.items():
            key_button.setChecked(action == waiting)
            name = key_name(self._settings.keys[action])
            key_button.setText(tr("Press a key…") if action == waiting else name.replace("&", "&&"))
        for name, value in self._settings.handling.values().items():
            self.boxes[name].setValue(int(value))
