"""Playing many games on all cores. For a seed, the games are the same on any number of cores."""

import math
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

from agents.agent import Agent, SearchSettings
from agents.catalog import make_agent
from agents.jobs.heartbeat import Interrupted, interrupt_if_set
from agents.jobs.pool import JobPool
from engines.game import FIRST_PLAYER, NOBODY, Game, Move, Outcome, Position, Step
from engines.support.errors import SettingError
from engines.support.translation import tr, translatable

MAX_GAMES = 1_000_000
MAX_OPENING_PLIES = 1_000
KEPT_PLIES, _KEPT_IN_ALL = 1_000, 2_000_000  # of games that may never end
_SHARES_A_WORKER = 4
_CUT_OFF = translatable("Cut off")
_OPENING_ATTEMPTS = 200
# What each stream of random numbers is for.
_START, _OPENING, _PLAY = range(3)


@dataclass(frozen=True)
class PlayedGame:
    seats: tuple[int, ...]  # which agents, the first player's first
    start: Position
    moves: tuple[Move, ...]
    opening_plies: int
    outcome: Outcome
    plies: int  # of a very long game, `moves` are only the last, and `start` is just before them
    is_capped: bool = False

    def steps(self, game: Game[Any, Any]) -> list[Step]:
        steps = [Step(None, self.start)]
        for move in self.moves:
            steps.append(Step(move, game.play(steps[-1].position, move)))
        return steps


