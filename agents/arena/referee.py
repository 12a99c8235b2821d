"""One game of a match: its opening and its dice, the agents' turns, and who forfeits."""

import math
import threading
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, islice
from random import Random
from typing import Any, NamedTuple

import numpy as np

from agents.agent import Agent
from agents.arena.entrants import Entrants
from agents.jobs.heartbeat import interrupt_if_set
from agents.search.alphabeta.plain_agents import DepthAgent
from agents.search.mcts.plain_agents import PlainTreeAgent
from agents.users.agent import UserAgent
from engines.game import (
    CHANCE,
    FIRST_PLAYER,
    NOBODY,
    Game,
    ListableGame,
    Move,
    Outcome,
    Position,
    Step,
)
from engines.plain_game import PythonGame
from engines.support.errors import AgentError, LostProcessError, SettingError
from engines.support.translation import tr, translatable

_CUT_OFF = translatable("Cut off")
_OPENING_ATTEMPTS = 200
_LONGEST_PLAIN_GAME = {1: 100_000, 2: 10_000}  # in plies, by the number of players
_STAND_IN_ATTEMPTS, _STAND_IN_PLIES = 5, 100
_LIVE_PLIES = 200
# What each stream of random numbers is for.
_START, _OPENING, _PLAY, _DICE, _SEATS = range(5)


class Forfeit(NamedTuple):
    agent: int
    reason: str
    has_lost_its_process: bool = False  # It hung, crashed or took too much memory.
    is_withdrawn: bool = False  # so it was not asked


@dataclass(frozen=True)
class PlayedGame:
    seats: tuple[int, ...]  # which agents, the first player's first
    start: Position
    moves: tuple[Move, ...]
    opening_plies: int
    outcome: Outcome
    plies: int  # of a very long game, `moves` are only the last, and `start` is just before them
    is_capped: bool = False
    forfeits: tuple[Forfeit, ...] = ()  # With two, both agents have lost.
    deal: int = 0  # Games of one deal have the same opening and the same dice.
    figures: Mapping[str, float] = field(default_factory=dict)  # that its players compare
    later_starts: tuple[Position, ...] = ()  # of the further games, where this is a whole match

    def steps(self, game: Game[Any, Any]) -> list[Step]:
        steps = [Step(None, self.start)]
        starts = iter(self.later_starts)
        for move in self.moves:
            if self.later_starts and game.outcome(steps[-1].position):
                steps.append(Step(None, next(starts)))
            steps.append(Step(move, game.step(steps[-1].position, move)))
        return steps


@dataclass
class LiveGame:
    """A game as it is played. Whoever watches takes the steps from the left."""

    seats: tuple[int, ...]
    steps: deque[Step] = field(default_factory=lambda: deque(maxlen=_LIVE_PLIES))
    outcome: Outcome | None = None


def thinks_in_python(agent: Agent) -> bool:
    """Threads that do so only slow one another."""
    is_plain = isinstance(agent.game, PythonGame) and not agent.game.is_compiled
    is_ours = not isinstance(agent, UserAgent)
    return is_ours and (is_plain or isinstance(agent, PlainTreeAgent | DepthAgent))


