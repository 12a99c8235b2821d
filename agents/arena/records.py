"""A match's results as the objects that `match --json` prints and `agents.match` gives."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from agents.arena.hand_ins import Entry
from agents.arena.matches import Match
from agents.arena.referee import PlayedGame
from agents.arena.results import faults, mean_figures, solo_results, standings


def match_records(
    plan: Match, played: Sequence[PlayedGame], absent: Sequence[Entry], seconds: float
) -> list[dict[str, Any]]:
    """Give one record for each agent. Two agents give only one, from the first one's side."""
    if plan.game.player_count == 1:
        records = list(_solo_records(plan, played))
        nothing: dict[str, Any] = {"games": 0}
    else:
        records = list(_duel_records(plan, played))
        records = records[:1] if len(records) == 2 and not absent else records
        nothing = {"wins": 0, "draws": 0, "losses": 0, "score": 0.0, "against": {}}
    all_faults = faults(played)
    for index, record in enumerate(records):
        own = [fault for fault in all_faults if fault.agent == index]
        record["loaded"] = True
        record["withdrawn"] = any(fault.is_withdrawn for fault in own)
        record["faults"] = [fault.reason for fault in own if not fault.is_withdrawn]
    for entry in absent:
        state = {"forfeits": 0, "loaded": False, "withdrawn": False, "faults": [entry.problem]}
        records.append(dict.fromkeys(records[0]) | {"agent": entry.name, **nothing, **state})
    return [record | {"seed": plan.seed, "seconds": seconds} for record in records]


def _solo_records(plan: Match, played: Sequence[PlayedGame]) -> Iterator[dict[str, Any]]:
    for index, result in enumerate(solo_results(plan, played)):
        histogram = {"counts": list(result.counts), "edges": list(result.edges)}  # JSON has lists.
        yield {"agent": result.name, **asdict(result), **histogram, **mean_figures(played, index)}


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
