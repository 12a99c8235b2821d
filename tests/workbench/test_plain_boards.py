"""The boards of plain games in the real window."""

import pytest

from benchmarks.cut_off import cut_off_texts
from engines import make_game
from tests.workbench.test_backgammon import board_box, painted_texts
from workbench.study.tree import Study

CROWDED = "(((128, 64, 16, 4), (4, 32, 8, 2), (0, 4, 8, 2), (0, 0, 2, 0)), 1220, 0)"


@pytest.mark.parametrize(
    ("name", "text", "turn"),
    [
        ("nim", "((3, 4, 5), 1)", "Player 1 to move"),
        ("pig", "(62, 81, 22, 1, False)", "Player 1 to move"),
        ("2048", CROWDED, "Choose a move"),
    ],
)
def test_a_board_is_large_and_has_a_tag_but_no_legend(window, until, name, text, turn):
    game, view, area = make_game(name), window.panel.view, window.panel.area
    window.resize(1280, 720)
    window.document.open(Study.from_reading(game, game.read(text)))
    until(lambda: view.scene.tags)
    texts, box = painted_texts(view), board_box(window).translated(view.pos())
    assert "best" in texts and not any("Visits" in each for each in texts)
    assert box.width() >= 640 or box.height() >= 396
    assert window.panel.turn.text() == turn and not cut_off_texts(window)
    if game.player_count == 2:
        assert 0 < box.left() - area.bar.geometry().right() < 30
        assert 0 < area.scale.x() - box.right() < 30


def test_a_move_that_is_a_word_is_chosen():
    game = make_game("pig")
    assert game.presentation.move_told(game.start(), "hold") == "Player 1 chose “hold”"
