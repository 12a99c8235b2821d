"""Questions to the library: which games, which moves, and how the user is getting on."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from workbench.library.database import MY_GAMES, Status
from workbench.library.facts import UNFINISHED, Facts, plain
from workbench.library.store import reading, writing

# The side that the user played, or 0. A game for one is theirs only if they played it.
_SIDE = (
    "(CASE WHEN person THEN person WHEN first != '' AND first IN names THEN 1 "
    "WHEN second != '' AND second IN names THEN -1 ELSE 0 END)"
)
_SKILL = f"iif({_SIDE} < 0, second_skill, first_skill)"
ORDERS = {
    "players": "coalesce(nullif(first, ''), title) COLLATE NOCASE",
    "game": "game",
    "result": f"coalesce(points, result * iif({_SIDE} < 0, -1, 1))",
    "moves": "moves",
    "skill": f"iif(is_by_equity, -{_SKILL}, {_SKILL})",
    "date": "date",
    "changed": "changed",
}
SHOWN = {
    "all": "1",
    "won": f"result * {_SIDE} > 0",
    "drawn": f"result = 0 AND points IS NULL AND {_SIDE}",
    "lost": f"result * {_SIDE} < 0",
    "unfinished": "result IS NULL",
    "reviewed": "is_reviewed",
    "unreviewed": "NOT is_reviewed",
}
_GAMES_ASKED_ABOUT, _NAMES_OFFERED, _LATEST = 2_000, 40, 200
_NOBODY = ""  # among the names, once the user has said that none is theirs


@dataclass(frozen=True)
class Filter:
    collection: int | None = MY_GAMES  # None is the bin
    game: str = ""  # its name, with any settings
    shown: str = "all"
    search: str = ""
    move: tuple[int, str] | None = None  # a position's key, and what was played there
    mistake: str = ""  # a kind that the user made

    def where(self) -> tuple[str, list[object]]:
        terms: list[tuple[object, ...]] = [("status = ?", Status.BINNED), (SHOWN[self.shown],)]
        if self.collection is not None:
            terms[0] = "status = ? AND collection = ?", Status.LISTED, self.collection
        if self.game:
            terms.append(("(game = ? OR instr(game, ?) = 1)", self.game, f"{self.game}:"))
        terms += (("instr(words, ?)", word) for word in plain(self.search).casefold().split())
        if self.move:
            found = "SELECT game FROM moves WHERE position = ? AND move = ? AND collection = ?"
            terms.append((f"id IN ({found})", *self.move, self.collection))
        if self.mistake:
            made = f"SELECT 1 FROM mistakes m WHERE m.game = id AND player = {_SIDE} AND kind = ?"
            terms.append((f"is_reviewed AND EXISTS ({made})", self.mistake))
        return " AND ".join(str(t[0]) for t in terms), [value for t in terms for value in t[1:]]


class Entry(NamedTuple):
    id: int
    side: int  # that the user played, or 0
    facts: Facts


class Collection(NamedTuple):
    id: int
    key: str
    title: str
    game: str


class Tally(NamedTuple):
    """How the games ended for the player who made the move.

    An unfinished game counts only among the `games`.
    """

    move: str
    games: int
    wins: int
    draws: int
    losses: int


class Progress(NamedTuple):
    wins: int
    draws: int
    losses: int
    latest: list[tuple[float, int | None, float | None]]  # date, result and skill, oldest first
    is_by_equity: bool
    mistakes: list[tuple[str, int]]  # the most frequent kind first


@reading
def listed(
    db: Connection, wanted: Filter, order: str = "date", descends: bool = True, most: int = -1
) -> list[int]:
    (where, values) = wanted.where()
    way = "DESC" if descends else "ASC"
    query = (
        f"SELECT id FROM games WHERE {where} ORDER BY {ORDERS[order]} {way} NULLS LAST, id {way}"
    )
    return [game for (game,) in db.execute(f"{query} LIMIT {most}", values)]


@reading
def entries(db: Connection, games: Sequence[int]) -> list[Entry]:
    """In that order, without those that have gone since."""
    found = db.execute(
        f"SELECT games.id, {_SIDE}, {', '.join(Facts._fields[:-1])} "
        "FROM json_each(?) CROSS JOIN games ON games.id = value",
        [json.dumps(games)],
    )
    return [Entry(game, side, Facts(*facts)) for game, side, *facts in found]


@reading
def explore(db: Connection, position: int, collection: int = MY_GAMES) -> list[Tally]:
    """The most frequent move first."""
    counts: dict[str, dict[int, int]] = {}
    for move, result, count in db.execute(
        "SELECT move, result, count(*) FROM moves WHERE position = ? AND collection = ? "
        "GROUP BY move, result",
        [position, collection],
    ):
        counts.setdefault(move, dict.fromkeys((1, 0, -1, UNFINISHED), 0))[result] = count
    tallies = (Tally(move, sum(n.values()), n[1], n[0], n[-1]) for move, n in counts.items())
    return sorted(tallies, key=lambda each: -each.games)


@reading
def collections(db: Connection) -> list[Collection]:
    """The collections that hold a game, the newest first."""
    held = "SELECT 1 FROM games WHERE status = ? AND collection = collections.id"
    query = f"SELECT * FROM collections WHERE EXISTS ({held}) ORDER BY id DESC"
    return [Collection(*row) for row in db.execute(query, [Status.LISTED])]


@reading
def titles_in(db: Connection, collection: int) -> set[str]:
    query = "SELECT title FROM games WHERE status IN (0, 1) AND collection = ?"
    return {title for (title,) in db.execute(query, [collection])}


@reading
def game_names(db: Connection) -> set[str]:
    found = db.execute("SELECT DISTINCT game FROM games WHERE status != ?", [Status.DRAFT])
    return {spec.partition(":")[0] for (spec,) in found}


@reading
def own_names(db: Connection) -> set[str] | None:
    """None until the user has said."""
    names = {name for (name,) in db.execute("SELECT name FROM names")}
    return names - {_NOBODY} if names else None


@writing
def set_own_names(db: Connection, names: Sequence[str]) -> None:
    db.execute("DELETE FROM names")
    db.executemany("REPLACE INTO names VALUES (?)", ([plain(n)] for n in (*names, _NOBODY)))


@reading
def likely_names(db: Connection) -> list[str]:
    """The players of the latest games that were not played here, the most frequent first."""
    found = db.execute(
        "WITH latest AS (SELECT first, second FROM games "
        "WHERE status = ? AND collection = ? AND NOT person AND title != '' "
        "ORDER BY changed DESC LIMIT ?) "
        "SELECT name FROM (SELECT first name FROM latest UNION ALL SELECT second FROM latest) "
        "WHERE name != '' GROUP BY name ORDER BY count(*) DESC, name LIMIT ?",
        [Status.LISTED, MY_GAMES, _GAMES_ASKED_ABOUT, _NAMES_OFFERED],
    )
    return [name for (name,) in found]


@reading
def latest_game(db: Connection) -> str:
    """The name of the game that the user played last."""
    where, values = Filter().where()
    query = f"SELECT game FROM games WHERE {where} AND {_SIDE} ORDER BY date DESC LIMIT 1"
    return next((spec.partition(":")[0] for (spec,) in db.execute(query, values)), "")


@reading
def progress(db: Connection, game: str) -> Progress:
    """The totals are of all the user's games, and the rest is of the latest."""
    where, values = Filter(game=game).where()
    own = f"FROM games WHERE {where} AND {_SIDE}"
    result = f"iif(points IS NULL, result * {_SIDE}, NULL)"
    totals = f"total({result} > 0), total(result = 0 AND points IS NULL), total({result} < 0)"
    wins, draws, losses = db.execute(f"SELECT {totals} {own}", values).fetchone()
    latest = db.execute(
        f"SELECT date, {result}, iif(is_reviewed, {_SKILL}, NULL), is_by_equity {own} "
        f"AND (result IS NOT NULL OR is_reviewed) ORDER BY date DESC, id DESC LIMIT {_LATEST}",
        values,
    ).fetchall()
    mistakes = db.execute(
        f"SELECT kind, sum(count) FROM (SELECT id, {_SIDE} side {own} AND is_reviewed "
        f"ORDER BY date DESC, id DESC LIMIT {_LATEST}) "
        "CROSS JOIN mistakes ON game = id AND player = side GROUP BY kind ORDER BY 2 DESC, kind",
        values,
    ).fetchall()
    return Progress(
        wins=int(wins),
        draws=int(draws),
        losses=int(losses),
        latest=[row[:3] for row in reversed(latest)],
        is_by_equity=any(row[3] for row in latest),
        mistakes=mistakes,
    )
