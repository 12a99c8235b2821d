"""`new` and `check`: the commands for people who write a game, an agent, a learner or a network."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from agents.catalog import load_code_file, make_agent
from agents.contract import Finding, check_agent, check_game, check_learning, network_fault
from agents.exercises.catalog import EXERCISES, exercise_named, exercises_in, is_homework
from agents.exercises.marking import HandIn, mark
from agents.models.own_files import LEARN_TABLE, OwnFile
from engines.catalog import make_game
from engines.game import Game
from engines.support.errors import FileError, SettingError, UserCodeError
from engines.support.files import user_path, write_atomically
from engines.support.spec import parse_spec
from engines.support.user_code import is_code_file
from workbench.study.loading import starter
from workbench.terminal.common import JsonOption, print_json, say

_IS_RIGHT = " is right"
_TRIAL_GAMES = ("nim", "pig", "2048", "tictactoe", "connect4", "burst", "blocks")
_LEARNED_GAMES = ("connect3", "connect4", "tictactoe", "burst", "pig", "nim", "2048")


def new(
    kind: Annotated[
        Literal["board", "game", "agent", "learner", "network", "exercise"],
        typer.Argument(help="What to write."),
    ],
    words: Annotated[
        list[str],
        typer.Argument(metavar="[NAME] FILE", help="Such as mine.py. An exercise has a name too."),
    ],
) -> None:
    """Write a game, an agent, a learner, a network or an exercise, for you to change."""
    if len(words) != 1 + (kind == "exercise"):
        usage = f"NAME FILE; the names are {', '.join(EXERCISES)}" if kind == "exercise" else "FILE"
        raise SettingError(f"write plyscope new {kind} {usage}")
    name = exercise_named(words[0]).name if kind == "exercise" else ""
    file = Path(words[-1])
    if not is_code_file(file):
        raise FileError(f"{file}: the name must end in .py")
    if file.exists():
        raise FileError(f"{file}: this file exists already; choose another name")
    write_atomically(file, starter(name, file, "exercises") if name else starter(kind, file))
    print(file)
    if name:
        say(f"write its function, and then run: plyscope grade {name} {file}")
    else:
        say(f"change it as you like, and then run: plyscope check {file}")


def check(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A .py file with a game, an agent, a learner or a network."
        ),
    ],
    game_spec: Annotated[
        str | None,
        typer.Option("--game", help="The game to try an agent, a learner or a network on."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Test a game, an agent, a learner or a network, and explain what is wrong with it."""
    problems, has_doubts = [], False
    for what, problem, is_advice in _findings(file, game_spec):
        verdict = "note" if is_advice else "FAIL" if problem else "ok"
        has_doubts |= is_advice and what.endswith(_IS_RIGHT)
        if verdict == "FAIL":
            problems.append(problem)
        if as_json:
            print_json({"check": what, "ok": verdict != "FAIL", "message": problem})
        else:
            print(
                f"{verdict:<5}{what}",
                *([f"\n     {problem}"] if problem else []),
                sep="",
                flush=True,
            )
    if problems:
        raise UserCodeError(problems[0])
    if not as_json:
        print(f"{file} runs, but its search may be wrong." if has_doubts else f"{file} is ready.")


def _findings(spec: str, game_spec: str | None) -> Iterator[Finding]:
    path = user_path(parse_spec(spec)[0])
    if not is_code_file(path):
        raise FileError(f"{path}: check takes a .py file")
    named = make_game(game_spec) if game_spec else None
    is_alone = is_homework(path)
    for exercise in exercises_in(path):
        # An agent's own search may be written for one game, so there a failure is only advice.
        marked = mark(exercise, HandIn("", path))
        problem = "" if marked.passed else marked.message
        yield Finding(exercise.signature + _IS_RIGHT, problem, bool(problem) and not is_alone)
    if is_alone:
        return
    try:
        game, agent_type, learning = load_code_file(path, named, spec)
    except UserCodeError as error:
        yield Finding("The file loads", str(error))
        return
    yield Finding("The file loads")
    if game:
        yield from check_game(game)
    if learning:
        yield from _learning_findings(learning, named or game)
    if agent_type:
        named = named or game
        games = [named] if named else filter(agent_type.can_play, map(make_game, _TRIAL_GAMES))
        yield from _agent_findings(str(path) if game else spec, list(games), is_guess=not named)


def _agent_findings(spec: str, games: list[Any], is_guess: bool) -> Iterator[Finding]:
    """An agent is mostly written for one game, so it is enough that it plays one of `games`."""
    first = [Finding("It has a game to play", "name the game that it is for, with --game")]
    for index, game in enumerate(games):
        if is_guess:
            say(
                f"trying it on {game.name}"
                + ("; name its own game with --game" if index == 0 else "")
            )
        findings = list(check_agent(make_agent(game, spec), spec))
        if not any(finding.problem for finding in findings):
            yield from findings
            return
        first = first if index else findings
        if len(findings) > 1:  # It can move in this game, so this is the one to report on.
            first = findings
            break
    yield from first
    if is_guess and games:
        yield Finding(
            "The game was a guess", "If the agent is for another game, name that with --game.", True
        )


def _learning_findings(file: OwnFile, named: Game[Any, Any] | None) -> Iterator[Finding]:
    """A network may be written for one board. The first game that it fits is the one to try."""
    if named:
        yield from check_learning(file, named)
        return
    names = ("tictactoe",) if file.learner == LEARN_TABLE else _LEARNED_GAMES
    usual = make_game(names[0])
    fault = network_fault(file, usual)
    others = map(make_game, names[1:])
    game = (
        next((each for each in others if not network_fault(file, each)), usual) if fault else usual
    )
    say(f"trying it on {game.name}; name its own game with --game")
    yield from check_learning(file, game)
    if game is not usual:
        yield Finding("The network suits any game", f"On {usual.name} it fails. {fault}", True)
