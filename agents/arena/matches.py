"""Playing many games on all cores. For a seed, the games are the same on any number of cores."""

import math
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from agents.agent import MAX_SECONDS, Agent, SearchSettings
from agents.catalog import make_agent, resolve_spec
from agents.jobs.heartbeat import Interrupted, interrupt_if_set
from agents.jobs.pool import JobPool
from agents.knowledge.trials import Casting
from agents.search.alphabeta.plain_agents import DepthAgent
from agents.search.mcts.plain_agents import PlainTreeAgent
from agents.user_agents import GuardedAgent, guard
from engines.game import CHANCE, FIRST_PLAYER, NOBODY, Game, Move, Outcome, Position, Step
from engines.plain_game import PythonGame
from engines.support.errors import AgentError, SettingError
from engines.support.files import named_paths
from engines.support.translation import tr, translatable

MAX_GAMES = 1_000_000
MAX_OPENING_PLIES = 1_000
KEPT_PLIES, _KEPT_IN_ALL = 1_000, 2_000_000  # of games that may never end
_SHARES_A_WORKER = 4
_CUT_OFF = translatable("Cut off")
_OPENING_ATTEMPTS = 200
MOVE_SECONDS = 10  # for an agent from a file, unless it or the match has other seconds
_LONGEST_PLAIN_GAME = {1: 100_000, 2: 10_000}  # in plies, by the number of players
# What each stream of random numbers is for.
_START, _OPENING, _PLAY, _LUCK = range(4)


class Forfeit(NamedTuple):
    agent: int
    reason: str


@dataclass(frozen=True)
class PlayedGame:
    seats: tuple[int, ...]  # which agents, the first player's first
    start: Position
    moves: tuple[Move, ...]
    opening_plies: int
    outcome: Outcome
    plies: int  # of a very long game, `moves` are only the last, and `start` is just before them
    is_capped: bool = False
    forfeit: Forfeit | None = None
    deal: int = 0  # Games of one deal have the same opening and the same dice.
    figures: Mapping[str, float] = field(default_factory=dict)  # that its players compare
    later_starts: tuple[Position, ...] = ()  # of the further games, where this is a whole match

    def steps(self, game: Game[Any, Any]) -> list[Step]:
        steps, starts = [Step(None, self.start)], iter(self.later_starts)
        for move in self.moves:
            if self.later_starts and game.outcome(steps[-1].position):
                steps.append(Step(None, next(starts)))
            steps.append(Step(move, game.step(steps[-1].position, move)))
        return steps


def entrant(game: Game[Any, Any], spec: str, seed: int) -> Agent:
    """An agent for one of many games. One that is not ours is watched for faults."""
    agent = make_agent(game, spec, seed)
    if isinstance(agent, GuardedAgent):
        agent.time_limit = MOVE_SECONDS
    elif not agent.is_built_in:
        agent = guard(type(agent))(game, agent.settings, agent.rng)
    agent.workers = 1  # The games are shared out, not the searches.
    return agent


