"""The Tetris Bot Protocol: host and bot against transcripts, and against each other."""

import json
import shlex
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents import Budget, make_agent
from agents.arena.matches import Match
from agents.catalog import stored_agent
from agents.knowledge.blocks.tbp.bot import Bot, bot_game
from engines import PlyscopeError
from engines.blocks import tbp
from engines.blocks.pieces import cells_of, parts_of
from engines.support.errors import IllegalMoveError, NotationError
from engines.support.spec import format_spec
from tests.engines.test_blocks import MODERN, SPIN

OUR_BOT = [
    sys.executable,
    "-c",
    "import sys; from workbench.cli.main import main; sys.exit(main())",
    "bot",
]
EMPTY_BOARD = [[None] * 10] * 40


def bot_spec(manner, log="", **values):
    words = [sys.executable, str(Path(__file__).with_name("scripted_bot.py")), manner]
    command = shlex.join([*words, str(log)] if log else words)
    return format_spec("tbp", {"command": command, "seconds": 0, **values})


def heard(log):
    return [json.loads(line) for line in log.read_text().splitlines()]


def is_gone(pid):
    """A killed grandchild may stay listed for a moment, or for good where nothing reaps it."""
    for _ in range(200):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.05)
    return False


def move(piece, orientation, x, y, spin="none"):
    return {"location": {"type": piece, "orientation": orientation, "x": x, "y": y}, "spin": spin}


def start(queue, rows=(), hold=None, **more):
    board = [[None if cell == "_" else "G" for cell in row] for row in rows]
    given = {"hold": hold, "queue": list(queue), "combo": 0, "back_to_back": False}
    return {"type": "start", **given, "board": board + EMPTY_BOARD[len(board) :], **more}


@pytest.mark.parametrize(
    ("piece", "orientation", "cells"),
    [
        ("O", "north", [(4, 5), (5, 5), (4, 6), (5, 6)]),  # The centre is its bottom left,
        ("O", "east", [(4, 5), (5, 5), (4, 4), (5, 4)]),  # top left,
        ("O", "south", [(4, 5), (3, 5), (4, 4), (3, 4)]),  # top right,
        ("O", "west", [(4, 5), (3, 5), (4, 6), (3, 6)]),  # and bottom right.
        ("I", "north", [(3, 5), (4, 5), (5, 5), (6, 5)]),  # Middle left,
        ("I", "east", [(4, 6), (4, 5), (4, 4), (4, 3)]),  # middle top,
        ("I", "south", [(2, 5), (3, 5), (4, 5), (5, 5)]),  # middle right,
        ("I", "west", [(4, 4), (4, 5), (4, 6), (4, 7)]),  # and middle bottom.
        ("T", "east", [(4, 4), (4, 5), (4, 6), (5, 5)]),
        ("S", "west", [(3, 6), (3, 5), (4, 5), (4, 4)]),
    ],
)
def test_the_centres_are_the_protocols(piece, orientation, cells):
    read = tbp.read_move(move(piece, orientation, 4, 5))
    assert sorted(cells_of(*parts_of(read))) == sorted(cells)
    assert tbp.read_move(tbp.move_record(read)) == read


def test_the_bot_follows_a_transcript():
    spin = move("T", "south", 2, 1, "full")
    messages = [
        {"type": "rules", "randomizer": "seven_bag"},
        {"type": "from the future"},
        start("T", MODERN.parse(SPIN).rows, colour="blue"),
        {"type": "suggest"},
        {"type": "play", "move": spin},
        {"type": "new_piece", "piece": "O"},
        {"type": "new_piece", "piece": "I"},
        {"type": "play", "move": move("I", "south", 4, 0)},  # holds the O
        {"type": "suggest"},
        {"type": "play", "move": move("O", "north", 0, 0)},  # over filled cells
        {"type": "suggest"},
        {"type": "stop"},
        start("", hold="I", rows=["XXXXXX____"]),
        {"type": "suggest"},
        {"type": "quit"},
        {"type": "rules"},
    ]
    lines = "\r\n".join(["not json", "", *map(json.dumps, messages)])
    done = subprocess.run(OUR_BOT, input=lines, capture_output=True, text=True, check=True)
    info, ready, first, held, lost, last = map(json.loads, done.stdout.splitlines())
    assert info.keys() >= {"name", "version", "author", "features"} and ready == {"type": "ready"}
    assert first["moves"][0] == spin and last["moves"][0] == move("I", "north", 7, 0)
    assert {each["location"]["type"] for each in held["moves"]} == {"O"} and lost["moves"] == []
    assert "line 1:" in done.stderr and "filled cells" in done.stderr


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 45)
    | st.floats()
    | st.sampled_from([*"TIG", "north", "full"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["type", "x", "location"]), inner)
    ),
)


