"""Every figure beside its peer or its target: `python -m benchmarks [NAME...]`."""

import os
import subprocess
import sys
import time
from pathlib import Path

TITLES = {
    "mcts": "Tree search with playouts",
    "threads": "One tree search on every core",
    "solver": "The exact solver",
    "strength": "Connect Four mistakes, at 600 evaluations a move",
    "dqn": "DQN without search",
    "exploit": "The exploiter",
    "findings": "Findings on planted faults and healthy runs, and the time that measuring takes",
    "learners": "The batch of games, the starter learner, and PPO beside a peer",
    "burst": "Burst Chess",
    "boards": "Board games from four functions",
    "blocks": "Falling blocks",
    "levels": "Sparring levels and puzzles",
    "planner": "Falling blocks: the planner and perfect clears",
    "long_review": "Reviewing 5,000 pieces in the window",
    "orbs": "Orbs",
    "screenshots": "Reading orb screenshots",
    "backgammon": "Backgammon",
    "match_table": "Backgammon's match equity table",
    "debate": "Debate",
    "plain": "Plain games",
    "devices": "A step of training, on the CPU and on a GPU",
    "window": "Starting the window",
    "launch": "A later launch, beside the last release",
    "training": "The window while it trains",
    "steps": "Stepping through a search, and searching a plain game",
    "marking": "Marking exercises",
    "library": "The library",
    "tournament": "A class's tournament",
    "study": "Studies, reviews and matches",
}


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in TITLES]:
        print(f"There is no benchmark {unknown[0]!r}. Choose from: {', '.join(TITLES)}")
        return 2
    environment, failed, started = dict(os.environ), [], time.time()
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(environment):
        print("There is no display, so the window is drawn off screen, which flatters it.")
        environment["QT_QPA_PLATFORM"] = "offscreen"
    for name in names or TITLES:
        print(f"{TITLES[name]} ({name})", flush=True)
        # A process each, so that none inherits another's memory or imports.
        command = [sys.executable, "-m", f"benchmarks.{name}"]
        if subprocess.call(command, cwd=Path(__file__).parents[1], env=environment):
            failed.append(name)
    print(f"{time.time() - started:.0f} s; unfinished: {', '.join(failed) or 'none'}")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
