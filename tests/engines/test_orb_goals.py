"""Goals against a slow, independent counter; hazards; and paths as arrows."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines import PlyscopeError, make_game
from engines.orbs.allowance import allowance
from engines.orbs.board import SIZES, OrbPosition, tally, waves
from engines.orbs.goals import KINDS, formings, goals_met, goals_text, read_goals
from engines.orbs.hazards import toggled
from engines.orbs.legs import arrows_text, stages_of, turns_of
from tests.abuse.test_parsers import damaged, result_or_our_error
from tests.engines.slow_orbs import slowly_met

GAME = make_game("orbs:diagonals=true")
BOARD = "RBHRGRHDLRHRBRGHRLDHRBRGDHBLGB"
SHAPES = ("four", "cross", "l", "t", "square", "row", "column")
GOALS = [
    *(f"{kind}:{colour}" for kind in SHAPES for colour in ("fire", "any")),
    *("four:any", "row:fire", "connected:fire:6", "connected:any:9", "colours:3"),
    *("colours:fire+water+water", "combos:4", "first_wave:2", "remaining:12"),
]


def lumpy_board(rng):
    """Random boards hardly ever hold a shape, so bars of one colour are laid over them."""
    rows, columns = rng.choice([*SIZES.values()])
    grid = [rng.choices("RBBGLDHJXr", k=columns) for _ in range(rows)]
    for orb in rng.choices("RRB", k=rng.randint(1, 3)):
        top, left = rng.randrange(rows - 2), rng.randrange(columns - 2)
        row, column, block = top + rng.randrange(3), left + rng.randrange(3), rng.random() < 0.1
        across = (
            range(columns) if rng.random() < 0.15 else range(left, left + rng.choice([0, 3, 3, 4]))
        )
        down = range(rows) if rng.random() < 0.15 else range(top, top + rng.choice([0, 3, 3]))
        for r in range(rows):
            for c in range(columns):
                is_in_block = block and top <= r < top + 3 and left <= c < left + 3
                if is_in_block or (r == row and c in across) or (c == column and r in down):
                    grid[r][c] = orb
    return OrbPosition("".join(map("".join, grid)))


def test_every_goal_against_the_slow_counter():
    rng, goals, seen = random.Random(0), read_goals(" ".join(GOALS)), Counter()
    for number in range(1500):
        board, cascades = lumpy_board(rng), number % 4 > 0
        met = goals_met(goals, board, cascades)
        assert met == slowly_met(GOALS, board.orbs, cascades), board
        seen.update(index for index, is_met in enumerate(met) if is_met)
        if number % 5 == 0:  # What a board has just met is never called impossible.
            allowed = allowance([g for g, is_met in zip(goals, met, strict=True) if is_met], board)
            assert not allowed.reasons and allowed.combos >= tally(board.orbs, cascades).combos
    assert len(seen) == len(GOALS) and max(seen.values()) < 1400


def test_a_goal_in_the_first_wave_ignores_what_falls():
    names = [name for name in GOALS if not name.startswith(("first_wave", "remaining"))]
    goals, early = read_goals(" ".join(names)), read_goals(":first ".join([*names, ""]))
    assert read_goals(goals_text(early)) == early != goals
    rng, late = random.Random(1), 0
    for _ in range(1200):
        board = lumpy_board(rng)
        met = goals_met(early, board, True)
        assert met == slowly_met(names, board.orbs, False)
        for place, forming in formings(goals, board, True).items():
            assert met[place] == (forming.wave == 0)
            combos = waves(board.orbs, True)[forming.wave].combos
            assert forming.combos and {*forming.combos} <= {*map(frozenset, combos)}
            late += forming.wave > 0
    assert late > 20
    both = read_goals("cross:heart,cross:heart:first")  # One cross can serve both.
    assert not allowance(both, GAME.parse(BOARD)).reasons
    with pytest.raises(PlyscopeError, match="can end in :first"):
        read_goals("remaining:3:first")


def test_goals_as_people_type_them():
    typed = "Cross : Heart; L:b，colors:fire + 水 first-wave:5 row"
    assert (
        goals_text(read_goals(typed))
        == "cross:heart,l:water,colours:fire+water,first_wave:5,row:any"
    )


@settings(max_examples=300)
@given(damaged([",".join(GOALS[n::5]) for n in range(5)]) | st.sampled_from(KINDS))
def test_any_text_gives_goals_or_our_error(text):
    with result_or_our_error():
        goals = read_goals(text)
        assert read_goals(goals_text(goals)) == goals and allowance(goals, GAME.parse(BOARD))


def test_hazards_are_written_after_the_board():
    text = f"{BOARD} start=3 end=8 blocked=0,1 frozen=7 thorns=9,10"
    board = GAME.parse(text)
    assert GAME.text(board) == text and GAME.parse(GAME.presentation.diagram(board)) == board
    assert (
        GAME.parse(f"My board\n{BOARD} Thorns = 10 9\nFROZEN=7 blocked=1;0 end=8 start=3") == board
    )
    assert GAME.text(toggled(toggled(board, "start", 1), "thorns", 9)).endswith(
        "start=1 end=8 blocked=0 frozen=7 thorns=10"
    )
    for wrong, message in (
        ("start=1,2", "only one"),
        ("end=30", "no cell 30"),
        ("end=1 tape=2", "blocked"),
    ):
        with pytest.raises(PlyscopeError, match=message):
            GAME.parse(f"{BOARD} {wrong}")


def test_the_rules_keep_to_the_hazards():
    board = GAME.parse(f"{BOARD} start=3 end=8 blocked=2 frozen=9 thorns=3,9")
    for path, message in (
        ((4, 9, 8), "start at row 1, column 4"),
        ((3, 2, 8), "blocked"),
        ((3, 9), "end at row 2, column 3"),
    ):
        with pytest.raises(PlyscopeError, match=message):
            GAME.play(board, path)
    after = GAME.play(board, (3, 9, 8))
    assert (after.frozen, after.hazards.thorns, board.thorn_shifts((3, 9, 8))) == ({3}, {3, 8}, 3)
    assert GAME.tally(GAME.parse("RRR" + "X" * 27 + " blocked=1")).combos == 1
    assert (
        GAME.tally(frozen := GAME.parse("RRR" + "X" * 27 + " frozen=1")).combos == frozen.bound == 0
    )


def test_a_path_as_arrows():
    board, path = GAME.parse(BOARD), (8, 14, 20, 21, 22, 23, 16)
    assert (arrows_text(board, path), turns_of(board, path)) == ("r2c3 ↓2 →3 ↖1", 2)
    assert GAME.parse_move(board, "R2 C3: ↓↓ → 3, ↖") == path
    with pytest.raises(PlyscopeError, match="leaves the board at row 2, column 7"):
        GAME.parse_move(board, "r2c3 →4")


@given(st.randoms(use_true_random=False))
def test_arrows_read_back_and_no_stage_crosses_itself(rng):
    board, path = GAME.parse(BOARD), (rng.randrange(30),)
    for _ in range(rng.randrange(40)):
        path += (rng.choice(board.neighbours(path[-1], True)),)
    assert GAME.parse_move(board, arrows_text(board, path)) == path
    stages = stages_of(board, path)
    assert (path[0], *(cell for stage in stages for cell in stage[1:])) == path
    assert all(len(set(stage[:-1])) == len(stage) - 1 for stage in stages)


def test_a_fresh_board_holds_no_match_and_the_start_is_as_it_was():
    boards = [GAME.fresh_board(seed) for seed in range(200)]
    assert len(set(boards)) == 200 and not any(waves(board.orbs, True) for board in boards)
    assert GAME.start(0).orbs == "HLLBBRRRBDLHLLHDLLLHBDDRGHLRDD"
