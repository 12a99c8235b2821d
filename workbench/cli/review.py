"""`review`: a grade for every move of a game."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from engines.catalog import make_game
from engines.game import Game
from engines.support.errors import FileError
from engines.support.outputs import Kind, check_output
from workbench.library import queries, store
from workbench.library.store import Library
from workbench.study import review as reviewing
from workbench.study.deck import Deck, own_cards
from workbench.study.file import write_study
from workbench.study.loading import open_file
from workbench.study.sentences import describe
from workbench.study.skill import (
    decision_of,
    is_by_equity,
    is_joker,
    loss_of,
    luck_of,
    match_loss_of,
)
from workbench.study.summary import games_table, summary
from workbench.study.tree import Node, Study
from workbench.study.turns import place_names, turns_of
from workbench.terminal.common import (
    JsonOption,
    SeedOption,
    compile_notice,
    print_json,
    print_table,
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
    luck: Annotated[
        bool, typer.Option("--luck", help="List the luckiest and unluckiest rolls, not the moves.")
    ] = False,
    deck: Annotated[bool, typer.Option(help="Add the mistakes to your deck for practice.")] = True,
    library: Annotated[bool, typer.Option(help="Keep the game in your library.")] = True,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Grade each move of a game's main line. Ctrl+C prints the moves graded so far."""
    study, notes = open_file(file, make_game(game_spec) if game_spec else None)
    game = study.game
    line = list(study.root.onward())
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
    if as_json:
        for record in _records(game, line):
            print_json(record)
    else:
        _print_review(study, line, luck)
    if out:
        if study.would_undo_changes_to(out):
            raise FileError(f"{out} was changed during the review, so it is left as it is")
        write_study(out, study)
    study.name = file.stem
    names = None
    with _telling():
        store.add(Library(), [study] if library else [], renews=True)
        names = queries.own_names(Library()) if deck else None
    with _telling():
        Deck(say).add(list(own_cards(study, line, names)) if deck else [])
    if stop.is_set():
        raise KeyboardInterrupt


@contextmanager
def _telling() -> Iterator[None]:
    """The review itself is whole, even if it cannot be kept."""
    try:
        yield
    except FileError as error:
        say(str(error))


def _print_review(study: Study, line: Sequence[Node], wants_luck: bool) -> None:
    game = study.game
    has_equities = is_by_equity(line)
    places = place_names(turns_of(game, line)) if has_equities else {}
    for ply, node in enumerate(line):
        is_decision = node.grade and (
            not has_equities or node.grade.level or decision_of(game, node)
        )
        if is_joker(game, node) if wants_luck else is_decision:
            print(f"{places[node]}:" if places else f"{ply:3}.", describe(study, node))
    if len(games := games_table(study, line)) > 2:
        print_table(games)
    print(*summary(study, line), sep="\n")


def _records(game: Game[Any, Any], line: Sequence[Node]) -> Iterator[dict[str, Any]]:
    turns = {node: turn for turn in turns_of(game, line) for node in turn.nodes}
    for ply, node in enumerate(line):
        if node.grade is None or node.parent is None:
            continue
        better = node.grade.better
        record = {
            "ply": ply,
            "player": game.player(node.parent.position),
            "move": game.move_text(node.move),
            "grade": node.grade.level.word,
            "better": None if better is None else game.move_text(better),
            "played_worth": node.grade.played_worth,
            "best_worth": node.grade.best_worth,
        }
        record |= {"reason": node.grade.reason.text} if node.grade.reason else {}
        if loss_of(node) is not None:
            record |= {"game": turns[node].game, "number": turns[node].number}
            record |= {"decision": decision_of(game, node) or None, **_equities(game, node)}
        yield record


def _equities(game: Game[Any, Any], node: Node) -> dict[str, float]:
    """What the move lost, and the luck of the roll before it."""
    found = {
        "loss": loss_of(node),
        "match_loss": match_loss_of(game, node),
        "luck": luck_of(game, node.parent or node),
    }
    return {name: round(value, 4) for name, value in found.items() if value is not None}
