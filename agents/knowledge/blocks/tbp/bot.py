"""One of our agents as a bot, for someone else's host."""

from dataclasses import replace

from agents.agent import Agent
from engines.blocks import tbp
from engines.blocks.board import EMPTY, BlocksPosition, trimmed
from engines.blocks.game import MAX_PREVIEW, PRESETS, Blocks
from engines.blocks.pieces import cells_of, parts_of, piece_of
from engines.blocks.placements import row_limit
from engines.support.errors import IllegalMoveError, NotationError

_MOST_SUGGESTIONS = 20


def bot_game() -> Blocks:
    """The protocol's usual rules. The bot sees as many pieces as it is told."""
    return Blocks(replace(PRESETS["Modern"], preview=MAX_PREVIEW))


class Bot:
    def __init__(self, agent: Agent) -> None:
        assert isinstance(agent.game, Blocks)
        self._agent = agent
        self._game = agent.game
        self._position: BlocksPosition | None = None  # while it is calculating

    def answer(self, message: tbp.Message) -> tbp.Message | None:
        """After a message that it cannot follow, it has no position until the next `start`."""
        kind, position = message["type"], self._position
        if kind == "rules":
            self._agent.warm_up()
            return {"type": "ready"}
        if kind == "suggest":
            return self._suggestion()
        if kind in ("start", "stop", "play", "new_piece"):
            self._position = None
        if kind == "start":
            self._agent.forget()
            self._position = tbp.read_start(message)
        elif kind == "play" and position:
            self._position = self._after(position, tbp.read_move(message.get("move")))
        elif kind == "new_piece" and position:
            piece = tbp.read_piece(message.get("piece"))
            self._position = replace(position, queue=position.queue + piece)
        return None

    def _after(self, position: BlocksPosition, move: int | None) -> BlocksPosition:
        """The host's rules may allow more than ours, so the piece only has to fit."""
        if move is None:
            raise NotationError("the move lies outside the board")
        pieces = _playable(position)
        rows = position.rows
        if piece_of(move) not in pieces:
            raise IllegalMoveError("neither the queue nor the hold offers {}", piece_of(move))
        if any(y < len(rows) and rows[y][x] != EMPTY for x, y in cells_of(*parts_of(move))):
            raise IllegalMoveError("{} lies over filled cells", self._game.move_text(move))
        return _with_current(position).after(self._game.well, move, shown=0)

    def _suggestion(self) -> tbp.Message:
        game, nothing = self._game, {"type": "suggestion", "moves": []}
        if not (self._position and (pieces := _playable(self._position))):
            return nothing
        rows = trimmed(list(self._position.rows[: row_limit(game.well)]))
        position = replace(_with_current(self._position), rows=rows)
        if not (moves := [m for m in game.legal_moves(position) if piece_of(m) in pieces]):
            return nothing
        found = self._agent.final_analysis(position, moves=moves)
        info = {"nodes": found.nodes, "nps": round(found.nodes / max(found.seconds, 1e-6))}
        best = [tbp.move_record(each.move) for each in found.candidates[:_MOST_SUGGESTIONS]]
        return {"type": "suggestion", "moves": best, "move_info": info}


def _playable(position: BlocksPosition) -> str:
    return (position.hold + position.queue)[:2]


def _with_current(position: BlocksPosition) -> BlocksPosition:
    """With an empty queue, the held piece is the one to place."""
    return position if position.queue else replace(position, queue=position.hold, hold="")
