"""`show`, `analyze` and `perft`: the commands that take a position."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from agents.agent import MAX_SECONDS, MAX_SIMULATIONS, Analysis, Budget, Candidate
from agents.catalog import agents_for, make_agent
from agents.search.perft import perft as count_sequences
from agents.search.solver.agent import VERDICT_BUDGET
from engines.catalog import make_game
from engines.game import Game, ListableGame, Position, Reading
from engines.support.encodings import decode
from engines.support.errors import FileError, PlyscopeError, SettingError, at_place, quoted
from engines.support.files import read_text
from workbench.games.catalog import columns_for
from workbench.study.fields import flattened
from workbench.study.loading import read_argument
from workbench.study.report import match_chance
from workbench.study.verdicts import is_wrong, with_solution
from workbench.terminal.common import (
    BAD_INPUT,
    GameArgument,
    JsonOption,
    SeedOption,
    WorkersOption,
    compile_notice,
    print_json,
    say,
    stop_on_interrupt,
)

_MAX_BATCH_BYTES = 64_000_000

PositionArgument = Annotated[
    str | None,
    typer.Argument(metavar="[POSITION]", help="Text or a file. Left out, the start position."),
]
BatchOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A file with one position a line; - for standard input."),
]


def show(
    game_spec: GameArgument,
    position_text: PositionArgument = None,
    batch: BatchOption = None,
    play: Annotated[
        list[str] | None, typer.Option(metavar="MOVE", help="A move to make first; repeatable.")
    ] = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a position, its legal moves and its result."""
    game = make_game(game_spec)

    def answer(position: Position) -> None:
        for text in play or []:
            with at_place(f"--play {quoted(text)}"):
                position = game.play(position, game.parse_move(position, text))
        moves, outcome = game.legal_moves(position), game.outcome(position)
        legal = None if moves is None else [game.move_text(move) for move in moves]
        chances = None
        if isinstance(game, ListableGame) and game.is_chance(position):
            chances = game.chances(position)
        if as_json:
            record: dict[str, Any] = {
                "position": game.text(position),
                "legal": legal,
                "over": outcome is not None,
            }
            record["winner"] = outcome.winner if outcome else None
            if outcome and (outcome.winner is None or outcome.points not in (0, outcome.winner)):
                record["points"] = outcome.points
            record |= game.presentation.other_texts(position) | game.presentation.facts(position)
            print_json(record | ({"chances": chances} if chances else {}))
            return
        print(game.presentation.diagram(position))
        print(f"# {game.text(position) or 'start'}: {game.presentation.status(position)}")
        for program, text in game.presentation.other_texts(position).items():
            print(f"# {program}: {text}")
        if legal and chances:
            print("# outcomes:", ", ".join(map("{} ({:.3g})".format, legal, chances)))
        elif moves:
            print("# legal moves:", game.line_text(moves))

    _answer_each(game, position_text, batch, seed, as_json, answer)


def analyze(
    game_spec: GameArgument,
    position_text: PositionArgument = None,
    batch: BatchOption = None,
    agent_spec: Annotated[
        str | None, typer.Option("--agent", help="Such as solver or alphabeta:depth=8.")
    ] = None,
    simulations: Annotated[
        int | None, typer.Option(min=1, max=MAX_SIMULATIONS, help="Limit the search's size.")
    ] = None,
    seconds: Annotated[float | None, typer.Option(help="Limit the search's time.")] = None,
    top: Annotated[int | None, typer.Option(min=1, help="Print only the best few.")] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="MOVE", help="Search this move; repeatable.")
    ] = None,
    exact: Annotated[bool, typer.Option("--exact", help="Rank by the solver's verdicts.")] = False,
    seed: SeedOption = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Rank the moves of a position. Ctrl+C prints what is known so far."""
    if seconds is not None and not 0 < seconds <= MAX_SECONDS:
        raise SettingError(f"--seconds must be above 0 and at most {MAX_SECONDS}, not {seconds}")
    game = make_game(game_spec)
    agent = make_agent(game, agent_spec, seed)
    agent.workers = workers
    if exact and not any(each.name == "solver" for each in agents_for(game)):
        raise SettingError(
            f"{game.spec} has no exact solver. Leave out --exact, and search for longer with "
            "--seconds: a tree search shows each win and loss that it proves"
        )
    solver = make_agent(game, "solver") if exact else None
    solver_budget = Budget(seconds=seconds) if seconds else VERDICT_BUDGET
    budget = Budget(simulations, seconds) if simulations or seconds else None

    def answer(position: Position) -> None:
        moves = [game.parse_move(position, text) for text in only] if only else None
        agent.forget()  # Each line of a batch gets the same, fresh search.
        with stop_on_interrupt() as stop:
            analysis = agent.final_analysis(position, budget, stop, moves)
            if solver and not game.is_chance(position):
                solved = solver.final_analysis(position, solver_budget, stop, moves)
                if solved.candidates and not solved.is_solved:
                    say("the solver ran out of time, so some verdicts are missing")
                analysis = with_solution(game, analysis, solved)
        if as_json:
            print_json(_analysis_record(game, analysis, top, exact))
        else:
            print(columns_for(game, is_precise=True).as_text(analysis, top), flush=True)
        if stop.is_set():
            raise KeyboardInterrupt

    _answer_each(game, position_text, batch, seed, as_json, answer)


def perft(
    game_spec: GameArgument,
    depth: Annotated[int, typer.Option(min=0, max=100, help="The length of the sequences.")],
    position_text: PositionArgument = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Count the move sequences of a given length."""
    game = make_game(game_spec)

    def answer(position: Position) -> None:
        started = time.perf_counter()
        count = count_sequences(game, position, depth)
        if as_json:
            record = {"position": game.text(position), "depth": depth, "count": count}
            print_json(record | {"seconds": time.perf_counter() - started})
        else:
            print(count)

    _answer_each(game, position_text, None, seed, as_json, answer)


