"""A user's search, drawn from the moves that its code makes."""

from collections.abc import Iterator, Sequence

from agents.trace import Step, Trace, TreeNode, finite, number
from agents.users.agent import UserAgent
from agents.users.recording import MOST_PLAYS
from engines.game import Position
from engines.support.translation import counted, tr, translatable

_SECONDS = 3  # for an agent that searches until it is told to stop


class OwnSearchTrace(Trace):
    rounds_name = translatable("Step")

    def __init__(self, agent: UserAgent, position: Position) -> None:
        super().__init__(agent.game, position)
        self._file = agent.source.file
        self.tried = agent.tried_moves(position, _SECONDS)
        self.about = tr(
            "These are the moves that your code tries with game.play. N counts the tries, and v "
            "is what a function of yours returned for that position."
        )
        if not self.tried.is_whole:
            self.about += " " + tr("Only its first {:,} steps are kept.", MOST_PLAYS)

    @property
    def source_files(self) -> Sequence[str]:
        return [str(self._file)]

    def run(self) -> Iterator[Step]:
        nodes = [self.root]
        children = dict[tuple[int, str], TreeNode]()
        for place, text, value, line in self.tried.plays:
            self.note_lines([line] if line else [])
            if value is not None:
                node = nodes[place]
                said = tr("Your code returns {}.", number(value))
                self.label(node, {**node.label.figures, "v": value})
                record = {"path": self.moves_to(node), "value": finite(value)}
                yield self.step("", tr("Go up"), said, node, record=record)
                continue
            if (place, text) not in children:
                move = self.game.parse_move(self.position_of(nodes[place]), text)
                nodes.append(self.add(nodes[place], move))
                children[place, text] = nodes[-1]
            figures = (node := children[place, text]).label.figures
            self.label(node, {**figures, "N": float(figures.get("N", 0)) + 1})
            moves = self.moves_to(node)
            said = tr("Try {}.", " → ".join(moves))
            yield self.step("", tr("Go down"), said, node, record={"path": moves, "value": None})
        for move in self.tried.chosen:
            node = children.get((0, text := self.game.move_text(move))) or self.add(self.root, move)
            said = tr("It chooses {}, after trying {}.", text, counted(len(nodes) - 1, "position"))
            record = {"path": [text], "value": None, "chosen": True}
            yield self.step("", tr("Choose"), said, node, record=record, is_last=True)
