"""The planner, piece by piece: its own kernels, with a beam narrow enough to see."""

from collections.abc import Iterator

from agents.jobs.pool import JobPool
from agents.knowledge.blocks.planner import beam
from agents.knowledge.blocks.planner.agent import PlannerAgent
from agents.knowledge.blocks.planner.search import PlanSearch
from agents.trace import Step, Trace, lines_of, number, visible_width
from engines.blocks.board import BlocksPosition
from engines.blocks.game import Blocks
from engines.support.translation import counted, tr, translatable


class PlannerTrace(Trace):
    game: Blocks
    rounds_name = translatable("Depth")
    shows_every_row = True
    sources = (beam,)
    pseudocode = """
        beam ← {the field}
        repeat for each known piece:
            next ← every placement in the beam  # keep
            score each field with v  # keep
            beam ← the best of next, by v  # keep
    """

    def __init__(self, agent: PlannerAgent, position: BlocksPosition) -> None:
        super().__init__(game := agent.game, position)
        width = visible_width(agent.settings.width)
        moves = game.legal_moves(position)
        view = game.view(position)
        self._well = game.well._replace(garbage=0)
        self._search = PlanSearch(game.well, view, moves, agent.weights, width, JobPool(1))
        self.about = tr("A beam {} fields wide. No garbage rises within a line.", width)

    def run(self) -> Iterator[Step]:
        parents, search = [self.root], self._search
        while parents and search.ply < search.depth:
            judged = search.advance(spares=False)
            nodes = []
            for value, place, move in (kept := search.kept()):
                after = parents[place].position.after(self._well, move, self.game.shown)
                nodes.append(self.add(parents[place], move, after))
                self.label(nodes[-1], {"v": round(value, 1)})
            for parent in parents:
                self.label(parent, parent.label.figures, is_dropped=not parent.children)
            self.note_lines(lines_of(beam.expand) + lines_of(beam.select))
            text = tr(
                "The fields of the beam allow {}. The {} with the highest score v survive.",
                counted(judged, "placement"),
                counted(len(nodes), "field"),
            )
            record = {
                "kept": [" ".join(self.moves_to(node)) for node in nodes],
                "dropped": [" ".join(self.moves_to(p)) for p in parents if not p.children],
            }
            values = ", ".join(number(round(value, 1)) for value, *_ in kept[:10])
            yield self.step(
                "keep", tr("Keep"), text, (nodes or parents)[0], [f"v = {values}"], record=record
            )
            parents = nodes
