"""What the window asks of each of its parts."""

from pathlib import Path
from typing import Self

from workbench.widgets.actions import Commands
from workbench.widgets.basic import Saved


class Part:
    def commands(self) -> Commands:
        return {}

    def remembered(self) -> dict[str, object]:
        """What the next launch should `restore`, by its key in `window.ini`."""
        return {}

    def restore(self, saved: Saved) -> None:
        pass

    def take_over(self, old: Self) -> None:
        """Copy what a launch would not restore, after a change of language. Only read `old`."""

    def reopen(self, file: Path) -> bool:
        """Read a file again, if it is one that this part lists."""
        return False

    def work_in_hand(self) -> str:
        """The English title of what is going on, if another window could not take that over."""
        return ""

    def retire(self) -> None:
        """The window is closing, so start nothing more."""
