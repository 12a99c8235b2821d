"""The orb solvers on the reference boards: `python -m benchmarks.orbs [AGENT]`."""

import csv
import statistics
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from typing import NamedTuple

from agents import make_agent
from benchmarks.measuring import peak_megabytes, report
from benchmarks.reference import reference_file
from engines import make_game
from engines.game import Step
from engines.orbs.allowance import allowance
from engines.orbs.board import COLOURS, ORB_NAMES
from engines.orbs.goals import read_goals
from engines.orbs.legs import turns_of
from workbench.terminal.drawing import start_offscreen

_COUNTINGS = (
    (
        "cascades",
        "orbs",
        (
            "FireII 100; must 99, aim 100",
            "FireII 25.6; must 26.5, aim 24",
            "FireII 0.46; must 0.15, aim 0.08",
        ),
    ),
    ("first wave", "orbs:cascades=false", ("in 0.5 CPU-s: must 95, aim 100", "", "")),
)


class Solved(NamedTuple):
    bound: int
    combos: int
    steps: int
    cpu_seconds: float
    turns: int


def solve(game_spec: str, agent_spec: str, texts: list[str]) -> list[Solved]:
    game = make_game(game_spec)
    agent = make_agent(game, agent_spec)
    agent.warm_up()
    results = []
    for text in texts:
        board, started = game.parse(text), time.process_time()
        path = agent.choose(board)
        seconds, outcome = time.process_time() - started, game.outcome(game.play(board, path))
        assert outcome is not None
        combos, turns = int(outcome.points), turns_of(board, path)
        results.append(Solved(board.bound, combos, len(path) - 1, seconds, turns))
    return results


def reference_boards() -> list[str]:
    with reference_file("orbs/boards.tsv").open(encoding="utf-8") as file:
        return [row["board"] for row in csv.DictReader(file, delimiter="\t")]


def random_boards(agent_spec: str) -> None:
    boards = reference_boards()
    for name, game_spec, (bound_target, steps_target, time_target) in _COUNTINGS:
        results = solve(game_spec, agent_spec, boards)
        _, _, steps, seconds, _ = zip(*results, strict=True)
        best = [each for each in results if each.combos == each.bound]
        in_time = sum(each.cpu_seconds <= 0.5 for each in best)
        short = sum(each.combos < min(7, each.bound) for each in results)
        report(f"{name}: at the bound", f"{len(best)} ({in_time} in 0.5 CPU-s)", bound_target)
        report(f"{name}: mean steps", f"{statistics.mean(steps):.1f}", steps_target)
        times = f"{statistics.mean(seconds):.3f} (worst {max(seconds):.2f})"
        report(f"{name}: CPU-s a board", times, time_target)
        report(f"{name}: short of seven combos", str(short), "must 0")


def easy_paths() -> None:
    results = solve("orbs", "beam:easy=true", reference_boards())
    *_, seconds, turns = map(statistics.mean, zip(*results, strict=True))
    report("easy: mean turns", f"{turns:.1f}", "must 10, aim 8")
    report("easy: CPU-s a board", f"{seconds:.2f}", "must 1, aim 0.3")


def goals(kinds: str, beside: str) -> None:
    """On the first 100 seeded boards that have the orbs, with the colours in turn."""
    game, names = make_game("orbs"), [ORB_NAMES[orb] for orb in COLOURS]
    met, short, seconds = [], [], []
    for seed in count():
        text = ",".join(f"{kind}:{names[(seed + n) % 6]}" for n, kind in enumerate(kinds.split()))
        if (allowed := allowance(read_goals(text), board := game.start(seed))).reasons:
            continue
        started = time.process_time()
        found = make_agent(game, f"beam:goals=[{text}]").final_analysis(board).candidates[0].details
        seconds.append(time.process_time() - started)
        met.append(found["goals_met"] == text.replace(",", " "))
        short.append(max(0, allowed.combos - int(found["combos"])))
        if len(met) == 100:
            break
    figure = f"{sum(met)} met, {statistics.mean(short):.2f} short, {statistics.mean(seconds):.2f} s"
    report(f"goals: {kinds}", figure, beside)


def record_boards(agent_spec: str) -> None:
    with reference_file("orbs/records.csv").open(encoding="utf-8") as file:
        records = list(csv.DictReader(file))
    results = solve("orbs:steps=100", agent_spec, [row["layout_digits"] for row in records])
    best = sum(each.combos == each.bound for each in results)
    steps = statistics.mean(each.steps for each in results)
    known = statistics.mean(int(row["best_known_steps"]) for row in records)
    figure = f"{best} of {len(records)}, in {steps:.1f} steps"
    report(f"records, {agent_spec}: at the bound", figure, f"shortest known {known:.1f}")
    report("  each", " ".join(str(each.steps) for each in results))


def time_exports() -> None:
    theme = start_offscreen("dark")
    from workbench.games.animation import FORMATS, Animation

    game = make_game("orbs:cascades=false")
    board, path = game.start(), (0, *[1, 2, 3, 9, 15, 14, 13, 12, 6, 0] * 5)
    animation = Animation(game, [Step(None, board), Step(path, game.play(board, path))], theme)
    with tempfile.TemporaryDirectory() as folder:
        for file in (Path(folder) / f"path{suffix}" for suffix in FORMATS):
            started = time.perf_counter()
            list(animation.write(file))
            seconds, size = time.perf_counter() - started, file.stat().st_size / 1e6
            figure = f"{seconds:.1f} s, {size:.2f} MB"
            report(f"50 steps as {file.suffix}", figure, "a GIF must 5 s, 3 MB")


def main(agent_spec: str = "beam") -> None:
    random_boards(agent_spec)
    record_boards(agent_spec)
    report("peak memory", f"{peak_megabytes():.0f} MB", "must 300 MB")
    time_exports()
    if agent_spec == "beam":
        easy_paths()
        for kinds in ("four", "row", "cross", "l", "t"):
            goals(kinds, "must 99, 0.6, 1 s; aim 100, 0.1, 0.3 s")
        for kinds in ("square", "cross row", "l four"):
            goals(kinds, "must 90, aim 100")
        record_boards("beam:seconds=30")


if __name__ == "__main__":
    main(*sys.argv[1:2])
