"""Positions and files as people bring them."""

import json
import os
import stat
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QLabel

from agents.learning.alphazero.saved_games import finished_games
from engines import PlyscopeError, make_game
from engines.support.files import write_atomically
from workbench.study.file import read_study, write_study
from workbench.study.tree import Study

CASES = [*map(json.loads, (Path(__file__).parent / "inputs.jsonl").read_bytes().splitlines())]
ORBS = "RBGLDHHRBGLDDHRBGLLDHRBGGLDHRB"
DIGITS = ORBS.translate(str.maketrans("RGBLDH", "012345"))
FUMEN = "v115@RhD8CeH8AeD8JeAgWWAFLDmClcJSAVDEHBEooRBUoA?VBJHBAA"
COMMENTS = {
    "gbk": "这一步是关键，黄方必须防守。",
    "big5": "這一步是關鍵，黃方必須防守。",
    "shift_jis": "この手が勝負の分かれ目です。",
    "cp1252": "Très bien joué, même si c’était risqué.",
}


def canonical(spec, text):
    game = make_game(spec)
    return game.text(game.parse(text))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_an_ordinary_input_works_as_an_argument_and_as_a_file(cli, write, case):
    for given_as in (case["input"], write("p.txt", case["input"]), write("p.json", case["input"])):
        (record,) = cli("show", case["game"], given_as, "--json").records
        assert record["position"] == case["expected"]


@pytest.mark.parametrize("is_pasted", [True, False])
def test_they_work_as_a_paste_and_as_a_dropped_file(window, write, is_pasted):
    def shown(spec, text):
        window.document.open(Study.new(make_game(spec)))
        (data := QMimeData()).setText(text)
        transfer = window.desk.transfer
        transfer.load_data(data) if is_pasted else transfer.load_file(write("p.txt", text))
        # The window picks a seed that finishes a short queue's bag.
        return window.document.game.text(window.document.position).partition(" seed=")[0]

    for case in CASES:
        assert shown(case["game"], case["input"]) == case["expected"], case["kind"]
    assert shown("burst", CASES[0]["input"]) == CASES[0]["expected"]
    shown("burst", str([0] * 41 + [1]))  # It is a board of orbs too.
    assert any("Choose a game first" in each.text() for each in window.findChildren(QLabel))


def table(rows, marks, bar, rule):
    return "\n".join(f"{rule}{bar} {f' {bar} '.join(marks[c] for c in r)} {bar}" for r in rows)


@pytest.mark.parametrize(
    "printed",
    [
        str,
        repr,
        lambda a: repr(a.astype(np.int8)),
        lambda a: str(np.where(a == 2, -1.0, a)),
        lambda a: f"board = {a.tolist()}",
        lambda a: json.dumps({"mark": 1, "board": a.ravel().tolist()}, indent=2),
        lambda a: "\n".join(map(str, a.tolist())),
        lambda a: str([[(None, "X", "O")[cell] for cell in row] for row in a]),
        lambda a: str(np.array([" ", "R", "Y"])[a]),
        lambda a: table(a, " XO", "|", "+---" * 7 + "+\n"),
        lambda a: table(a, "·XO", "│", "├───" * 7 + "┤\n"),
        lambda a: "\n".join("> " + "".join("⬛🟥🟨"[cell] for cell in row) for row in a),
        lambda a: (
            "  A B C D E F G\n"
            + "\n".join(f"{6 - n} " + " ".join("-XO"[c] for c in row) for n, row in enumerate(a))
        ),
        lambda a: ",".join("bxo"[cell] for cell in a[::-1].T.ravel()) + ",draw",
    ],
)
@given(st.lists(st.integers(0, 6), min_size=2, max_size=6))
def test_any_board_is_read_back_however_it_is_printed(printed, columns):
    cells = np.zeros((6, 7), int)
    for ply, column in enumerate(columns):
        cells[5 - np.count_nonzero(cells[:, column]), column] = 1 + ply % 2
    expected = "/".join("".join(".XO"[cell] for cell in row) for row in cells)
    assert canonical("connect4", printed(cells)) == expected


