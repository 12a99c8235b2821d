"""The library without a window: its commands, its file, and what may happen to that."""

import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from engines import make_game
from engines.support.errors import FileError
from engines.support.notices import listening
from tests.agents.training_helpers import plan, train
from tests.user_files import NIM
from tests.workbench.test_own_files import forget_files
from workbench.library import database, queries, store
from workbench.library.database import Status
from workbench.library.facts import key_of
from workbench.library.keeper import StudyKeeper
from workbench.library.queries import Filter
from workbench.library.store import Library
from workbench.library.tabs import Tabs
from workbench.study.deck import Deck
from workbench.study.document import Document
from workbench.study.file import read_study, write_study
from workbench.study.players import claim
from workbench.study.tree import Study

RED_WINS, YELLOW_WINS = "4455667", "44325644266513"
FORMATS = Path(__file__).parents[1] / "formats"


def study_of(text, game="connect4", **fields):
    study = Study.from_reading(game := make_game(game), game.read(text))
    vars(study).update(fields)
    return study


def listed(wanted=None):
    return queries.entries(Library(), queries.listed(Library(), wanted or Filter()))


def explored(cli, *arguments):
    records = cli("library", "explore", *arguments, "--json").records
    assert all(list(r) == ["move", "games", "wins", "draws", "losses"] for r in records)
    return {r["move"]: tuple(r.values())[1:] for r in records}


def test_a_game_that_is_added_twice_is_kept_once(cli, write):
    write("a.txt", RED_WINS), write("more/b.txt", "4 4 5 5 6 6 7\n"), write("more/c.txt", "4456")
    assert cli("library", "add", "a.txt", "more", "--json").records == [
        {"added": 2, "known": 1, "failed": 0}
    ]
    assert cli("library", "add", "more").out == "added 0 games; already in the library: 2\n"
    found = {r["title"]: r for r in cli("library", "list", "--json").records}
    assert {t: (r["winner"], r["moves"]) for t, r in found.items()} == {"a": (1, 7), "c": (None, 4)}
    assert "Red won" in cli("library", "list").out


def test_a_second_copy_brings_its_notes_and_takes_none_away(cli, tmp_path):
    for name, place in (("a", 1), ("b", 2)):
        study = study_of(RED_WINS)
        study.root.main_line()[place].comment = f"by {name}"
        write_study(path := tmp_path / f"{name}.plyscope", study)
        cli("library", "add", path)
    (entry,) = listed(Filter(search="BY b"))
    line = store.read(Library(), entry.id)[0].root.main_line()
    assert [node.comment for node in line[:4]] == ["", "by a", "by b", ""]


def test_the_explorer_counts_transpositions_together_for_the_mover(cli, write):
    games = "4455667", "5544336", "4455331212", "45541"
    cli("library", "add", write("games.txt", "\n".join(games)))
    assert explored(cli, "connect4") == {"4": (3, 1, 0, 1), "5": (1, 1, 0, 0)}
    assert explored(cli, "connect4", "4") == {"4": (2, 1, 0, 1), "5": (1, 0, 0, 0)}
    both = {"6": (1, 1, 0, 0), "3": (2, 1, 0, 1)}
    assert explored(cli, "connect4", "4455") == explored(cli, "connect4", "5544") == both
    assert explored(cli, "connect4", "7") == explored(cli, "connect3") == {}
    assert cli("library", "explore", "blocks").status == 2


def test_a_draw_and_other_games_transpositions(cli, write):
    drawn = write("drawn.txt", "1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1")
    cli("library", "add", drawn, "--game", "tictactoe")
    assert explored(cli, "tictactoe", "3,3 2,2 1,1") == {"1,2": (1, 0, 1, 0)}
    debate = make_game("debate")
    a, b, c = (debate.move_text(m) for m in debate.legal_moves(debate.parse("t17 7v2"))[:3])
    keys = {key_of(debate, debate.parse(f"t17 7v2 {m}")) for m in (f"{a} {b} {c}", f"{c} {b} {a}")}
    assert len(keys) == 1


