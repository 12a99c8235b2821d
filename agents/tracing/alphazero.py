"""Inside AlphaZero: one position on its way from self-play into the network's weights."""

import math
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any

from agents.agent import Agent
from agents.trace import Step, Trace, number, term
from engines.game import Move, Position
from engines.support.translation import counted, tr, translatable
from engines.two_player import TwoPlayerGame

if TYPE_CHECKING:
    from agents.learning.textbook.alphazero import Example

# In their order: each one's tag, and its title.
STAGES = {
    "guess": translatable("Network"),
    "search": translatable("Search"),
    "result": translatable("Result"),
    "buffer": translatable("Buffer"),
    "loss": translatable("Loss"),
    "update": translatable("Update"),
}
BUFFER, BATCH = 500, 32
_SHOWN_TERMS = 3


@dataclass
class Journey:
    """One round's game, for the picture."""

    end: Position
    examples: Sequence["Example"]  # the first is the position that is followed
    stored: int  # in the buffer, with these


class InsideTrace(Trace):
    rounds_name = translatable("Game")
    has_end = False
    pseudocode = """
        repeat for each game:
            (p, v) ← Network(s)  # guess
            π ← the search's visits in s, as shares  # search
            play on to the end; z ← the result  # result
            add each (s, π, z) to the buffer  # buffer
            loss ← (z − v)² − Σ π·ln p  # loss
            lower a batch's loss by one step  # update
    """
    game: TwoPlayerGame[Any]
    dials: Any

    def __init__(self, agent: Agent, position: Position, dials: Any) -> None:
        super().__init__(agent.game, position)
        self.dials = dials
        # torch is slow to import, so that waits until now.
        from agents.learning.textbook import alphazero
        from agents.models.torch_support import seeded

        self.sources = (alphazero,)
        self._plain = alphazero
        with seeded(agent.rng):
            self.network = alphazero.Network(self.game)
        self._rng = Random(int(agent.rng.integers(2**63)))
        self.journeys: list[Journey] = []
        self.mover = self.game.presentation.player_name(self.game.player(position))
        self.about = tr(
            "A new network plays itself from this position, and learns after each game. Values "
            "are for {}, who is to move.",
            self.mover,
        )
        self._moves = list(self.game.options(position))
        for move in self._moves:
            self.add(self.root, move)
        self.begin_here()

    def run(self) -> Iterator[Step | None]:
        plain, game, root = self._plain, self.game, self.root
        buffer = deque["Example"](maxlen=BUFFER)
        while True:
            with self.following():
                v, p = self._outputs()
            self._show({"v": v}, {"p": p}, is_afresh=True)
            text = tr(
                "The network looks at the position. It gives each move a prior p, and the "
                "position a value v."
            )
            yield self._stage("guess", text, [f"v = {number(v)}"])

            playing = plain.self_play(
                self.network, root.position, self.dials.simulations, self._rng
            )
            with self.following():
                turns = [next(playing)]
            visits, total = turns[0].visits, self.dials.simulations
            pi = {move: count / total for move, count in visits.items()}
            self._show({}, {"N": visits, "π": pi})
            most = sorted(self._moves, key=lambda move: -pi[move])[:_SHOWN_TERMS]
            text = tr(
                "The network guides {} simulations. π is each move's share of the visits N.", total
            )
            lines = [f"π({self._name(a)}) = {visits[a]} / {total} = {number(pi[a])}" for a in most]
            yield self._stage("search", text, lines)

            for turn in playing:
                turns.append(turn)
                yield None
            with self.following():
                examples = plain.examples_of(game, turns)
            followed = examples[0]
            end = game.step(turns[-1].s, turns[-1].move)
            buffer.extend(examples)
            self.journeys.append(Journey(end, examples, len(buffer)))
            self._show({"z": followed.z}, {})
            outcome = game.outcome(end)
            text = tr(
                "The game goes on. Its first two moves are drawn by π, and the others have the "
                "most visits. After {}: {}.",
                *(counted(len(turns), "move"), outcome.description if outcome else ""),
            )
            yield self._stage("result", text, [f"z = {number(followed.z)}"])

            text = tr(
                "Each position of the game joins the replay buffer, with its π and its z. The "
                "buffer now holds {}.",
                counted(len(buffer), "position"),
            )
            yield self._stage("buffer", text, [])

            with self.following():
                before = self._loss(followed)
            self._show({"loss": sum(before)}, {})
            terms = " + ".join(f"{number(pi[a])}·ln {number(p[a])}" for a in most[:2])
            lines = [
                f"(z − v)² = ({number(followed.z)} − {term(v)})² = {number(before[0])}",
                f"−Σ π·ln p = −({terms}{' + …' * (len(pi) > 2)}) = {number(before[1])}",
                f"{tr('Loss')} = {number(sum(before))}",
            ]
            text = tr("The loss measures how far v is from z, and p from π.")
            yield self._stage("loss", text, lines)

            others = [example for example in buffer if example is not followed]
            batch = [followed, *self._rng.sample(others, min(len(others), BATCH - 1))]
            with self.following():
                plain.update(self.network, batch, self.dials.rate)
            (new_v, new_p) = self._outputs()
            after = sum(self._loss(followed))
            self._show({"v′": new_v, "loss′": after}, {"p′": new_p})
            record = {
                "moves": [game.move_text(move) for move in self._moves],
                "visits": list(visits.values()),
                "z": followed.z,
                "buffer": len(buffer),
                "before": {"p": list(p.values()), "v": v, "loss": sum(before)},
                "after": {"p": list(new_p.values()), "v": new_v, "loss": after},
            }
            text = tr(
                "One update lowers the mean loss of {} from the buffer, with this one among them. "
                "The network now gives p′ and v′.",
                counted(len(batch), "position"),
            )
            lines = [
                f"v: {number(v)} → {number(new_v)}",
                f"p({self._name(most[0])}): {number(p[most[0]])} → {number(new_p[most[0]])}",
                f"{tr('Loss')}: {number(sum(before))} → {number(after)}",
            ]
            yield self._stage("update", text, lines, record)

    def _stage(self, tag: str, text: str, formula: list[str], record: Any = None) -> Step:
        return self.step(tag, tr(STAGES[tag]), text, self.root, formula, record=record)

    def _name(self, move: Move) -> str:
        return self.game.presentation.move_label(move)

    def _outputs(self) -> tuple[float, dict[Move, float]]:
        position = self.root.position
        value, priors = self.network.evaluate(position, self._moves)
        return self.game.player(position) * value + 0.0, dict(zip(self._moves, priors, strict=True))

    def _loss(self, example: "Example") -> tuple[float, float]:
        value_loss, policy_loss = self._plain.losses(self.network, [example])
        return value_loss.item(), math.fabs(policy_loss.item())

    def _show(
        self,
        own: Mapping[str, float],
        columns: Mapping[str, Mapping[Move, float]],
        is_afresh: bool = False,
    ) -> None:
        for node in (self.root, *self.root.children):
            new = {name: column[node.move] for name, column in columns.items() if node.parent}
            old = {} if is_afresh else node.label.figures
            self.label(node, {**old, **(new if node.parent else own)})
