"""Under the board: the score and the rules, and resignations by either side."""

from functools import partial

from PySide6.QtWidgets import QLabel

from agents.catalog import make_agent
from engines.backgammon.board import PLAYERS, BackgammonPosition, player_name
from engines.backgammon.game import Backgammon
from engines.backgammon.presentation import terms_text
from engines.game import NOBODY
from engines.support.translation import counted, tr, translatable
from workbench.control.task import Task
from workbench.games.bench import Bench
from workbench.study.sentences import name_of
from workbench.study.tree import Node
from workbench.study.turns import begins_game
from workbench.widgets.actions import Command, Commands, Menu, Needs, offer
from workbench.widgets.basic import Strip, button, label, primary, row
from workbench.widgets.drawing import scaled, shortened
from workbench.widgets.parts import Part
from workbench.widgets.player_dot import PlayerDot

_SIZES = translatable("A single game"), translatable("A gammon"), translatable("A backgammon")
_NAME_WIDTH = 130  # pixels


class Scoreboard(Strip, Part):
    def __init__(self, bench: Bench) -> None:
        super().__init__(layout := row())
        self._document = bench.document
        self._loop = bench.game_loop
        self._board = bench.board
        self._refused_in: Node | None = None  # the start of a game that the person plays out
        self._asked_at: tuple[Node, BackgammonPosition] | None = None
        self._referee = Task("resignation", self)
        self._referee.ended.connect(self._on_answer)
        self._dots = {player: PlayerDot() for player in PLAYERS}
        self.names = {player: label() for player in PLAYERS}
        self.scores: dict[int, QLabel] = {player: label(role="title") for player in PLAYERS}
        for player in PLAYERS:
            for widget in (self._dots[player], self.names[player], self.scores[player]):
                layout.addWidget(widget)
            layout.addSpacing(10)
        self.terms = label(role="muted", wrap=True)
        self.accept_button = primary(button(tr("Accept"), self._accept))
        self.refuse_button = button(tr("Play on"), self._refuse)
        self.resign_button = button(
            tr("Resign…"),
            lambda: offer(self.resign_button, self._resignations()),
            tr("Offer to give this game up. Your opponent may refuse, and play on for a gammon."),
        )
        layout.addWidget(self.terms, 1)
        for each in (self.accept_button, self.refuse_button, self.resign_button):
            layout.addWidget(each)
        self.set_margins(8, 0)
        self._document.listeners.append(self._refresh)
        self._loop.changed.connect(self._refresh)
        self._board.editing_changed.connect(self._refresh)

    def commands(self) -> Commands:
        return {"play": [Menu(tr("Resign"), [], self._resignations)]}

    @property
    def _is_persons_turn(self) -> bool:
        return self._loop.is_under_way and self._loop.is_humans_turn

    def _resignations(self) -> list[Command]:
        position = self._document.position
        ends = self._document.game.resignations(position, position.mover)
        return [
            Command(
                f"{tr(size)} ({counted(abs(end.points), 'point')})",
                partial(self._resign, end, is_dearest=end == ends[-1]),
                enabled=lambda: self._is_persons_turn,
                needs=Needs.STUDY,
            )
            for size, end in zip(_SIZES, ends, strict=False)
        ]

    def _resign(self, end: BackgammonPosition, is_dearest: bool) -> None:
        """The default agent answers for any opponent, since only it knows a position's worth."""
        game, node = self._document.game, self._document.node
        if is_dearest:
            self._document.play_on(end)
        elif len(self._loop.humans) == len(PLAYERS):
            self._asked_at = node, end
            self._refresh()
        elif not self._referee.is_busy:
            self._asked_at = node, end
            self._referee.begin(lambda *_: make_agent(game).accepts(node.position, end))

    def _on_answer(self, error: str) -> None:
        if self._asked_at is None:
            return
        node, end = self._asked_at
        if error:
            self._board.show_error(error)
        elif node is self._document.node and self._referee.result:
            self._document.play_on(end)
        elif node is self._document.node:
            name = player_name(-node.position.mover)
            self._board.show_note(tr("{} refuses, and plays on for more.", name), "changed")

    def _offered(self) -> BackgammonPosition | None:
        """An agent resigns once its own analysis sees just one way for the game to end."""
        if len(self._loop.humans) == len(PLAYERS):  # Here the offer is the other person's.
            asked = self._asked_at
            return asked[1] if asked and asked[0] is self._document.node else None
        if not self._is_persons_turn or self._start is self._refused_in:
            return None
        node, person = self._document.node, self._document.position.mover
        plays = (n for n in node.backward() if (n.parent and n.parent.position.dice) or not n.move)
        if (
            not (last := next(plays)).reason
            or not last.parent
            or last.parent.position.turn == person
        ):
            return None
        chances = last.reason.analysis.candidates[0].details
        ends = self._document.game.resignations(node.position, -person)
        losses = [chances.get(name) for name in ("lose_gammon", "lose_backgammon")][: len(ends) - 1]
        if not ends or chances.get("win") != 0 or not {*losses} <= {0, 1}:
            return None
        end: BackgammonPosition = ends[losses.count(1)]
        return end

    @property
    def _start(self) -> Node:
        return next(
            n for n in self._document.node.backward() if begins_game(self._document.game, n)
        )

    def _accept(self) -> None:
        if end := self._offered():
            self._document.play_on(end)

    def _refuse(self) -> None:
        self._refused_in = self._start
        self._asked_at = None
        self._refresh()

    def _refresh(self) -> None:
        document, loop = self._document, self._loop
        if not isinstance(document.game, Backgammon) or self._board.editor:
            self.hide()
            return
        position: BackgammonPosition = document.position
        is_playing = loop.is_seated and bool(loop.humans)
        before = position.score
        has_score = bool(before.length or before.white or before.black)
        is_automatic = position.cube > 1 and position.owner == NOBODY
        self.setVisible(is_playing or has_score or is_automatic or bool(before.flag))
        for player in PLAYERS:
            self._dots[player].show_player(document.game, player)
            name = shortened(name_of(document.study, player), scaled(_NAME_WIDTH))
            self.names[player].setText(name + (":" if has_score else ""))
            self.scores[player].setText(str(before.after(position.points).of(player)))
            self.scores[player].setVisible(has_score)
        terms = terms_text(before) + (tr(", automatic double") if is_automatic else "")
        if end := self._offered():
            loser = -1 if end.points > 0 else 1
            points = counted(abs(end.points), "point")
            terms = tr("{} offers to resign for {}.", player_name(loser), points)
        self.terms.setText(terms)
        self.accept_button.setVisible(end is not None)
        self.refuse_button.setVisible(end is not None)
        self.resign_button.setVisible(is_playing and end is None)
        self.resign_button.setEnabled(self._is_persons_turn and bool(self._resignations()))
