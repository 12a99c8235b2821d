"""Playing many games on all cores. For a seed, the games are the same on any number of cores."""

import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from typing import Any

from agents.agent import MAX_SECONDS, SearchSettings
from agents.arena.entrants import Entrants, entrant
from agents.arena.referee import LiveGame, PlayedGame, Referee, thinks_in_python
from agents.arena.schedule import LineUp, Schedule, Share
from agents.catalog import resolve_spec
from agents.jobs.heartbeat import Interrupted, interrupt_if_set
from agents.jobs.pool import JobPool
from agents.knowledge.trials import Casting
from engines.game import Game
from engines.plain_game import PythonGame
from engines.support.errors import SettingError
from engines.support.files import named_paths
from engines.support.isolation.process import while_waiting
from engines.support.settings import Value

MAX_GAMES = 1_000_000
MAX_PLIES = 10**12
MAX_OPENING_PLIES = 1_000
KEPT_PLIES, _KEPT_IN_ALL = 1_000, 2_000_000  # of games that may never end
_SHARES_A_WORKER = 4
CASTING = Casting(entrant, resolve_spec)
_Played = dict[tuple[int, LineUp], PlayedGame]


@dataclass(frozen=True)
class Match:
    """Each pair of agents plays `games` games; in a one-player game, each agent does.

    Games come in pairs with one opening and the seats swapped, and every pair of agents gets the
    same openings and the same dice, so that luck cancels out.
    """

    game: Game[Any, Any]
    agents: tuple[str, ...]
    games: int
    opening_plies: int = 0
    seed: int = 0
    max_plies: int | None = None  # None leaves it to the game
    seconds: float | None = None  # for each move of every agent
    titles: tuple[str, ...] = ()  # to report the agents by, in place of their specs
    # Settings of the process of each user's agent, unless its spec has its own.
    limits: Mapping[str, Value] = field(default_factory=dict)
    # Of an odd number of games, one has no return game. Without this, the earlier agent begins it.
    draws_seats: bool = False

    def __post_init__(self) -> None:
        if len(self.agents) < self.game.player_count:
            raise SettingError("a match of {} needs at least two agents", self.game.name)
        if self.opening_plies and self.game.legal_moves(self.game.start()) is None:
            raise SettingError("{} has no list of moves to draw an opening from", self.game.name)
        if self.seconds is not None and not 0 < self.seconds <= MAX_SECONDS:
            raise SettingError(
                "the seconds for a move must be above 0 and at most {:,}", MAX_SECONDS
            )
        if not 0 < self.game_count <= MAX_GAMES:
            raise SettingError("a match may have from 1 to {:,} games in all", MAX_GAMES)

    @property
    def line_ups(self) -> list[tuple[int, ...]]:
        return list(combinations(range(len(self.agents)), self.game.player_count))

    @property
    def game_count(self) -> int:
        return len(self.line_ups) * self.games

    @property
    def is_for_points(self) -> bool:
        """Whether it is between two players, and one win can be worth more than another."""
        game = self.game
        if game.player_count == 1 or not isinstance(game, PythonGame):
            return False
        return not (game.is_win_loss or game.plays_matches)

    @property
    def names(self) -> list[str]:
        """The agents, numbered where one is entered twice."""
        names = self.titles or self.agents
        return [
            f"{name} ({index + 1})" if names.count(name) > 1 else name
            for index, name in enumerate(names)
        ]

    def play(
        self,
        stop: threading.Event | None = None,
        on_game: Callable[[PlayedGame], None] = lambda _: None,
        workers: int | None = None,
        ray: str | None = None,
        entrants: Entrants | None = None,
        watch: Callable[[LiveGame], None] = lambda _: None,
    ) -> list[PlayedGame]:
        """The finished games, in order. `on_game` and `watch` are called from the worker threads.

        `entrants` are its agents, if they have been made already.
        """
        stop = stop or threading.Event()
        played = _Played()

        def take(_: int, games: _Played) -> None:
            played.update(games)
            for game in games.values() if ray else ():
                on_game(game)

        with ExitStack() as stack, suppress(Interrupted):
            entrants = entrants or self._entrants(stack, stop)
            if isinstance(self.game, PythonGame) and not self.game.is_compiled:
                _ = self.game.survey  # A fault in the game must not pass for an agent's.
            for agent in entrants.agents:
                agent.warm_up()
            workers = workers if ray or _gains_from_threads(entrants) else 1
            pool = stack.enter_context(closing(JobPool(workers, ray)))
            stack.enter_context(named_paths(entrants.named))
            if pool.cluster:
                count = min(self.game_count, _SHARES_A_WORKER * pool.cluster.workers)
                whole: list[Share] = [(line_up, range(self.games)) for line_up in self.line_ups]
                shares = whole if entrants.has_users and len(whole) >= count else self._singles()
                jobs = [partial(self._play_there, shares[first::count]) for first in range(count)]
            else:  # Threads take the next share from one list, and so finish together.
                halt = _Either(stop)
                waiting: Iterable[Share] = (
                    Schedule(self.line_ups, self.games, len(self.agents), halt)
                    if entrants.has_users
                    else iter(self._singles())
                )
                job = partial(_play, self._referee(entrants, halt, watch), waiting, on_game)
                jobs = [job] * min(pool.workers, self.game_count)
            pool.finish_each(jobs, stop, take)
        return [played[place] for place in sorted(played)]

    def _singles(self) -> list[Share]:
        line_ups = self.line_ups
        return [(line_up, (number,)) for number in range(self.games) for line_up in line_ups]

    def _entrants(self, stack: ExitStack, stop: threading.Event) -> Entrants:
        entrants = stack.enter_context(closing(Entrants(self.game, self.seed, self.limits)))
        with while_waiting(partial(interrupt_if_set, stop)):
            for spec in self.agents:
                entrants.add(spec, entrants.make(spec))
        return entrants

    def _referee(
        self, entrants: Entrants, stop: threading.Event, watch: Callable[[LiveGame], None]
    ) -> Referee:
        kept = max(2, min(KEPT_PLIES, _KEPT_IN_ALL // self.game_count))
        terms = self.seed, self.opening_plies, self.max_plies, kept, self.seconds
        drawn = self.games - 1 if self.draws_seats and self.games % 2 else None
        return Referee(self.game, self.names, entrants, *terms, drawn, stop, watch)

    def _play_there(self, shares: Iterable[Share], stop: threading.Event) -> _Played:
        """Play these shares on a machine of a cluster, with agents of its own."""
        with ExitStack() as stack, suppress(Interrupted):
            referee = self._referee(self._entrants(stack, stop), _Either(stop), lambda _: None)
            return _play(referee, shares, lambda _: None, stop)
        return {}


class _Either(threading.Event):
    """Set by the user's flag, or by a thread that has failed, so that the others end too."""

    def __init__(self, other: threading.Event) -> None:
        super().__init__()
        self._other = other

    def is_set(self) -> bool:
        return super().is_set() or self._other.is_set()


def _gains_from_threads(entrants: Entrants) -> bool:
    agents = entrants.agents
    searches = any(a.plays_compiled or isinstance(a.settings, SearchSettings) for a in agents)
    return entrants.has_users or (searches and not any(map(thinks_in_python, agents)))


def _play(
    referee: Referee,
    shares: Iterable[Share],
    on_game: Callable[[PlayedGame], None],
    stop: threading.Event,
) -> _Played:
    """A job of the pool, which passes `stop`. The referee's own flag includes that one."""
    played = _Played()
    try:
        with while_waiting(partial(interrupt_if_set, referee.stop)):
            for line_up, numbers in shares:
                with referee.entrants.seated(line_up) as agents:
                    for number in numbers:
                        played[number, line_up] = game = referee.play(agents, number)
                        on_game(game)
    except Interrupted:
        pass
    except BaseException:
        referee.stop.set()
        raise
    return played