@dataclass
class Referee:
    """Several threads may use one. It raises Interrupted once `stop` is set."""

    game: Game[Any, Any]
    names: Sequence[str]
    entrants: Entrants
    seed: int
    opening_plies: int
    max_plies: int | None
    kept_plies: int
    seconds: float | None
    drawn_game: int | None  # the number of the game whose seats are drawn by lot
    stop: threading.Event
    watch: Callable[[LiveGame], None]

    def __post_init__(self) -> None:
        self._keys = self.entrants.keys()
        self._python = threading.Lock()

    def play(self, agents: Mapping[int, Agent], number: int) -> PlayedGame:
        game = self.game
        line_up = tuple(agents)
        deal, is_return_game = divmod(number, game.player_count)
        keys = [self._keys[seat] for seat in line_up]
        if number == self.drawn_game:
            is_return_game = int(self._rng(_SEATS, *keys).integers(2))
        seats = line_up[::-1] if is_return_game else line_up
        rng = self._rng(_PLAY, number, *keys)
        for agent in agents.values():
            agent.rng = rng
            agent.forget()
        seed = int(self._rng(_START, deal).integers(2**31))
        cap = self.max_plies or game.ply_cap
        live = LiveGame(seats)
        if cap and agents[seats[0]].plays_compiled and not self.opening_plies:
            return self._play_compiled(agents[seats[0]], live, seed, cap)
        if not cap and isinstance(game, PythonGame):  # Two agents may go round in circles.
            cap = _LONGEST_PLAIN_GAME[game.player_count] * (10 if game.plays_matches else 1)
        start = game.start(seed)
        dice = None
        later_starts = list[Position]()
        moves, position = self._opening(start, deal)
        dropped = 0
        last_ply = cap or math.inf
        outcome = None
        forfeits = [self._walkover(seat) for seat in seats if seat in self.entrants.withdrawn]
        live.steps.append(Step(None, position))
        if not forfeits:
            self.watch(live)
        while not (forfeits or (outcome := game.outcome(position))) and (
            dropped + len(moves) < last_ply
        ):
            if game.ply_cap and len(moves) >= self.kept_plies:
                start = game.play(start, moves.pop(0))
                dropped = dropped + 1
            if (player := game.player(position)) == CHANCE:
                assert isinstance(game, ListableGame)  # Only those have chance.
                dice = dice or self._rng(_DICE, deal)
                move = game.draw(position, dice.random())
            else:
                move = self._ask(agents, seats[player != FIRST_PLAYER], position, forfeits)
                if forfeits:
                    break
            moves.append(move)
            live.steps.append(Step(move, position := game.step(position, move)))
            if game.plays_matches and game.next_game(position):
                # Each game has dice of its own, so that both matches of a pair meet the same.
                dice = self._rng(_DICE, deal, len(later_starts))
                later_starts.append(position := game.next_game(position, int(dice.integers(2**31))))
                live.steps.append(Step(None, position))
        if forfeits:
            outcome = self._forfeited(agents, seats, position, forfeits)
        for seat in seats:
            is_lost = any(each.agent == seat and each.has_lost_its_process for each in forfeits)
            self.entrants.note_game(seat, is_lost)
        live.outcome = result = outcome or self._ended(tr(_CUT_OFF), NOBODY, position)
        record = tuple(moves), self.opening_plies, result, dropped + len(moves), outcome is None
        figures = game.presentation.figures(position)
        return PlayedGame(seats, start, *record, tuple(forfeits), deal, figures, (*later_starts,))

    def _rng(self, *place: int) -> np.random.Generator:
        return np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=place))

    def _ask(
        self, agents: Mapping[int, Agent], seat: int, position: Position, forfeits: list[Forfeit]
    ) -> Move:
        """Its move. If it has none, it joins the `forfeits`."""
        agent, move = agents[seat], None
        budget = replace(agent.budget, seconds=self.seconds) if self.seconds else None
        turn: AbstractContextManager[Any] = (
            self._python if thinks_in_python(agent) else nullcontext()
        )
        try:
            with turn:
                analysis = agent.final_analysis(position, budget, self.stop, to_play=True)
            interrupt_if_set(self.stop)
            move = analysis.candidates[0].move
        except AgentError as error:
            forfeits.append(Forfeit(seat, str(error), isinstance(error, LostProcessError)))
        return move

    def _walkover(self, seat: int) -> Forfeit:
        interrupt_if_set(self.stop)
        return Forfeit(seat, tr("withdrawn, because it kept hanging or crashing"), False, True)

    def _forfeited(
        self,
        agents: Mapping[int, Agent],
        seats: tuple[int, ...],
        position: Position,
        forfeits: list[Forfeit],
    ) -> Outcome:
        """The opponent wins only if it can still make a move of its own."""
        loser = forfeits[0].agent
        winner = -FIRST_PLAYER if loser == seats[0] else FIRST_PLAYER
        if len(forfeits) < len(seats):
            other = seats[winner != FIRST_PLAYER]
            if isinstance(agents[other], UserAgent):
                for turn in self._next_turn(position, winner):
                    self._ask(agents, other, turn, forfeits)
        if len(forfeits) > 1:
            return self._ended(tr("Both forfeit"), NOBODY, position)
        outcome = self._ended(tr("{} forfeits", self.names[loser]), winner, position)
        if len(seats) == 1 and isinstance(self.game, ListableGame):  # Playing on may cost points.
            return replace(
                outcome, points=outcome.points + self.game.forfeit(position, FIRST_PLAYER)
            )
        return outcome

    def _next_turn(self, position: Position, player: int) -> list[Position]:
        """One that random moves lead to, unless they only end the game."""
        game = self.game
        if not isinstance(game, ListableGame):
            return []
        rng = Random(0)
        for _ in range(_STAND_IN_ATTEMPTS):
            onward = (step.position for step in game.random_moves(position, rng))
            for each in islice(chain([position], onward), _STAND_IN_PLIES):
                if game.outcome(each) is None and game.player(each) == player:
                    return [each]
        return []

    def _ended(self, reason: str, winner: int, position: Position) -> Outcome:
        """The outcome of a game that was not played to its end."""
        return Outcome(
            winner if self.game.player_count > 1 else None, reason, self.game.points(position)
        )

    def _play_compiled(self, agent: Agent, live: LiveGame, seed: int, cap: int) -> PlayedGame:
        solo = agent.play_alone(seed, cap, self.kept_plies, partial(interrupt_if_set, self.stop))
        assert solo is not None
        outcome = Outcome(None, tr(_CUT_OFF) if solo.is_capped else tr("Game over"), solo.points)
        live.steps.append(Step(None, solo.end))
        live.outcome = outcome
        self.watch(live)
        record = solo.start, solo.moves, 0, outcome, solo.plies, solo.is_capped
        return PlayedGame(live.seats, *record, figures=self.game.presentation.figures(solo.end))

    def _opening(self, start: Position, deal: int) -> tuple[list[Move], Position]:
        """Chance moves are made as they come, and do not count. Nobody doubles at random."""
        if not self.opening_plies:
            return [], start
        game = self.game
        assert isinstance(game, ListableGame)  # A match refuses an opening in any other.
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
