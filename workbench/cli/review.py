"""`review`: a grade for every move of a game."""

from pathlib import Path
from typing import Annotated, Any

import typer

from engines.catalog import make_game
from engines.support.errors import FileError
from engines.support.outputs import Kind, check_output
from workbench.study import review as reviewing
from workbench.study.deck import Deck, cards_of
from workbench.study.file import write_study
from workbench.study.loading import open_file
from workbench.study.sentences import describe
from workbench.study.skill import decision_of, loss_of, luck_of
from workbench.study.summary import summary
from workbench.study.tree import Node
from workbench.terminal.common import (
    JsonOption,
    SeedOption,
    compile_notice,
    print_json,
    progress_bar,
    say,
    stop_on_interrupt,
)


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A study or a list of moves.")],
    game_spec: Annotated[
        str | None, typer.Option("--game", help="Left out, the game that FILE looks like.")
    ] = None,
    agent_spec: Annotated[
        str | None, typer.Option("--agent", help="Left out, the solver where there is one.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="STUDY", help="Save the reviewed game as a study.")
    ] = None,
    look_again: Annotated[
        bool, typer.Option("--look-again", help="Then search each mistake for longer.")
    ] = False,
    deck: Annotated[bool, typer.Option(help="Add the mistakes to your deck for practice.")] = True,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Grade each move of a game's main line. Ctrl+C prints the moves graded so far."""
    study, notes = open_file(file, make_game(game_spec) if game_spec else None)
    game, line = study.game, list(study.root.onward())
    if not (positions := reviewing.to_review(game, line)):
        raise FileError(f"{file}: there are no moves to review, only a position")
    if out:
        check_output(out, Kind.STUDY)
        if study.is_cut and out.exists() and out.samefile(file):
            raise FileError(
                f"{out}: the game's new rules leave out some of its moves, which would be lost. "
                "Choose another name"
            )
    for note in notes:
        say(note)
    with compile_notice(), stop_on_interrupt() as stop, progress_bar(len(positions)) as count:
        found = {}
        for node, finding in reviewing.review(game, line, agent_spec, stop, seed):
            found[node] = finding
            count()
        if agent_spec and not reviewing.has_opinions(found.values()):
            say(f"{agent_spec} scores no move above another here, so it gives no grades")
            for node, finding in found.items():
                node.finding = node.finding or finding
        else:
            for node, finding in found.items():
                reviewing.apply_review(game, node, finding)
        for node, finding in reviewing.look_again(game, line, stop, seed) if look_again else ():
            reviewing.apply_review(game, node, finding)
    for ply, node in enumerate(line):
        if node.grade is None or node.parent is None:
            if not as_json and reviewing.is_notable(game, node):
                print(f"{ply:3}. {describe(game, node)}")
        elif as_json:
            better = node.grade.better
            print_json(
                {
                    "ply": ply,
                    "player": game.player(node.parent.position),
                    "move": game.move_text(node.move),
                    "grade": node.grade.level.word,
                    "better": None if better is None else game.move_text(better),
                    "played_worth": node.grade.played_worth,
                    "best_worth": node.grade.best_worth,
                }
                | ({"reason": node.grade.reason.text} if node.grade.reason else {})
                | _equities(game, node)
            )
        elif loss_of(node) is None or node.grade.level or decision_of(game, node):
            print(f"{ply:3}. {describe(game, node)}")
    if not as_json:
        print(*summary(game, line), sep="\n")
    if out:
        if study.would_undo_changes_to(out):
            raise FileError(f"{out} was changed during the review, so it is left as it is")
        write_study(out, study)
    try:
        Deck(say).add(list(cards_of(game, line)) if deck else [])
    except FileError as error:  # The review itself is whole.
        say(str(error))
    if stop.is_set():
        raise KeyboardInterrupt


def _equities(game: Any, node: Node) -> dict[str, float]:
    """What the move lost, and the luck of the roll before it."""
    found = {"loss": loss_of(node), "luck": luck_of(game, node.parent or node)}
    return {name: round(value, 4) for name, value in found.items() if value is not None}
