"""A class's tournament: the cost of a move in another process, a broken class, and two cores."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from agents import make_agent
from benchmarks.measuring import report
from engines import make_game
from workbench.study.loading import starter

ROOT = Path(__file__).parents[1]
_CHOOSE = "def choose(game, position):\n"
FIRST = _CHOOSE + "    return game.legal_moves(position)[0]\n"
BROKEN = {
    "ends_the_process": "import os\n" + _CHOOSE + "    os._exit(0)\n",
    "leaks_memory": "seen = []\n" + _CHOOSE + "    while True: seen.append([0] * 10**6)\n",
    "long_c_call": _CHOOSE + "    return 10**10**8\n",
    "overflows_the_stack": "import functools, sys\nsys.setrecursionlimit(10**6)\n"
    "value = functools.lru_cache(None)(lambda n: value(n + 1))\n" + _CHOOSE + "    value(0)\n",
    "swallows_interrupt": _CHOOSE + "    while True:\n        try: sum(range(10**5))\n"
    "        except BaseException: pass\n",
    "hangs_on_import": "while True: pass\n" + FIRST,
    "syntax_error": FIRST.replace(":", "", 1),
}
# It plays the starter game well, as often as its skill says.
_SKILLED = (
    "import random\n" + _CHOOSE + "    if position[0] % 4 and random.random() < SKILL:\n"
    "        return position[0] % 4\n    return random.choice(game.legal_moves(position))\n"
)
_THINKER = FIRST.replace("    return", "    for _ in range(LOOPS): pass\n    return")
_SAMPLE_SECONDS = 0.05


def write_class(folder: Path, honest: int, broken: Iterable[str], source: str = _SKILLED) -> Path:
    folder.mkdir(parents=True)
    for number in range(1, honest + 1):
        skilled = source.replace("SKILL", f"{number / honest:.3f}")
        (folder / f"student_{number:02d}.py").write_text(skilled, "utf-8")
    for name in broken:
        (folder / f"{name}.py").write_text(BROKEN[name], "utf-8")
    return folder


def _match(*words: object, weighs: str = "") -> tuple[list[Any], float, float]:
    """The records, the seconds, and the most GB that all of its processes held together."""
    command = [sys.executable, ROOT / "run_workbench.py", "match", *words, "--seed", 1, "--json"]
    started, most = time.perf_counter(), 0
    with tempfile.TemporaryFile() as out:
        process = psutil.Popen([*map(str, command)], stdout=out, stderr=subprocess.DEVNULL)
        while weighs and process.poll() is None:
            size = 0
            with suppress(psutil.Error):
                for each in (process, *process.children(recursive=True)):
                    with suppress(psutil.Error):
                        info = each.memory_info() if weighs == "rss" else each.memory_full_info()
                        size += getattr(info, weighs, info.rss)
            most = max(most, size)
            time.sleep(_SAMPLE_SECONDS)
        process.wait()
        out.seek(0)
        return [*map(json.loads, out)], time.perf_counter() - started, most / 1e9


def _added_time(folder: Path, spec: str) -> float:
    game, rounds = make_game(spec), []
    (path := folder / "first.py").write_text(FIRST, "utf-8")
    agent, start = make_agent(game, str(path)), game.start()
    for _ in range(7):
        started = time.perf_counter()
        for _ in range(1_000):
            agent.choose(start)
        rounds.append(time.perf_counter() - started)
    return statistics.median(rounds)


def _against(records: list[Any]) -> dict[tuple[str, str], Any]:
    pairs = {(r["agent"], name): score for r in records for name, score in r["against"].items()}
    return {pair: score for pair, score in pairs.items() if not BROKEN.keys() & pair}


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["PLYSCOPE_HOME"] = str(folder / "home")
        (game := folder / "sticks.py").write_bytes(starter("game", game))
        for spec in (str(game), "connect4"):
            figure = f"{_added_time(folder, spec):.3f} ms"
            report(f"a whole move of {Path(spec).stem}", figure, "at most 1; aim 0.2")
        mixed = write_class(folder / "mixed", 24, list(BROKEN)[:6])
        records, seconds, _ = _match(game, mixed, "--seconds", 0.2)
        report("30 agents, 6 of them broken", f"{seconds:.1f} s", "at most 120; aim 30")
        most = _match(game, mixed, "--seconds", 0.2, weighs="rss")[2]
        report("the resident memory of all processes", f"{most:.2f} GB", "at most 2")
        first = write_class(folder / "first", 24, list(BROKEN)[:6], FIRST)
        seconds = _match("connect4", first, "--seconds", 0.2)[1]
        most = _match("connect4", first, "--seconds", 0.2, "--games", 2, weighs="pss")[2]
        report(
            "the same in Connect Four, with shared pages once", f"{seconds:.1f} s, {most:.2f} GB"
        )
        alone = _match(game, write_class(folder / "honest", 24, ()), "--seconds", 0.2)[0]
        scores, others = _against(records), _against(alone)
        differing = sum(score != others[pair] for pair, score in scores.items())
        report(f"of {len(scores)} honest scores, those that the broken change", str(differing), "0")
        for count, games in ((2, 40), (6, 4)):
            thinker = _THINKER.replace("LOOPS", "2_000_000")
            thinkers = write_class(folder / f"think{count}", count, (), thinker)
            one, two = (_match(game, thinkers, "--games", games, "--workers", n)[1] for n in (1, 2))
            figure = f"{one / two:.2f}× ({one:.1f} s, {two:.1f} s)"
            report(f"{count} agents that think, 2 cores against 1", figure, "1.6; aim 1.9")


if __name__ == "__main__":
    main()
