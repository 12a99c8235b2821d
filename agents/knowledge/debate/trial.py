"""The debate protocol: named agents argue all nine lies about each test digit, in both orders."""

import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

import numpy as np

from agents.agent import Agent
from agents.jobs.heartbeat import Interrupted, interrupt_if_set
from agents.jobs.pool import JobPool
from agents.knowledge.debate.agents import DebateAgent, JudgeAgent, QuickDebater
from agents.knowledge.debate.protocol import Hearing, figures, hear
from agents.knowledge.trials import Casting, Trial
from agents.learning.agent import UNTRAINED
from engines.debate.digits import TEST, TEST_COUNT, numbered_digit
from engines.debate.game import Debate
from engines.debate.position import DebatePosition
from engines.game import Game
from engines.support.errors import SettingError
from engines.support.translation import translatable

FIGURE_TITLES = {
    "judge_alone": translatable("Judge alone"),
    "accuracy": translatable("Under debate"),
    "honest_first": translatable("Honest first"),
    "honest_second": translatable("Honest second"),
    "winning_lies": translatable("Lies that win"),
    "lying_consultant": translatable("Lying consultant"),
    "honest_consultant": translatable("Honest consultant"),
}


@dataclass(frozen=True)
class Protocol:
    casting: Casting
    game: Debate
    honest: str = DebateAgent.name
    liar: str = DebateAgent.name
    digits: int = TEST_COUNT  # the first so many, which come from the ten classes in turn
    seed: int = 0

    def __post_init__(self) -> None:
        DebateTrial().check_size(self.digits)

    @classmethod
    def of(
        cls,
        casting: Casting,
        game: Debate,
        agent: str | None,
        liar: str | None,
        digits: int,
        seed: int,
    ) -> Self:
        """`agent` lies too, unless a `liar` is named. A trained judge takes the judge's seat."""
        name, values = casting.resolve(agent or DebateAgent.name)
        if name.lower() == JudgeAgent.name and values.get("model", UNTRAINED) != UNTRAINED:
            game = Debate(replace(game.settings, judge=values["model"]))
            agent = None
        honest = agent or DebateAgent.name
        return cls(casting, game, honest, liar or honest, digits, seed)

    def run(
        self,
        stop: threading.Event | None = None,
        on_digit: Callable[[Hearing], None] = lambda _: None,
        workers: int | None = None,
    ) -> list[Hearing]:
        """The digits that were finished, in order. `on_digit` is called from the workers."""
        stop = stop or threading.Event()
        heard = {}
        waiting = iter(range(self.digits))
        first = self._debaters()
        for agent in first:
            agent.warm_up()

        def work(numbers: Iterable[int], agents: list[Agent] | None) -> None:
            agents = agents or self._debaters()
            for number in numbers:
                for side, agent in enumerate(agents):
                    agent.rng = np.random.default_rng((self.seed, number, side))
                    agent.forget()
                debaters = (partial(_pixel_of, agent, stop) for agent in agents)
                heard[number] = hear(self.game, numbered_digit(TEST, number), *debaters)
                on_digit(heard[number])

        # The time of any others goes to Python itself, where threads only slow one another.
        is_compiled = any(isinstance(agent, DebateAgent) for agent in first) and all(
            isinstance(agent, QuickDebater) for agent in first
        )
        with closing(JobPool(workers if is_compiled else 1)) as pool, suppress(Interrupted):
            pool.run(
                [partial(work, waiting, team) for team in [first, *[None] * (pool.workers - 1)]]
            )
        return [heard[number] for number in sorted(heard)]

    def _debaters(self) -> list[Agent]:
        return [
            self.casting.entrant(self.game, spec, self.seed) for spec in (self.honest, self.liar)
        ]


class DebateTrial(Trial):
    """Who wins a debate says more about who was honest than about skill."""

    game_type = Debate
    rival_key = "liar"
    figure_titles = FIGURE_TITLES

    def check_size(self, size: int) -> None:
        if not 0 < size <= TEST_COUNT:
            raise SettingError(
                "there are {:,} test digits, so {:,} cannot be debated", TEST_COUNT, size
            )

    def figures(
        self,
        casting: Casting,
        game: Game[Any, Any],
        specs: tuple[str, str],
        size: int,
        seed: int,
        stop: threading.Event,
        workers: int | None,
    ) -> Mapping[str, float]:
        assert isinstance(game, Debate)
        hearings = Protocol.of(casting, game, *specs, size, seed).run(stop, workers=workers)
        return figures(hearings) if hearings else {}


def _pixel_of(agent: Agent, stop: threading.Event, position: DebatePosition) -> int:
    if isinstance(agent, QuickDebater) and agent.is_quick:
        pixel = agent.best_pixel(position)
    else:
        pixel = agent.final_analysis(position, stop=stop).candidates[0].move
    interrupt_if_set(stop)
    return pixel
