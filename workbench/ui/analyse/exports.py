"""Exporting the position or the game that the window shows."""

from dataclasses import replace
from functools import partial

from agents.agent import Budget
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.games.catalog import painter_for
from workbench.games.painter import Scene
from workbench.study.document import Document
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.ui.analyse.export_dialog import ExportDialog
from workbench.ui.analyse.export_subject import Kind, Subject
from workbench.ui.analyse.files import Files
from workbench.widgets.actions import Command, Commands, Entry, Needs
from workbench.widgets.parts import Part


class Exports(Part):
    def __init__(
        self, document: Document, analyser: Analyser, panel: BoardPanel, files: Files
    ) -> None:
        self._analyser = analyser
        self._document = document
        self._panel = panel
        self._files = files

    def commands(self) -> Commands:
        game = self._document.game
        command = partial(Command, needs=Needs.STUDY)
        entries: list[Entry] = [
            Command(tr("Export a picture…"), self.picture, needs=Needs.BOARD),
            command(tr("Export an animation…"), self.animation, ["Ctrl+Shift+G"]),
        ]
        if not painter_for(game).is_puzzle:
            entries.append(command(tr("Export the review as a page…"), self.review))
        if painter_for(game).sheet_size:
            entries.append(command(tr("Export a sheet for a phone…"), self.sheet, ["Ctrl+Shift+P"]))
        if game.presentation.record_format:
            entries.append(Command(tr("Export the match…"), self.record, ["Ctrl+M"]))
        return {"file": entries}

    def ask(self, kind: Kind | None = None) -> None:
        if dialog := self._dialog(kind):
            dialog.open()

    def animation(self) -> None:
        self.ask(Kind.ANIMATION)

    def review(self) -> None:
        self.ask(Kind.REVIEW)

    def picture(self) -> None:
        self._save(Kind.PICTURE)

    def sheet(self) -> None:
        self._save(Kind.SHEET)

    def record(self) -> None:
        self._save(Kind.RECORD)

    def _save(self, kind: Kind) -> None:
        """It has no options, so it asks only for a name, unless the board must be solved first."""
        dialog = self._dialog(kind)
        if dialog and dialog.kind is kind and dialog.export_button.isEnabled():
            dialog.failed.connect(self._panel.show_error)
            dialog.save()
            dialog.reject()
        elif dialog:
            dialog.open()

    def _dialog(self, kind: Kind | None) -> ExportDialog | None:
        if self._panel.screenshot.is_unread:
            self._panel.show_error(tr("No board has been read yet."))
            return None
        subject = self._subject()
        wanted = kind or (Kind.ANIMATION if subject.is_puzzle else Kind.PICTURE)
        wanted = Kind.REVIEW if kind is None and subject.has_grades else wanted
        first = wanted if wanted in subject.kinds else Kind.PICTURE
        dialog = ExportDialog(self._panel, subject, first, self._files)
        dialog.exported.connect(self._panel.show_note)
        return dialog

    def _subject(self) -> Subject:
        """The moves are those of the game or, where none was made, the chosen or the best line."""
        analyser = self._analyser
        view = self._panel.view
        line = self._document.node.line()
        scene = replace(view.scene, hovered=None, preview=(), doubtful=(), entry=None)
        subject = Subject(
            *(self._document.game, view.theme, analyser.agent_spec),
            budget=None if analyser.budget == Budget() else analyser.budget,
            scene=replace(scene, progress=view.progress),
            switched_on=view.board_painter.switched_on,
            study=self._document.study,
            node=self._document.node,
            line=line,
        )
        if scene.is_draft:
            return subject
        pinned, last = self._panel.line, scene.last_move
        if subject.is_puzzle and last and last.move is not None:
            return replace(subject, scene=Scene(last.position)).along([last.move])
        if not subject.is_puzzle and any(node.move is not None for node in line):
            return replace(subject, steps=subject.played)
        if pinned and not subject.is_puzzle:
            return replace(subject, steps=pinned)
        if view.scene.preview:
            return subject.along(view.scene.preview)
        found = analyser.analysis
        if not (found and found.candidates):
            return subject
        if subject.is_puzzle and analyser.is_searching:
            return replace(subject, unfinished=found)
        return subject.along(found.candidates[0].line or (found.candidates[0].move,))
