from dataclasses import replace
from random import Random

import numpy as np
import pytest

from engines import PlyscopeError, make_game
from tests.sticks import Sticks


def first_turn(game):
    return game.settle(game.start(1), Random(1))


@pytest.mark.parametrize("spec", ["connect4", "tictactoe", "burst"])
def test_a_board_has_its_planes_first(spec):
    game = make_game(spec)
    position = game.play(game.start(), game.legal_moves(game.start())[0])
    seen = game.observation(position)
    assert seen.dtype == np.float32 and seen.flags.c_contiguous
    assert np.array_equal(seen, game.features(position).transpose(2, 0, 1))


def test_a_board_is_seen_by_the_mover(connect4):
    mine, theirs, is_second = connect4.observation(connect4.parse("4"))
    assert not mine.any() and theirs.sum() == theirs[5, 3] == 1 and is_second.all()


@pytest.mark.parametrize("spec", ["pig", "2048", "blocks", "debate", "openspiel:name=breakthrough"])
def test_other_games_give_their_features_as_a_row(spec):
    game = make_game(spec)
    position = first_turn(game)
    for each in (position, game.play(position, game.legal_moves(position)[0])):
        seen = game.observation(each)
        assert seen.dtype == np.float32 and seen.ndim == 1
        assert np.array_equal(seen, np.array(game.features(each), np.float32))


def test_backgammon_looks_the_same_to_both_players():
    game = make_game("backgammon")
    opening = first_turn(game)
    position = game.settle(game.play(opening, game.legal_moves(opening)[-1]), Random(2))
    swapped = position._replace(white=position.black, black=position.white, turn=-position.turn)
    assert np.array_equal(game.observation(position), game.observation(swapped))
    assert game.is_chance(game.start())
    assert game.observation(game.start()).shape == game.observation(position).shape


def test_blocks_hides_the_later_pieces():
    game = make_game("blocks")
    position = replace(game.start(1), queue="IOTSZ")
    other = replace(position, queue="IOLJL", seed=7)
    assert np.array_equal(game.observation(position), game.observation(other))


def test_a_game_without_features_says_so():
    with pytest.raises(PlyscopeError, match="sticks has no features"):
        make_game(Sticks).observation((7, 1))
    orbs = make_game("orbs")
    with pytest.raises(PlyscopeError, match="orbs gives no observations"):
        orbs.observation(orbs.start())
