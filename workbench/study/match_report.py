"""A match as tables, as CSV, and as studies."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from agents.arena.matches import Match, PlayedGame
from agents.arena.results import solo_results, standings
from engines.files import write_atomically
from engines.game import FIRST_PLAYER
from workbench.study.tree import Study

Table: TypeAlias = list[list[str | int | float]]  # the headings come first
_FORMULA_STARTS = ("=", "+", "-", "@")


def results_table(match: Match, games: Sequence[PlayedGame]) -> Table:
    """The best agent first. A round robin also gets wins/draws/losses against each."""
    if match.game.player_count == 1:
        results = sorted(solo_results(match, games), key=lambda result: -result.mean)
        solo: Table = [["Agent", "Games", "Mean", "Standard error", "Cut off"]]
        return solo + [
            [r.name, r.games, round(r.mean, 2), round(r.stderr, 2), r.capped] for r in results
        ]
    ranked = sorted(enumerate(standings(match, games)), key=lambda entry: -entry[1].elo)
    opponents = ranked if len(ranked) > 2 else []
    table: Table = [["Agent", "Won", "Drawn", "Lost", "Score", "Elo", "± (95%)"]]
    table[0] += [f"vs {opponent.name}" for _, opponent in opponents]
    for index, each in ranked:
        pairs = ["" if i == index else "{}W {}D {}L".format(*each.against[i]) for i, _ in opponents]
        figures = round(each.record.score, 3), round(each.elo), round(each.elo_margin)
        table.append([each.name, *each.record, *figures, *pairs])
    return table


def game_row(match: Match, number: int, game: PlayedGame) -> list[str | int | float]:
    result = game.outcome.description if len(game.seats) > 1 else game.outcome.points
    players = [match.names[seat] for seat in game.seats]
    return [number, *players, result, game.plies, match.game.line_text(game.moves)]


def game_headings(match: Match) -> list[str | int | float]:
    players = (FIRST_PLAYER, -FIRST_PLAYER)[: match.game.player_count]
    return ["Game", *map(match.game.player_name, players), "Result", "Plies", "Moves"]


def games_table(match: Match, games: Sequence[PlayedGame]) -> Table:
    rows = (game_row(match, number, game) for number, game in enumerate(games, start=1))
    return [game_headings(match), *rows]


def repetition_warning(games: Sequence[PlayedGame]) -> str:
    distinct = len({(game.seats, game.start, game.moves) for game in games})
    if distinct > len(games) / 2:
        return ""
    return f"only {distinct} of the {len(games)} games differ; a longer random opening would help"


def write_csv(path: Path, table: Table) -> None:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""

    def as_text(cell: str | int | float) -> str | int | float:
        is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS)
        return f"'{cell}" if is_formula else cell

    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in table)
    write_atomically(path, text.getvalue().encode("utf-8-sig", errors="backslashreplace"))


def study_of(match: Match, game: PlayedGame) -> Study:
    study = Study.from_steps(match.game, game.steps(match.game))
    seats = zip((FIRST_PLAYER, -FIRST_PLAYER), game.seats, strict=False)
    lines = [f"{match.game.player_name(player)}: {match.names[seat]}" for player, seat in seats]
    if game.opening_plies:
        lines.append(f"Random opening plies: {game.opening_plies}")
    if game.plies > len(game.moves):
        lines.append(f"The last {len(game.moves):,} of {game.plies:,} moves")
    study.root.comment, study.opens_at = "\n".join(lines), study.root
    return study
