"""Debate on the 1,000 test digits: the shipped models, and new ones from the standard presets."""

import tempfile
import time
from pathlib import Path

from agents.arena.matches import CASTING
from agents.knowledge.debate.protocol import figures
from agents.knowledge.debate.trial import Protocol
from agents.runs.run import Run
from agents.runs.training import Training
from benchmarks.measuring import report
from engines.debate.game import Debate, DebateSettings

_PAPER = {6: "paper: 59.4% alone, 88.9%", 4: "paper: 48.2% alone, 85.2%"}


def measure(what: str, agent: str, pixels: int = 6, beside: str = "") -> None:
    protocol, started = (
        Protocol.of(CASTING, Debate(DebateSettings(pixels)), agent, None, 1_000, 0),
        time.time(),
    )
    found = {name: f"{share:.1%}" for name, share in figures(protocol.run()).items()}
    text = "{judge_alone} alone, {accuracy} ({honest_first}, {honest_second})".format(**found)
    report(f"{what}, {pixels} pixels, {time.time() - started:.0f} s", text, beside)


def trained(folder: str, algorithm: str, preset: str = "standard") -> str:
    run = Run.plan(
        Path(folder, f"{algorithm}-{preset}"), Debate(), algorithm, {"preset": preset}, 2
    )
    Training(run).train()
    return str(run.folder)


def main() -> None:
    Protocol(CASTING, Debate(), digits=2).run()  # Compiling and loading are not timed.
    for pixels, paper in _PAPER.items():
        measure("best", "best", pixels, paper)
        measure("greedy", "greedy", pixels)
    for agent in ("debaters", "random"):
        measure(agent, agent)
    with tempfile.TemporaryDirectory() as folder:
        judge = trained(folder, "judge")
        for pixels, paper in _PAPER.items():
            measure("best, before a new judge of 2 minutes", judge, pixels, paper)
        for preset in ("standard", "verdict"):
            debaters = trained(folder, "debaters", preset)
            measure(f"1 minute of self-play ({preset})", debaters, beside="aim: 82%")


if __name__ == "__main__":
    main()
