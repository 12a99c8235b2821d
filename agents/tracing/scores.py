"""For an agent that has no steps of its own to show: the score that it gives each move."""

from collections.abc import Iterator

from agents.agent import Agent, Budget
from agents.trace import Step, Trace
from engines.game import Position
from engines.support.translation import tr, translatable

_SECONDS, _MOST_MOVES = 3, 200


class ScoresTrace(Trace):
    rounds_name = translatable("Move")

    def __init__(self, agent: Agent, position: Position) -> None:
        super().__init__(agent.game, position)
        budget = Budget(agent.budget.simulations, agent.budget.seconds or _SECONDS)
        self._candidates = agent.final_analysis(position, budget).candidates[:_MOST_MOVES]
        self.about = tr("This agent shows no tree. These are its scores, the best first.")

    def run(self) -> Iterator[Step]:
        for candidate in self._candidates:
            node = self.add(self.root, candidate.move)
            score = candidate.score
            figures: dict[str, float | str] = {"v": str(score or candidate.verdict or "?")}
            self.label(node, figures | ({} if candidate.prior is None else {"P": candidate.prior}))
            effects = self.game.presentation.score_parts(candidate.details)
            record = {"path": self.moves_to(node), "value": score and score.value}
            text = tr("The move {} scores {}.", self.name_of(node), figures["v"])
            if not (score or candidate.verdict):
                text = tr("The search ended before it had a score for {}.", self.name_of(node))
            yield self.step("", tr("Score"), text, node, effects, record=record)
