"""A form generated from a settings declaration."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from engines.support.settings import Declaration, Settings, Value
from engines.support.translation import tr, translatable
from workbench.widgets.basic import guard_from_wheel, label, set_role, tooltip

_UNITS = {"memory": translatable(" MB"), "seconds": translatable(" s")}


class _DecimalBox(QDoubleSpinBox):
    """Keeps small numbers such as learning rates, without a tail of zeros."""

    def textFromValue(self, value: float) -> str:
        point = self.locale().decimalPoint()
        return f"{value:.8f}".rstrip("0").rstrip(".").replace(".", point)


class SettingsForm(QWidget):
    edited = Signal()

    def __init__(self, columns: int = 2) -> None:
        super().__init__()
        self._columns = columns
        self.fields: dict[str, QWidget] = {}
        self.captions: dict[str, QLabel] = {}
        self._settings_type: type[Settings] | None = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        for column in range(columns):
            self._grid.setColumnStretch(2 * column + 1, 1)

    def show_settings(self, settings: Settings, without: Collection[str] = ()) -> None:
        if type(settings) is not self._settings_type:
            self._settings_type = type(settings)
            self._build([d for d in settings.declarations() if d.name not in without])
        self.set_values(settings.values())

    def mark_changed(self, names: Collection[str]) -> None:
        for name, caption in self.captions.items():
            set_role(caption, "changed" if name in names else "muted")

    def values(self) -> dict[str, Value]:
        """What the form shows, with a number that is still being typed."""
        for field in self.fields.values():
            if isinstance(field, QAbstractSpinBox):
                with QSignalBlocker(field):
                    field.interpretText()
        return {name: _value_of(field) for name, field in self.fields.items()}

    def set_values(self, values: Mapping[str, Value]) -> None:
        self.blockSignals(True)
        for name, field in self.fields.items():
            if _value_of(field) != values[name]:
                field.setProperty(_value_property(field), values[name])
        self.blockSignals(False)

    def _build(self, declarations: list[Declaration]) -> None:
        while (item := self._grid.takeAt(0)) is not None:
            if (old := item.widget()) is not None:
                old.hide()
                old.deleteLater()
        self.fields = {}
        self.captions = {}
        self._lay_out(declarations)
        self.setVisible(bool(declarations))

    def _lay_out(self, declarations: list[Declaration]) -> None:
        for index, declared in enumerate(declarations):
            self._add(declared, tr(declared.label), *divmod(index, self._columns))

    def _add(self, declared: Declaration, name: str, grid_row: int, column: int = 0) -> None:
        field = self.fields[declared.name] = self._field(declared)
        caption = self.captions[declared.name] = label(name, "muted")
        guard_from_wheel(field)
        field.setAccessibleName(name)
        field.setAccessibleDescription(tr(declared.help))
        for offset, widget in enumerate((caption, field)):
            widget.setToolTip(tooltip(f"{tr(declared.help)} ({declared.name}: {declared.allowed})"))
            self._grid.addWidget(widget, grid_row, 2 * column + offset)

    def _field(self, declared: Declaration) -> QWidget:
        if declared.choices:
            choices = QComboBox()
            choices.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            choices.addItems(declared.choices)
            choices.currentIndexChanged.connect(self.edited)
            return choices
        if isinstance(declared.default, bool):
            box = QCheckBox()
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.toggled.connect(self.edited)
            return box
        if isinstance(declared.default, str):
            text = QLineEdit()
            text.editingFinished.connect(self.edited)
            text.returnPressed.connect(text.clearFocus)  # so that keys are shortcuts again
            return text
        number = QSpinBox() if isinstance(declared.default, int) else _DecimalBox()
        if isinstance(number, _DecimalBox):
            number.setDecimals(8)
            number.setSingleStep(0.05)
            if declared.default:
                number.setStepType(QAbstractSpinBox.StepType.AdaptiveDecimalStepType)
        number.setProperty("minimum", declared.low)
        number.setProperty("maximum", declared.high)
        number.setSuffix(tr(_UNITS[declared.name]) if declared.name in _UNITS else "")
        number.setSpecialValueText(tr(declared.zero))
        number.setKeyboardTracking(False)
        number.setMinimumWidth(70)
        number.valueChanged.connect(self.edited)
        return number


def _value_property(field: QWidget) -> str:
    """The name of the property that Qt marks as the one a user edits."""
    return str(field.metaObject().userProperty().name())


def _value_of(field: QWidget) -> Value:
    value: Value = field.property(_value_property(field))
    return value
