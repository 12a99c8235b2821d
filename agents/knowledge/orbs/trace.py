"""Beam search, depth by depth: the agent's own kernels, with a beam narrow enough to see."""

from collections.abc import Iterator

from agents.agent import Budget, Meter
from agents.jobs.pool import JobPool
from agents.knowledge.orbs import beam_kernels
from agents.knowledge.orbs.beam import Attempt, BeamAgent, Solving
from agents.knowledge.orbs.weights import SHORT
from agents.trace import WIDEST_BEAM, Step, Trace, TreeNode, lines_of, visible_width
from engines.orbs.board import OrbPosition
from engines.support.translation import counted, tr, translatable


class BeamTrace(Trace):
    rounds_name = translatable("Depth")
    shows_every_row = True
    sources = (beam_kernels,)
    pseudocode = """
        beam ← {the first board}
        repeat for each depth:
            next ← every step from the beam  # expand
            score each board with h  # expand
            drop the boards seen before  # keep
            beam ← the best of next, by h  # keep
    """

    def __init__(self, agent: BeamAgent, position: OrbPosition) -> None:
        super().__init__(agent.game, position)
        settings = agent.settings
        self._width = visible_width(settings.width)
        solving = Solving(agent.game, settings, position, JobPool(1))
        cascades = agent.game.settings.cascades
        solving.run(Attempt(SHORT[cascades], WIDEST_BEAM), Meter(Budget(), None))
        self._start = solving.ranking.best.path[0] if solving.ranking.best else solving.starts[0]
        attempt = Attempt(SHORT[cascades], self._width)
        self._enough = solving.perfect_merit()
        self._search = solving.beam(attempt, [self._start], agent.game.settings.steps)
        self.about = tr("A beam of width {}, from cell {}.", self._width, self._start)

    def name_of(self, node: TreeNode) -> str:
        return str(node.move[-1] if node.parent else self._start)

    def run(self) -> Iterator[Step]:
        beam, board = [self.root], self.root.position
        while (
            self._search.can_go_on and self._search.merit < self._enough and self._search.advance()
        ):
            children = self._search.children()
            nodes = []
            for child in children:
                path = (*(beam[child.parent].move or (self._start,)), child.cell)
                nodes.append(self.add(beam[child.parent], path, board.dragged(path)))
                self.label(nodes[-1], {"h": child.heuristic})
            self.note_lines(lines_of(beam_kernels.expand))
            text = tr(
                "Each board of the beam takes every next step: {}.", counted(len(nodes), "board")
            )
            yield self.step("expand", tr("Expand"), text, beam[0])

            kept = sorted((c.place, i) for i, c in enumerate(children) if c.place is not None)
            beam = [nodes[index] for _, index in kept]
            for node in set(nodes).difference(beam):
                self.label(node, node.label.figures, is_dropped=True)
            self.note_lines(lines_of(beam_kernels.select))
            text = tr(
                "The {} with the highest heuristic h survive. A board that the beam has held "
                "before is dropped too.",
                counted(len(beam), "board"),
            )
            record = {
                "kept": [self.game.move_text(node.move) for node in beam],
                "dropped": [self.game.move_text(n.move) for n in nodes if n.label.is_dropped],
            }
            values = ", ".join(str(node.label.figures["h"]) for node in beam[:10])
            yield self.step(
                "keep", tr("Keep"), text, (beam or nodes)[0], [f"h = {values}"], record=record
            )
