"""Studies without the window: the file format, reviews, and the commands over them."""

import csv
import io
import weakref
import xml.etree.ElementTree as ElementTree

import pytest
from PIL import Image

from agents import Budget, make_agent
from agents.agent import Analysis, Candidate, Score, ScoreKind
from engines import PlyscopeError, make_game
from engines.game import Step
from workbench.games.catalog import columns_for
from workbench.study import review
from workbench.study.document import Document
from workbench.study.file import read_study, write_study
from workbench.study.finding import Finding
from workbench.study.grades import grade
from workbench.study.replaying import replayed
from workbench.study.tables import write_csv
from workbench.study.tree import Study

COMMENT = '<b>=1+1</b> "好"\n\ud83d'


def rich_study():
    game = make_game("tictactoe")
    document = Document(Study.from_steps(game, game.read("1,1 1,2 2,2").steps))
    for node, finding in review.review(game, document.node.line()):
        review.apply_review(game, node, finding)
    analysis = make_agent(game, "mcts", 1).final_analysis(document.position, Budget(200))
    document.node.finding = Finding.of(game, "mcts", analysis)
    document.play(analysis.candidates[0].move, document.node.finding)
    document.comment(COMMENT)
    document.to_start()
    document.play(4)
    document.set_up(game.parse("XO./XO./..."))
    document.play(6)
    return document


def test_a_study_opens_whole(tmp_path):
    document = rich_study()
    write_study(tmp_path / "a", document.study, document.node)
    opened = read_study(tmp_path / "a")
    for saved, read in zip(document.study.root.subtree(), opened.root.subtree(), strict=True):
        for field in ("position", "move", "comment", "grade"):
            assert getattr(saved, field) == getattr(read, field)
        for field in ("finding", "review", "reason"):
            if finding := getattr(saved, field):
                texts = (
                    columns_for(opened.game, is_precise=True).as_text(f.analysis)
                    for f in (finding, getattr(read, field))
                )
                assert next(texts).split("\n")[:-1] == next(texts).split("\n")[:-1]
    assert opened.first_shown.position == document.position and not opened.is_unsaved


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:300], r"line \d+, column \d+: the file is damaged or cut off"),
        (lambda _: "[" * 100_000, "nested too deeply"),
        (lambda _: "{}", "not a Plyscope study"),
        (lambda text: text.replace('"format_version": 1', '"format_version": 2'), "newer Plyscope"),
        (lambda text: text.replace('"move":"1,2"', '"move":"1,1"'), "node 2: cell 1,1 is taken"),
        (lambda text: text.replace('"parent":1,', '"parent":7,'), "node 2: .*does not come before"),
        (lambda text: text.replace('"kind":"exact"', '"kind":3', 1), "node 0: .*wrong type"),
        (lambda text: text.replace("tictactoe", "chess"), "its game: unknown game"),
    ],
)
def test_a_bad_study_names_the_place(tmp_path, damage, message):
    write_study(path := tmp_path / "a.plyscope", rich_study().study)
    path.write_text(damage(path.read_text("utf-8")), "utf-8")
    with pytest.raises(PlyscopeError, match=message):
        read_study(path)


@pytest.mark.parametrize(
    ("kind", "best", "played", "word"),
    [
        (ScoreKind.EXACT, 5, 5, "best"),
        (ScoreKind.EXACT, 5, 2, "inaccuracy"),
        (ScoreKind.EXACT, -2, -9, "inaccuracy"),
        (ScoreKind.EXACT, 5, 0, "mistake"),
        (ScoreKind.EXACT, 0, -1, "blunder"),
        (ScoreKind.WIN_CHANCE, 0.6, 0.58, "best"),
        (ScoreKind.WIN_CHANCE, 0.6, 0.48, "mistake"),
        (ScoreKind.POINTS, 10, -50, "blunder"),
    ],
)
def test_grades(kind, best, played, word):
    candidates = [Candidate(m, Score(kind, v, 1), (m,)) for m, v in enumerate((best, played))]
    game = make_game("connect4")
    found = grade(game, Analysis(game.start(), tuple(candidates)), 1)
    assert (found.level.word, found.better) == (word, None if word == "best" else 0)


