"""Games in the window: who sits where, and asking the agents for their moves."""

import random
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Self

from PySide6.QtCore import QObject, QTimer, Signal

from agents.agent import Analysis, Budget
from engines.game import CHANCE, FIRST_PLAYER, SECOND_PLAYER, ListableGame, RealTimeGame, Step
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.control.worker import AnalysisWorker, Request
from workbench.study.document import Document
from workbench.study.finding import Finding
from workbench.study.titles import HUMAN, short_title
from workbench.study.tree import Node, Study

SECONDS_A_MOVE = (4, 2, 1.2, 0.7, 0.4, 0.2, 0.08, 0)  # the speeds, slowest first
_CHANCE_SECONDS, _MOVES_BETWEEN_GAMES = 0.3, 3
_KEPT_MOVES = 1_000  # at least, and twice that at most, of an agent's game that may never end
_KEPT_CANDIDATES = 12  # for each move of such a game


class GameLoop(QObject):
    changed = Signal()
    failed = Signal(str)
    interrupted = Signal()  # The user has turned to something else.

    def __init__(self, document: Document, analyser: Analyser, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._analyser = analyser
        self.seats = {FIRST_PLAYER: HUMAN, SECOND_PLAYER: analyser.agent_spec}
        self.seconds_a_move: float = 0.7  # the least, so that a game can be followed
        self.is_playing = False
        self._game_end: Node | None = None  # where a game that is paused would go on
        self._node = document.node
        self._request: Request | None = None
        self._thought: Analysis | None = None
        self._asked_at = 0.0
        self._has_chosen = False
        # A worker for each seat, so that each agent keeps its tree.
        self._workers = {player: AnalysisWorker(self) for player in self.seats}
        for worker in self._workers.values():
            worker.progressed.connect(self._on_progress)
            worker.ended.connect(self._on_end)
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._make_move)
        self._study: Study | None = None
        self._follow_study()
        analyser.veils.append(self._veil)
        document.listeners.insert(0, self._on_document)  # before the analyser asks for the veil

    @property
    def humans(self) -> set[int]:
        players = list(self.seats)[: self._document.game.player_count]
        return {player for player in players if self.seats[player] == HUMAN}

    @property
    def is_humans_turn(self) -> bool:
        return self._mover in self.humans

    @property
    def is_thinking(self) -> bool:
        return self._request is not None

    @property
    def is_over(self) -> bool:
        return self._document.game.outcome(self._document.position) is not None

    @property
    def is_between_games(self) -> bool:
        """Whether a game of a match has ended, and another will follow."""
        return self._document.game.next_game(self._document.position) is not None

    @property
    def is_seated(self) -> bool:
        """Whether a game has been begun in the open study, so that it can go on."""
        return bool(self._document.study.seats)

    @property
    def is_under_way(self) -> bool:
        """Whether the board shows where a game that has been begun now stands."""
        is_latest = self.is_playing or self._document.node.next is None
        return self.is_seated and is_latest and not self.is_over

    def begin(self, seats: Mapping[int, str], is_new: bool = True) -> None:
        """A new game, or one that goes on from the position on the board."""
        self.pause()
        document, study = self._document, self._document.study
        if is_new:
            document.open(Study.new(study.game))
        elif study.players or study.path or study.name or document.node.children:
            # That game stays as it is, and this one gets the moves up to here.
            steps = [Step(node.move, node.position) for node in document.node.backward()][::-1]
            document.add_tab(Study.from_steps(study.game, steps))
        self.seats = self.seats | dict(seats)
        self._seat()
        self._go_on(True)

    def replace_agent(self, old: str, new: str) -> None:
        if old in self.seats.values():
            self.seats |= {player: new for player, spec in self.seats.items() if spec == old}
            self._go_on(self.is_playing)

    def take_over(self, old: Self) -> None:
        """A game that was being played goes on."""
        self.seats = old.seats
        self.seconds_a_move = old.seconds_a_move
        self._game_end = old._game_end
        self._go_on(old.is_playing)

    def _seat(self) -> None:
        study, game = self._document.study, self._document.game
        study.seats = self.seats
        players = list(self.seats)[: game.player_count]
        if len(self.humans) < 2:
            study.players = {p: short_title(game, self.seats[p]) for p in players}
        self._document.note_change()

    def set_speed(self, speed: int) -> None:
        self.seconds_a_move = SECONDS_A_MOVE[min(max(speed, 0), len(SECONDS_A_MOVE) - 1)]
        self.changed.emit()

    def change_speed(self, change: int) -> None:
        self.set_speed(SECONDS_A_MOVE.index(self.seconds_a_move) + change)

    def toggle(self) -> None:
        if self.is_between_games and not self.is_playing:
            self.next_game()
        else:
            self._go_on(not self.is_playing)

    def next_game(self) -> None:
        if self.is_between_games:
            self._make_move()
            self._go_on(self.is_seated)

    def pause(self) -> None:
        if self.is_playing or self.is_thinking:
            self._go_on(False)

    def new_game(self) -> None:
        """With the same players."""
        self.begin(self.seats)

    def step(self) -> None:
        """One move, and then a pause."""
        self._go_on(False)
        self.move_now()

    def move_now(self) -> None:
        """The seat's agent moves at once; for a human, the agent that analyses."""
        if self._request is not None:
            self._asked_at = 0
            self._request.stop.set()
            if self._has_chosen:
                self._make_move()
        elif self.is_between_games or (self._mover == CHANCE and not self.is_over):
            self._make_move()
        elif not self.is_over:
            self._ask()
            self._asked_at = 0
            self.changed.emit()

    def take_back(self) -> None:
        """To before the human's last move; between two agents, one move."""
        was_playing = self.is_playing or (self.is_over and self._game_end is self._document.node)
        if self._document.back_to_turn_of(self.humans or self.seats):
            self._go_on(was_playing and bool(self.humans))

    def _go_on(self, is_playing: bool) -> None:
        self._update(is_playing)
        self._analyser.reconsider()

    def _update(self, is_playing: bool) -> None:
        if self._request:
            self._request.stop.set()
        self._request = None
        self._has_chosen = False
        self._delay.stop()
        if is_playing:
            self._game_end = self._document.node
        # A person looks at the end of a game for as long as they like.
        goes_on = not self.is_over or (self.is_between_games and not self.humans)
        self.is_playing = is_playing and goes_on
        if self.is_playing and self.is_over:
            self._delay.start(round(1000 * _MOVES_BETWEEN_GAMES * self.seconds_a_move))
        elif self.is_playing and self._mover == CHANCE:
            self._delay.start(round(1000 * min(self.seconds_a_move, _CHANCE_SECONDS)))
        elif self.is_playing and self._mover not in self.humans:
            self._ask()
        self.changed.emit()

    @property
    def _mover(self) -> int:
        return self._document.game.player(self._document.position)

    def _veil(self) -> str:
        if self.is_playing and self._mover == CHANCE:
            return tr("Chance decides.")
        is_at_its_end = self._game_end is self._document.node
        is_paused_game = is_at_its_end and self._mover in self.humans and not self.is_over
        if self.is_playing and self._mover not in self.humans:
            return tr("{} is thinking…", self._document.game.presentation.player_name(self._mover))
        return (
            tr("It is your move, so the analysis is hidden. Hint shows it.")
            if self.is_playing or is_paused_game
            else ""
        )

    def _ask(self) -> None:
        spec, budget = self.seats[self._mover], None
        if spec == HUMAN:
            limit = self._analyser.budget
            spec = self._analyser.agent_spec
            budget = None if limit == Budget() else limit
        game, position = self._document.game, self._document.position
        self._request = Request(game, spec, position, budget, to_play=True)
        self._thought = None
        self._asked_at = time.monotonic()
        self._workers[self._mover].submit(self._request)

    def _on_document(self) -> None:
        """Playing a move goes on with the game; going anywhere else pauses it."""
        if self._document.node is not self._node:
            document = self._document
            was_my_turn = self._is_humans_move()
            self._follow_study()
            goes_on = document.has_played and (self.is_playing or was_my_turn)
            if document.has_played and self._game_end is self._node:
                self._game_end = document.node
            document.study.is_played |= bool(goes_on and self.humans)
            self._node = document.node
            self._update(goes_on)

    def _follow_study(self) -> None:
        """A game in another tab, or from an earlier launch, waits at the end of its line."""
        study, before = self._document.study, self._study
        self._study = study
        if study is not before and study.seats:
            self.seats = study.seats
            *_, self._game_end = self._document.node.onward()

    def _is_humans_move(self) -> bool:
        """Whether a person has just answered where their paused game stood, and so resumes it."""
        game, node = self._document.game, self._document.node
        is_answer = node.parent is self._node is self._game_end and not node.reason
        is_timed = isinstance(game, RealTimeGame)  # Its clock must not start by surprise.
        return is_answer and not is_timed and game.player(self._node.position) in self.humans

    def _on_progress(self, request: Request, analysis: Analysis) -> None:
        if request is self._request:
            self._thought = analysis
            if self.is_playing and not self.humans:
                self._analyser.show_thought(analysis, request.agent_spec)

    def _on_end(self, request: Request, error: str) -> None:
        if request is not self._request:
            return
        if error or self._thought is None:
            self._go_on(False)
            self.failed.emit(error)
            return
        self._has_chosen = True
        waited = time.monotonic() - self._asked_at
        self._delay.start(round(1000 * max(0, self.seconds_a_move - waited)))

    def _make_move(self) -> None:
        try:
            self._play_chosen_move()
        except PlyscopeError as error:  # in the rules of a user's game
            self._go_on(False)
            self.failed.emit(str(error))

    def _play_chosen_move(self) -> None:
        game = self._document.game
        if start := game.next_game(self._document.position, random.getrandbits(31)):
            self._document.play_on(start)
        elif isinstance(game, ListableGame) and game.is_chance(self._document.position):
            self._document.play(game.draw(self._document.position, random.random()))
        elif self._request and (thought := self._thought):
            if self._document.game.ply_cap:
                thought = replace(thought, candidates=thought.candidates[:_KEPT_CANDIDATES])
            reason = Finding.of(self._document.game, self._request.agent_spec, thought)
            self._document.play(thought.candidates[0].move, reason)
            if self._document.game.ply_cap and not self._document.shorten(_KEPT_MOVES):
                self.pause()
                self.failed.emit(
                    tr(
                        "paused after {:,} moves: playing on would drop the oldest, which have "
                        "comments, branches or a file. Start a new game.",
                        2 * _KEPT_MOVES,
                    )
                )