def test_each_game_of_a_match_counts_whatever_the_colour_and_the_score(cli, reference):
    folder = reference / "backgammon" / "online"
    files = sorted(folder.glob("*.txt"))[:8]
    assert cli("library", "add", *files).status == 0
    rolls = explored(cli, "backgammon")
    assert sum(games for games, *_ in rolls.values()) == sum(
        file.read_text("utf-8").count(" Game ") for file in files
    )
    first = next(r for r in cli("library", "list", "--json").records if r["title"] == "01-galaxy")
    assert (first["date"], first["players"]) == ("2020-01-01T12:00:00", ["right__", "left_"])
    assert first["winner"] == -1


def test_a_bad_file_is_named_and_the_rest_go_in(cli, write, tmp_path):
    write("in/a.txt", RED_WINS), write("in/bad.txt", "44444444"), write("in/cut.plyscope", '{"fo')
    write("in/list.txt", "My games\n1212121\n448\n3434343\n"), write("in/.DS_Store", "x")
    write("in/board.txt", "......./" * 5 + "...X..."), write("in/notes.pdf", "%PDF")
    write("in/game.py", "open('ran', 'w')")
    result = cli("library", "add", "in", "missing.txt")
    assert result.status == 2 and len(listed()) == 3 and not (tmp_path / "ran").exists()
    for name in (
        "bad.txt",
        "cut.plyscope",
        "list.txt, line 3",
        "board.txt",
        "notes.pdf",
        "missing",
    ):
        assert name in result.err
    assert "DS_Store" not in result.err and len(result.err.splitlines()) == 6


def test_the_folder_of_a_match_goes_in_without_a_complaint(cli, tmp_path):
    cli("match", "connect4", "random", "rules", "--games", 6, "--seed", 1, "--save", tmp_path / "m")
    assert cli("library", "add", tmp_path / "m").status == 0
    assert sum(games for games, *_ in explored(cli, "connect4").values()) == 6


@pytest.mark.parametrize("path", sorted(FORMATS.glob("study-*")), ids=lambda path: path.name)
def test_every_kind_of_study_comes_out_as_it_went_in(cli, tmp_path, path):
    assert cli("library", "add", path).status == 0
    for name, study in (
        ("in", read_study(path)),
        ("out", store.read(Library(), listed()[0].id)[0]),
    ):
        write_study(tmp_path / f"{name}.plyscope", study, study.root)
    assert (tmp_path / "in.plyscope").read_bytes() == (tmp_path / "out.plyscope").read_bytes()


def test_a_runs_self_play_is_a_collection_of_its_own(cli, tmp_path):
    train(run := plan(tmp_path / "mine", "td", games=20, steps=3))
    for added in (3, 0):
        assert cli("library", "add", run.folder, "--json").records[0]["added"] == added
    counts = explored(cli, run.game.spec, "--collection", "MINE").values()
    assert sum(games for games, *_ in counts) == sum(sum(each[1:]) for each in counts) == 3
    assert not listed() and "mine" in cli("library", "list", "--collection", "other").err


def test_a_review_is_kept_with_the_kinds_of_its_mistakes(cli, write):
    assert cli("review", write("a.txt", YELLOW_WINS), "--no-library").status == 0 and not listed()
    cli("review", "a.txt")
    (record,) = cli("library", "list", "--json").records
    assert record["reviewed"] and record["accuracies"] == [0.5, 1]
    store.change(Library(), record["id"], partial(claim, player=1))  # It is read from its text.
    found = queries.progress(Library(), "connect4")
    assert found[:3] == (0, 0, 1) and [row[1:] for row in found.latest] == [(-1, 0.5)]
    assert dict(found.mistakes) == {
        "Missed a block": 1,
        "Allowed a quick win": 1,
        "Other mistakes": 1,
    }
    assert len(listed(Filter(mistake="Missed a block"))) == 1 > len(listed(Filter(mistake="x")))


def test_only_the_users_mistakes_go_into_the_deck(cli, tmp_path):
    write_study(path := tmp_path / "a.plyscope", study_of("17171", players={1: "Ann", -1: "Bo"}))
    cli("review", path)
    assert {card.player for card in Deck(print).read()} == {"Ann", "Bo"}
    assert not any(card.is_of(None) for card in Deck(print).read())
    Deck(print).path.unlink()
    queries.set_own_names(Library(), ["Bo"])
    cli("review", path)
    cards = Deck(print).read()
    assert cards and all(len(card.position) % 2 and card.is_of(None) for card in cards)


