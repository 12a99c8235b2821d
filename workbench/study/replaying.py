"""Carrying a study over to changed rules."""

from typing import Any

from engines.game import Game
from engines.support.errors import PlyscopeError, UserCodeError
from workbench.study.tree import Node, Study


def replayed(study: Study, current: Node, game: Game[Any, Any]) -> tuple[Study, int]:
    """The moves and comments under `game`, and how many positions it no longer allows.

    Analyses and grades are left behind, since they were of the old rules.
    """
    old_game = study.game
    twins = dict[Node, Node]()
    lost = 0
    for node in study.root.subtree():
        parent = twins.get(node.parent) if node.parent else None
        try:
            if node is study.root and node.position == old_game.start():
                twins[node] = Node(game.start())
            elif node.move is None and (parent or node is study.root):
                twins[node] = Node(game.parse(old_game.text(node.position)), None, parent)
            elif parent:
                move = (
                    game.parse_move(parent.position, old_game.move_text(node.move))
                    if node.move not in (game.legal_moves(parent.position) or ())
                    else node.move
                )
                twins[node] = Node(game.play(parent.position, move), move, parent)
        except UserCodeError:  # A typo is not a new rule, and must not cost the study its moves.
            raise
        except PlyscopeError:
            pass
        if node not in twins:
            lost += 1
            continue
        twins[node].comment = node.comment
        if parent:
            parent.children.append(twins[node])
    root = twins.get(study.root) or Node(game.start())
    shown = next((twins[node] for node in current.backward() if node in twins), root)
    # The file still holds the old analyses, so the next save asks for a name.
    changes = study.revision if study.is_unsaved else 0
    new = Study(game, root, shown, revision=changes, players=study.players)
    new.is_played = study.is_played
    return new, lost
