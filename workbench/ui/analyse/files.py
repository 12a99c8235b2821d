"""Saving studies as files: the question about unsaved changes, and the recent files."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QMessageBox

from engines.support.errors import PlyscopeError
from engines.support.files import stamp_of
from engines.support.study_file import SUFFIX
from engines.support.translation import tr
from workbench.library.keeper import StudyKeeper
from workbench.study.document import Document, Tab
from workbench.study.file import write_study
from workbench.study.titles import study_title
from workbench.study.tree import Study
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.widgets.actions import Command, Commands
from workbench.widgets.basic import Listed, Saved, message_box
from workbench.widgets.parts import Part

_Button = QMessageBox.StandardButton
_RECENT_FILES = 10


class Files(QObject, Part):
    def __init__(self, document: Document, panel: BoardPanel, keeper: StudyKeeper) -> None:
        super().__init__(panel)
        self._document = document
        self._panel = panel
        self._keeper = keeper
        self.folder = ""  # where dialogs start
        self.recent: list[Path] = []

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
            self._document.close(tab)

    def may_close(self) -> bool:
        """Once the user has let go of a file's changes, the next launch opens the file as it is."""
        tabs = list(self._document.tabs)
        if not all(map(self._may_discard, tabs)):
            return False
        for study in (tab.study for tab in tabs if tab.study.path):
            study.saved_revision = study.revision
        return True

    def _may_discard(self, tab: Tab) -> bool:
        """A study with no file needs no question, unless the library has failed to keep it."""
        study = tab.study
        if not study.is_unsaved or not (study.path or self._is_at_risk(study)):
            return True
        self._document.switch(tab)
        question = tr("Save the changes to “{}”?", study_title(study))
        box = message_box(self._panel, tr("Unsaved changes"), question)
        box.setStandardButtons(_Button.Save | _Button.Discard | _Button.Cancel)
        answer = box.exec()
        box.deleteLater()
        return answer == _Button.Discard or (answer == _Button.Save and self.save())

    def _is_at_risk(self, study: Study) -> bool:
        return study.is_worth_keeping and not self._keeper.flush()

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

    def _write(self, path: Path) -> bool:
        study = self._document.study
        try:
            write_study(path, study, self._document.node)
        except PlyscopeError as error:
            self._panel.show_error(str(error))
            return False
        study.path, study.saved_revision, study.stamp = path, study.revision, stamp_of(path)
        self.remember(path)
        self._document.note_change()
        self._panel.show_note(tr("saved {}", path.name))
        return True
