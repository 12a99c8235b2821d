import io
import random
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageEnhance

from benchmarks.screenshots import RIGHT, UNMARKED, labelled, verdict, verdicts
from engines import PlyscopeError, make_game
from engines.game import Frame
from engines.orbs.board import SIZES
from engines.support.pictures import NoBoardError, open_picture, rectified

GAME = make_game("orbs")
PAINTS = {"R": "#f52", "B": "#3af", "G": "#4c3", "L": "#ec3", "D": "#a3d", "H": "#f6b"}


def phone_screen(board, cell=70, paints=PAINTS):
    """A skin of our own, under a row of portraits and a health bar."""
    top = 4 * cell
    screen = Image.new("RGB", (board.columns * cell + 30, top + (board.rows + 1) * cell), "#124")
    pen = ImageDraw.Draw(screen)
    for column in range(board.columns):
        x = 15 + column * cell
        pen.rectangle((x + 3, top - 1.4 * cell, x + cell - 3, top - 0.45 * cell), "#c95")
    pen.rectangle((15, top - 0.3 * cell, screen.width - 15, top - 0.1 * cell), "#f8c")
    for index, orb in enumerate(board.orbs):
        row, column = board.cell(index)
        x, y = 15 + column * cell, top + row * cell
        pen.rectangle((x, y, x + cell, y + cell), ("#321", "#432")[(row + column) % 2])
        pen.regular_polygon((x + cell / 2, y + cell / 2, cell * 0.48), 8, fill=paints[orb])
        pen.ellipse((x + cell * 0.3, y + cell * 0.2, x + cell * 0.45, y + cell * 0.35), "white")
    return screen


def recompressed(picture):
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=30)
    return Image.open(file)