def test_review_from_the_command_line(cli, tmp_path):
    (tmp_path / "game.txt").write_text("4455667")
    saved = tmp_path / "r.plyscope"
    records = cli("review", tmp_path / "game.txt", "--out", saved, "--json").records
    assert [r["ply"] for r in records] == list(range(1, 8))
    assert (records[3]["grade"], records[3]["played_worth"]) == ("blunder", "loss in 2")
    assert (
        records[6]["grade"] == "best"
        and "column 5, a blunder" in cli("review", saved).out.splitlines()[3]
    )
    assert cli("review", saved, "--agent", "alphabeta:depth=2", "--json").records != records
    assert cli("show", "connect4", saved, "--json").records[0]["winner"] == 1


def test_match_from_the_command_line(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    arguments = "match", "connect4", "rules", "random", "--games", 20, "--seed", 1, "--json"
    (record,) = cli(*arguments, "--save", tmp_path).records
    assert record["wins"] + record["draws"] + record["losses"] == 20 and record["score"] > 0.8
    assert read_study(tmp_path / "game-0002.plyscope").players == {1: "random", -1: "rules"}
    assert "overwritten" in cli(*arguments, "--save", tmp_path).err
    table = cli("match", "tictactoe", "solver", "solver", "rules", "--games", 10)
    assert "0W 10D 0L" in table.out and "solver (2)" in table.out


def test_text_never_becomes_a_formula(tmp_path):
    write_csv(tmp_path / "t.csv", [["=cmd()", " @a", "a,b", -3]])
    with (tmp_path / "t.csv").open(encoding="utf-8-sig") as file:
        assert list(csv.reader(file)) == [["'=cmd()", "' @a", "a,b", "-3"]]


def test_export_from_the_command_line(cli, qapp, tmp_path):
    for name in ("p.png", "p.svg", "g.gif"):
        assert (
            cli("export", "connect4", "4455", "--out", tmp_path / name, "--width", 400).status == 0
        )
    colours = {colour for _, colour in Image.open(tmp_path / "p.png").getcolors(10**6)}
    assert {(0xE5, 0x54, 0x3C), (0x4C, 0xB5, 0xE8)} <= colours  # a red disc, and the heat
    svg = ElementTree.parse(tmp_path / "p.svg").getroot()
    assert "agent's choice" in "".join(svg.itertext()) and not svg.findall(".//{*}image")
    with Image.open(tmp_path / "g.gif") as gif:
        assert (gif.n_frames, gif.info["loop"], gif.width) == (33, 0, 400)
    assert cli("export", "connect4", "--out", tmp_path / "p.bmp").status == 2


def test_terminal_play(cli, monkeypatch):
    typed = "undo\n9\neval\nbest\n4\nundo\nhelp\nauto\nnew\nquit\n1\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    out = cli("play", "connect4", "--agent", "mcts:simulations=300").out
    for words in ("no move of yours", "not a column", "For Red: win chance", "Visits", "take your"):
        assert words in out
    assert out.count(" plays ") == 3 and "\n5  " in out and "\n6  " not in out
    monkeypatch.setattr("sys.stdin", io.StringIO("1 1\n2,1\n1,2\n2,2\n1,3\nauto\n"))
    out = cli("play", "tictactoe", "--human", "both").out
    assert "X wins" in out and "game is over" in out and " plays " not in out


def test_undo_lets_go_of_all_but_the_last_fifty_studies(connect4):
    document, opened = Document(Study.new(connect4)), []
    for _ in range(60):
        document.play(0)
        document.open(Study.new(connect4))
        opened.append(weakref.ref(document.study))
    while document.can_undo:
        document.undo()
    assert document.study is opened[9]() and not document.study.root.children
    assert [study() for study in opened[:9]] == [None] * 9


def test_a_study_is_replayed_in_a_game_whose_moves_cannot_be_listed():
    game = make_game("orbs")
    start = game.start()
    study = Study.from_steps(game, [Step(None, start), Step((0, 1), game.play(start, (0, 1)))])
    new, lost = replayed(study, study.root, make_game("orbs:diagonals=true"))
    assert lost == 0
    assert [child.move for child in new.root.children] == [(0, 1)]