def _answer_each(
    game: Game[Any, Any],
    position_text: str | None,
    batch: Path | None,
    seed: int | None,
    as_json: bool,
    answer: Callable[[Position], None],
) -> None:
    if batch is not None and position_text is not None:
        raise SettingError("give either a POSITION or --batch, not both")
    with compile_notice():
        if batch is not None:
            _answer_batch(game, batch, as_json, answer)
        elif position_text is None:
            answer(game.start(seed or 0))
        else:
            answer(announced(read_argument(game, position_text)))


def _answer_batch(
    game: Game[Any, Any], batch: Path, as_json: bool, answer: Callable[[Position], None]
) -> None:
    if str(batch) == "-":
        content = sys.stdin.buffer.read(_MAX_BATCH_BYTES + 1)
        if len(content) > _MAX_BATCH_BYTES:
            raise FileError(f"standard input is longer than {_MAX_BATCH_BYTES / 1e6:g} MB")
        text = decode(content, "standard input")
    else:
        text = read_text(batch, _MAX_BATCH_BYTES)
    lines, notes = game.batch_lines(text)
    if not lines:
        raise FileError(f"{batch}: there is no position here, only comments or separators")
    for note in notes:
        say(f"{batch}: {note}")
    failed = False
    for line in lines:
        place = f"{batch}, line {line.number}: "
        try:
            answer(announced(game.read(line.text), place))
        except PlyscopeError as error:
            failed = True
            say(f"{place}{error}")
            if as_json:
                print_json({"error": str(error), "line": line.number})
    if failed:
        raise typer.Exit(BAD_INPUT)


def announced(reading: Reading, place: str = "") -> Position:
    for note in reading.notes:
        say(place + note)
    return reading.position


def _analysis_record(
    game: Game[Any, Any], analysis: Analysis, top: int | None, is_exact: bool
) -> dict[str, Any]:
    own = {}
    if is_exact and analysis.candidates and not game.is_chance(analysis.position):
        own = {
            "choice": game.move_text(analysis.chosen.move),
            "choice_is_wrong": is_wrong(analysis),
        }
    return {
        "position": game.text(analysis.position),
        "nodes": analysis.nodes,
        "seconds": analysis.seconds,
        "candidates": [
            _candidate_record(game, analysis, each) for each in analysis.candidates[:top]
        ],
        **own,
        **flattened(analysis),
    }


def _candidate_record(
    game: Game[Any, Any], analysis: Analysis, candidate: Candidate
) -> dict[str, Any]:
    score, verdict = candidate.score, candidate.verdict
    where_they_apply = {
        "score_kind": score and score.kind,
        "visits": candidate.visits,
        "prior": candidate.prior,
        "verdict": verdict and str(verdict),
        "exact": verdict and verdict.score,
        "match_chance": match_chance(game, analysis, candidate),
    }
    return {
        "move": game.move_text(candidate.move),
        "score": score and score.value,
        "line": [game.move_text(move) for move in candidate.line],
        **{key: value for key, value in where_they_apply.items() if value is not None},
        **game.presentation.move_record(analysis.position, candidate.move, flattened(candidate)),
    }
