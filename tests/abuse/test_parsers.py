"""Whatever a reader is given, it answers with a result or with our own error, on one line."""

import io
import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from safetensors import safe_open
from safetensors.numpy import save_file

from agents import Budget, make_agent
from agents.catalog import ALGORITHMS
from agents.learning.alphazero.saved_games import finished_games
from agents.models.store import model_header
from agents.runs.experiments.plan import read_experiment, shipped_experiments
from agents.runs.log import read_log
from agents.runs.run import Run
from engines import PlyscopeError, make_game
from engines.support.encodings import decode
from engines.support.pictures import open_picture
from tests.agents.training_helpers import game_for, resume
from tests.engines.test_backgammon import MATCH
from tests.engines.test_match_files import SET_UP_SGF
from tests.user_files import sample
from workbench.games.catalog import columns_for
from workbench.study.curves import History, run_plots
from workbench.study.evaluation import evaluation
from workbench.study.file import read_study
from workbench.study.loading import open_file
from workbench.study.plots import smoothed

FORMATS = Path(__file__).parents[1] / "formats"
POSITIONS = {
    "connect4": [
        "4453",
        "https://x.org/?pos=4453",
        "4453 -2",
        "......./" * 5 + "..XO...",
        sample("row43_1.csv"),
        sample("numbered_1.txt"),
    ],
    "tictactoe": [
        "1,1 2,2",
        "Title\nX..\n.O.\n...",
        "🔴🟡⚪/⚪⚪⚪/⚪⚪⚪",
        sample("padded_1.txt"),
    ],
    "connect3": [
        "1. c1 c2 2. d1",
        "see <https://x.org/?pos=33>!",
        "x,o" + ",b" * 23 + ",win",
        '{"board": ' + str([0] * 23 + [1, 2]) + ', "mark": 1}',
        f"array({np.pad([[1.0, -1.0]], ((4, 0), (1, 2)))}, dtype=int8)",
        "a b c d e\n" + "+-+-+-+-+-+\n| | | | | |\n" * 4 + "| |X|O| | |",
        "⬜⬜⬜⬜⬜\n" * 4 + ":red_circle:🟨⬜⬜⬜",
    ],
    "blocks:preview=5,scoring=guideline,garbage=10": [
        "GGGG___GGGGGGGG_GGGG?t,i,o?s",
        "4\n####___###\n#####_####",
        "⬛⬛🟥🟥⬛⬛⬛⬛⬛⬛\nTIO combo=2 b2b=1 dug=3",
        "[[0, 1, 1, 1, 0, 0, 0, 0, 0, 7], [1, 1, 1, 1, 0, 1, 1, 1, 1, 1]]",
        "look: `https://x.org/?v115@9gF8DeF8DeF8DeF8NeAgH`, any ideas",
    ],
    "burst": ["3,3 7,7", "3 0 0 0 0 0 0 0 -3/" + "0 0 0 0 0 0 0 0 0/" * 8 + " r 600"],
    "blocks:hold=true": [
        "XXXXX____X/XXXXXX___X TIOL hold=S seed=4 piece=9",
        "empty T",
        "v115@vhAAgH",
        "v115@9gF8DeF8DeF8DeF8NeAgH",
        "v115@vhC2OYaAFLDmClcJSAVDEHBEooRBUoAVBsuLuCqrBznB",
    ],
    "backgammon": [
        "XGID=aBbEBbB-B--AA---bbbb-b----:1:1:1:00:0:0:0:0:10 rolling",
        "XGID=-b----E-C---eE---c-e----B-:0:0:-1:D:1:2:0:5:10",
        "4HPwATDgc/ABMA:cIkFAAAAAAAE",
        "31: 8/5 6/5 double take 66: 24/18(2) 13/7(2)",
        MATCH,
        *(sample(name) for name in ("nack_1.mat", "setpos_1.mat", "row_twice_1.txt", "ids_1.txt")),
        *(sample("match_1.sgf"), SET_UP_SGF, sample("fibs_1.txt")),
    ],
    "debate": [
        "t17 7v2 14,15 9,20",
        "Title\ntrain3 8v3",
        "d1:(98)ff80(26)ff80(26)0a1b(628) 7v1 4,15",
    ],
    "orbs": [
        "HLDHLDHBRBBHHRGDRDRGDBGBDBHGGL released",
        "火水木光暗/" * 4,
        str([["red", "BLUE", "wood", "heal", "dark"]] * 4),
        "rbgyp\n" * 4,
        "(https://x.org/?layout=01234501234501234501&route=05,4416)",
        "HLDHLDHBRBBHHRGDRDRGDBGBDBHGGL start=3 end=8 blocked=0,1 frozen=7 thorns=9,10",
        "https://pad.dawnglare.com/?patt=HLDHLDHBRBBHHRGDRDRGDBGBDBHGGL&replay=0|1|7&width=6",
    ],
}
PIECES = st.text(max_size=3) | st.sampled_from(
    [
        *'0123456789/\n ,=:[]#-_.X\0²٣%&?@"',
        "9" * 30,
        "9" * 5_000,
        "nan",
        "1e999",
        "-1",
        "\ud83d",
        "{}",
    ]
)
VALUES = st.sampled_from(
    [
        None,
        -1,
        0,
        1,
        10**9,
        10**400,
        0.5,
        float("nan"),
        float("inf"),
        "x",
        "",
        "\0",
        [],
        [[]],
        {},
        True,
    ]
)


