"""What users' code must do, explained for a beginner. `plyscope check` runs this."""

import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from agents.agent import Agent, Budget
from agents.arena.entrants import MOVE_SECONDS
from agents.arena.matches import Match
from agents.catalog import stored_agent
from agents.models.own_files import NETWORK, OwnFile
from agents.users.host import CLASS
from agents.users.learners.checks import hidden_settings, try_learner, try_network
from engines.board.contract import board_checks
from engines.board.game import BoardGame
from engines.game import CHANCE, Game, ListableGame, Position
from engines.plain.checked import CheckedGame
from engines.plain.notation import literal
from engines.plain_game import PythonGame
from engines.support.errors import PlyscopeError, UserCodeError

_GAMES, _POSITIONS, _SECONDS = 30, 600, 3
_RANKED_POSITIONS = 20
_TINY = 0.001  # beside the largest result


class Finding(NamedTuple):
    what: str
    problem: str = ""  # empty if all is well
    is_advice: bool = False  # The problem does not stop anything from working.

    @property
    def is_fault(self) -> bool:
        return bool(self.problem) and not self.is_advice


def _tried(what: str, check: Callable[[], str | None]) -> Finding:
    """A check raises for a fault, and returns advice."""
    try:
        advice = check()
    except PlyscopeError as error:
        return Finding(what, str(error))
    return Finding(what, advice or "", bool(advice))


def check_game(game: Game[Any, Any]) -> Iterator[Finding]:
    if not isinstance(game, ListableGame):
        yield Finding("Its moves can be listed", "They cannot, so its rules were not tried.", True)
        return
    if isinstance(game, BoardGame):
        for what, check in board_checks(game):
            yield (found := _tried(what, check))
            if found.is_fault:
                return
    rules = _Rules(game)
    yield (first := _tried("Games of random moves reach an end", rules.play_games))
    if first.problem:
        return
    yield _tried("The same question always gets the same answer", rules.repeat)
    yield _tried("Every move can be played, written and read back", rules.spell_moves)
    yield _tried("Every position can be written and read back", rules.spell_positions)
    if isinstance(game, PythonGame):
        yield _tried("The results suit the number of players", rules.judge_results)
        yield _tried("A draw is 0", rules.judge_draws)
        yield _tried("Networks have features to look at", rules.observe)
        yield _tried("The window can show every position", rules.draw)
    if isinstance(game, CheckedGame):
        for name, near in game.misspellings().items():
            advice = f"There is no {name}, so its default applies. If {near} is that, rename it."
            yield Finding(f"{near} looks like {name}", advice, is_advice=True)


def check_learning(file: OwnFile, game: Game[Any, Any]) -> Iterator[Finding]:
    if not isinstance(game, ListableGame):
        yield Finding("It has a game to learn", f"the moves of {game.name} cannot be listed")
        return
    if NETWORK in file.defaults:
        what = "The network gives scores and values, and can learn"
        yield (network := _tried(what, partial(try_network, file, game)))
        if network.is_fault:
            return
    if file.learner:
        what = "Its loop runs"
        yield _tried(what, partial(try_learner, file, game, stored_agent))
        yield _tried("Its parameters can be set", partial(hidden_settings, file))


def network_fault(file: OwnFile, game: Game[Any, Any]) -> str:
    """It is empty if the file's network suits the game, or if the file has none."""
    finding = next(check_learning(file, game)) if NETWORK in file.defaults else None
    return finding.problem if finding and finding.is_fault else ""


def _is_draw(result: float, results: set[float]) -> bool:
    """Whether it looks meant as one: tiny, or the only result beside 1 and -1, as 0.5 may be."""
    is_lone = abs(result) < 1 and {abs(each) for each in results} == {abs(result), 1}
    return is_lone or abs(result) <= _TINY * max(map(abs, results))


