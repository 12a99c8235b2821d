"""Backgammon's own agents: the network alone, with a search, and with rollouts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from agents.agent import Agent, Analysis, Candidate, Meter, Score, ScoreKind, SearchSettings
from agents.jobs.pool import JobPool
from agents.knowledge.backgammon.algorithm import BackgammonTd
from agents.knowledge.backgammon.model import BackgammonModel, Shape
from agents.knowledge.backgammon.network import RESULTS
from agents.knowledge.backgammon.rollout import Rollout
from agents.knowledge.backgammon.search import Judgement, Search
from agents.learning.agent import UNTRAINED, BestAgent, ModelSettings
from agents.learning.td.agent import TdAgent
from agents.models.store import find_model
from agents.search.equities import ROLLOUT, with_deeper, with_losses
from engines.backgammon.arrays import plays_with_boards
from engines.backgammon.board import BAR, DOUBLE, HOME, OFF, ROLL, ROLLS, Phase, roll_text
from engines.backgammon.cube import CASH, WIN
from engines.backgammon.game import Backgammon
from engines.backgammon.kernels import OTHER
from engines.backgammon.stakes import side_number
from engines.compiled import Buffer
from engines.game import Game, Move, Position
from engines.support.errors import SettingError
from engines.support.model_file import SHIPPED
from engines.support.settings import Settings, Value, setting

MOST_PLIES = 2
# For each depth: how many plays go on to it at most, and how far behind the best they may be.
_FILTERS = {1: (16, 0.24), 2: (8, 0.10)}
_ROLLED_OUT, _ROLLOUT_MARGIN = 4, 0.08
_NOT_WORTH_PLAYING = 0.005  # the equity that a winner gives up to accept a resignation
_PLIES_HELP = "Rolls to look ahead. At 0, the network judges the position after each play."


class PlySettings(SearchSettings, ModelSettings):
    plies: int = setting(MOST_PLIES, _PLIES_HELP, 0, MOST_PLIES)


class NetworkSettings(SearchSettings, ModelSettings):
    plies: int = setting(0, _PLIES_HELP, 0, MOST_PLIES)


class RolloutSettings(PlySettings):
    trials: int = setting(216, "Games for each candidate.", 2, 1_000_000)
    variance_reduction: bool = setting(True, "Take each roll's luck off the result of its game.")


def chance_details(chances: Any, payoffs: Any) -> dict[str, Value]:
    """The chances as players quote them: wins include gammons, and gammons include backgammons."""
    backgammon, gammon, win = np.cumsum(chances[:3]).tolist()
    lose_backgammon, lose_gammon, _ = np.cumsum(chances[:2:-1]).tolist()
    values = {
        "win": win,
        "gammon": gammon,
        "backgammon": backgammon,
        "lose_gammon": lose_gammon,
        "lose_backgammon": lose_backgammon,
    }
    cubeless = round(float(chances @ payoffs), 4)
    return {name: round(min(1.0, value), 4) for name, value in values.items()} | {
        "cubeless": cubeless
    }


def _details(judgement: Judgement, payoffs: Buffer) -> dict[str, Value]:
    details = chance_details(judgement.chances, payoffs)
    if cube := judgement.cube:
        no_double, taken = round(cube.no_double, 4), round(cube.taken, 4)
        details |= {"no_double": no_double, "double_take": taken, "double_pass": CASH}
        if cube.beavered is not None:
            details["double_beaver"] = round(cube.beavered, 4)
    if judgement.rolls is not None:
        rolls = zip(ROLLS, judgement.rolls.tolist(), strict=True)
        details |= {f"roll/{roll_text(dice)}": round(equity, 3) for dice, equity in rolls}
    return details


class BackgammonAgent(Agent):
    name, title = BestAgent.name, BestAgent.title
    description = "The shipped network, two plies of search, a bear-off table and Janowski's cube."
    explanation: ClassVar[Sequence[str]] = (
        "In backgammon, the network first judges the position after every play. The best few are "
        "then looked at one roll further: the mean over the other side's 21 rolls, each played as "
        "the network likes best. The best of those are looked at two rolls further. Once both "
        "sides are bearing off, a table gives the chances in place of the network.",
        "Equity is the points that the mover can expect, for each unit of the cube. It includes "
        "the worth of the cube itself, by Janowski's formulas. In a match it stands for the chance "
        "to win the match, on a scale where a plain win is +1 and a plain loss is −1.",
    )
    needs = Backgammon
    settings_type: ClassVar[type[Settings]] = PlySettings
    uses_table = True
    settings: Any
    game: Backgammon

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        super().__init__(game, settings, rng)
        self.model = self._load_model(self.settings.model)
        self._last: Analysis | None = None

    def _load_model(self, name: str) -> BackgammonModel:
        if name.lower() == UNTRAINED:
            usual = BackgammonTd.settings_from(self.game, {})
            return BackgammonModel.untrained(self.game, Shape.of(usual.values()), self.rng)
        model = find_model(self.game, BackgammonTd.name if name.lower() == SHIPPED else name)
        if not isinstance(model, BackgammonModel):
            raise SettingError(
                "{} is a model for the agent {}, not {}", name, model.algorithm, self.name
            )
        return model

    @cached_property
    def _search(self) -> Search:
        workers = self.workers if self.settings.plies == MOST_PLIES else 1
        search = Search(self.model.game, self.model.compiled, self.uses_table, JobPool(workers))
        search.load_kernels()  # before the clock runs
        return search

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        search = self._search
        search.evaluations = 0
        meter.restart()
        deepen = self._plays if position.phase is Phase.PLAYING else self._cube
        for ranked in deepen(position, moves, meter):
            if meter.snapshot_is_due():
                yield self._analysis(position, ranked, meter)
        yield self._analysis(position, ranked, meter)

    def _plays(
        self, position: Position, moves: Sequence[Move], meter: Meter
    ) -> Iterator[list[Judgement]]:
        """A round that the budget cuts short counts for the plays that it has reached."""
        search = self._search
        boards = plays_with_boards(position.sides, position.dice)
        moves = sorted(moves, key=lambda move: _work_left(boards[move]))
        yield (ranked := _best_first(search.judge(position, moves, 0)))
        for plies in range(1, self.settings.plies + 1):
            most, margin = _FILTERS[plies]
            lowest = ranked[0].equity - margin
            close = sum(j.plies == plies - 1 and j.equity >= lowest for j in ranked[:most])
            deeper: list[Judgement] = []
            for each in ranked[: max(2, close)]:
                if not meter.is_spent(search.evaluations):
                    deeper += search.judge(position, [each.move], plies)
            if len(deeper) < min(2, len(ranked)):
                return
            yield (ranked := _best_first(deeper) + ranked[len(deeper) :])

    def _cube(
        self, position: Position, moves: Sequence[Move], meter: Meter
    ) -> Iterator[list[Judgement]]:
        usual = ROLL if position.is_cube_dead else DOUBLE  # A sure win is cashed.
        moves = sorted(moves, key=lambda move: move != usual)
        for plies in range(self.settings.plies + 1):
            if plies and meter.is_spent(self._search.evaluations):
                return
            yield _best_first(self._search.judge(position, moves, plies))

    def _analysis(self, position: Position, ranked: list[Judgement], meter: Meter) -> Analysis:
        candidates = self._candidates(position, ranked)
        details = {"plies": ranked[0].plies}
        self._last = Analysis(
            position, candidates, self._search.evaluations, meter.seconds, details
        )
        return self._last

    def _candidates(self, position: Position, ranked: Sequence[Judgement]) -> tuple[Candidate, ...]:
        player, payoffs = position.mover, RESULTS
        if position.score.length:
            payoffs = self._search.stance_of(position).stakes.payoffs[side_number(player), 0]
        candidates = tuple(
            Candidate(
                j.move,
                Score(ScoreKind.EQUITY, j.equity, player),
                (j.move,),
                details=_details(j, payoffs),
                plies=j.plies,
            )
            for j in ranked
        )
        return candidates if self.game.is_chance(position) else with_losses(candidates)

    def judge_outcomes(self, position: Position) -> Sequence[Candidate]:
        """Each roll with its best play at 0 plies, for the side that rolls."""
        rolls = self._search.judge(position, self.game.legal_moves(position), 0)
        plays = self._search.favourite_plays(position)
        return [
            replace(c, line=(c.move, plays[c.move]), details={**c.details, "play": plays[c.move]})
            for c in self._candidates(position, rolls)
        ]

    def accepts(self, position: Position, end: Position) -> bool:
        """If playing on is worth no more than the offer."""
        found = self.final_analysis(position)
        best = found.candidates if found.is_chance else found.candidates[:1]
        equity = sum((each.prior or 1) * each.score.value for each in best if each.score)
        winner = 1 if end.points > 0 else -1
        times = abs(end.points) // position.cube
        payoffs = self._search.stance_of(position).stakes.payoffs[side_number(winner), 0]
        return bool(
            equity * position.mover * winner <= payoffs[WIN + 1 - times] + _NOT_WORTH_PLAYING
        )

    def branches(self, path: Sequence[Move]) -> tuple[Candidate, ...]:
        """The search keeps no tree, but it always finds the same, so a branch is worked again."""
        if self._last is None or not path:
            return self._last.candidates if self._last else ()
        found, position = self._last.candidates, self._last.position
        for move in path:
            taken = next((c for c in found if c.move == move), None)
            if taken is None:
                return ()
            plies = taken.plies or 0
            was_roll = self.game.is_chance(position)
            position = self.game.step(position, move)
            if position.points or not (plies or was_roll or position.phase is Phase.DOUBLED):
                found = ()
            else:
                found = self._branches_at(position, plies)
        return found

    def _branches_at(self, position: Position, plies: int) -> tuple[Candidate, ...]:
        game = self.game
        search = self._search
        moves = self.game.legal_moves(position)
        if game.is_chance(position):
            rolls = self._candidates(position, search.judge(position, moves, plies - 1))
            odds = zip(rolls, game.chances(position), strict=True)
            return tuple(replace(roll, prior=chance) for roll, chance in odds)
        if position.phase is not Phase.PLAYING:
            return self._candidates(position, _best_first(search.judge(position, moves, plies)))
        first, *rest = _best_first(search.judge(position, moves, 0))
        return self._candidates(position, [*search.judge(position, [first.move], plies), *rest])

    def forget(self) -> None:
        self._last = None
        if "_search" in vars(self):
            self._search.forget()


class BackgammonTdAgent(BackgammonAgent):
    name, title = TdAgent.name, BackgammonTd.title
    description = "The network alone: it takes the play whose position it likes best."
    explanation = ()
    settings_type = NetworkSettings
    uses_table = False


class RolloutAgent(BackgammonAgent):
    name = ROLLOUT
    title = "Rollout"
    description = "Plays the best few candidates to the end many times, and gives error bars."
    explanation = (
        "Each candidate is played to the end by the network, with the cube, and all of them meet "
        "the same dice. The network also says how lucky each roll was, and that luck is taken off "
        "the game's result. One such game is worth dozens of plain ones. The figure after ± is "
        "the standard error: the true value is within twice that, 19 times out of 20.",
    )
    settings_type = RolloutSettings

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        """Moves that were named are all rolled out; of all the moves, the best few."""
        *_, searched = super().search(position, moves, meter)
        chosen = searched.candidates
        if len(moves) == len(self.game.options(position)) and position.dice:
            close = sum(float(c.details["loss"]) <= _ROLLOUT_MARGIN for c in chosen[:_ROLLED_OUT])
            chosen = chosen[: max(2, close)]
        luck_share = float(self.settings.variance_reduction)
        rollout = Rollout(self._search, position, [c.move for c in chosen], luck_share)
        analysis = searched
        while rollout.trials < self.settings.trials and not meter.is_spent(
            self._search.evaluations
        ):
            rollout.add_trial(int(self.rng.integers(2**63)))
            if rollout.trials > 1:
                analysis = self._rolled_out(searched, rollout, meter)
            if meter.snapshot_is_due():
                yield analysis
        yield analysis

    def _rolled_out(self, searched: Analysis, rollout: Rollout, meter: Meter) -> Analysis:
        position = searched.position
        judged = rollout.judgements()
        errors = {judgement.move: round(error, 4) for judgement, error in judged}
        candidates = tuple(
            replace(c, visits=rollout.trials, stderr=errors[c.move])
            for c in self._candidates(position, _best_first([judgement for judgement, _ in judged]))
        )
        effort = self._search.evaluations, meter.seconds
        found = Analysis(position, candidates, *effort, trials=rollout.trials)
        return with_deeper(searched, found)


def _best_first(judgements: Sequence[Judgement]) -> list[Judgement]:
    """Where the score makes moves equal, the better one for money comes first."""
    return sorted(
        judgements, key=lambda j: (-round(j.equity, 5), -round(float(j.chances @ RESULTS), 5))
    )


def _work_left(board: Buffer) -> tuple[int, int]:
    """Breaks ties in a decided game: the pips to get home, and the checkers to bear off."""
    side = board[OTHER : OTHER + BAR + 1].tolist()
    return sum(pips * count for pips, count in enumerate(side[HOME:])), -side[OFF]
