"""Saving studies: the prompt on unsaved work, recent files, and recovery after a crash."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox

from engines.support.errors import PlyscopeError
from engines.support.files import stamp_of
from engines.support.study_file import SUFFIX
from engines.support.translation import tr
from engines.support.user_code import is_code_file
from workbench.control.task import Task
from workbench.study.document import Document, Tab
from workbench.study.file import write_study
from workbench.study.recovery import Recovery, recovery_folder
from workbench.study.sitting import rescued
from workbench.study.titles import study_title
from workbench.study.tree import Node, Study
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.widgets.actions import Command, Commands
from workbench.widgets.basic import Listed, Saved, message_box
from workbench.widgets.parts import Part

_Button = QMessageBox.StandardButton
_AUTOSAVE_MS = 5_000
_RECENT_FILES = 10


class Files(QObject, Part):
    changed = Signal()

    def __init__(self, document: Document, panel: BoardPanel, copies: dict[Tab, Recovery]) -> None:
        """`copies` are the recovery copies that the open studies have already."""
        super().__init__(panel)
        self._document, self._panel, self.copies = document, panel, copies
        self.folder = ""  # where dialogs start
        self.recent: list[Path] = []
        self.is_reviewing: Callable[[], bool] = lambda: False
        self._kept: dict[Tab, tuple[Study, int, Node]] = {}  # what each copy holds
        self._last_seen = document.node
        self._copying = Task("recovery copy", self)
        self._copying.ended.connect(self._on_copied)
        self._timer = QTimer(self, interval=_AUTOSAVE_MS)
        self._timer.timeout.connect(self._autosave_aside)
        self._timer.start()

    def remember(self, path: Path) -> None:
        path = path.resolve()
        self.folder = str(path.parent)
        self.recent = list(dict.fromkeys([path, *self.recent]))[:_RECENT_FILES]

    def ask_for_name(self, title: str, name: str, kinds: dict[str, str]) -> Path | None:
        """`kinds` gives each suffix its description; the first is the default."""
        filters = {f"{description} (*{suffix})": suffix for suffix, description in kinds.items()}
        start = str(Path(self.folder) / f"{name}{next(iter(kinds))}")
        text, kind = QFileDialog.getSaveFileName(self._panel, title, start, ";;".join(filters))
        if not text:
            return None
        path = Path(text)
        self.folder = str(path.parent)
        if path.suffix.lower() in kinds:
            return path
        path = path.with_name(path.name + filters.get(kind, next(iter(kinds))))
        if path.exists():  # The dialog asked about the name without the suffix.
            return self.ask_for_name(tr("{} exists. {}", path.name, title), path.stem, kinds)
        return path

    def save(self) -> bool:
        path = self._document.study.path
        if path is None or not self._document.study.would_undo_changes_to(path):
            return self._write(path) if path else self.save_as()
        text = tr(
            "{} has been changed by another window or program since you opened it. "
            "If you replace it, those changes are lost.",
            path.name,
        )
        box = message_box(self._panel, tr("The file has changed"), text)
        copy = box.addButton(tr("Save a copy…"), QMessageBox.ButtonRole.AcceptRole)
        replace = box.addButton(tr("Replace"), QMessageBox.ButtonRole.DestructiveRole)
        box.addButton(_Button.Cancel)
        box.setDefaultButton(copy)
        box.exec()
        answer = box.clickedButton()
        box.deleteLater()
        if answer is copy:
            return self.save_as(tr("{} (copy)", path.stem))
        return answer is replace and self._write(path)

    def save_as(self, name: str = "") -> bool:
        study = self._document.study
        name = name or (study.path.stem if study.path else study.name or study.game.name)
        path = self.ask_for_name(
            tr("Save the study"), name, {SUFFIX: tr("Studies"), ".json": "JSON"}
        )
        return path is not None and self._write(path)

    def close_tab(self, tab: Tab) -> None:
        if self._may_discard(tab):
            self._discard_copy(tab)
            self._document.close(tab)

    def may_close(self) -> bool:
        """A study with no file needs no question, since the next launch restores it."""
        return all(
            self._keeps_unasked(t) or self._may_discard(t) for t in list(self._document.tabs)
        )

    def close(self, keeps_all: bool) -> None:
        """Without `keeps_all`, the user has been asked, and so has let go of what is unsaved."""
        self._timer.stop()
        for tab in self._document.tabs:
            if keeps_all and tab.study.is_unsaved:
                self._keep(tab)
            elif not self._keeps_unasked(tab):
                self._discard_copy(tab)
        for copy in self.copies.values():
            copy.release()

    def rescue(self) -> None:
        """Call once a user's game is loaded. The launch could not read the copies that need it."""
        for copy, study in rescued(recovery_folder()):
            if not is_code_file(study.game.name):
                copy.release()  # It is of a window that has closed since, and waits for a launch.
                continue
            self._document.add_tab(study)
            self.copies[self._document.tab] = copy
            self._panel.show_note(tr("restored the work that was unsaved when Plyscope last ended"))

    def keep_now(self) -> None:
        for tab in self._document.tabs:
            if tab.study.is_unsaved:
                self._keep(tab)

    def _may_discard(self, tab: Tab) -> bool:
        """Whether the study is saved, holds no work, or the user lets it go."""
        study = tab.study
        if not (study.is_unsaved and (study.path or study.holds_work)):
            return True
        self._document.switch(tab)
        question = tr("Save the changes to “{}”?", study_title(study))
        box = message_box(self._panel, tr("Unsaved changes"), question)
        box.setStandardButtons(_Button.Save | _Button.Discard | _Button.Cancel)
        answer = box.exec()
        box.deleteLater()
        return answer == _Button.Discard or (answer == _Button.Save and self.save())

    def _keeps_unasked(self, tab: Tab) -> bool:
        """The next launch could not read the copy of a user's own game, which it must not run."""
        study = tab.study
        is_bare = not (study.root.children or study.is_unsaved)
        return not (study.path or is_code_file(study.game.name) or is_bare) and self._keep(tab)

    def _keep(self, tab: Tab) -> bool:
        self._copying.wait()
        try:
            if self._kept.get(tab) != (state := _state_of(tab)):
                self._copy_of(tab).keep(tab.study, tab.node)
                self._kept[tab] = state
        except PlyscopeError as error:
            self._on_copied(str(error))
            return False
        return True

    def _copy_of(self, tab: Tab) -> Recovery:
        if tab not in self.copies:
            self.copies[tab] = Recovery(recovery_folder())
        return self.copies[tab]

    def _discard_copy(self, tab: Tab) -> None:
        if copy := self.copies.pop(tab, None):
            self._copying.wait()
            self._kept.pop(tab, None)
            copy.discard()

    def _autosave_aside(self) -> None:
        """A long, reviewed game takes seconds to write, which the window must not wait for."""
        # Beside the review of an endless game, a third thread would make the window stutter.
        if self._copying.is_busy or (self._document.game.ply_cap and self.is_reviewing()):
            return
        racing = self._document.tab if self._is_racing_on() else None
        due = []
        for tab in self._document.tabs:
            study, kept = tab.study, self._kept.get(tab)
            if kept and kept[0] is not study and not study.is_unsaved:
                self._discard_copy(tab)
            elif study.is_unsaved and tab is not racing and (kept or ())[:2] != _state_of(tab)[:2]:
                self._kept[tab] = _state_of(tab)
                due.append((self._copy_of(tab), study, tab.node))

        def work(*_: object) -> None:
            for copy, study, node in due:
                copy.keep(study, node)

        if due:
            self._copying.begin(work)

    def _on_copied(self, error: str) -> None:
        if error:
            self._kept.clear()
            self._panel.show_error(tr("no recovery copy was kept: {}", error))

    def commands(self) -> Commands:
        return {
            "file": [
                Command(tr("Save"), self.save, ["Ctrl+S"]),
                Command(tr("Save as…"), self.save_as, ["Ctrl+Shift+S"]),
            ]
        }

    def remembered(self) -> dict[str, object]:
        return {"folder": self.folder, "recent": Listed([*map(str, self.recent)])}

    def restore(self, saved: Saved) -> None:
        self.folder = saved("folder")
        self.recent = [*map(Path, saved("recent").splitlines()[:_RECENT_FILES])]

    def _is_racing_on(self) -> bool:
        """An agent's endless game would be copied whole every few seconds, and stall the window."""
        node, before = self._document.node, self._last_seen
        self._last_seen = node
        return bool(self._document.game.ply_cap and node.reason and node is not before)

    def _write(self, path: Path) -> bool:
        study = self._document.study
        try:
            write_study(path, study, self._document.node)
        except PlyscopeError as error:
            self._panel.show_error(str(error))
            return False
        study.path, study.saved_revision, study.stamp = path, study.revision, stamp_of(path)
        self.remember(path)
        self._discard_copy(self._document.tab)
        self._panel.show_note(tr("saved {}", path.name))
        self.changed.emit()
        return True


def _state_of(tab: Tab) -> tuple[Study, int, Node]:
    return tab.study, tab.study.revision, tab.node
