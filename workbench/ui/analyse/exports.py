"""Exporting the position or the game that the window shows."""

from dataclasses import replace

from engines.game import Step
from engines.support.errors import PlyscopeError
from engines.support.outputs import Kind, write_output
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.games.animation import Animation
from workbench.games.export import Camera, write_picture
from workbench.study.document import Document
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.ui.analyse.export_dialog import ExportDialog
from workbench.ui.analyse.files import Files
from workbench.widgets.actions import Command, Commands, Needs
from workbench.widgets.parts import Part


class Exports(Part):
    def __init__(
        self, document: Document, analyser: Analyser, panel: BoardPanel, files: Files
    ) -> None:
        self._analyser = analyser
        self._document, self._panel, self._files = document, panel, files

    def commands(self) -> Commands:
        return {
            "file": [
                Command(
                    tr("Export an animation…"), self.animation, ["Ctrl+Shift+G"], needs=Needs.BOARD
                ),
                Command(
                    tr("Export a sheet for a phone…"),
                    self.sheet,
                    ["Ctrl+Shift+P"],
                    enabled=lambda: self._panel.view.board_painter.sheet_size is not None,
                ),
                Command(
                    tr("Export the match…"),
                    self.record,
                    ["Ctrl+M"],
                    enabled=lambda: self._document.game.presentation.record_format is not None,
                ),
            ]
        }

    def ask(self) -> None:
        self.picture()

    def picture(self) -> None:
        game, view = self._document.game, self._panel.view
        scene = replace(
            view.scene, hovered=None, preview=(), doubtful=(), entry=None, progress=view.progress
        )
        kinds = {".png": "PNG", ".svg": "SVG"}
        if path := self._files.ask_for_name(tr("Export the position"), game.name, kinds):
            try:
                camera = Camera(game, view.theme)
                camera.painter.switched_on = view.board_painter.switched_on
                camera.write(path, scene)
                self._panel.show_note(tr("exported {}", path.name))
            except PlyscopeError as error:
                self._panel.show_error(str(error))

    def record(self) -> None:
        """The current line, in the file that the game's own programs read."""
        game, line = self._document.game, self._document.node.line()
        if (kind := game.presentation.record_format) is None:
            return
        try:
            steps = [Step(node.move, node.position) for node in line]
            text = game.presentation.record_text(steps, dict(enumerate(n.comment for n in line)))
            kinds = {kind.suffix: tr(kind.title)}
            if path := self._files.ask_for_name(tr("Export the match"), game.name, kinds):
                write_output(path, Kind.RECORD, text.encode())
                self._panel.show_note(tr("exported {}", path.name))
        except PlyscopeError as error:
            self._panel.show_error(str(error))

    def sheet(self) -> None:
        try:
            camera = Camera(self._document.game, self._panel.view.theme)
            drawing = camera.sheet(self._line(), self._analyser.agent_spec)
            kinds = {".png": "PNG", ".svg": "SVG"}
            if path := self._files.ask_for_name(tr("Export the path"), "path", kinds):
                write_picture(path, *drawing)
                self._panel.show_note(tr("exported {}", path.name))
        except PlyscopeError as error:
            self._panel.show_error(str(error))

    def _line(self) -> list[Step]:
        """The current line; where no move has been made, the best line."""
        game, node = self._document.game, self._document.node
        steps = [Step(each.move, each.position) for each in node.line()]
        if all(move is None for move, _ in steps):
            steps = [Step(None, node.position)]
            found = node.finding.analysis.candidates if node.finding else ()
            for move in found[0].line if found else ():
                steps.append(Step(move, game.play(steps[-1].position, move)))
        return steps

    def animation(self) -> None:
        try:
            animation = Animation(
                self._document.game,
                self._line(),
                self._panel.view.theme,
                agent=self._analyser.agent_spec,
            )
        except PlyscopeError as error:
            self._panel.show_error(str(error))
            return
        dialog = ExportDialog(self._panel, animation, self._files)
        dialog.exported.connect(self._panel.show_note)
        dialog.open()