def test_games_in_the_terminal_are_kept(cli, monkeypatch):
    typed = iter(["4", "4", "new", "1", "quit"])
    monkeypatch.setattr("builtins.input", lambda *_: next(typed))
    cli("play", "connect4", "--agent", "random", "--seed", 1)
    assert sorted((entry.facts.moves, entry.side) for entry in listed()) == [(2, 1), (4, 1)]


def test_the_bin_hides_a_game_until_it_is_restored_or_wiped(cli):
    library, secret = Library(), "a secret name"
    store.add(library, [study_of(RED_WINS, name=secret), study_of("12")])
    (game,) = queries.listed(library, Filter(search="secret"))
    store.erase_from_bin(library, [game])  # It is not there.
    for _ in range(2):
        store.set_status(library, [game], Status.BINNED)
        assert list(explored(cli, "connect4")) == ["1"] and len(listed(Filter(None))) == 1
        assert store.add(library, [study_of(RED_WINS)]) == 0 and len(explored(cli, "connect4")) == 2
    store.set_status(library, [game], Status.BINNED)
    store.erase_from_bin(library, [game])
    assert not listed(Filter(None)) and secret.encode() not in library.path.read_bytes()


@pytest.mark.parametrize("name", ["'; DROP TABLE games; --", "100% _", "\udcff", "名前\x1b[2J"])
def test_names_stay_text(cli, name):
    store.add(Library(), [study_of(RED_WINS, players={1: name}, name=name), study_of("12")])
    queries.set_own_names(Library(), [name])
    assert [entry.side for entry in listed(Filter(search=name))] == [1]
    assert "\x1b" not in cli("library", "list").out


def test_a_users_game_is_listed_without_running_its_file(cli, write, tmp_path):
    study = Study.new(make_game(write("nim.py", NIM)))
    Document(study).play((0, 1))
    store.add(Library(), [study])
    forget_files(tmp_path)
    assert "nim.py" in cli("library", "list").out and not (tmp_path / "ran").exists()
    with pytest.raises(FileError, match=r"needs the game nim\.py"):
        store.read(Library(), listed()[0].id)


def test_several_commands_may_add_at_once(tmp_path):
    rng, game, commands = random.Random(1), make_game("connect4"), []
    texts = [game.text([*game.random_moves(game.start(), rng)][-1].position) for _ in range(300)]
    for number in range(3):  # Each shares half of its games with the next.
        (path := tmp_path / f"{number}.txt").write_text("\n".join(texts[number * 75 :][:150]))
        run = "import sys; from workbench.cli.main import main; sys.exit(main())"
        command = [sys.executable, "-c", run, "library", "add", path]
        commands.append(subprocess.Popen(command, cwd=Path(__file__).parents[2]))
    assert [command.wait() for command in commands] == [0] * 3
    assert len(listed()) == len(set(texts))


def many_games():
    rng, studies = random.Random(1), []
    for number in range(120):
        studies.append(study := study_of(RED_WINS, name=str(number), players={1: str(number)}))
        study.root.comment = rng.randbytes(rng.choice([5, 50, 6_000])).hex()
    store.add(Library(), studies)
    return {study.name: study.root.comment for study in studies}


