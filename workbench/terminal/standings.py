"""A match's results, in tables that fit the terminal."""

import shutil
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from rich.cells import cell_len, set_cell_size

from agents.arena.class_folder import short_name
from agents.arena.hand_ins import Entry
from agents.arena.matches import Match
from agents.arena.referee import PlayedGame
from agents.arena.results import solo_results
from engines.support.user_code import is_code_file
from workbench.study import match_report
from workbench.study.tables import Table
from workbench.terminal.common import table_lines

_BAR_WIDTH = 40
_LEAST_NAME, _CROSS_NAME = 12, 16
_MOST_HISTOGRAMS = 4
_SHORT_HEADINGS = {"Points a game": "Points", "Standard error": "±", "± (95%)": "±"}


def print_standings(match: Match, played: Sequence[PlayedGame], absent: Sequence[Entry]) -> None:
    width = shutil.get_terminal_size().columns
    table = match_report.results_table(match, played)
    is_solo = match.game.player_count == 1
    if not is_solo:
        table = [[f"{c:.3f}" if isinstance(c, float) else c for c in row] for row in table]
    fits_whole = _width(match_report.with_forfeits(match, played, table)) <= width
    opponents = 0 if is_solo or fits_whole or len(match.agents) < 3 else len(match.agents)
    table = match_report.with_forfeits(
        match, played, [row[: len(row) - opponents] for row in table]
    )
    if not fits_whole:
        table[0] = [_SHORT_HEADINGS.get(str(heading), heading) for heading in table[0]]
        names = _short(match.names)
        for place, row in enumerate(table[1:], start=1):
            row[0] = (f"{place:>2} " if opponents else "") + names[str(row[0])]
        room = max(_LEAST_NAME, width - _width([["", *row[1:]] for row in table]))
        table = [[_cut(str(name), room), *rest] for name, *rest in table]
    print(*table_lines(table), sep="\n")
    for entry in absent:
        print(_cut(f"Did not load: {entry.name}", width))
    if opponents:
        _print_cross_table(match, played, [str(row[0]) for row in table[1:]], width)
    for result in (
        solo_results(match, played) if is_solo and len(match.agents) <= _MOST_HISTOGRAMS else []
    ):
        print(f"\n{result.name}")
        for (low, high), count in zip(pairwise(result.edges), result.counts, strict=True):
            bar = "#" * round(_BAR_WIDTH * count / max(1, *result.counts))
            print(f"{low:>10,.1f} to {high:<10,.1f} {bar} {count}")
    print(
        f"{len(played):,} {'matches' if match.game.plays_matches else 'games'}, seed {match.seed}"
    )


def _print_cross_table(
    match: Match, played: Sequence[PlayedGame], names: Sequence[str], width: int
) -> None:
    """With too many agents for one block, the columns go on in the next."""
    ranked = match_report.ranking(match, played)
    print("\nEach row's score against each column's agent (10 is all wins, 0 all losses):")
    columns = [
        [place, *(round(10 * s.against[i].score) if sum(s.against[i]) else "." for _, s in ranked)]
        for place, (i, _) in enumerate(ranked, start=1)
    ]
    labels = ["", *(_cut(name, _CROSS_NAME) for name in names)]
    step = max(1, (width - _CROSS_NAME) // (1 + max(2, len(str(len(ranked))))))
    for first in range(0, len(columns), step):
        block = [[f"{cell:>2}" for cell in column] for column in columns[first : first + step]]
        print(*table_lines(list(zip(labels, *block, strict=True)), gap=1), "", sep="\n")


def _short(names: Sequence[str]) -> dict[str, str]:
    """A file loses its folder, unless two would then be alike."""
    short = [short_name(Path(name)) if is_code_file(name) else name for name in names]
    return {n: s if short.count(s) == 1 else n for n, s in zip(names, short, strict=True)}


def _cut(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1) + "~"


def _width(table: Table) -> int:
    return cell_len(table_lines(table)[0])
