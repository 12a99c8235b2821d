"""`match`: two agents, a round robin, or one-player games."""

import secrets
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer

from agents.arena.matches import MAX_GAMES, MAX_OPENING_PLIES, Match, PlayedGame
from agents.arena.results import mean_figures, solo_results, standings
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
    print_table,
    progress_bar,
    say,
    stop_on_interrupt,
)

_BAR_WIDTH = 40


def match(
    game_spec: GameArgument,
    agents: Annotated[list[str], typer.Argument(metavar="AGENT...", help="Two, or a round robin.")],
    games: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, help="For each pair: games, or whole matches.")
    ] = 100,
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
    plan = Match(
        make_game(game_spec), tuple(agents), games, opening_plies, seed, max_plies, seconds
    )
    if save:
        _prepare_folder(save)
    if csv:
        check_output(csv, Kind.TABLE, csv_of([["Agent", ""]]))
    started = time.perf_counter()
    with compile_notice(), stop_on_interrupt() as stop, progress_bar(plan.game_count) as count:
        played = plan.play(stop, lambda _: count(), workers, ray)
    if as_json:
        for record in _records(plan, played):
            print_json(record | {"seed": seed, "seconds": time.perf_counter() - started})
    else:
        _print_results(plan, played)
    if played and (warning := match_report.repetition_warning(played)):
        say(warning)
    if capped := sum(game.is_capped for game in played):
        say(f"{capped:,} of the {len(played):,} games were cut off; --max-plies sets where")
    for line in match_report.forfeit_lines(plan, played):
        say(line)
    if csv:
        write_csv(csv, match_report.results_table(plan, played))
    if save:
        write_csv(save / "results.csv", match_report.results_table(plan, played))
        write_csv(save / "games.csv", match_report.games_table(plan, played))
        for number, game in enumerate(played, start=1):
            write_study(save / f"game-{number:04d}{SUFFIX}", match_report.study_of(plan, game))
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


def _records(plan: Match, played: Sequence[PlayedGame]) -> Iterator[dict[str, Any]]:
    """One for each agent; of two agents, one alone, from the first's view."""
    if plan.game.player_count == 1:
        for index, result in enumerate(solo_results(plan, played)):
            yield {"agent": result.name, **asdict(result), **mean_figures(played, index)}
        return
    table = standings(plan, played)
    for standing in table[:1] if len(table) == 2 else table:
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


def _print_results(plan: Match, played: Sequence[PlayedGame]) -> None:
    print_table(match_report.results_table(plan, played))
    for result in solo_results(plan, played) if plan.game.player_count == 1 else []:
        print(f"\n{result.name}")
        for (low, high), count in zip(pairwise(result.edges), result.counts, strict=True):
            bar = "#" * round(_BAR_WIDTH * count / max(1, *result.counts))
            print(f"{low:>10,.1f} to {high:<10,.1f} {bar} {count}")
    print(f"{len(played):,} {'matches' if plan.game.plays_matches else 'games'}, seed {plan.seed}")