@pytest.mark.parametrize(
    ("damage", "least"),
    [
        (lambda content: b"garbage!" * 2 + content[16:], 120),
        (lambda content: bytes(65_536) + content[65_536:], 100),
        (lambda content: content[: len(content) // 2 + 77], 40),
        (lambda content: b"not a database" * 100, 0),
    ],
    ids=["header", "start", "cut off", "all"],
)
def test_a_damaged_library_is_set_aside_and_what_can_be_read_is_rescued(cli, damage, least):
    comments, library = many_games(), Library()
    library.path.write_bytes(damaged := damage(library.path.read_bytes()))
    (earlier := library.path.with_name("library.damaged-1.sqlite")).write_text("earlier")
    result = cli("library", "list", "--json")
    assert result.status == 0 and "library.damaged-2.sqlite" in result.err
    assert library.path.with_name("library.damaged-2.sqlite").read_bytes() == damaged
    assert earlier.read_text() == "earlier" and len(result.records) >= least
    for record in result.records:
        assert store.read(library, record["id"])[0].root.comment == comments[record["title"]]
    assert sum(n for n, *_ in explored(cli, "connect4").values()) == len(result.records)


def test_no_damage_gives_a_wrong_game_or_a_crash():
    comments, library, rng = many_games(), Library(), random.Random(1)
    whole, notices = library.path.read_bytes(), []
    for _ in range(25):
        content = bytearray(whole)
        for _ in range(rng.choice([1, 5, 40])):
            place, size = rng.randrange(100, len(content)), rng.choice([1, 8, 500])
            content[place : place + size] = rng.randbytes(size)
        library.path.write_bytes(content)
        with listening(notices.append):
            for entry in listed():
                try:
                    study = store.read(library, entry.id)[0]
                except FileError as error:
                    assert "no longer in the library" in str(error)
                else:
                    assert study.root.comment == comments[study.name]
    assert notices


def test_a_newer_library_is_refused_and_left_as_it_is(cli, write):
    cli("library", "add", write("a.txt", RED_WINS))
    with closing(sqlite3.connect(path := Library().path)) as db:
        db.execute(f"PRAGMA user_version = {database.FORMAT_VERSION + 1}")
    before = path.read_bytes()
    for result in (cli("library", "list"), cli("library", "add", "a.txt")):
        assert result.status == 2 and "newer Plyscope" in result.err
    assert path.read_bytes() == before and not list(path.parent.glob("*damaged*"))


def kept(*studies):
    document, keeper = Document(*studies), StudyKeeper(Library(), Tabs(Library()))
    document.listeners.append(partial(keeper.note, document))
    keeper.note(document)
    return document, keeper


def test_two_windows_that_edit_one_game_lose_nothing():
    store.add(Library(), [study_of(RED_WINS)])
    windows = []
    for _ in range(2):
        study, slot = store.read(Library(), listed()[0].id)
        windows.append(kept(Study.new(study.game)))
        windows[-1][1].link(study, slot)
        windows[-1][0].open(study)
    for number, (document, keeper) in enumerate(windows):
        document.go_to(document.study.root.main_line()[number])
        document.comment(f"window {number}")
        assert keeper.flush() and len(listed()) == 1
    for document, keeper in windows:
        document.close(document.tab)
        keeper.close()
    (entry,) = listed()
    line = store.read(Library(), entry.id)[0].root.main_line()
    assert [node.comment for node in line[:2]] == ["window 0", "window 1"]


def test_what_is_kept_follows_any_edits_and_leaves_no_drafts(tmp_path):
    rng, game = random.Random(2), make_game("backgammon")
    document, keeper = kept(Study.new(game, 1))
    for step in range(400):
        moves = game.sensible_moves(document.position, game.legal_moves(document.position))
        edits = [
            document.back,
            document.undo,
            document.promote,
            partial(document.comment, str(step)),
        ]
        edits += [partial(document.play, m) for m in rng.choices(moves, k=12 * bool(moves))]
        rng.choice(edits)()
        if step % 40 == 39:
            assert keeper.flush()
            stored = store.read(Library(), keeper.id_of(document.study))[0]
            for name, study in (("a", document.study), ("b", stored)):
                write_study(tmp_path / name, study, study.root)
            assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    for text in ("1", "2", "3"):
        document.open(study_of(text))
        keeper.flush()
    keeper.close()
    with closing(sqlite3.connect(Library().path)) as db:
        statuses = sorted(status for (status,) in db.execute("SELECT status FROM games"))
    assert statuses == [Status.LISTED, Status.DRAFT]


def test_a_rescue_leaves_deleted_games_in_the_bin(cli):
    store.add(library := Library(), [study_of(text, name=text) for text in ("12", "34", "56")])
    games = {entry.facts.title: entry.id for entry in listed()}
    store.set_status(library, [games["12"], games["34"]], Status.BINNED)
    store.set_status(library, [games["34"]], Status.LISTED)
    library.path.write_bytes(bytes(100) + library.path.read_bytes()[100:])
    assert sorted(explored(cli, "connect4")) == ["3", "5"]
    assert [entry.facts.title for entry in listed(Filter(None))] == ["12"]


@pytest.mark.parametrize("wrong", [b"fingerprinx", b"finger\xb1(int"])
def test_damage_to_the_tables_own_text_is_rescued_too(cli, wrong):
    store.add(library := Library(), [study_of(RED_WINS)])
    library.path.write_bytes(library.path.read_bytes().replace(b"fingerprint", wrong, 2))
    result = cli("library", "list", "--json")
    assert len(result.records) == 1 and "library.damaged-1" in result.err