def padded(picture):
    desk = Image.new("RGB", (picture.width * 2, picture.height * 3 // 2), "white")
    desk.paste(picture, (picture.width // 3, picture.height // 5))
    return desk


def copies(picture):
    yield picture
    yield picture.resize((picture.width * 2 // 5, picture.height * 2 // 5))
    yield picture.resize((picture.width * 9 // 5, picture.height * 9 // 5))
    yield recompressed(picture)
    yield padded(picture)
    yield ImageEnhance.Brightness(picture).enhance(0.45)


def count_readings(picture, board, seed, count):
    """How many altered copies were read without a fault. No fault may go unmarked."""
    found = list(verdicts(picture, board, seed, count))
    assert UNMARKED not in found
    return found.count(RIGHT)


@pytest.mark.parametrize("size", SIZES.values())
def test_a_board_of_any_size_is_found_and_read(size):
    board = make_game("orbs:rows={},columns={}".format(*size)).start(5)
    for picture in copies(phone_screen(board)):
        sighting = GAME.see(picture)
        assert (sighting.position, sighting.doubts) == (board, {})


def test_the_real_screenshots(reference):
    for name, (original, board) in labelled(reference / "orbs").items():
        for picture in copies(original):
            try:
                assert GAME.see(picture).position.orbs == board, name
            except NoBoardError:
                assert name == "tos_camera_photo.png"


@pytest.mark.parametrize("size", SIZES.values())
def test_real_orbs_in_new_places_with_a_row_of_hazards(reference, size):
    picture, orbs = labelled(reference / "orbs")["pad_crop_bomb_jammer.png"]
    picture, (rows, columns), rng = picture.resize((600, 500)), size, random.Random(1)
    hazards = [index for index, orb in enumerate(orbs) if orb in "JXP"]
    chosen = rng.choices(hazards, k=columns) + rng.choices(range(30), k=(rows - 1) * columns)
    board = Image.new("RGB", (100 * columns, 100 * rows))
    for place, index in enumerate(chosen):
        x, y = index % 6 * 100, index // 6 * 100
        cell = picture.crop((x, y, x + 100, y + 100))
        board.paste(cell, (place % columns * 100, place // columns * 100))
    assert GAME.see(padded(board)).position.orbs == "".join(orbs[index] for index in chosen)


def test_an_odd_colour_is_doubted_and_a_placed_frame_is_obeyed():
    board = GAME.parse("H" + "RBGLD" * 5 + "RBGL")
    picture = phone_screen(board, paints=PAINTS | {"H": "#bbb"})
    assert list(GAME.see(picture).doubts) == [(0, 0)]
    part = GAME.see(picture, Frame(85, 350, 350, 280, 4, 5)).position.orbs
    assert part == "".join(board.orbs[row * 6 + 1 : row * 6 + 6] for row in range(1, 5))


def test_pictures_without_a_whole_board_are_refused():
    noise = np.random.default_rng(0).integers(256, size=(24, 30, 3), dtype=np.uint8)
    screen = phone_screen(GAME.start())
    for picture in (
        Image.new("RGB", (1, 1)),
        Image.new("RGB", (600, 500), "red"),
        Image.fromarray(noise).resize((600, 500)),
        screen.crop((0, 0, screen.width, 560)),
    ):
        with pytest.raises(NoBoardError):
            GAME.see(picture)


def test_files_of_every_kind_and_bad_ones(tmp_path):
    board = GAME.start(1)
    screen, turned = phone_screen(board), Image.Exif()
    turned[0x0112] = 6
    screen.rotate(90, expand=True).save(tmp_path / "turned.jpg", exif=turned)
    screen.convert("P").save(tmp_path / "palette.png")
    screen.convert("RGBA").save(tmp_path / "alpha.webp")
    for name in ("turned.jpg", "palette.png", "alpha.webp"):
        assert GAME.see(open_picture(tmp_path / name)).position == board
    (tmp_path / "cut.png").write_bytes((tmp_path / "palette.png").read_bytes()[:2000])
    (tmp_path / "text.png").write_text("hello")
    Image.new("1", (9_000, 9_000)).save(tmp_path / "large.png")
    for name, message in (("cut", "cut off"), ("text", "not a PNG"), ("large", "50 million")):
        with pytest.raises(PlyscopeError, match=f"{name}.png.*{message}"):
            open_picture(tmp_path / f"{name}.png")


def test_altered_copies_of_our_own_skin_never_lie():
    boards = [GAME.fresh_board(seed) for seed in range(3)]
    assert sum(count_readings(phone_screen(b), b.orbs, n, 8) for n, b in enumerate(boards)) >= 18


def test_altered_copies_of_the_real_screenshots_never_lie(reference):
    pictures = [each for name, each in labelled(reference / "orbs").items() if "photo" not in name]
    assert sum(count_readings(*each, seed, 8) for seed, each in enumerate(pictures)) >= 68


@pytest.mark.parametrize("colour", ["white", "yellow", "red", "#06f"])
def test_a_bright_line_on_a_dim_board_is_not_taken_for_its_light(reference, colour):
    for name, (picture, board) in labelled(reference / "orbs").items():
        if name.startswith("pad_crop") or "mirror" in name:
            frame, dim = GAME.see(picture).frame, ImageEnhance.Brightness(picture).enhance(0.45)
            cell = frame.width / 6
            corners = ((0.5, 0.5), (0.5, 2.5), (4.5, 2.5), (4.5, 4.5))
            points = [(frame.left + x * cell, frame.top + y * cell) for x, y in corners]
            ImageDraw.Draw(dim).line(points, colour, round(cell / 10))
            assert verdict(dim, board) != UNMARKED, name


def test_a_photograph_is_read_between_four_corners():
    board, corners = GAME.start(3), ((210, 130), (560, 170), (640, 500), (120, 440))
    flat = phone_screen(board).crop((15, 280, 435, 630))
    rows = [
        row
        for (x, y), (u, v) in zip(corners, ((0, 0), (420, 0), (420, 350), (0, 350)), strict=True)
        for row in ((x, y, 1, 0, 0, 0, -u * x, -u * y, u), (0, 0, 0, x, y, 1, -v * x, -v * y, v))
    ]
    terms = np.linalg.solve(np.array(rows)[:, :8], np.array(rows)[:, 8]).tolist()
    photo = flat.transform((800, 600), Image.Transform.PERSPECTIVE, terms, fillcolor="grey")
    with pytest.raises(NoBoardError):
        GAME.see(photo)
    straight = rectified(photo, corners, 5, 6)
    assert GAME.see(straight, Frame(0, 0, *straight.size, 5, 6)).position == board


def test_heic_whole_and_cut_off(tmp_path):
    path = Path(__file__).with_name("phone_screen.heic")
    assert GAME.see(open_picture(path)).position == GAME.start(1)
    for length in (30, 400, 3000):
        (tmp_path / "cut.heic").write_bytes(path.read_bytes()[:length])
        with pytest.raises(PlyscopeError, match=r"cut\.heic: [^\n]*$"):
            open_picture(tmp_path / "cut.heic")
