"""Code that was written for a course or a library. It is known by its names, without running it."""

import ast
from pathlib import Path

from engines.support.translation import tr, translatable
from engines.support.user_code import syntax_of

_TEXTBOOK = translatable("Russell and Norvig's textbook (aima-python)")
_CS50 = translatable("CS50's tic-tac-toe")
_TEXTBOOK_NAMES = translatable(
    "In Plyscope, initial is start(seed), to_move is player (1 or -1), actions is legal_moves, and "
    "result(state, move) is play. terminal_test and utility are together result(position): None "
    "until the end, and then the utility for player 1."
)
# The names that give a form away, its title, and what the methods of a game become.
_FORMS = (
    ({"initial_state", "actions", "terminal"}, _CS50, ""),
    ({"terminal_test"}, _TEXTBOOK, _TEXTBOOK_NAMES),
    ({"actions", "utility"}, _TEXTBOOK, _TEXTBOOK_NAMES),
    (
        {"getValidMoves"},
        "alpha-zero-general",
        translatable(
            "In Plyscope, getInitBoard is start(seed), getValidMoves is legal_moves (the moves "
            "themselves), and getNextState is play. The position also says who moves, for "
            "player(position). getGameEnded is result: None until the end, and then 1, 0 for a "
            "draw, or -1, for player 1."
        ),
    ),
)
_EASY_AI = translatable(
    "{}: this game is in the form of easyAI. In Plyscope, the state is a position and not self: "
    "start(seed) gives the first, possible_moves is legal_moves, make_move is play, which "
    "returns a new position, and current_player is player (1 or -1). is_over and scoring are "
    "together result(position): None until the end, and then the score for player 1. Derive the "
    "class from PlainGame; `plyscope new game FILE` writes an example."
)


def foreign_form(path: Path) -> str:
    """Names the file's form, and says how to turn it into one of ours. Empty for any other file."""
    nodes = list(ast.walk(syntax_of(path)))
    if any(_is_ours(node) for node in nodes):
        return ""
    defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    used = defined | {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    for names, title, renaming in _FORMS:
        if names <= used:
            message = tr(
                "{}: this is in the form of {}. About ten more lines make it play here; see "
                "“Code from other courses” in the manual (docs/porting.md).",
                path.name,
                tr(title),
            )
            return f"{message} {tr(renaming)}" if renaming and names <= defined else message
    return tr(_EASY_AI, path.name) if {"possible_moves", "make_move"} <= defined else ""


def _is_ours(node: ast.AST) -> bool:
    match node:
        case ast.Name("PlainGame") | ast.Attribute(_, "PlainGame") | ast.alias("Analysis"):
            return True
        case ast.FunctionDef("choose" | "evaluate", ast.arguments(args=[first, _, *_])):
            return first.arg == "game" or (node.name == "choose" and not node.col_offset)
    return False