@given(data=st.data(), value=JSON)
def test_no_message_breaks_the_bot(data, value):
    bot, played = Bot(make_agent(bot_game(), "heuristic")), move("T", "north", 1, 0)
    messages = [
        start("TI", ["XXXXX_____"] * data.draw(st.integers(0, 40))),
        {"type": "play", "move": played},
    ]
    messages.append({"type": "new_piece", "piece": "O"})
    damaged = data.draw(st.sampled_from([*messages, played, played["location"]]))
    damaged[data.draw(st.sampled_from(list(damaged)))] = value
    for message in messages:
        with suppress(NotationError, IllegalMoveError):
            bot.answer(tbp.read_message(json.dumps(message).encode()))
        assert isinstance(bot.answer({"type": "suggest"})["moves"], list)


def test_the_host_follows_a_transcript(tmp_path):
    agent = make_agent(MODERN, bot_spec("polite", log := tmp_path / "a log"))
    found = agent.final_analysis(MODERN.parse("XXXXXXXXL_ IOLJSZTTT hold=T combo=2 b2b=1"))
    assert [MODERN.move_text(c.move) for c in found.candidates] == [
        f"I-spawn-{x}-1" for x in (4, 1, 7)
    ]
    assert (found.nodes, found.note, found.details) == (12, "Scripted", {})
    del agent
    pids, rules, started, *rest = heard(log)
    assert is_gone(*pids["pids"]) and rules == {"type": "rules", "randomizer": "seven_bag"}
    assert rest == [{"type": kind} for kind in ("suggest", "stop", "quit")]
    assert started == {
        "type": "start",
        "hold": "T",
        "queue": list("IOLJSZ"),
        "combo": 2,
        "back_to_back": True,
        "board": [["G"] * 8 + ["L", None], *EMPTY_BOARD[1:]],
        "randomizer": {"type": "seven_bag", "bag_state": list("IOTLJSZ")},
    }


@pytest.mark.parametrize(
    ("manner", "message"),
    [
        ("mute", "no info message within 2 seconds"),
        ("hangs", "no suggestion message"),
        ("floods", "no suggestion message"),
        ("dies", "status 1: 'out of memory'"),
        ("refuses", "unsupported_rules"),
        ("babbles", "'hello' is not a JSON object"),
        ("endless", "longer than"),
        ("nonsense", "is not a move"),
        ("listless", "no list of moves"),
        ("cheats", r"no legal move \(T-reverse-4-15-spin\)"),
    ],
)
def test_a_faulty_bot_gives_a_clear_error_and_leaves_no_process(tmp_path, manner, message):
    agent = make_agent(MODERN, bot_spec(manner, log := tmp_path / "log", timeout=2))
    with pytest.raises(PlyscopeError, match=message):
        agent.choose(MODERN.start())
    assert all(map(is_gone, heard(log)[0]["pids"]))


def test_a_stopped_search_does_not_wait_for_a_hanging_bot(tmp_path):
    agent, stop = (
        make_agent(MODERN, bot_spec("hangs", tmp_path / "log", timeout=500)),
        threading.Event(),
    )
    stop.set()
    assert agent.final_analysis(MODERN.start(), Budget(), stop).candidates[0].score is None


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("tbp", "needs the bot's command"),
        ("tbp:command=[no-such-bot -x]", "cannot be started"),
        ("tbp:command=['a]", "quotes"),
    ],
)
def test_bad_commands(spec, message):
    with pytest.raises(PlyscopeError, match=message):
        make_agent(MODERN, spec).choose(MODERN.start())


def test_our_bot_plays_through_our_host_as_it_does_directly():
    planner = "planner:width=20"
    hosted = format_spec(
        "tbp", {"command": shlex.join([*OUR_BOT, planner]), "seconds": 0, "timeout": 100}
    )
    through, direct = Match(MODERN, (hosted, planner), 1, seed=4, max_plies=60).play()
    assert through.moves == direct.moves and through.figures["attack_per_piece"] > 0.3


def test_a_command_in_a_file_needs_consent(cli, qapp, tmp_path):
    spec, file = bot_spec("polite", log := tmp_path / "log"), tmp_path / "bots.toml"
    file.write_text(
        f'game = "blocks"\ngames = 2\nseeds = 1\n[arms.theirs]\nagent = {json.dumps(spec)}\n'
    )
    refused = cli("experiment", file, "--out", tmp_path / "out")
    assert refused.status == 2 and "--allow-commands" in refused.err and not log.exists()
    with pytest.raises(PlyscopeError, match="cannot start the command"):
        stored_agent(MODERN, spec)
    assert cli("experiment", file, "--out", tmp_path / "out", "--allow-commands").status == 0
    assert all(is_gone(*each["pids"]) for each in heard(log) if each["type"] == "pids")
