"""Saving studies: the prompt on unsaved work, recent files, and recovery after a crash."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox

from engines.support.errors import PlyscopeError
from engines.support.files import stamp_of
from engines.support.study_file import SUFFIX
from engines.support.translation import tr
from workbench.control.task import Task
from workbench.study.document import Document
from workbench.study.file import write_study
from workbench.study.recovery import Recovery
from workbench.study.tree import Study
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.widgets.actions import Command, Commands
from workbench.widgets.basic import Listed, Saved, message_box
from workbench.widgets.parts import Part

_Button = QMessageBox.StandardButton
_AUTOSAVE_MS = 5_000
_RECENT_FILES = 10


class Files(QObject, Part):
    changed = Signal()

    def __init__(self, document: Document, panel: BoardPanel, recovery: Recovery) -> None:
        super().__init__(panel)
        self._document, self._panel, self._copies = document, panel, recovery
        self.folder = ""  # where dialogs start
        self.recent: list[Path] = []
        self.is_reviewing: Callable[[], bool] = lambda: False
        self._kept: tuple[Study, int] | None = None
        self._last_seen = document.node
        self._given_up: tuple[Study, int] | None = None
        document.may_replace = self._may_replace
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
        name = name or (study.path.stem if study.path else study.game.name)
        path = self.ask_for_name(
            tr("Save the study"), name, {SUFFIX: tr("Studies"), ".json": "JSON"}
        )
        return path is not None and self._write(path)

    def may_discard(self) -> bool:
        """Whether the study is saved, or the user lets it go."""
        study = self._document.study
        if not study.is_unsaved or self._given_up == (study, study.revision):
            return True
        name = study.path.name if study.path else tr("this study")
        box = message_box(self._panel, tr("Unsaved changes"), tr("Save the changes to {}?", name))
        box.setStandardButtons(_Button.Save | _Button.Discard | _Button.Cancel)
        answer = box.exec()
        box.deleteLater()
        if answer == _Button.Discard:
            self._given_up = study, study.revision
        return answer == _Button.Discard or (answer == _Button.Save and self.save())

    def autosave(self) -> None:
        if self._needs_copy():
            try:
                self._recovery.keep(self._document.study, self._document.node)
            except PlyscopeError as error:
                self._on_copied(str(error))

    def _autosave_aside(self) -> None:
        """A long, reviewed game takes seconds to write, which the window must not wait for."""
        # Beside the review of an endless game, a third thread would make the window stutter.
        is_crowded = self._document.game.ply_cap and self.is_reviewing()
        if not (self._copying.is_busy or is_crowded) and self._needs_copy():
            study, node = self._document.study, self._document.node
            self._copying.begin(lambda *_: self._copies.keep(study, node))

    def _needs_copy(self) -> bool:
        study = self._document.study
        if not study.is_unsaved:
            self._recovery.discard()
        elif self._kept != (study, study.revision) and not self._is_racing_on():
            self._kept = study, study.revision
            return True
        return False

    def _on_copied(self, error: str) -> None:
        if error:
            self._panel.show_error(tr("no recovery copy was kept: {}", error))

    @property
    def _recovery(self) -> Recovery:
        """Once no other thread is using it."""
        self._copying.wait()
        return self._copies

    def keep_now(self) -> None:
        self._last_seen = self._document.node
        self.autosave()

    def close(self, keep_for_recovery: bool) -> None:
        self._timer.stop()
        if keep_for_recovery:
            self.keep_now()
            self._recovery.release()
        else:
            self._recovery.discard()

    def commands(self) -> Commands:
        return {
            "file": [
                Command(tr("&Save"), self.save, ["Ctrl+S"]),
                Command(tr("Save &as…"), self.save_as, ["Ctrl+Shift+S"]),
            ]
        }

    def remembered(self) -> dict[str, object]:
        return {"folder": self.folder, "recent": Listed([*map(str, self.recent)])}

    def restore(self, saved: Saved) -> None:
        self.folder = saved("folder")
        self.recent = [*map(Path, saved("recent").splitlines()[:_RECENT_FILES])]

    def keeps_unasked(self) -> bool:
        """A study with no file needs no question at closing, since the next launch restores it."""
        study = self._document.study
        if study.path or study.game.file or not study.is_unsaved:
            return False
        try:
            self._recovery.keep(study, self._document.node)
        except PlyscopeError:
            return False
        return True

    def _is_racing_on(self) -> bool:
        """An agent's endless game would be copied whole every few seconds, and stall the window."""
        node, before = self._document.node, self._last_seen
        self._last_seen = node
        return bool(self._document.game.ply_cap and node.reason and node is not before)

    def _may_replace(self) -> bool:
        """A few moves tried out need no prompt before a paste, which can be undone."""
        study = self._document.study
        is_cheap = bool(study.game.ply_cap)  # An agent's endless game is restarted at will.
        holds_work = study.is_played or any(
            node.comment or node.review or (node.reason and not is_cheap)
            for node in study.root.subtree()
        )
        return self.may_discard() if study.path or holds_work else True

    def _write(self, path: Path) -> bool:
        study = self._document.study
        try:
            write_study(path, study, self._document.node)
        except PlyscopeError as error:
            self._panel.show_error(str(error))
            return False
        study.path, study.saved_revision, study.stamp = path, study.revision, stamp_of(path)
        self.remember(path)
        self._recovery.discard()
        self._panel.show_note(tr("saved {}", path.name))
        self.changed.emit()
        return True