@st.composite
def damaged(draw, samples, pieces=PIECES):
    """A good sample with a few slips in it, which gets further into a reader than noise does."""
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(pieces) + text[start + draw(st.integers(0, 3)) :]
    return text


def damaged_bytes(*samples):
    return damaged(
        samples, st.binary(max_size=3) | PIECES.map(lambda t: t.encode(errors="replace"))
    )


def with_a_changed_value(data, saved):
    def places(value):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if isinstance(value[key], dict | list):
                yield from places(value[key])

    everywhere = list(places(saved))
    holder, key = everywhere[data.draw(st.integers(0, 10**6)) % len(everywhere)]
    holder[key] = data.draw(VALUES)
    return saved


@contextmanager
def result_or_our_error():
    try:
        yield
    except PlyscopeError as error:
        assert str(error) and "\n" not in str(error)


@pytest.mark.parametrize("spec", POSITIONS)
@settings(max_examples=250)
@given(st.data())
def test_positions(spec, data):
    game = make_game(spec)
    with result_or_our_error():
        for _, position in game.read(data.draw(damaged(POSITIONS[spec]))).steps:
            assert game.parse(game.text(position)) == position and game.presentation.status(
                position
            )


@pytest.mark.parametrize("spec", POSITIONS)
@given(text=damaged(["4", "2,2", "T-left-9-1", "22-16-15", "31", "r2c3 ↓2 →3"]))
def test_moves(spec, text):
    game = make_game(spec)
    with result_or_our_error():
        move = game.parse_move(game.start(), text)
        assert game.parse_move(game.start(), game.move_text(move)) == move
        game.play(game.start(), move)


@settings(max_examples=250)
@given(damaged(["24/18(2) 13/7*(2)", "bar/19 13-7 13/1", "66: 8/2*/off"]))
def test_backgammon_plays(text):
    game = make_game("backgammon")
    position = game.parse("31: 8/5 6/5 66")
    with result_or_our_error():
        assert game.parse_move(position, text) in game.legal_moves(position)


@settings(max_examples=150)
@given(damaged(["connect:rows=5,gravity=no", "blocks:moves=drop,hold=1", "orbs:steps=9"]))
def test_game_specs(spec):
    with result_or_our_error():
        assert make_game(make_game(spec).spec).spec == make_game(spec).spec


@pytest.mark.parametrize(
    ("game", "spec"),
    [
        ("tictactoe", "alphabeta:depth=2,model=[td]"),
        ("tictactoe", "runs/a.safetensors:memory=1"),
        ("orbs", "beam:avoid=[0,5],priority=[fire,H],start=3"),
        ("blocks", "heuristic:weights=bcts,holes=-2"),
    ],
)
@settings(max_examples=100)
@given(data=st.data())
def test_agent_specs(game, spec, data):
    with result_or_our_error():
        assert make_agent(make_game(game), data.draw(damaged([spec]))).spec


@pytest.mark.parametrize("algorithm", list(ALGORITHMS), ids=lambda each: each.__name__)
@settings(max_examples=60)
@given(data=st.data())
def test_training_settings(algorithm, data):
    game = game_for(algorithm)
    declared = data.draw(st.sampled_from(algorithm.settings_type.declarations()))
    with result_or_our_error():
        value = data.draw(damaged([str(declared.default)]))
        algorithm.check(game, algorithm.settings_from(game, {declared.name: value}), make_agent)


@given(
    damaged_bytes(
        "4453".encode("utf-16"), "火".encode("utf-32"), b"\xef\xbb\xbf44", "火水木".encode("gbk")
    )
)
def test_encodings(content):
    with result_or_our_error():
        assert decode(content, "a file").strip()