CASTING = Casting(entrant, resolve_spec)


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
        game: Any = self.game
        is_plain_duel = game.player_count > 1 and isinstance(game, PythonGame)
        return is_plain_duel and not (game.is_win_loss or game.plays_matches)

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
    ) -> list[PlayedGame]:
        """The finished games, in order. `on_game` is called from the worker threads."""
        stop = stop or threading.Event()
        with named_paths() as named:
            entrants = self._make_agents()
        if is_plain := isinstance(self.game, PythonGame) and not self.game.is_compiled:
            _ = self.game.survey  # A fault in the game must not pass for an agent's.
        for agent in entrants:
            agent.warm_up()
        searches = any(a.plays_compiled or isinstance(a.settings, SearchSettings) for a in entrants)
        is_plain |= any(isinstance(a, PlainTreeAgent | DepthAgent) or a.file for a in entrants)
        if not ray and (is_plain or not searches):
            workers = 1  # Their time goes to Python itself, where threads only slow one another.
        schedule = [(number, pair) for number in range(self.games) for pair in self.line_ups]
        fixtures, played = list(enumerate(schedule)), dict[int, PlayedGame]()

        def take(_: int, games: dict[int, PlayedGame]) -> None:
            played.update(games)
            for game in games.values() if ray else ():
                on_game(game)

        with closing(JobPool(workers, ray)) as pool, named_paths(named), suppress(Interrupted):
            if pool.cluster:
                count = min(len(fixtures), _SHARES_A_WORKER * pool.cluster.workers)
                jobs = [partial(self._play_share, fixtures[first::count]) for first in range(count)]
            else:  # Threads take the next game from one list, and so finish together.
                waiting, teams = iter(fixtures), [entrants, *[None] * (pool.workers - 1)]
                share = partial(self._play_share, waiting, on_game=on_game)
                jobs = [partial(share, team) for team in teams[: len(fixtures)]]
            pool.finish_each(jobs, stop, take)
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
        return [entrant(self.game, spec, self.seed) for spec in self.agents]

    def _rng(self, *place: int) -> np.random.Generator:
        return np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=place))

    def _play_game(
        self, agents: Sequence[Agent], number: int, line_up: tuple[int, ...], stop: threading.Event
    ) -> PlayedGame | None:
        game: Any = self.game
        deal, is_return_game = divmod(number, game.player_count)
        seats = line_up[::-1] if is_return_game else line_up
        rng = self._rng(_PLAY, number, *line_up)
        for seat in seats:
            agents[seat].rng = rng
            agents[seat].forget()
        seed, cap = int(self._rng(_START, deal).integers(2**31)), self.max_plies or game.ply_cap
        if cap and agents[seats[0]].plays_compiled and not self.opening_plies:
            return self._play_compiled(agents[seats[0]], seats, seed, cap, stop)
        if not cap and isinstance(game, PythonGame):  # Two agents may go round in circles.
            cap = _LONGEST_PLAIN_GAME[game.player_count] * (10 if game.plays_matches else 1)
        start, luck, later_starts = game.start(seed), None, list[Position]()
        moves, position = self._opening(start, deal)
        dropped, last_ply, forfeit = 0, cap or math.inf, None
        while (outcome := game.outcome(position)) is None and dropped + len(moves) < last_ply:
            if game.ply_cap and len(moves) >= self._kept_plies:
                start, dropped = game.play(start, moves.pop(0)), dropped + 1
            if (player := game.player(position)) == CHANCE:
                luck = luck or self._rng(_LUCK, deal)
                moves.append(game.draw(position, luck.random()))
            else:
                seat = seats[player != FIRST_PLAYER]
                budget = (
                    replace(agents[seat].budget, seconds=self.seconds) if self.seconds else None
                )
                try:
                    analysis = agents[seat].final_analysis(position, budget, stop, to_play=True)
                except AgentError as error:
                    forfeit = Forfeit(seat, str(error))
                    outcome = self._ended(tr("{} forfeits", self.names[seat]), -player, position)
                    break
                if stop.is_set():
                    return None
                moves.append(analysis.candidates[0].move)
            position = game.step(position, moves[-1])
            if game.plays_matches and game.next_game(position):
                # Each game has dice of its own, so that both matches of a pair meet the same.
                luck = self._rng(_LUCK, deal, len(later_starts))
                later_starts.append(position := game.next_game(position, int(luck.integers(2**31))))
        result = outcome or self._ended(tr(_CUT_OFF), NOBODY, position)
        record = tuple(moves), self.opening_plies, result, dropped + len(moves), outcome is None
        figures = game.presentation.figures(position)
        return PlayedGame(seats, start, *record, forfeit, deal, figures, tuple(later_starts))

    def _ended(self, reason: str, winner: int, position: Position) -> Outcome:
        """Of a game that was not played to its end."""
        return Outcome(
            winner if self.game.player_count > 1 else None, reason, self.game.points(position)
        )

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
        record = solo.start, solo.moves, 0, outcome, solo.plies, solo.is_capped
        return PlayedGame(seats, *record, figures=self.game.presentation.figures(solo.end))

    def _opening(self, start: Position, deal: int) -> tuple[list[Move], Position]:
        """Chance moves are made as they come, and do not count. Nobody doubles at random."""
        if not self.opening_plies:
            return [], start
        game: Any = self.game
        rng = self._rng(_OPENING, deal)
        for _ in range(_OPENING_ATTEMPTS):
            moves: list[Move] = []
            position, left = start, self.opening_plies
            while left and (legal := game.legal_moves(position)):
                if game.is_chance(position):
                    moves.append(game.draw(position, rng.random()))
                elif game.presentation.is_prelude(position, legal[0]):
                    moves.append(legal[0])
                else:
                    moves.append(legal[int(rng.integers(len(legal)))])
                    left -= 1
                position = game.play(position, moves[-1])
            if game.outcome(position) is None:
                return moves, position
        raise SettingError(
            "random games of {} end within {} plies; use a shorter opening",
            game.name,
            self.opening_plies,
        )
