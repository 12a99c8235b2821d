"""A match that goes on without the files that do not load."""

import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from agents.agent import Agent
from agents.arena.entrants import Entrants
from agents.arena.hand_ins import MAX_ENTRANTS, Entry, entries_in, is_class_folder
from agents.arena.matches import Match
from agents.arena.referee import LiveGame, PlayedGame
from agents.catalog import AGENTS, split_spec
from agents.jobs.heartbeat import Interrupted, interrupt_if_set
from agents.jobs.pool import JobPool, core_count
from engines.support.errors import PlyscopeError, SettingError, UserCodeError
from engines.support.files import user_path
from engines.support.isolation.process import while_waiting
from engines.support.user_code import is_code_file

USUAL_GAMES, CLASS_GAMES = 100, 10  # for each pair


def names_a_class(spec: str) -> bool:
    """Whether it is the folder that a class handed in. An agent's name wins over a folder's."""
    return spec not in AGENTS and is_class_folder(user_path(spec))


def entries_named(spec: str, game: str) -> list[Entry]:
    """Give the one agent that the user has named, or all those in a class's folder."""
    return entries_in(user_path(spec), game) if names_a_class(spec) else [Entry(spec, spec)]


class Tournament:
    """Another thread may read its attributes while it plays."""

    def __init__(self, entries: Sequence[Entry], plan: Callable[[tuple[str, ...]], Match]) -> None:
        """`plan` gives the match of some agents."""
        if len(entries) > MAX_ENTRANTS:
            raise SettingError("a tournament may have at most {} agents", MAX_ENTRANTS)
        self.entries = list(entries)
        self._plan = plan
        self.match = self._match_of(self.entries)  # of those that have loaded, once `has_begun`
        self.has_begun = False
        self.loaded = 0
        self.live: LiveGame | None = None  # the latest to begin

    @property
    def absent(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.problem]

    def play(
        self,
        stop: threading.Event,
        on_game: Callable[[PlayedGame], None] = lambda _: None,
        workers: int | None = None,
        ray: str | None = None,
    ) -> list[PlayedGame]:
        match = self.match
        entrants = Entrants(match.game, match.seed, match.limits)
        with closing(entrants), suppress(Interrupted):
            self._load(entrants, stop, core_count() if ray else workers)
            self.has_begun = True
            watch = partial(setattr, self, "live")
            return self.match.play(stop, on_game, workers, ray, entrants, watch)
        return []

    def _load(self, entrants: Entrants, stop: threading.Event, workers: int | None) -> None:
        def load(index: int) -> Agent | None:
            entry = self.entries[index]
            try:
                with while_waiting(partial(interrupt_if_set, stop)):
                    interrupt_if_set(stop)
                    return entrants.make(entry.spec)
            except PlyscopeError as error:
                path = user_path(split_spec(entry.spec)[0])
                reason = str(error).replace(str(path.resolve()), path.name)
                self.entries[index] = entry._replace(problem=reason.replace(str(path), path.name))
                return None
            finally:
                self.loaded += 1

        sound = {index: entry for index, entry in enumerate(self.entries) if not entry.problem}
        # A slip in what was typed stops everything, and at once.
        agents = {i: entrants.make(e.spec) for i, e in sound.items() if not _is_a_file(e.spec)}
        files = [index for index in sound if index not in agents]
        self.loaded = len(self.entries) - len(files)
        with closing(JobPool(workers)) as pool:
            made = zip(files, pool.run([partial(load, index) for index in files]), strict=True)
        agents |= {index: agent for index, agent in made if agent}
        if len(agents) < self.match.game.player_count:
            name, problem = self.absent[0][1:]
            raise UserCodeError(problem if Path(name).name in problem else f"{name}: {problem}")
        for index in sorted(agents):
            entrants.add(self.entries[index].spec, agents[index])
        self.match = self._match_of([self.entries[index] for index in sorted(agents)])

    def _match_of(self, entries: Sequence[Entry]) -> Match:
        match = self._plan(tuple(entry.spec for entry in entries))
        return replace(match, titles=tuple(entry.name for entry in entries))


def _is_a_file(spec: str) -> bool:
    name = split_spec(spec)[0]
    return is_code_file(name) and user_path(name).exists()
