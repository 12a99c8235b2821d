"""Starting a game, to play or to watch, and the commands that steer it."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Self

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QVBoxLayout

from agents.catalog import agents_for
from agents.knowledge.levels import TOP_LEVEL, LevelAgent
from engines.catalog import GAMES
from engines.game import FIRST_PLAYER, SECOND_PLAYER, Game, Position, RealTimeGame
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.control.game_loop import GameLoop
from workbench.games.bench import RulesBox
from workbench.games.catalog import view_for, view_of_type
from workbench.study.document import Document
from workbench.study.record import level_of, level_spec
from workbench.study.titles import HUMAN, is_harmless
from workbench.study.tree import Study
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.ui.analyse.selector import Selector
from workbench.ui.play.sparring import Sparring
from workbench.widgets.actions import Command, Commands, Entry, Needs
from workbench.widgets.agent_picker import AgentPicker, TitleBox
from workbench.widgets.basic import button, label, primary, row, say
from workbench.widgets.drawing import scaled
from workbench.widgets.parts import Part

_WATCHED_LEVEL = 4  # It moves first, and makes mistakes that are worth reviewing.
_PLAYERS = FIRST_PLAYER, SECOND_PLAYER


def _goes_on(game: Game[Any, Any], position: Position) -> bool:
    return game.outcome(position) is None or game.next_game(position) is not None


class Seats(QObject, Part):
    begun = Signal()

    def __init__(
        self,
        document: Document,
        analyser: Analyser,
        game_loop: GameLoop,
        selector: Selector,
        panel: BoardPanel,
    ) -> None:
        super().__init__(panel)
        self.document = document
        self.selector = selector
        self._analyser = analyser
        self._game_loop = game_loop
        self._panel = panel
        self.sparring = Sparring(document, game_loop, self)
        self.sparring.failed.connect(panel.show_error)
        self.dialog: SeatDialog | None = None
        self.opponents: dict[str, str] = {}  # by the game's spec, where it is not a level
        self.watched: dict[str, dict[int, str]] = {}  # likewise, the seats of the last such game

    def ask_to_play(self) -> None:
        """Alone, there is nothing to choose."""
        game, loop = self.document.game, self._game_loop
        is_at_end = loop.is_under_way
        if not (
            game.player_count == 1 and view_for(game).can_be_played and self._panel.isVisible()
        ):
            self._ask(is_watching=False, goes_on=bool(self.saved_seats()))
        elif is_at_end and loop.humans:  # The person's own game goes on.
            if not loop.is_playing:
                loop.toggle()
            self._panel.view.setFocus()
        else:
            is_new = is_at_end or loop.is_over or self._is_bare()
            self.begin(game, {FIRST_PLAYER: HUMAN}, is_new)

    def fill_seats(self) -> None:
        """Nobody is seated, and the game is to run. A game in real time is the person's."""
        if not view_for(self.document.game).can_be_played:  # A puzzle shows its solution.
            if (found := self._analyser.analysis) and found.candidates:
                self._panel.play(
                    self._panel.line[1].move if self._panel.line else found.chosen.move
                )
        elif isinstance(self.document.game, RealTimeGame) or self.saved_seats():
            self.ask_to_play()
        else:
            self.ask_to_watch(goes_on=True)

    def ask_to_watch(self, goes_on: bool = False) -> None:
        self._ask(is_watching=True, goes_on=goes_on)

    def begin(self, game: Game[Any, Any], seats: Mapping[int, str], is_new: bool) -> None:
        self._panel.stop_editing(take_draft=False)
        self._game_loop.pause()
        if is_new:
            self.document.open(Study.new(game))
        self.begun.emit()
        self._game_loop.begin(seats, is_new=False)
        self._panel.view.setFocus()

    def seat_person(self, player: int) -> None:
        """Against the usual opponent, in the position on the board."""
        game = self.document.game
        self.begin(game, {player: HUMAN, -player: self.opponent_in(game)}, is_new=False)

    def play_again(self) -> None:
        """A person who has earned another level meets that one."""
        seats = dict(self._game_loop.seats)
        for player, spec in seats.items():
            if self._game_loop.humans and level_of(spec) and self.sparring.has_counted:
                seats[player] = level_spec(self.sparring.suggestion(self.document.game))
        self.begin(self.document.game, seats, is_new=True)

    def choices(self, game: Game[Any, Any]) -> list[str]:
        has_levels = any(agent.name == LevelAgent.name for agent in agents_for(game))
        levels = map(level_spec, range(1, TOP_LEVEL + 1) if has_levels else ())
        return [*levels, *(s for s in self.selector.agent_choices(game) if s != LevelAgent.name)]

    def opponent_in(self, game: Game[Any, Any]) -> str:
        """The chosen opponent, or else the level that the user's record suggests."""
        level = level_spec(self.sparring.suggestion(game))
        choices = self.choices(game)
        return self.opponents.get(game.spec) or (level if level in choices else choices[0])

    def saved_seats(self) -> tuple[int, str] | None:
        """The person's side and their opponent, at the end of an unfinished game from a file."""
        game, study, node = self.document.game, self.document.study, self.document.node
        person = next((p for p, name in study.players.items() if name == tr("You")), None)
        if not person or study.seats or node.next or not _goes_on(game, node.position):
            return None
        agents = (
            each.reason.agent
            for each in node.backward()
            if each.reason and each.parent and game.player(each.parent.position) == -person
        )
        spec = next(agents, "")
        return person, spec if is_harmless(game, spec) else self.opponent_in(game)

    def watched_in(self, game: Game[Any, Any]) -> dict[int, str]:
        is_open = game.spec == self.document.game.spec
        strong = self._analyser.agent_spec if is_open else agents_for(game)[0].name
        level = level_spec(_WATCHED_LEVEL)
        has_level = game.player_count == 2 and level in self.choices(game)
        usual = {FIRST_PLAYER: level if has_level else strong, SECOND_PLAYER: strong}
        return self.watched.get(game.spec, usual)

    def replace_agent(self, old: str, new: str) -> None:
        self.opponents |= {game: new for game, spec in self.opponents.items() if spec == old}
        self._game_loop.replace_agent(old, new)

    def take_over(self, old: Self) -> None:
        self.opponents = old.opponents
        self.watched = old.watched
        self.sparring.take_over(old.sparring)

    def commands(self) -> Commands:
        loop = self._game_loop
        command = partial(Command, needs=Needs.STUDY)
        if not view_for(self.document.game).can_be_played:
            return {}
        entries: list[Entry] = [
            Command(tr("Play a game…"), self.ask_to_play, ["Ctrl+Shift+N"]),
            Command(tr("Watch a game…"), self.ask_to_watch, ["W"]),
            command(tr("Run or pause"), self._panel.transport.toggle, ["P"]),
            command(tr("One move"), loop.step, ["N"], lambda: loop.is_seated),
            command(tr("Faster"), partial(loop.change_speed, 1), ["+", "="]),
            command(tr("Slower"), partial(loop.change_speed, -1), ["-"]),
            None,
            command(tr("Hint"), self._analyser.reveal, ["H"], dock="candidates"),
            command(tr("Move for me"), loop.move_now, ["M"]),
            command(tr("Take back"), loop.take_back, ["Backspace"]),
        ]
        return {"play": entries}

    def _is_bare(self) -> bool:
        return self.document.study.is_dealt and not self.document.study.root.children

    def _ask(self, is_watching: bool, goes_on: bool) -> None:
        self._panel.transport.pause()
        self.dialog = SeatDialog(self, self._panel, is_watching, goes_on)
        self.dialog.open()


