"""`library`: adding games, listing them, and the moves that were played from a position."""

from pathlib import Path
from typing import Annotated

import typer

from engines.catalog import make_game
from engines.support.errors import SettingError, quoted
from workbench.cli.positions import PositionArgument, announced
from workbench.library import queries, wording
from workbench.library.database import MY_GAMES
from workbench.library.facts import key_of
from workbench.library.importing import add_files
from workbench.library.queries import Entry, Filter
from workbench.library.store import Library
from workbench.study.loading import read_argument
from workbench.terminal.common import (
    BAD_INPUT,
    GameArgument,
    JsonOption,
    print_json,
    print_table,
    progress_bar,
    say,
    stop_on_interrupt,
)

CollectionOption = Annotated[
    str | None,
    typer.Option(
        metavar="TITLE",
        help="An arena's or a run's games, by a part of their title. Left out, your own.",
    ),
]
_PROGRESS_STEPS = 100


def add(
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE|FOLDER...", help="Studies, matches, games one to a line, or runs."
        ),
    ],
    game_spec: Annotated[
        str | None, typer.Option("--game", help="Left out, the game that each file looks like.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Add games. A bad file is named, and the rest go in."""
    game = make_game(game_spec) if game_spec else None
    shown = 0
    with stop_on_interrupt() as stop, progress_bar(_PROGRESS_STEPS) as count:

        def advance(share: float) -> None:
            nonlocal shown
            while shown < share * _PROGRESS_STEPS:
                shown += 1
                count()

        report = add_files(Library(), paths, game, stop, advance)
    for message in filter(None, [*report.failures, report.skipped_text]):
        say(message)
    if as_json:
        print_json({"added": report.added, "known": report.known, "failed": len(report.failures)})
    else:
        print(report)
    if stop.is_set():
        raise KeyboardInterrupt
    raise typer.Exit(BAD_INPUT if report.failures else 0)


def list_games(
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only those of this game.")
    ] = None,
    search: Annotated[
        str | None, typer.Option(metavar="WORDS", help="In names, titles and notes.")
    ] = None,
    collection: CollectionOption = None,
    in_bin: Annotated[bool, typer.Option("--bin", help="Those that you have deleted.")] = False,
    as_json: JsonOption = False,
) -> None:
    """List the games, the latest first."""
    library = Library()
    place = None if in_bin else _collection(library, collection)
    games = queries.listed(library, Filter(place, game or "", search=search or ""))
    entries = queries.entries(library, games)
    if as_json:
        for entry in entries:
            print_json(_record(entry))
    elif entries:
        rows = [
            [
                *(_on_one_line(_heading(e)), wording.game_title(e.facts.game)),
                *(_on_one_line(wording.result_of(e)), e.facts.moves, wording.skill_of(e)),
                wording.date_text(e.facts.date),
            ]
            for e in entries
        ]
        print_table([["Players", "Game", "Result", "Moves", "Review", "Date"], *rows])
    else:
        say("there are no such games in the library")


def explore(
    game_spec: GameArgument,
    position_text: PositionArgument = None,
    collection: CollectionOption = None,
    as_json: JsonOption = False,
) -> None:
    """Count the moves that were played from a position, with the mover's results."""
    game = make_game(game_spec)
    library = Library()
    if game.player_count == 1:
        raise SettingError(f"{game.name} has one player, and so no wins or losses to explore")
    position = game.start()
    if position_text is not None:
        position = announced(read_argument(game, position_text))
    tallies = queries.explore(library, key_of(game, position), _collection(library, collection))
    if as_json:
        for tally in tallies:
            print_json(tally._asdict())
    elif tallies:
        print_table([["Move", "Games", "Won", "Drawn", "Lost"], *tallies])
    else:
        say("no game in the library has gone on from this position")


def _collection(library: Library, wanted: str | None) -> int:
    """The newest whose title holds those words."""
    if wanted is None:
        return MY_GAMES
    known = queries.collections(library)
    for each in known:
        if wanted.casefold() in each.title.casefold():
            return each.id
    titles = "; ".join(each.title for each in known) or "none"
    raise SettingError(f"no collection's title holds {quoted(wanted)}. There are: {titles}")


def _heading(entry: Entry) -> str:
    title = wording.title_of(entry)
    file = entry.facts.title
    return title if file in ("", title) else f"{title} ({file})"


def _record(entry: Entry) -> dict[str, object]:
    facts = entry.facts
    record: dict[str, object] = {
        "id": entry.id,
        "game": facts.game,
        "title": facts.title,
        "players": [facts.first, facts.second],
        "winner": facts.result if facts.points is None else None,
        "moves": facts.moves,
        "date": wording.date_text(facts.date, "%Y-%m-%dT%H:%M:%S"),
        "reviewed": bool(facts.is_reviewed),
    }
    if facts.points is not None:
        record["points"] = facts.points
    elif facts.is_reviewed:
        name = "error_rates" if facts.is_by_equity else "accuracies"
        record[name] = [facts.first_skill, facts.second_skill]
    return record


def _on_one_line(text: str) -> str:
    """A name must not steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
