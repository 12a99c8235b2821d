"""Large studies, exact reviews and quick matches. Needs a display."""

import os
import statistics
import time
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from agents import Budget, make_agent
from agents.arena.matches import Match
from benchmarks.measuring import report
from benchmarks.real_window import fresh_window, run_until
from engines import make_game
from workbench.study.file import write_study
from workbench.study.finding import Finding
from workbench.study.review import review
from workbench.study.tree import Node, Study
from workbench.ui.window.frame import MainWindow

GAME = make_game("connect4")


def random_study(size: int, analysed_share: float) -> Study:
    """Random games that branch from one another."""
    rng, study, agent = np.random.default_rng(0), Study.new(GAME), make_agent(GAME, "mcts", 0)
    nodes, node = [study.root], study.root
    while len(nodes) < size:
        new = [m for m in GAME.legal_moves(node.position) or () if node.child_by(m) is None]
        if not new:
            node = nodes[int(rng.integers(len(nodes)))]
            continue
        if rng.random() < analysed_share:
            node.finding = Finding.of(GAME, "mcts", agent.final_analysis(node.position, Budget(30)))
        move = new[int(rng.integers(len(new)))]
        node.children.append(Node(GAME.play(node.position, move), move, node))
        nodes.append(node := node.children[-1])
    study.opens_at = max(nodes[-100:], key=lambda each: len(list(each.backward())))
    return study


def large_study(window: MainWindow, folder: Path, size: int, analysed_share: float) -> None:
    write_study(folder / "large.plyscope", random_study(size, analysed_share))
    started = time.perf_counter()
    window.desk.transfer.load_file(folder / "large.plyscope")
    QApplication.processEvents()
    opening, steps = time.perf_counter() - started, []
    for step in ([window.document.back] * 20 + [window.document.forward] * 20) * 3:
        started = time.perf_counter()
        step()
        QApplication.processEvents()  # paints
        steps.append(1000 * (time.perf_counter() - started))
    name, seconds = f"{size:,} nodes, {analysed_share:.0%} analysed", max(1, size // 10_000)
    report(f"{name}: opening", f"{opening:.2f} s", f"must {seconds} s")
    figure = f"{statistics.median(steps):.1f} ms (95%: {np.percentile(steps, 95):.1f})"
    report(f"{name}: a step", figure, "must 16 ms")


def exact_reviews() -> None:
    seconds = []
    for game in Match(GAME, ("best:simulations=200", "rules:forks=true"), 10, 4).play():
        line = Study.from_steps(GAME, game.steps(GAME)).root.line()
        started = time.perf_counter()
        assert all(finding.agent == "solver" for _, finding in review(GAME, line))
        seconds.append(time.perf_counter() - started)
    report("the slowest of 10 exact reviews", f"{max(seconds):.1f} s", "must 10 s")


def quick_matches() -> None:
    for agents in (("random", "random"), ("rules", "random"), ("rules:forks=true", "rules")):
        Match(GAME, agents, 2).play()
        started = time.perf_counter()
        Match(GAME, agents, 1000, 2).play()
        seconds = time.perf_counter() - started
        report(f"1,000 games, {' against '.join(agents)}", f"{seconds:.1f} s", "must 5 s")


def main() -> None:
    with fresh_window() as window:
        run_until(lambda: window.analyser.analysis is not None)
        for size, analysed_share in ((10_000, 0), (10_000, 1), (100_000, 0)):
            large_study(window, Path(os.environ["PLYSCOPE_HOME"]), size, analysed_share)
    exact_reviews()
    quick_matches()


if __name__ == "__main__":
    main()