class _Rules:
    def __init__(self, game: ListableGame[Any, Any]) -> None:
        self._game = game
        self._answers: dict[Position, tuple[Any, ...]] = {}
        self._ends: list[float] = []  # the results of the random games

    def _fault(self, method: str, message: str) -> PlyscopeError:
        game = self._game
        return (
            game.fault(method, message) if isinstance(game, PythonGame) else UserCodeError(message)
        )

    @property
    def _plain_game(self) -> PythonGame:
        assert isinstance(self._game, PythonGame)
        return self._game

    def _ask(self, position: Position) -> tuple[Any, ...]:
        game = self._game
        moves = tuple(game.legal_moves(position))
        after = tuple(game.play(position, move) for move in moves)
        return game.result(position), moves and game.player(position), moves, after

    def _turns(self) -> Iterator[tuple[Position, Any]]:
        return ((position, answer[2]) for position, answer in self._answers.items() if answer[2])

    def play_games(self) -> None:
        game = self._game
        rng = Random(1)
        positions = []
        for seed in range(_GAMES):
            positions.append(start := game.start(seed))
            positions += (step.position for step in game.random_moves(start, rng))
            self._ends.append(game.result(positions[-1]) or 0)
        if isinstance(game, PythonGame):
            positions += game.survey.positions
        rng.shuffle(positions)
        deadline = time.perf_counter() + _SECONDS
        for position in [game.start(), *positions[:_POSITIONS]]:
            self._answers[position] = self._ask(position)
            if time.perf_counter() > deadline:
                break

    def repeat(self) -> None:
        advice = (
            "Searches ask about old positions again, so the position must hold all that matters. "
            "Keep nothing in self, and use no random numbers: where dice are thrown, let player "
            "return CHANCE, and list the outcomes in legal_moves."
        )
        if self._game.start(1) != self._game.start(1):
            raise self._fault(
                "start", "one seed gave two start positions. Use random.Random(seed)."
            )
        for position, first in reversed(self._answers.items()):
            methods = "result", "player", "legal_moves", "play"
            for method, before, now in zip(methods, first, self._ask(position), strict=True):
                if before != now:
                    message = (
                        f"{method} gave two different answers for {literal(position)}. {advice}"
                    )
                    raise self._fault(method, message)

    def spell_moves(self) -> None:
        game = self._game
        for position, moves in self._turns():
            if len(set(moves)) < len(moves):
                advice = "List it once. For uneven dice, write chances(position)."
                raise self._fault(
                    "legal_moves", f"a move stands twice in {literal(moves)}. {advice}"
                )
            for move in moves:
                if game.parse_move(position, text := game.move_text(move)) != move:
                    message = f"two moves are both written {text!r}, and cannot be told apart."
                    raise self._fault("move_text", message)

    def spell_positions(self) -> None:
        game = self._game
        advice = "Build positions from tuples, numbers and strings, or write both text and parse."
        for position in self._answers:
            if "\n" in (text := game.text(position)):
                raise self._fault(
                    "text", "text must be one line. For a picture, write grid(position)."
                )
            try:
                is_same = game.parse(text) == position
            except PlyscopeError:
                is_same = False
            if not is_same:
                raise self._fault(
                    "parse", f"the text {text!r} is not read back as its position. {advice}"
                )

    def judge_results(self) -> str:
        game = self._game
        players = {game.player(position) for position, _ in self._turns()} - {CHANCE}
        if not players:
            raise self._fault(
                "player", "no player ever gets a move. Does result return None until the end?"
            )
        if game.player_count == 2 and -1 not in players:
            return "Player -1 never moved. If this is a game for one, set player_count = 1."
        if not isinstance(game, CheckedGame):
            return ""  # A textbook's tree may well have no number below 0.
        results = self._results()
        wins = [result for result in results if not _is_draw(result, results)]
        if game.player_count == 2 and min(wins, default=0) >= 0:
            return (
                "No random game had a result below 0. When player -1 wins, return -1; 0 is a draw. "
                "The result is always from player 1's side, whoever moved last."
            )
        if game.player_count == 2 and max(wins) <= 0:
            return (
                "Player 1 never won a whole point in a random game, so the result may be from the "
                "mover's side. It must always be from player 1's: 1 when player 1 has won, and -1 "
                "when player -1 has, whoever is to move."
            )
        return ""

    def judge_draws(self) -> str:
        results = self._results() if self._game.player_count == 2 else set()
        if odd := next((r for r in sorted(results) if r and _is_draw(r, results)), None):
            return (
                f"A game ended with the result {odd:g}, which counts as a win for player "
                f"{1 if odd > 0 else -1}. If it means a draw, return 0. While the game goes on, "
                "return None."
            )
        return ""

    def _results(self) -> set[float]:
        return {*self._plain_game.survey.results, *self._ends}

    def observe(self) -> str:
        game = self._plain_game
        for position, moves in self._turns():
            if game.has_features:
                game.features(position)
            missing = set(moves) - set(game.all_moves or moves)
            if missing and game.player(position) != CHANCE:
                raise self._fault(
                    "all_moves", f"all_moves must hold every move, and lacks {missing.pop()!r}"
                )
        return (
            ""
            if game.has_features
            else "There is no features(position), so only tables can learn this game."
        )

    def draw(self) -> None:
        game = self._plain_game
        for position, moves in self._turns():
            rows = game.grid(position)
            is_chance = game.player(position) == CHANCE
            game.estimate(position)
            for move in () if is_chance else moves:
                cell = game.cell(move)
                if cell and not (0 <= cell[0] < len(rows) and 0 <= cell[1] < len(rows[cell[0]])):
                    message = f"cell puts {move!r} at {cell}, outside the grid. Count from 0."
                    raise self._fault("cell", message)


def check_agent(agent: Agent, spec: str) -> Iterator[Finding]:
    game = agent.game

    budget = Budget(agent.budget.simulations, agent.budget.seconds or MOVE_SECONDS)

    def choose() -> None:
        start = game.start()
        if isinstance(game, ListableGame):
            start = game.settle(start, Random(0))
        agent.final_analysis(start, budget)

    def rank() -> str:
        assert isinstance(game, ListableGame)
        deadline = time.perf_counter() + _SECONDS
        for _, position in islice(game.random_moves(game.start(), Random(0)), _RANKED_POSITIONS):
            found = (
                ()
                if game.is_chance(position)
                else agent.final_analysis(position, budget).candidates
            )
            scores = [each.score.value for each in found if each.score and each.visits is None]
            if scores and scores[0] < max(scores):
                return (
                    "The first candidate is played, but another has a higher score in "
                    f"{game.text(position)}. Sort the candidates, with the best first."
                )
            if time.perf_counter() > deadline:
                break
        return ""

    yield (first := _tried(f"It chooses a legal move in {game.title}", choose))
    if not first.problem:
        yield _tried("It plays whole games, with no error and in time", partial(_play, game, spec))
        if getattr(agent, "kind", "") == CLASS and isinstance(game, ListableGame):
            yield _tried("Its best move comes first", rank)


def _play(game: Game[Any, Any], spec: str) -> None:
    match = Match(game, (spec, "random")[: game.player_count], 4, max_plies=200)
    stop = threading.Event()
    for played in match.play(stop, lambda played: stop.set() if played.forfeits else None, 1):
        if played.forfeits:
            raise UserCodeError(played.forfeits[0].reason)
