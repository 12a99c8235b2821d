"""GNU Backgammon as a peer: a separate program, asked for its plays through its own Python."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

_PROGRAM = shutil.which("gnubg", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"])) or ""
_OPTIONS = "--tty", "--quiet", "--no-rc", "--lang=C"
_SERVER = """
import json, sys, gnubg
cube = gnubg.cubeinfo(1, -1, 1, 0, (0, 0), 0, 0)
for line in sys.stdin:
    board, dice, plies = json.loads(line)
    way = {"cubeful": 0, "plies": plies, "deterministic": 1, "prune": 1, "noise": 0.0}
    print("play", json.dumps(gnubg.findbestmove(board, cube, way, dice)), flush=True)
"""


def is_installed() -> bool:
    return bool(_PROGRAM)


def evaluations_a_second() -> float:
    """By its own `calibrate`, on one thread."""
    commands = "set threads 1\ncalibrate 500\n"
    done = subprocess.run(
        [_PROGRAM, *_OPTIONS], input=commands, capture_output=True, text=True, check=True
    )
    return float(re.findall(r"(\d+) static evaluations", done.stdout)[-1])


@contextmanager
def player(plies: int) -> Iterator[Callable[[Any], str]]:
    """Its choice of a play, without the cube."""
    with tempfile.TemporaryDirectory() as folder:
        (script := Path(folder, "server.py")).write_text(_SERVER, "utf-8")
        command, pipe = [_PROGRAM, *_OPTIONS, f"--python={script}"], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

            def choose(position: Any) -> str:
                assert process.stdin and process.stdout
                board = [side[1:] for side in position.sides[::-1]]
                print(json.dumps([board, position.dice, plies]), file=process.stdin, flush=True)
                answer = next(line for line in process.stdout if line.startswith("play "))
                places = json.loads(answer.removeprefix("play ")) or []
                hops = zip(places[::2], places[1::2], strict=True)
                return " ".join(f"{a}/{max(0, b)}" for a, b in hops if a > 0) or "none"

            yield choose


def _output_of(*commands: str) -> str:
    script = "\n".join(commands) + "\n"
    done = subprocess.run(
        [_PROGRAM, *_OPTIONS], input=script, capture_output=True, text=True, check=True
    )
    return done.stdout


def match_equity_table(size: int) -> list[list[float]]:
    """Its default, Kazaross XG2, as [own points away − 1][the other's]."""
    rows = re.findall(
        r"^ *\d+-away((?: +[\d.]+)+) *$", _output_of(f"show matchequitytable {size}"), re.M
    )
    return [[float(cell) / 100 for cell in row.split()] for row in rows[:size]]


def error_rates(match: Path) -> dict[int, float]:
    """Each player's overall rate as it reports it, at 2 plies. The left player is −1."""
    text = _output_of(
        "set threads 2",
        *(f"set analysis {kind} evaluation plies 2" for kind in ("chequerplay", "cubedecision")),
        f'import mat "{match}"',
        "analyse match",
        "show statistics match",
    )
    line = text.partition("Overall statistics")[2].partition("Error rate")[2].splitlines()[0]
    rates = re.findall(r"([\d.]+) +\(", line)
    return dict(zip((-1, 1), map(float, rates), strict=True))
