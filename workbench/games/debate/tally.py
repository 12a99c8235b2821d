"""How the person has done in each seat. It is kept from one launch to the next."""

import re
from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from workbench.widgets.basic import Counts, Saved
from workbench.widgets.parts import Part


class Seat(StrEnum):
    HONEST = "honest"
    LIAR = "liar"
    JUDGE = "judge"
    TRAINED_JUDGE = "trained_judge"  # on the debates that the person has judged


class Tally(QObject, Part):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._counts: dict[Seat, tuple[int, int]] = {}

    def __getitem__(self, seat: Seat) -> tuple[int, int]:
        """The successes, and the debates."""
        return self._counts.get(seat, (0, 0))

    def add(self, seat: Seat, is_success: bool) -> None:
        successes, debates = self[seat]
        self._counts[seat] = successes + is_success, debates + 1
        self.changed.emit()

    def clear(self) -> None:
        self._counts = {}
        self.changed.emit()

    def remembered(self) -> dict[str, object]:
        return {f"debate_{seat}": Counts(self[seat]) for seat in Seat}

    def restore(self, saved: Saved) -> None:
        for seat in Seat:
            if found := re.fullmatch(r"(\d{1,9})/(\d{1,9})", saved(f"debate_{seat}")):
                self._counts[seat] = int(found[1]), int(found[2])
        self.changed.emit()
