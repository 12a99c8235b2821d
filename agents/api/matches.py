"""`match`, which gives what `plyscope match --json` prints."""

import logging
import os
import threading
import time
from collections.abc import Iterable
from functools import partial
from typing import Any

from agents.agent import MAX_SECONDS, Agent
from agents.api.arguments import (
    GameLike,
    Name,
    game_of,
    positive_number,
    seed_of,
    spec_of,
    text_of,
    whole_number,
    workers_of,
)
from agents.api.runs import TrainedRun
from agents.api.waiting import interruptibly
from agents.arena.hand_ins import Entry
from agents.arena.matches import MAX_GAMES, MAX_OPENING_PLIES, MAX_PLIES, Match
from agents.arena.records import match_records
from agents.arena.results import repetition_warning
from agents.arena.tournament import USUAL_GAMES, Tournament, entries_named, names_a_class
from agents.users.agent import OWN_FOLDER
from engines.game import Game
from engines.support.errors import SettingError, quoted


def match(
    game: GameLike,
    agents: Iterable[Name | Agent],
    games: int = USUAL_GAMES,
    seed: int | None = None,
    *,
    opening_plies: int = 0,
    max_plies: int | None = None,
    seconds: float | None = None,
    workers: int | None = None,
) -> list[dict[str, Any]]:
    """Play `games` games between each pair of agents, and give a record for each agent.

    Two agents give only one record, from the first one's side. An agent is a spec, a path, a run,
    or what `make_agent` gives. The other arguments are the options of `plyscope match`.
    """
    made = game_of(game)
    if isinstance(agents, str) or not isinstance(agents, Iterable):
        raise SettingError("agents must be a list, such as ['mcts', 'random']")
    given = list(agents)
    entries = [entry for agent in given for entry in _entries(agent, made)]
    has_class = any(isinstance(a, str | os.PathLike) and names_a_class(os.fspath(a)) for a in given)
    plan_of = partial(
        Match,
        made,
        games=whole_number("games", games, 1, MAX_GAMES),
        opening_plies=whole_number("opening_plies", opening_plies, 0, MAX_OPENING_PLIES),
        seed=seed_of(seed),
        max_plies=None if max_plies is None else whole_number("max_plies", max_plies, 1, MAX_PLIES),
        seconds=None if seconds is None else positive_number("seconds", seconds, MAX_SECONDS),
        limits={OWN_FOLDER: has_class},
        draws_seats=has_class,
    )
    tournament = Tournament(entries, plan_of)
    stop = threading.Event()
    started = time.perf_counter()
    played = interruptibly(partial(tournament.play, stop, workers=workers_of(workers)), stop)
    if warning := repetition_warning(played):
        logging.getLogger("plyscope").warning("plyscope: %s", warning)
    return match_records(tournament.match, played, tournament.absent, time.perf_counter() - started)


def _entries(agent: Name | Agent, game: Game[Any, Any]) -> list[Entry]:
    if isinstance(agent, TrainedRun):
        return [Entry(str(agent.folder), agent.name)]
    if isinstance(agent, Agent):
        spec = spec_of(agent, game)
        return [Entry(spec, spec)]
    if isinstance(agent, str | os.PathLike):
        return entries_named(text_of("agent", agent), game.name)
    raise SettingError(
        "an agent is a name, a path, a run or what make_agent gives, not {}. Save your own code "
        "in a .py file, and name that",
        quoted(agent),
    )
