"""A line of play divided into turns, which is how people count its moves."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from engines.game import CHANCE, FIRST_PLAYER, Game, Position
from engines.support.translation import tr
from workbench.study.tree import Node


class Turn(NamedTuple):
    """One decision, with the moves of chance that belong to it. A set-up position is one too."""

    number: int  # from 1 in each game; 0 for a set-up position
    player: int
    main: Node
    nodes: list[Node]
    game: int  # of a match, from 1

    @property
    def worst(self) -> Node:
        """The one whose grade stands for the turn."""
        return max(self.nodes[::-1], key=lambda node: node.grade.level if node.grade else -1)


def turns_of(game: Game[Any, Any], line: Sequence[Node], known: Sequence[Turn] = ()) -> list[Turn]:
    """`known` are the turns of another line. Those that this one begins with are used again."""
    turns = list[Turn]()
    waiting = list[Node]()
    start = 1
    for turn, following in pairwise(known):
        end = start + len(turn.nodes)
        if end >= len(line) or line[end] is not following.nodes[0] or not turn.number:
            break
        turns.append(turn)
        start = end
    number, game_number = (turns[-1].number, turns[-1].game) if turns else (0, 1)
    for index, node in enumerate(line[start:], start):
        before = line[index - 1].position
        if node.move is None:
            if begins_game(game, node):
                number, game_number = 0, game_number + 1
            turns.append(Turn(0, CHANCE, node, [node], game_number))
            continue
        player = game.player(before)
        is_prelude = game.presentation.is_prelude(before, node.move)
        if player == CHANCE and not is_prelude and turns and turns[-1].number:
            turns[-1].nodes.append(node)
            continue
        waiting.append(node)
        if not is_prelude or index + 1 == len(line) or line[index + 1].move is None:
            number += 1
            player = player or (game.player(node.position) if is_prelude else 0)
            turns.append(Turn(number, player, node, waiting, game_number))
            waiting = []
    return turns


def begins_game(game: Game[Any, Any], node: Node) -> bool:
    if node.parent is None or node.move is not None:
        return node.parent is None
    before = node.parent.position
    was_played = node.parent.move is not None or game.outcome(before) is not None
    return was_played and game.presentation.begins_game(before, node.position)


def games_of(game: Game[Any, Any], line: Sequence[Node]) -> list[Sequence[Node]]:
    """A match is one line, in which each game begins with a set-up position."""
    starts = [index for index, node in enumerate(line) if begins_game(game, node)]
    return [line[start:end] for start, end in pairwise([*starts, len(line)])]


def is_match(game: Game[Any, Any], position: Position) -> bool:
    return game.presentation.match_chance(position, FIRST_PLAYER, 0) is not None


def place_names(turns: Sequence[Turn]) -> dict[Node, str]:
    """Such as "Game 2, move 14", or only the move where there is one game."""
    has_games = bool(turns) and turns[-1].game > 1
    return {
        node: tr("Game {}, move {}", t.game, t.number) if has_games else tr("Move {}", t.number)
        for t in turns
        for node in t.nodes
    }


def caption(game: Game[Any, Any], turn: Turn) -> str:
    """Its decision, and then what chance made of it."""
    told = turn.nodes[turn.nodes.index(turn.main) :]
    shown = game.presentation
    return " → ".join(shown.move_caption(n.parent.position, n.move) for n in told if n.parent)