@dataclass(frozen=True)
class Match:
    """Each pair of agents plays `games` games; in a one-player game, each agent does.

    Games come in pairs with one opening and the seats swapped, and every pair of agents gets the
    same openings, so that luck cancels out.
    """

    game: Game[Any, Any]
    agents: tuple[str, ...]
    games: int
    opening_plies: int = 0
    seed: int = 0
    max_plies: int | None = None  # None leaves it to the game

    def __post_init__(self) -> None:
        if len(self.agents) < self.game.player_count:
            raise SettingError(tr("a match of {} needs at least two agents", self.game.name))
        if self.opening_plies and self.game.legal_moves(self.game.start()) is None:
            raise SettingError(
                tr("{} has no list of moves to draw an opening from", self.game.name)
            )
        if not 0 < self.game_count <= MAX_GAMES:
            raise SettingError(tr("a match may have from 1 to {:,} games in all", MAX_GAMES))

    @property
    def line_ups(self) -> list[tuple[int, ...]]:
        return list(combinations(range(len(self.agents)), self.game.player_count))

    @property
    def game_count(self) -> int:
        return len(self.line_ups) * self.games

    @property
    def names(self) -> list[str]:
        """The agents, numbered where one is entered twice."""
        return [
            f"{spec} ({index + 1})" if self.agents.count(spec) > 1 else spec
            for index, spec in enumerate(self.agents)
        ]

    def play(
        self,
        stop: threading.Event | None = None,
        on_game: Callable[[PlayedGame], None] = lambda _: None,
        workers: int | None = None,
        ray: str | None = None,
    ) -> list[PlayedGame]:
        """The finished games, in order. `on_game` is called from the worker threads."""
        stop = stop or threading.Event()
        entrants = self._make_agents()
        for agent in entrants:
            agent.warm_up()
        if not (
            ray or any(a.plays_compiled or isinstance(a.settings, SearchSettings) for a in entrants)
        ):
            workers = 1  # Their time goes to Python itself, where threads only slow one another.
        schedule = [(number, pair) for number in range(self.games) for pair in self.line_ups]
        fixtures, played = list(enumerate(schedule)), dict[int, PlayedGame]()

        with closing(JobPool(workers, ray)) as pool, suppress(Interrupted):
            if pool.cluster:
                count = min(len(fixtures), _SHARES_A_WORKER * pool.cluster.workers)
                jobs = [partial(self._play_share, fixtures[first::count]) for first in range(count)]
            else:  # Threads take the next game from one list, and so finish together.
                waiting, teams = iter(fixtures), [entrants, *[None] * (pool.workers - 1)]
                share = partial(self._play_share, waiting, stop=stop, on_game=on_game)
                jobs = [partial(share, team) for team in teams[: len(fixtures)]]
            with pool.spreading(jobs, partial(interrupt_if_set, stop)) as shares:
                for games in shares():
                    played |= games
                    for game in games.values() if pool.cluster else ():
                        on_game(game)
        return [played[index] for index in sorted(played)]

    def _play_share(
        self,
        fixtures: Iterable[tuple[int, tuple[int, tuple[int, ...]]]],
        agents: Sequence[Agent] | None = None,
        stop: threading.Event | None = None,
        on_game: Callable[[PlayedGame], None] = lambda _: None,
    ) -> dict[int, PlayedGame]:
        agents, stop, played = agents or self._make_agents(), stop or threading.Event(), {}
        for index, (number, line_up) in fixtures:
            if (game := self._play_game(agents, number, line_up, stop)) is None:
                break
            played[index] = game
            on_game(game)
        return played

    def _make_agents(self) -> list[Agent]:
        agents = [make_agent(self.game, spec, self.seed) for spec in self.agents]
        for agent in agents:
            agent.workers = 1  # The games are shared out, not the searches.
        return agents

    def _rng(self, *place: int) -> np.random.Generator:
        return np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=place))

    def _play_game(
        self, agents: Sequence[Agent], number: int, line_up: tuple[int, ...], stop: threading.Event
    ) -> PlayedGame | None:
        game = self.game
        deal, is_return_game = divmod(number, game.player_count)
        seats = line_up[::-1] if is_return_game else line_up
        rng = self._rng(_PLAY, number, *line_up)
        for seat in seats:
            agents[seat].rng = rng
            agents[seat].forget()
        seed, cap = int(self._rng(_START, deal).integers(2**31)), self.max_plies or game.ply_cap
        if cap and agents[seats[0]].plays_compiled and not self.opening_plies:
            return self._play_compiled(agents[seats[0]], seats, seed, cap, stop)
        start = game.start(seed)
        moves, position = self._opening(start, deal)
        dropped, last_ply = 0, cap or math.inf
        while (outcome := game.outcome(position)) is None and dropped + len(moves) < last_ply:
            if game.ply_cap and len(moves) >= self._kept_plies:
                start, dropped = game.play(start, moves.pop(0)), dropped + 1
            mover = agents[seats[game.player(position) != FIRST_PLAYER]]
            analysis = mover.final_analysis(position, stop=stop)
            if stop.is_set():
                return None
            moves.append(analysis.candidates[0].move)
            position = game.play(position, moves[-1])
        winner = None if game.player_count == 1 else NOBODY
        result = outcome or Outcome(winner, tr(_CUT_OFF), game.points(position))
        record = tuple(moves), self.opening_plies, result, dropped + len(moves), outcome is None
        return PlayedGame(seats, start, *record)

    @property
    def _kept_plies(self) -> int:
        return max(2, min(KEPT_PLIES, _KEPT_IN_ALL // self.game_count))

    def _play_compiled(
        self, agent: Agent, seats: tuple[int, ...], seed: int, cap: int, stop: threading.Event
    ) -> PlayedGame | None:
        try:
            solo = agent.play_alone(seed, cap, self._kept_plies, partial(interrupt_if_set, stop))
        except Interrupted:
            return None
        assert solo is not None
        outcome = Outcome(None, tr(_CUT_OFF) if solo.is_capped else tr("Game over"), solo.points)
        return PlayedGame(seats, solo.start, solo.moves, 0, outcome, solo.plies, solo.is_capped)

    def _opening(self, start: Position, deal: int) -> tuple[list[Move], Position]:
        if not self.opening_plies:
            return [], start
        rng = self._rng(_OPENING, deal)
        for _ in range(_OPENING_ATTEMPTS):
            moves: list[Move] = []
            position = start
            while len(moves) < self.opening_plies and (legal := self.game.legal_moves(position)):
                moves.append(legal[int(rng.integers(len(legal)))])
                position = self.game.play(position, moves[-1])
            if self.game.outcome(position) is None:
                return moves, position
        raise SettingError(
            tr(
                "random games of {} end within {} plies; use a shorter opening",
                self.game.name,
                self.opening_plies,
            )
        )
