"""A typed tree as a game. The position holds the whole tree, so any tree can be pasted."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engines.game import CHANCE, Outcome, Reading, Step
from engines.plain_game import PythonGame, PythonPresentation
from engines.support.errors import at_place
from engines.support.text import Line, drop_title, position_lines
from engines.support.translation import tr
from engines.textbook.trees import MAX_DEPTH, Path, Tree, names_in, read_tree, tree_text

# Figure 5.2 of Russell and Norvig's third edition.
_START = read_tree("[[3,12,8],[2,4,6],[14,5,2]]")[0]
_ASSIGNMENT = re.compile(r"^\w+\s*=\s*")  # as in a program: tree = [...]


class TreePosition(NamedTuple):
    tree: Tree
    path: Path = ()

    @property
    def node(self) -> Tree:
        return self.tree.at(self.path)


class TreePresentation(PythonPresentation):
    def player_name(self, player: int) -> str:
        return tr("Chance") if player == CHANCE else "Max" if player > 0 else "Min"


class TreeGame(PythonGame):
    name = "tree"
    title = "Game tree"
    description = (
        "A tree that you type, such as [[3,12,8],[2,4,6],[14,5,2]]. Max wants a high number, and "
        "Min a low one."
    )
    notation_symbols = "[]0123456789:.AB"
    presentation_type = TreePresentation
    player_count = 2
    # Another tree may be pasted at any time, so these cannot be found by trying the first.
    has_chance, is_win_loss, scale = True, False, 1.0
    has_features = is_small = True

    def start(self, seed: int = 0) -> TreePosition:
        return TreePosition(_START)

    def player(self, position: TreePosition) -> int:
        return position.node.player

    def options(self, position: TreePosition) -> Sequence[str]:
        moves = names_in(position.tree).moves
        count = len(position.node.children)
        return [moves[(*position.path, index)] for index in range(count)]

    def chances(self, position: TreePosition) -> Sequence[float]:
        return position.node.chances

    def step(self, position: TreePosition, move: str) -> TreePosition:
        return TreePosition(position.tree, (*position.path, self.options(position).index(move)))

    def result(self, position: TreePosition) -> float | None:
        node = position.node
        return None if node.children else self.noted(node.value)

    def outcome(self, position: TreePosition) -> Outcome | None:
        if (result := self.result(position)) is None:
            return None
        return Outcome((result > 0) - (result < 0), tr("The result is {:g}", result), result)

    def own_colours(self) -> tuple[str, str]:
        return "#3fbf93", "#e69f00"

    def features(self, position: TreePosition) -> Sequence[float]:
        """The moves that were made, each by its number."""
        return [index + 1 for index in position.path] + [0] * (MAX_DEPTH - len(position.path))

    def move_text(self, move: str) -> str:
        return move

    def text(self, position: TreePosition) -> str:
        path = position.path
        moves = names_in(position.tree).moves
        played = (moves[path[: count + 1]] for count in range(len(path)))
        return " ".join([tree_text(position.tree), *played])

    def is_title(self, line: Line) -> bool:
        is_word = re.search(r"[^\W\d]{2}", line.text) and line.text.lower() not in ("max", "min")
        return bool(is_word) and not re.search(r"[\[({]\s*(?:[\[({\d.+-]|$)", line.text)

    def read(self, text: str) -> Reading:
        """A tree and then any moves. Moves alone are made in the first tree."""
        lines, notes = drop_title(position_lines(text), self.is_title)
        text = _ASSIGNMENT.sub("", " ".join(line.text for line in lines))
        is_moves = re.fullmatch(r"(?:[a-zA-Z]{1,2}\d+\b[\s,;]*)*", text)
        tree, words = (_START, re.findall(r"\w+", text)) if is_moves else read_tree(text)
        steps = [Step(None, position := TreePosition(tree))]
        for number, word in enumerate(words, start=1):
            with at_place(tr("move {}", number)):
                move = self.parse_move(position, word)
            steps.append(Step(move, position := self.step(position, move)))
        return Reading(tuple(steps), tuple(notes))