class SeatDialog(QDialog):
    def __init__(self, seats: Seats, panel: BoardPanel, is_watching: bool, goes_on: bool) -> None:
        super().__init__(panel.window())
        self._seats = seats
        self._is_watching = is_watching
        title = tr("Watch agents play") if is_watching else tr("Play against the computer")
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.game_box = TitleBox(tr("Game"))
        for entry in GAMES:
            if view_of_type(entry).can_be_played:
                self.game_box.addItem(entry.shown_title(), entry.name)
        # Home promises an opponent, which a game for one has not.
        if seats.document.game.player_count == 2 or panel.isVisible():
            self.game_box.setCurrentIndex(max(0, self.game_box.findData(seats.document.game.name)))
        self.game_box.activated.connect(self._on_game)
        # The pickers take the titles of their agents from a document, and this game is not open.
        self._draft = Document(Study.new(seats.selector.game_named(self.game_box.currentData())))
        self.pickers = {
            player: AgentPicker(self._draft, tr("Agent {}", number), self._choices, "random")
            for number, player in enumerate(_PLAYERS, start=1)
        }
        self.pickers[SECOND_PLAYER].chosen.connect(self._show_record)
        self.side_box = QComboBox()
        self.side_box.setAccessibleName(tr("Your side"))
        self.rules: RulesBox | None = None
        self.here_box = QCheckBox(tr("Start from the position on the board"))
        self.here_box.setChecked(goes_on)
        self.here_box.toggled.connect(self._show_rules)
        self.note = label(role="muted", wrap=True)
        self.start_button = primary(button(tr("Start"), self._start))
        self.start_button.setDefault(True)
        self._captions = {player: label(role="muted") for player in _PLAYERS}

        self._form = QFormLayout()
        self._form.setVerticalSpacing(10)
        self._form.addRow(label(tr("Game"), "muted"), self.game_box)
        self._form.addRow(label(tr("Your side"), "muted"), self.side_box)
        for player, picker in self.pickers.items():
            self._form.addRow(self._captions[player], picker)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 16, 20, 16)
        layout.setSpacing(12)
        layout.addWidget(label(title, "title"))
        layout.addLayout(self._form)
        layout.addWidget(self.here_box)
        layout.addWidget(self.note, 1)
        layout.addLayout(row(None, button(tr("Cancel"), self.reject), self.start_button))
        self.setMinimumWidth(scaled(540))
        self._show_game()
        self.start_button.setFocus()

    def _choices(self) -> list[str]:
        people = [] if self._is_watching else [HUMAN]
        return [*self._seats.choices(self._draft.game), *people]

    def _on_game(self) -> None:
        try:
            self._draft.reopen(
                Study.new(self._seats.selector.game_named(self.game_box.currentData()))
            )
        except PlyscopeError as error:  # It may need an extra.
            self.game_box.setCurrentIndex(self.game_box.findData(self._draft.game.name))
            say(self.note, str(error), is_error=True)
        else:
            self._show_game()

    def _on_rules(self) -> None:
        assert self.rules is not None
        self._draft.reopen(Study.new(self.rules.applied_to(self._draft.game)))
        self._show_record()

    def _show_game(self) -> None:
        game, seats = self._draft.game, self._seats
        names = [*map(game.presentation.player_name, _PLAYERS)]
        is_duel = game.player_count == 2
        self.side_box.clear()
        self.side_box.addItems(names)
        self._form.setRowVisible(self.side_box, is_duel and not self._is_watching)
        position, is_open = seats.document.position, game.spec == seats.document.game.spec
        self.here_box.setVisible(is_open and _goes_on(game, position) and position != game.start())
        side, opponent = (is_open and seats.saved_seats()) or (
            FIRST_PLAYER,
            seats.opponent_in(game),
        )
        self.side_box.setCurrentIndex(_PLAYERS.index(side))
        specs = seats.watched_in(game) if self._is_watching else {SECOND_PLAYER: opponent}
        for (player, picker), name in zip(self.pickers.items(), names, strict=True):
            self._captions[player].setText(name if self._is_watching else tr("Opponent"))
            self._form.setRowVisible(
                picker, player in specs and (is_duel or player == FIRST_PLAYER)
            )
            picker.box.choose(specs.get(player, HUMAN))
        if self.rules:
            self._form.removeRow(self.rules)
        self.rules = view_for(game).rules_box(game)
        if self.rules:
            self._form.insertRow(1, label(tr("Rules"), "muted"), self.rules)
            self.rules.edited.connect(self._on_rules)
        self._show_rules()
        self._show_record()

    @property
    def _is_new(self) -> bool:
        return self.here_box.isHidden() or not self.here_box.isChecked()

    def _show_rules(self) -> None:
        """A position has its own."""
        if self.rules:
            self._form.setRowVisible(self.rules, self._is_new)

    def _show_record(self) -> None:
        level = None if self._is_watching else level_of(self.pickers[SECOND_PLAYER].box.spec)
        game = self._draft.game
        record = self._seats.sparring.record_text(game, level) if level else ""
        say(self.note, "\n".join(filter(None, (tr(game.description), record))))

    def _start(self) -> None:
        game, seats = self._draft.game, self._seats
        chosen = {player: picker.spec for player, picker in self.pickers.items()}
        if self._is_watching:
            seats.watched[game.spec] = chosen
        else:
            opponent = chosen[SECOND_PLAYER]
            side = _PLAYERS[self.side_box.currentIndex()]
            seats.opponents[game.spec] = "" if level_of(opponent) else opponent
            chosen = {side: HUMAN, -side: opponent}
        is_new = self._is_new
        self.accept()
        seats.begin(game, chosen, is_new)
