"""`play`: a game in the terminal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated

import typer

from agents.agent import Agent, Analysis
from agents.catalog import make_agent
from engines.catalog import make_game
from engines.game import FIRST_PLAYER, SECOND_PLAYER, Move
from engines.support.errors import IllegalMoveError, PlyscopeError, SettingError, UserCodeError
from workbench.cli.positions import PositionArgument, announced
from workbench.games.catalog import columns_for
from workbench.library.keeper import StudyKeeper
from workbench.library.store import Library
from workbench.study.document import Document
from workbench.study.loading import read_argument
from workbench.study.titles import HUMAN, short_title
from workbench.study.tree import Node, Study
from workbench.terminal.common import (
    GameArgument,
    SeedOption,
    compile_notice,
    say,
    stop_on_interrupt,
)

_SEATS = {"first": {FIRST_PLAYER}, "second": {SECOND_PLAYER}, "both": {FIRST_PLAYER, SECOND_PLAYER}}
_TOP = 5
_HELP = """\
a move   such as {example}
eval     what the agent thinks of the position
best     its top five moves
auto     let it make this move
undo     take your last move back
new      start again{resign}
help     this list
quit     leave"""
_RESIGN = "\nresign   offer a single game; also resign gammon, and resign backgammon"
# One of black and white is always the colour of the terminal itself.
_TERMINAL_COLOURS = {"white": "default", "black": "magenta"}


def play(
    game_spec: GameArgument,
    position_text: PositionArgument = None,
    agent_spec: Annotated[
        str | None, typer.Option("--agent", help="Your opponent and adviser.")
    ] = None,
    human: Annotated[
        str | None,
        typer.Option(
            metavar="SEAT", help="Your seat: first, second or both. Left out, the side to move."
        ),
    ] = None,
    seed: SeedOption = None,
) -> None:
    """Play against an agent, or move both sides."""
    if human is not None and human not in _SEATS:
        raise SettingError(f"--human must be one of {', '.join(_SEATS)}")
    game = make_game(game_spec)
    if human == "second" and game.player_count == 1:
        raise SettingError(f"--human second: {game.name} has only one player")
    study = Study.new(game, seed)
    if position_text is not None:
        reading = read_argument(game, position_text)
        announced(reading)
        study = Study.from_reading(game, reading)
    document = Document(study)
    seats = _SEATS[human] if human else {game.player(document.position) or FIRST_PLAYER}
    keeper = StudyKeeper(Library())
    try:
        with compile_notice():
            _Terminal(document, make_agent(game, agent_spec, seed), seats, keeper).run()
    finally:
        keeper.close()
        if keeper.failure:
            say(f"the game was not kept: {keeper.failure}")


class _Terminal:
    def __init__(
        self, document: Document, agent: Agent, human_seats: set[int], keeper: StudyKeeper
    ) -> None:
        from rich.console import Console

        self._console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        self._document = document
        self._game = document.game
        self._agent = agent
        self._human_seats = human_seats
        self._commands: dict[str, Callable[[], None]] = {
            "eval": self._evaluate,
            "best": self._show_best,
            "auto": self._let_agent_move,
            "undo": self._take_back,
            "new": self._start_again,
            "help": self._show_help,
        }
        self._seat()
        document.listeners.append(partial(keeper.note, document))
        if self._game.resignations(document.position, FIRST_PLAYER):
            sizes = enumerate(("resign", "resign gammon", "resign backgammon"))
            self._commands |= {name: partial(self._resign, size) for size, name in sizes}

    def run(self) -> None:
        self._console.print("Type a move, or help.", style="dim")
        drawn = None
        while True:
            if self._game.is_chance(self._document.position):
                outcome = self._agent.choose(self._document.position)
                self._console.print(f"Chance: {self._game.move_text(outcome)}")
                self._document.play(outcome)
                continue
            if drawn is not self._document.node:
                drawn = self._document.node
                self._draw()
            seed = int(self._agent.rng.integers(2**31)) if self._is_over else 0
            if start := self._game.next_game(self._document.position, seed):
                self._document.play_on(start)
                continue
            if not self._is_over and not self._is_humans_turn:
                self._let_agent_move()
                continue
            try:
                typed = self._console.input("> ").strip()
            except EOFError:
                return
            if typed.lower() in ("quit", "exit", "q"):
                return
            try:
                if typed.lower() in self._commands:
                    self._commands[typed.lower()]()
                elif typed:
                    move = self._game.parse_move(self._document.position, typed)
                    self._game.play(self._document.position, move)  # An illegal one is no play.
                    self._document.study.is_played = True
                    self._document.play(move)
            except UserCodeError:
                raise
            except PlyscopeError as error:
                self._console.print(f"{error} (type help for the commands)", style="red")

    @property
    def _is_over(self) -> bool:
        return self._game.outcome(self._document.position) is not None

    @property
    def _is_humans_turn(self) -> bool:
        return self._game.player(self._document.position) in self._human_seats

    def _draw(self) -> None:
        from rich.panel import Panel
        from rich.text import Text

        position = self._document.position
        shown = self._game.presentation
        board = Text(shown.diagram(position), "dim")
        for pattern, colour in zip(shown.piece_patterns, shown.piece_colours, strict=False):
            board.highlight_regex(pattern, f"bold not dim {_TERMINAL_COLOURS.get(colour, colour)}")
        self._console.print(Panel.fit(board, border_style="blue"), soft_wrap=False)
        self._console.print(shown.status(position), style="bold")

    def _analyse(self, to_play: bool = False) -> Analysis:
        """Ctrl+C cuts the thinking short."""
        if self._is_over:
            raise IllegalMoveError("the game is over")
        with stop_on_interrupt() as stop:
            return self._agent.final_analysis(self._document.position, stop=stop, to_play=to_play)

    def _evaluate(self) -> None:
        best = self._analyse().candidates[0]
        player = self._game.presentation.player_name(self._game.player(self._document.position))
        worth = f"{best.score.kind} {best.score}" if best.score else "not known yet"
        self._console.print(
            f"For {player}: {worth}" + (f" ({best.verdict})" if best.verdict else "")
        )

    def _show_best(self) -> None:
        analysis = self._analyse()
        top = replace(analysis, candidates=analysis.candidates[:_TOP])
        self._console.print(columns_for(self._game, is_precise=True).as_text(top))

    def _let_agent_move(self) -> None:
        move: Move = self._analyse(to_play=True).candidates[0].move
        said = self._game.presentation.announcement(self._document.position, move)
        self._console.print(said or f"{self._agent.spec} plays {self._game.move_text(move)}")
        self._document.play(move)

    def _resign(self, size: int) -> None:
        """The default agent answers, since only it knows what a position is worth."""
        game, position = self._game, self._document.position
        if not (ends := game.resignations(position, game.player(position))):
            raise IllegalMoveError("there is nothing to resign now")
        end = ends[min(size, len(ends) - 1)]
        if end == ends[-1] or make_agent(game).accepts(position, end):
            self._document.play_on(end)
        else:
            name = game.presentation.player_name(-game.player(position))
            self._console.print(f"{name} refuses, and plays on for more.")

    def _seat(self) -> None:
        study, players = self._document.study, (FIRST_PLAYER, SECOND_PLAYER)
        seats = {p: HUMAN if p in self._human_seats else self._agent.spec for p in players}
        if len(self._human_seats) == 1 and not study.players:
            own = players[: self._game.player_count]
            study.players = {p: short_title(self._game, seats[p]) for p in own}

    def _start_again(self) -> None:
        """Begin a new study, so that the library keeps both games."""
        self._document.reopen(Study(self._game, Node(self._document.study.root.position)))
        self._seat()

    def _take_back(self) -> None:
        if not self._document.back_to_turn_of(self._human_seats):
            raise IllegalMoveError("there is no move of yours to take back")

    def _show_help(self) -> None:
        moves = self._game.legal_moves(self._document.position)
        example = self._game.move_text(moves[len(moves) // 2]) if moves else "the notation allows"
        self._console.print(
            _HELP.format(example=example, resign=_RESIGN if "resign" in self._commands else "")
        )
