"""A slider for each number of an update that the user may turn, such as α."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLabel, QSizePolicy, QSlider, QWidget

from agents.trace import number
from engines.support.settings import Declaration, Settings, Value
from engines.support.translation import tr
from workbench.widgets.basic import label, row, slider, tooltip
from workbench.widgets.drawing import scaled
from workbench.widgets.flow import Flow


class DialRow(QWidget):
    turned = Signal(str, object)  # a dial's name, and its new value

    def __init__(self) -> None:
        super().__init__()
        self._flow = Flow(scaled(10), fills=True)
        self.setLayout(self._flow)
        self._declared: tuple[Declaration, ...] = ()
        self.sliders: dict[str, QSlider] = {}
        self._captions: dict[str, QLabel] = {}

    def show_dials(self, dials: Settings) -> None:
        if dials.declarations() != self._declared:
            self._build(dials.declarations())
        for declared in self._declared:
            value = float(dials.values()[declared.name])
            # A slider that is being dragged may be ahead of the trace.
            if not (own := self.sliders[declared.name]).isSliderDown():
                with QSignalBlocker(own):
                    own.setValue(round(value / _unit(declared)))
                self._name(declared, value)
        self.setVisible(bool(self._declared))

    def _build(self, declarations: tuple[Declaration, ...]) -> None:
        while item := self._flow.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        self._declared = declarations
        self.sliders = {}
        self._captions = {}
        for declared in declarations:
            low, high = (
                round((end or 0) / _unit(declared)) for end in (declared.low, declared.high)
            )
            own = self.sliders[declared.name] = slider(tr(declared.help), low, high)
            own.setObjectName(declared.name)
            own.setPageStep(5)
            own.setMinimumWidth(scaled(50))
            own.setMaximumWidth(scaled(220))
            own.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            own.valueChanged.connect(self._on_slider)
            caption = self._captions[declared.name] = label()
            longest = f"{tr(declared.label)} {'−' if low < 0 else ''}0.000"
            caption.setMinimumWidth(self.fontMetrics().horizontalAdvance(longest))
            (dial := QWidget(self)).setLayout(layout := row(caption, own, stretch=own))
            layout.addStretch()
            dial.setToolTip(tooltip(tr(declared.help)))
            self._flow.addWidget(dial)
            dial.show()

    def _on_slider(self, steps: int) -> None:
        declared = next(d for d in self._declared if self.sliders[d.name] is self.sender())
        value: Value = round(steps * _unit(declared), 6)
        self._name(declared, float(value))
        self.turned.emit(declared.name, value)

    def _name(self, declared: Declaration, value: float) -> None:
        self._captions[declared.name].setText(f"{tr(declared.label)} {number(value)}")


def _unit(declared: Declaration) -> float:
    return 1 if isinstance(declared.default, int) else 0.01
