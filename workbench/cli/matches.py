"""`match`: two agents, a round robin, or one-player games."""

import secrets
import time
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from agents.arena.matches import MAX_GAMES, MAX_OPENING_PLIES, MAX_PLIES, Match
from agents.arena.records import match_records
from agents.arena.results import repetition_warning
from agents.arena.tournament import (
    CLASS_GAMES,
    USUAL_GAMES,
    Tournament,
    entries_named,
    names_a_class,
)
from agents.users.agent import LEAST_GIGABYTES, MEMORY, MOST_GIGABYTES, OWN_FOLDER, USUAL_GIGABYTES
from engines.catalog import make_game
from engines.support.errors import FileError
from engines.support.outputs import Kind, check_output
from engines.support.study_file import SUFFIX
from workbench.study import match_report
from workbench.study.file import write_study
from workbench.study.tables import csv_of, write_csv
from workbench.terminal.common import (
    GameArgument,
    JsonOption,
    RayOption,
    SeedOption,
    WorkersOption,
    compile_notice,
    print_json,
    progress_bar,
    say,
    stop_on_interrupt,
)
from workbench.terminal.standings import print_standings


def match(
    game_spec: GameArgument,
    agents: Annotated[
        list[str],
        typer.Argument(metavar="AGENT...", help="Two, a round robin, or a class's folder."),
    ],
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MAX_GAMES,
            help="For each pair: games, or whole matches. Left out, 100, or 10 for a class.",
        ),
    ] = None,
    opening_plies: Annotated[
        int,
        typer.Option(min=0, max=MAX_OPENING_PLIES, help="Random moves before each pair of games."),
    ] = 0,
    max_plies: Annotated[
        int | None,
        typer.Option(
            "--max-plies",
            "--max-pieces",
            min=1,
            max=MAX_PLIES,
            help="Cut each game off after so many moves. For blocks, 100,000 unless given.",
        ),
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(help="The time for each move. Your own agents forfeit if they overrun it."),
    ] = None,
    memory: Annotated[
        float | None,
        typer.Option(
            min=LEAST_GIGABYTES,
            max=MOST_GIGABYTES,
            metavar="GB",
            help="For each of your own agents, in gigabytes. Left out, 2.",
        ),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="A folder for every game and two CSVs.")
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the results table to this file.")
    ] = None,
    seed: SeedOption = None,
    workers: WorkersOption = None,
    ray: RayOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play agents against each other. Ctrl+C reports the games that are finished."""
    seed = secrets.randbelow(10**9) if seed is None else seed
    game = make_game(game_spec)
    has_class = any(map(names_a_class, agents))
    plan_of = partial(
        Match,
        game,
        games=games or (CLASS_GAMES if has_class else USUAL_GAMES),
        opening_plies=opening_plies,
        seed=seed,
        max_plies=max_plies,
        seconds=seconds,
        limits={MEMORY: memory or USUAL_GIGABYTES, OWN_FOLDER: has_class},
        draws_seats=has_class,
    )
    entries = [entry for spec in agents for entry in entries_named(spec, game.name)]
    tournament = Tournament(entries, plan_of)
    if save:
        _prepare_folder(save)
    if csv:
        check_output(csv, Kind.TABLE, csv_of([["Agent", ""]]))
    started = time.perf_counter()
    with (
        compile_notice(),
        stop_on_interrupt() as stop,
        progress_bar(tournament.match.game_count) as count,
    ):
        played = tournament.play(stop, lambda _: count(tournament.match.game_count), workers, ray)
    plan, absent = tournament.match, tournament.absent
    if not tournament.has_begun:
        raise KeyboardInterrupt
    if as_json:
        for record in match_records(plan, played, absent, time.perf_counter() - started):
            print_json(record)
    else:
        print_standings(plan, played, absent)
    if played and (warning := repetition_warning(played)):
        say(warning)
    if len(plan.agents) > 2 == game.player_count and plan.games % 2 and not has_class:
        say("with an odd number of games, the agent that you named earlier begins once more")
    if capped := sum(game.is_capped for game in played):
        say(f"{capped:,} of the {len(played):,} games were cut off; --max-plies sets where")
    for line in match_report.forfeit_lines(plan, played):
        say(line)
    for entry in absent:
        say(f"{entry.name} did not load: {entry.problem}")
    if csv:
        write_csv(csv, match_report.full_table(plan, played, absent))
    if save:
        write_csv(save / "results.csv", match_report.full_table(plan, played, absent))
        write_csv(
            save / "games.csv", match_report.games_table(plan, dict(enumerate(played, start=1)))
        )
        for number, each in enumerate(played, start=1):
            write_study(save / f"game-{number:04d}{SUFFIX}", match_report.study_of(plan, each))
    if stop.is_set():
        raise KeyboardInterrupt


def _prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"{folder}: cannot be made a folder: {error.strerror}") from None
    for pattern in ("results.csv", "games.csv", f"game-*{SUFFIX}"):
        if taken := next(folder.glob(pattern), None):
            raise FileError(f"{taken} would be overwritten; choose another folder")