@pytest.mark.parametrize(
    ("spec", "text", "clean", "note"),
    [
        ("connect4", "1. d1 d2 2. e1", "445", "letters as columns"),
        ("connect4", "[4, 4, 5]", "445", "from 1"),
        ("connect4", "Is [this](https://x.org/?pos=445) lost?", "445", "words around"),
        ("orbs", DIGITS, ORBS, "some tools swap 1 and 2"),
        ("orbs", "p" + ORBS[1:].lower(), "P" + ORBS[1:], "took p as poison"),
        ("orbs", ORBS.lower().replace("l", "y").replace("d", "p"), ORBS, "p as dark"),
        ("orbs", f"try <https://x.org/?patt={ORBS}>.", ORBS, "words around"),
        ("orbs", f"https://x.org/?layout={DIGITS}&route=05,3", ORBS, "not a path"),
        ("blocks", f"What now? ||{FUMEN}||", FUMEN, "words around"),
        ("blocks", "XXXX___XXX", "XXXX___XXX " + make_game("blocks").start().queue, "seed 0"),
    ],
)
def test_the_reader_says_what_it_took_for_granted(spec, text, clean, note):
    assert canonical(spec, text) == canonical(spec, clean)
    assert note in " ".join(make_game(spec).read(text).notes)


def test_an_address_brings_its_route():
    game = make_game("orbs")
    steps = game.read(f"https://x.org/?layout={DIGITS}&route=16,4413").steps
    assert game.move_text(steps[1].move) == "7-8-9-15-14"


@pytest.mark.parametrize(
    ("spec", "text", "cause"),
    [
        ("orbs", "https://pad.dawnglare.com/?s=Ab3dE0", "holds no board"),
        ("blocks", "https://x.org/Ab3dE0", "holds no fumen"),
        ("blocks", f"{FUMEN} or v115@vhAAgH", "2 positions"),
        ("connect4", "https://x.org/?pos=44 or https://x.org/?pos=45", "2 positions"),
        pytest.param("burst", "0\n" * 20_001, "20,000 lines", id="many lines"),
        ("connect4", "d1 d3", "not where the disc lands"),
        ("connect4", "ddh", "from a to g"),
        ("connect4", str([0] * 41), "42 cells"),
    ],
)
def test_what_cannot_be_read_is_told_why(spec, text, cause):
    with pytest.raises(PlyscopeError, match=cause):
        make_game(spec).read(text)


@pytest.mark.parametrize("encoding", ["gbk", "big5", "shift_jis"])
def test_a_batch_in_an_east_asian_encoding_loses_no_board(cli, tmp_path, encoding):
    board = ORBS.translate(str.maketrans("RBGLDH", "火水木光暗心"))
    (tmp_path / "b.txt").write_bytes(f"{board}\r\n{board[::-1]}\r\n".encode(encoding))
    records = cli("show", "orbs", "--batch", tmp_path / "b.txt", "--json").records
    assert [record["position"] for record in records] == [ORBS, ORBS[::-1]]


@pytest.mark.parametrize("encoding", COMMENTS)
def test_a_studys_comment_survives_an_editors_encoding(tmp_path, connect4, encoding):
    study = Study.from_steps(connect4, connect4.read("4453").steps)
    study.root.comment = COMMENTS[encoding]
    write_study(path := tmp_path / "a.plyscope", study, study.root)
    path.write_bytes(path.read_text("utf-8").encode(encoding))
    assert read_study(path).root.comment == COMMENTS[encoding]


def test_a_warm_start_refuses_a_newer_study(tmp_path, connect4):
    study = Study.from_steps(connect4, connect4.read("1212121").steps)
    write_study(path := tmp_path / "a.plyscope", study, study.root)
    assert len(finished_games(connect4, path)) == 1
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"format_version": 99}))
    with pytest.raises(PlyscopeError, match="newer Plyscope"):
        finished_games(connect4, path)


def test_a_newer_windows_settings_are_left_as_they_are(open_window, private_home):
    private_home.mkdir()
    (file := private_home / "window.ini").write_text(text := "[General]\nversion=99\ngame=burst\n")
    window = open_window()
    assert window.document.game.name == "connect4"
    assert any("newer Plyscope" in each.text() for each in window.findChildren(QLabel))
    window.close_without_asking()
    assert file.read_text("utf-8") == text and (private_home / "window-1.ini").exists()


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_saving_keeps_permissions_follows_a_link_and_respects_read_only(tmp_path):
    (file := tmp_path / "file").write_bytes(b"old")
    file.chmod(0o640)
    (link := tmp_path / "link").symlink_to(file)
    write_atomically(link, b"new")
    assert link.is_symlink() and stat.S_IMODE(file.stat().st_mode) == 0o640
    file.chmod(0o440)
    with pytest.raises(PlyscopeError, match="read-only"):
        write_atomically(link, b"newer")
    assert file.read_bytes() == b"new" and sorted(tmp_path.iterdir()) == [file, link]