def picture_bytes(kind):
    noise = np.random.default_rng(0).integers(256, size=(12, 12, 3), dtype=np.uint8)
    Image.fromarray(noise).save(content := io.BytesIO(), kind)
    return content.getvalue()


@settings(max_examples=150)
@given(content=damaged_bytes(*map(picture_bytes, ("PNG", "JPEG", "WEBP"))))
def test_picture_files(tmp_path, content):
    (tmp_path / "p").write_bytes(content)
    with result_or_our_error():
        assert open_picture(tmp_path / "p").mode == "RGB"


@given(st.integers(1, 150), st.integers(1, 150), st.integers(1, 256))
def test_pictures_of_any_shape(width, height, shades):
    noise = np.random.default_rng(0).integers(shades, size=(height, width, 3), dtype=np.uint8)
    with result_or_our_error():
        assert make_game("orbs").see(Image.fromarray(noise)).position


@pytest.mark.parametrize("file", sorted(FORMATS.glob("study-*")), ids=lambda file: file.stem)
@settings(max_examples=120)
@given(data=st.data())
def test_studies(tmp_path, file, data):
    changed = json.dumps(with_a_changed_value(data, json.loads(file.read_bytes()))).encode()
    (path := tmp_path / "a.plyscope").write_bytes(
        data.draw(st.just(changed) | damaged_bytes(file.read_bytes()))
    )
    with result_or_our_error():
        study = open_file(path)[0]
        for node in study.root.subtree():
            evaluation(study.game, node, node.finding and node.finding.agent)
            for finding in filter(None, (node.finding, node.review, node.reason)):
                assert columns_for(study.game).as_text(finding.analysis)
    with result_or_our_error():
        assert finished_games(read_study(file).game, path)


@settings(max_examples=150)
@given(text=damaged([path.read_text("utf-8") for path in shipped_experiments()]))
def test_experiments(tmp_path, text):
    (tmp_path / "e.toml").write_text(text, "utf-8", errors="replace")
    with result_or_our_error():
        assert read_experiment(tmp_path / "e.toml").arms


@settings(max_examples=150)
@given(data=st.data())
def test_a_runs_settings_and_log(tmp_path, data):
    source = FORMATS / "run-1-td"
    saved = with_a_changed_value(data, json.loads((source / "run.json").read_bytes()))
    (tmp_path / "run.json").write_text(json.dumps(saved), "utf-8")
    log = data.draw(damaged_bytes((source / "training_log.csv").read_bytes()))
    (tmp_path / "training_log.csv").write_bytes(log)
    with result_or_our_error():
        assert Run.open(tmp_path).settings
    with result_or_our_error():
        history = History("", Run.open(source).metrics(), read_log(tmp_path / "training_log.csv"))
        for plot in run_plots([history], "seconds"):
            assert all(np.isfinite(smoothed(line.y, 3)).all() for line in plot.lines)


def damage_tensor_file(data, source, target):
    with safe_open(source, "np") as file:
        metadata, tensors = file.metadata(), {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    field = data.draw(st.sampled_from([None, None, *sorted(metadata)]))
    if field and metadata[field].startswith("{"):
        metadata[field] = json.dumps(with_a_changed_value(data, json.loads(metadata[field])))
    elif field:
        metadata[field] = data.draw(
            st.sampled_from(["", "x", "burst", "blocks", "td", "mcts", "2"])
        )
    else:
        name = data.draw(st.sampled_from(sorted(tensors)))
        tensor = tensors.pop(name)
        rest = [
            tensor.ravel()[1:],
            tensor[None],
            tensor.astype(bool),
            np.full_like(tensor, 99),
            np.full(tensor.shape, -1),
        ]
        tensors |= data.draw(st.sampled_from([{}, *({name: np.asarray(each)} for each in rest)]))
    save_file(tensors, target, metadata)


@pytest.mark.parametrize("folder", sorted(FORMATS.glob("run-*")), ids=lambda folder: folder.name)
@settings(max_examples=15)
@given(data=st.data())
def test_models_and_checkpoints(tmp_path, folder, data):
    shutil.rmtree(tmp_path / "run", ignore_errors=True)
    run = Run.open(shutil.copytree(folder, tmp_path / "run"))
    for file in (run.best_file, run.checkpoint_file):
        damage_tensor_file(data, folder / file.name, file)
    with result_or_our_error():
        assert model_header(run.best_file)
        make_agent(run.game, str(run.best_file)).choose(run.game.start(), Budget(4))
    with result_or_our_error():
        assert resume(run.folder, run.settings.iterations + 1)
