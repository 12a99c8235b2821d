import pytest

from agents.search.perft import perft
from engines import PlyscopeError, make_game
from tests.engines.plain_connect import PlainConnect

GRID = ".......\n.......\n.......\n.......\n...O...\n..OXX.."


@pytest.mark.parametrize(
    ("size", "moves", "depth"),
    [
        ((6, 7, 4, True), [3, 3, 4, 4, 3, 3], 5),
        ((5, 5, 3, True), [], 7),
        ((3, 3, 3, False), [4], 6),
        ((7, 8, 4, True), [7, 7, 7, 7, 7, 6, 6], 4),
        ((4, 5, 3, False), [6, 7, 11], 4),
    ],
)
def test_perft_matches_the_plain_rules(size, moves, depth):
    plain = PlainConnect(*size)
    game = make_game(plain.spec)
    position = game.start()
    for move in moves:
        position = game.play(position, move)
    for each in range(1, depth + 1):
        assert perft(game, position, each) == plain.perft(plain.after(moves), each)


@pytest.mark.parametrize(
    "text",
    [
        "4, 4, 5, 3",
        "4;4\t5 3",
        "４４５３",
        "\ufeff4453\r\n\r\n",
        "# a game\n4453 # so far",
        "4\n4\n5\n3",
        "https://example.org/en/?pos=4453",
        "example.org/?pos=4453#top",
        GRID,
        GRID.lower().replace("\n", "\r"),
        GRID.replace("\n", "/"),
        GRID.translate(str.maketrans("XO", "RY")),
        "\n".join(",".join(row) for row in GRID.translate(str.maketrans("XO.", "120")).split()),
        GRID.translate(str.maketrans({"X": "🔴", "O": "🟡", ".": "⚪\ufe0f"})),
    ],
)
def test_every_notation_gives_the_same_position(connect4, text):
    reading = connect4.read(text)
    assert reading.position == connect4.parse("4453")
    assert reading.notes == ()


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("4453 -2", "-2 as a score"),
        ("4453 2", "2 as a score"),
        ("Game of 2026-03-01\n4453", "title"),
        ("第一局\n" + GRID, "title"),
        ("1 2 3 4 5 6 7\n" + GRID, "column numbers"),
    ],
)
def test_what_is_skipped_is_reported(connect4, text, note):
    reading = connect4.read(text)
    assert reading.position == connect4.parse("4453")
    assert note in reading.notes[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("44a3", "move 3: 'a' is not a column"),
        ("4480", "move 3: '8' is not a column"),
        ("4444444", "move 7: column 4 is full"),
        ("12121213", "move 8: the game is already over: Red has won"),
        ("44 53", "too large for a score"),
        ("4453\n1122", "one game or separate positions"),
        ("1,4\n2,4\n3,5", "moves or numbering"),
        ("4453 2 1", "moves or scores"),
        ("# nothing", "no position"),
        ("https://example.org/", "no position"),
        (GRID.replace("...O...", "O......"), "row 5, column 1 floats"),
        (GRID.replace("..OXX..", "..XXX.."), "Red has 3 and Yellow has 1"),
        (GRID.replace("...O...", "...Y..."), "row 5, column 4: 'Y'"),
        (GRID.replace("...O...", "...O.."), "row 5 has 6 cells"),
        ("..q....\n" + GRID[8:], "row 1, column 3: 'Q'"),
        (GRID[8:], "this one has 5"),
        ("......./......./......./......./OOO..../XXXX..O", "after the end"),
        ("......./......./......./XOXX.../OOOO.../XXOX...", "after the end"),
        pytest.param("4" * 2_000_000, "too long", id="huge"),
    ],
)
def test_bad_text_names_the_cause_and_the_place(connect4, text, message):
    with pytest.raises(PlyscopeError, match=message):
        connect4.read(text)


def test_canonical_text_is_the_moves_where_known_else_the_grid(connect4, tictactoe):
    assert connect4.text(connect4.parse("4 4 5 3")) == "4453"
    assert connect4.text(connect4.play(connect4.parse(GRID), 0)).endswith("/...O.../X.OXX..")
    assert tictactoe.text(tictactoe.parse("(1, 1)\n2 2")) == "1,1 2,2"
    with pytest.raises(PlyscopeError, match="move 2: cell 1,1 is taken"):
        tictactoe.parse("1,1 1,1")


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("conect4", "did you mean connect4"),
        ("connect:rows=8,columns=8", "too large"),
        ("connect:length=8", "does not fit"),
        ("connect:rows=2.5", "rows must be a whole number from 3 to 9"),
        ("connect:gravity=maybe", "true or false"),
        ("connect:row=5", "did you mean rows"),
        ("connect:rows", "key=value"),
        ("connect:rows=4,rows=5", "twice"),
        ("connect:rows=[4", "brackets"),
        ("connect4:rows=5", "no settings"),
    ],
)
def test_bad_games_are_refused(spec, message):
    with pytest.raises(PlyscopeError, match=message):
        make_game(spec)
