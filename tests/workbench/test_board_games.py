"""Board games, and plain games with a grid, by mouse in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from engines import make_game
from tests.board_files import ATAXX, BREAKTHROUGH, KINGS, THREE, with_line
from workbench.study.tree import Study

PLAIN = """
from engines import PlainGame

class Pawns(PlainGame):
    def start(self, seed=0):
        return ("○○○", "...", "●●●"), 1

    def player(self, position):
        return position[1]

    def legal_moves(self, position):
        rows, player = position
        own = [(r, c) for r in range(3) for c in range(3) if rows[r][c] == " ●○"[player]]
        return [(r, c, r - player, c) for r, c in own if rows[r - player][c] == "."]

    def play(self, position, move):
        cells = [[*row] for row in position[0]]
        cells[move[2]][move[3]], cells[move[0]][move[1]] = cells[move[0]][move[1]], "."
        return tuple(map("".join, cells)), -position[1]

    def result(self, position):
        return None if self.legal_moves(position) else -position[1]

    def grid(self, position):
        return position[0]
"""


@pytest.fixture
def board(window, qtbot):
    class Board:
        view, panel, document = window.panel.view, window.panel, window.document

        def open(self, spec, text=""):
            game = make_game(spec)
            self.panel.animates_moves = False
            self.document.open(
                Study.from_reading(game, game.read(text)) if text else Study.new(game)
            )

        def point(self, row, column):
            return self.view.centre_of((row - 1, column - 1)).toPoint()

        def click(self, row, column):
            qtbot.mouseClick(self.view, Qt.MouseButton.LeftButton, pos=self.point(row, column))

        def colour(self, row, column):
            return QColor(self.view.grab().toImage().pixel(self.point(row, column)))

        @property
        def text(self):
            return self.document.game.text(self.document.position)

    window.analyser.set_on(False)
    return Board()


def test_a_click_places_a_disc_or_says_why_not(board):
    board.open("othello")
    assert board.colour(4, 5).lightness() < 40 and board.colour(4, 4).lightness() > 220
    assert board.colour(3, 4) != board.colour(1, 1)  # A legal move is marked.
    board.click(1, 1)
    assert board.panel.message.text() == "Black cannot play there. Choose a marked cell."
    board.click(3, 4)
    assert board.text == "3,4" and board.colour(4, 4).lightness() < 40
    assert board.colour(3, 4).lightness() > 220  # the dot on the last move


def test_a_piece_moves_by_two_clicks_or_by_a_drag(board, qtbot):
    board.open("breakthrough")
    board.click(8, 1)
    assert "Choose a marked piece" in board.panel.message.text()
    board.click(7, 2)
    board.click(5, 2)
    assert "cannot go there" in board.panel.message.text()
    board.click(7, 3)
    board.click(6, 4)
    qtbot.mousePress(board.view, Qt.MouseButton.LeftButton, pos=board.point(2, 8))
    qtbot.mouseRelease(board.view, Qt.MouseButton.LeftButton, pos=board.point(3, 7))
    assert board.text == "7,3-6,4 2,8-3,7"
    for cell in ((7, 1), (7, 1), (6, 1)):  # The second click lets the piece go.
        board.click(*cell)
    assert board.text == "7,3-6,4 2,8-3,7"


def test_a_game_with_both_kinds_of_move(board, write):
    board.open(write("spores.py", ATAXX))
    for cell in ((2, 2), (1, 5), (3, 5)):
        board.click(*cell)
    assert board.text == "2,2 1,5-3,5" and board.colour(1, 1).name() == "#3aa76d"


def test_a_pass_has_a_button(board):
    board.open("othello", "d3c3b3b2f5a3a1c1")
    (button,) = (each for each in board.view.entry_buttons.buttons if each.isVisible())
    assert button.text() == "Pass" and board.panel.turn.text() == "Black has no move, and must pass"
    button.click()
    assert board.text.endswith("pass") and not board.view.entry_buttons.isVisible()


def test_a_plain_grid_gets_the_same(board, write):
    board.open(write("pawns.py", PLAIN))
    assert board.document.game.presentation.piece_colours == ("black", "white")
    assert board.colour(3, 1).lightness() < 40 and board.colour(1, 1).lightness() > 220
    assert board.view.board_painter._labels == (["0", "1", "2"],) * 2  # as its moves count
    board.click(2, 2)
    assert "Player 1 has no move from there" in board.panel.message.text()
    board.click(3, 2)
    board.click(2, 2)
    assert board.document.node.move == (2, 1, 1, 1)


def test_the_editor_paints_every_piece(board, write):
    board.open(write("kings.py", KINGS))
    board.panel.start_editing()
    editor = board.panel.editor
    assert [each.accessibleName() for each in editor.brushes.buttons()][1] == "Red king"
    editor.brushes.button(1).click()
    board.click(3, 3)
    editor.done_button.click()
    assert board.text.split("/")[2] == ". . 2 . . ."


def test_saving_the_file_shows_why_it_is_slow_until_that_is_mended(window, write, until):
    text, line = with_line(THREE, "    board[move]", "    name = str(move)")
    window.desk.code_files.open(path := write("three.py", text))
    until(lambda: f"line {line}: str cannot be compiled" in window.notices.text.text())
    until(lambda: window.analyser.analysis)
    old = window.document.game
    path.write_text(THREE)
    until(lambda: window.document.game is not old and window.analyser.analysis)
    until(lambda: window.analyser.analysis and window.analyser.analysis.is_solved)
    assert not window.notices.isVisible() and not window.document.game.is_interpreted


def test_the_terminal_has_all_that_connect_four_has(cli, write):
    write("small.py", BREAKTHROUGH.replace("= 8", "= 5"))
    assert cli("new", "board", "mine.py").status == 0
    assert cli("check", "mine.py").out.endswith("mine.py is ready.\n")
    (puzzle,) = cli(
        "puzzles", "small.py", "--moves", 2, "--count", 1, "--seed", 0, "--json"
    ).records
    assert "-" in str(puzzle)
    write("game.txt", "1,1 6,6 1,2 6,5 2,1 5,5 3,3 5,6")
    assert "2,2 would have won at once" in cli("review", "game.txt", "--game", "mine.py").out
    assert cli("trace", "small.py", "--agent", "alphabeta:depth=2").status == 0
    (record,) = cli(
        "match", "mine.py", "level:n=6", "level:n=1", "--games", 6, "--seed", 0, "--json"
    ).records
    assert record["score"] > 0.7


def test_helpers_do_not_turn_a_game_into_an_agent_or_an_agent_into_a_game(cli, write):
    write("game.py", THREE + "def evaluate(board, player):\n    return board.sum()\n")
    assert cli("check", "game.py").status == 0
    helpers = "".join(f"def {name}(grid): ...\n" for name in ("legal_moves", "play", "result"))
    write("agent.py", helpers + "def choose(game, position): return game.legal_moves(position)[0]")
    assert cli("check", "agent.py", "--game", "game.py").status == 0


def test_the_agent_promises_a_model_only_where_one_ships(board, window):
    for name, agent in (("breakthrough", "mcts"), ("othello", "best")):
        board.open(name)
        assert window.analyser.agent_spec == agent
