"""The orb solvers on the reference boards: `python -m benchmarks.orbs [AGENT]`."""

import csv
import statistics
import sys
import tempfile
import time
from pathlib import Path

from agents import make_agent
from benchmarks.reference import reference_file
from benchmarks.window import megabytes
from engines import make_game
from engines.game import Step
from workbench.cli.drawing import start_offscreen


def solve(game_spec: str, agent_spec: str, texts: list[str]) -> list[tuple[int, int, int, float]]:
    """For each board: its bound, combos, steps and CPU-seconds."""
    game = make_game(game_spec)
    agent = make_agent(game, agent_spec)
    agent.warm_up()
    results = []
    for text in texts:
        board, started = game.parse(text), time.process_time()
        path = agent.choose(board)
        seconds, outcome = time.process_time() - started, game.outcome(game.play(board, path))
        assert outcome is not None
        results.append((board.bound, int(outcome.points), len(path) - 1, seconds))
    return results


def main(agent_spec: str) -> None:
    with reference_file("orbs/boards.tsv").open(encoding="utf-8") as file:
        boards = [row["board"] for row in csv.DictReader(file, delimiter="\t")]
    for game_spec in ("orbs", "orbs:cascades=false"):
        results = solve(game_spec, agent_spec, boards)
        _, combos, steps, seconds = zip(*results, strict=True)
        print(
            f"{game_spec}: {sum(found == bound for bound, found, *_ in results)} of {len(boards)} "
            f"at the bound, {sum(found < min(7, bound) for bound, found, *_ in results)} short of "
            f"seven; means: {statistics.mean(combos):.2f} combos, {statistics.mean(steps):.1f} "
            f"steps, {statistics.mean(seconds):.3f} CPU-s (worst {max(seconds):.2f})"
        )
    print("targets: 99%, 26.5 steps and 0.45 CPU-s; first wave only, 95% within 0.5 CPU-s")
    with reference_file("orbs/records.csv").open(encoding="utf-8") as file:
        records = list(csv.DictReader(file))
    results = solve("orbs:steps=100", agent_spec, [row["layout_digits"] for row in records])
    pairs = zip(results, records, strict=True)
    print("records, as combos/bound in steps (best known):")
    print(*(f"{c}/{b} in {s} ({row['best_known_steps']})" for (b, c, s, _), row in pairs), sep=", ")
    print(f"peak memory {megabytes():.0f} MB (target 300)")
    time_exports()


def time_exports() -> None:
    theme = start_offscreen("dark")
    from workbench.boards.animation import FORMATS, Animation

    game = make_game("orbs:cascades=false")
    board, path = next(
        (board, candidate.move)
        for board in map(game.start, range(100))
        for candidate in make_agent(game).final_analysis(board).candidates
        if candidate.details["steps"] == 50
    )
    animation = Animation(game, [Step(None, board), Step(path, game.play(board, path))], theme)
    with tempfile.TemporaryDirectory() as folder:
        for file in (Path(folder) / f"path{suffix}" for suffix in FORMATS):
            started = time.perf_counter()
            list(animation.write(file))
            seconds, size = time.perf_counter() - started, file.stat().st_size / 1e6
            print(f"50 steps as {file.suffix}: {seconds:.1f} s, {size:.2f} MB (GIF: 5 s, 3 MB)")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "beam")
