"""A match as tables, and its games as studies."""

from collections.abc import Mapping, Sequence

from agents.arena.hand_ins import Entry
from agents.arena.matches import Match
from agents.arena.referee import PlayedGame
from agents.arena.results import (
    Standing,
    faults,
    forfeits,
    mean_figures,
    solo_results,
    standings,
)
from engines.game import FIRST_PLAYER
from engines.support.spec import without_folders
from engines.support.translation import counted, tr
from workbench.study.tables import Table
from workbench.study.tree import Study


def ranking(match: Match, games: Sequence[PlayedGame]) -> list[tuple[int, Standing]]:
    """The best agent first, each with its place in the order of entry."""
    ranked = sorted(enumerate(standings(match, games)), key=lambda entry: -round(entry[1].elo, 6))
    return sorted(ranked, key=lambda entry: -entry[1].points)


def with_forfeits(match: Match, games: Sequence[PlayedGame], table: Table) -> Table:
    """A table of results with one more column, if any agent has forfeited."""
    if not (found := forfeits(games)):
        return table
    counts = {name: len(found[index]) for index, name in enumerate(match.names)}
    return [[*table[0], tr("Faults")], *([*row, counts[str(row[0])]] for row in table[1:])]


def full_table(match: Match, games: Sequence[PlayedGame], absent: Sequence[Entry]) -> Table:
    """The results for a spreadsheet, with every fault and each file that did not load."""
    headings, *rows = results_table(match, games)
    notes = dict.fromkeys(match.names, "")
    for fault in faults(games):
        name = match.names[fault.agent]
        note = f"{counted(fault.games, 'game')}: {fault.reason}"
        notes[name] = f"{notes[name]}; {note}".removeprefix("; ")
    if not (absent or any(notes.values())):
        return [headings, *rows]
    table: Table = [[*headings, tr("Faults")], *([*row, notes[str(row[0])]] for row in rows)]
    for entry in absent:
        table.append([entry.name, *[""] * (len(headings) - 1), entry.problem])
    return table


def results_table(match: Match, games: Sequence[PlayedGame]) -> Table:
    """The best agent first. A round robin also gets wins/draws/losses against each."""
    if match.game.player_count == 1:
        results = sorted(enumerate(solo_results(match, games)), key=lambda entry: -entry[1].mean)
        solo: Table = [[tr("Agent"), tr("Games"), tr("Mean"), tr("Standard error"), tr("Cut off")]]
        solo[0] += (titles := match.game.presentation.figure_titles()).values()
        for index, r in results:
            own = (round(mean_figures(games, index).get(name, 0), 3) for name in titles)
            solo.append([r.name, r.games, round(r.mean, 2), round(r.stderr, 2), r.capped, *own])
        return solo
    ranked = ranking(match, games)
    opponents = ranked if len(ranked) > 2 else []
    table: Table = [
        [tr("Agent"), tr("Won"), tr("Drawn"), tr("Lost"), tr("Score"), "Elo", "± (95%)"]
    ]
    if match.is_for_points:
        table[0][1:1] = [tr("Points a game"), tr("Standard error")]
    table[0] += [tr("vs {}", opponent.name) for _, opponent in opponents]
    for index, each in ranked:
        pairs = ["" if i == index else tr("{}W {}D {}L", *each.against[i]) for i, _ in opponents]
        figures = round(each.record.score, 3), round(each.elo), round(each.elo_margin)
        points = (
            (round(each.points, 3), round(each.points_stderr, 3)) if match.is_for_points else ()
        )
        table.append([each.name, *points, *each.record, *figures, *pairs])
    return table


def game_row(match: Match, number: int, game: PlayedGame) -> list[str | int | float]:
    result = (
        game.outcome.description if len(game.seats) > 1 or game.forfeits else game.outcome.points
    )
    players = [match.names[seat] for seat in game.seats]
    return [number, *players, result, game.plies, match.game.line_text(game.moves)]


def result_text(match: Match, game: PlayedGame) -> str:
    """It names the winning agent, where the game itself would name a colour."""
    outcome = game.outcome
    if len(game.seats) == 1 and not game.forfeits:
        return f"{outcome.points:,.10g}"
    if game.forfeits or not outcome.winner:
        return outcome.description
    name = match.names[game.seats[outcome.winner != FIRST_PLAYER]]
    if match.is_for_points:
        return tr("{} wins by {:g}", name, abs(outcome.points))
    return tr("{} wins", name)


def game_headings(match: Match) -> list[str | int | float]:
    players = (FIRST_PLAYER, -FIRST_PLAYER)[: match.game.player_count]
    return [
        tr("Game"),
        *map(match.game.presentation.player_name, players),
        tr("Result"),
        tr("Plies"),
        tr("Moves"),
    ]


def games_table(match: Match, games: Mapping[int, PlayedGame]) -> Table:
    rows = (game_row(match, number, game) for number, game in games.items())
    return [game_headings(match), *rows]


def forfeit_lines(match: Match, games: Sequence[PlayedGame]) -> list[str]:
    """Say of each agent that forfeited how often it did, and the first reason."""
    lines = []
    for agent, own in sorted(forfeits(games).items()):
        asked = [each for each in own if not each.is_withdrawn] or own
        line = tr(
            "{} forfeited {}: {}", match.names[agent], counted(len(own), "game"), asked[0].reason
        )
        lines.append(
            line
            if asked == own
            else tr("{}. It was withdrawn after {}", line, counted(len(asked), "game"))
        )
    return lines


def study_of(match: Match, game: PlayedGame) -> Study:
    study = Study.from_steps(match.game, game.steps(match.game))
    seats = zip((FIRST_PLAYER, -FIRST_PLAYER), game.seats, strict=False)
    study.players = {player: without_folders(match.names[seat]) for player, seat in seats}
    lines = []
    if game.opening_plies:
        lines.append(tr("The game began with {} random moves.", game.opening_plies))
    if game.plies > len(game.moves):
        lines.append(tr("The last {:,} of {:,} moves", len(game.moves), game.plies))
    for forfeit in game.forfeits:
        lines.append(f"{tr('{} forfeits', match.names[forfeit.agent])}: {forfeit.reason}")
    study.root.comment = "\n".join(lines)
    study.opens_at = study.root
    return study
