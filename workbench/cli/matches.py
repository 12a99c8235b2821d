"""`match`: two agents, a round robin, or one-player games."""

import secrets
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from agents.arena.hand_ins import Entry, entries_in, is_class_folder
from agents.arena.matches import MAX_GAMES, MAX_OPENING_PLIES, Match
from agents.arena.referee import PlayedGame
from agents.arena.results import mean_figures, solo_results, standings
from agents.arena.tournament import CLASS_GAMES, USUAL_GAMES, Tournament
from agents.catalog import AGENTS
from agents.users.agent import LEAST_GIGABYTES, MEMORY, MOST_GIGABYTES, OWN_FOLDER, USUAL_GIGABYTES
from engines.catalog import make_game
from engines.support.errors import FileError
from engines.support.files import user_path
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
            max=10**12,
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
    folders = {s for s in agents if s not in AGENTS and is_class_folder(user_path(s))}
    entries = [
        e
        for s in agents
        for e in (entries_in(user_path(s), game.name) if s in folders else [Entry(s, s)])
    ]
    terms = games or (CLASS_GAMES if folders else USUAL_GAMES), opening_plies, seed, max_plies
    limits = {MEMORY: memory or USUAL_GIGABYTES, OWN_FOLDER: bool(folders)}
    tournament = Tournament(
        entries,
        lambda specs: Match(game, specs, *terms, seconds, limits=limits, draws_seats=bool(folders)),
    )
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
        for record in _records(plan, played, absent):
            print_json(record | {"seed": seed, "seconds": time.perf_counter() - started})
    else:
        print_standings(plan, played, absent)
    if played and (warning := match_report.repetition_warning(played)):
        say(warning)
    if len(plan.agents) > 2 == game.player_count and plan.games % 2 and not folders:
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


def _records(
    plan: Match, played: Sequence[PlayedGame], absent: Sequence[Entry]
) -> Iterator[dict[str, Any]]:
    """One for each agent; of two agents, one alone, from the first's view."""
    faults = match_report.faults(played)
    if plan.game.player_count == 1:
        results = enumerate(solo_results(plan, played))
        records = [{"agent": r.name, **asdict(r), **mean_figures(played, i)} for i, r in results]
        nothing: dict[str, Any] = {"games": 0}
    else:
        records = list(_duel_records(plan, played))
        records = records[:1] if len(records) == 2 and not absent else records
        nothing = {"wins": 0, "draws": 0, "losses": 0, "score": 0.0, "against": {}}
    for index, record in enumerate(records):
        reasons = [each.reason for each in faults if each.agent == index and not each.is_withdrawn]
        is_withdrawn = any(each.agent == index and each.is_withdrawn for each in faults)
        yield record | {"loaded": True, "withdrawn": is_withdrawn, "faults": reasons}
    for entry in absent:
        own = {"forfeits": 0, "loaded": False, "withdrawn": False, "faults": [entry.problem]}
        yield dict.fromkeys(records[0]) | {"agent": entry.name, **nothing, **own}


def _duel_records(plan: Match, played: Sequence[PlayedGame]) -> Iterator[dict[str, Any]]:
    for standing in standings(plan, played):
        against = zip(plan.names, standing.against, strict=True)
        points = {"points": standing.points, "points_stderr": standing.points_stderr}
        yield {
            "agent": standing.name,
            **(points if plan.is_for_points else {}),
            **standing.record._asdict(),
            "score": standing.record.score,
            "elo": standing.elo,
            "elo_margin": standing.elo_margin,
            "forfeits": standing.forfeits,
            "against": {
                name: record._asdict() for name, record in against if name != standing.name
            },
        }
