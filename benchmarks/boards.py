"""Board games from four functions: search speed beside OpenSpiel, and the wait after saving.

With arguments, it trains and measures strength instead, which takes much longer:

    python -m benchmarks.boards othello:size=6|othello|gomoku [LEARNER [RUN]]

A RUN that exists is played as it is. If `gtp-rhino` is installed, Othello plays that too.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

import agents
from agents import Budget, make_agent
from benchmarks.measuring import peer, report
from engines import make_game
from engines.board.game import BoardGame
from engines.catalog import EXAMPLES_FOLDER

ROUNDS, SIMULATIONS = 5, 10_000
GAMES, OPENING_PLIES = 100, 4
# The minutes of training, the learner's simulations, those of `mcts`, and the target.
TRIALS = {
    "othello:size=6": (1, 200, 1_000, "must 80%, aim 95%"),
    "othello": (10, 800, 10_000, "must 85%"),
    "gomoku": (10, 400, 5_000, "must 80%, aim 95%"),
}
RHINO_PLIES = 6


def our_rate(name: str, seed: int) -> float:
    game = make_game(name)
    agent = make_agent(game, "mcts", seed)
    agent.workers = 1  # like the peer
    analysis = agent.final_analysis(game.start(), Budget(SIMULATIONS))
    return analysis.nodes / analysis.seconds


def peer_rate(pyspiel: Any, name: str, seed: int) -> float:
    game, one_playout = pyspiel.load_game(name), pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(game, one_playout, 2.0, SIMULATIONS, 1000, True, seed, False)
    started = time.perf_counter()
    bot.step(game.new_initial_state())
    return SIMULATIONS / (time.perf_counter() - started)


def speeds() -> None:
    pyspiel = peer("pyspiel")
    theirs = {"othello": "othello", "gomoku": "gomoku(size=8)", "breakthrough": "breakthrough"}
    for name, their_name in theirs.items():
        # In turns, since a machine's speed drifts.
        rates = [
            (our_rate(name, seed), peer_rate(pyspiel, their_name, seed) if pyspiel else 0)
            for seed in range(ROUNDS)
        ]
        ours, other = map(statistics.median, zip(*rates, strict=True))
        beside = f"OpenSpiel {other:,.0f}/s: {ours / other:.1f}×" if other else ""
        report(
            f"{name}, playouts",
            f"{ours:,.0f}/s",
            beside + "; must 1×, aim 3×" * (name == "othello"),
        )


def waits() -> None:
    """In the window's own analysis, from the moment that a changed Othello is saved."""
    from benchmarks.real_window import fresh_window, run_until

    text, firsts, compiled = (EXAMPLES_FOLDER / "othello.py").read_text("utf-8"), [], []
    with tempfile.TemporaryDirectory() as folder, fresh_window() as window:
        (path := Path(folder) / "mine.py").write_text(text, "utf-8")
        document, analyser = window.document, window.analyser
        window.show_place("analyse")
        window.desk.code_files.open(path)

        def wait_for_visits(old: object, visits: int) -> float:
            run_until(
                lambda: (
                    document.game is not old
                    and analyser.analysis
                    and analyser.analysis.nodes >= visits
                )
            )
            return time.perf_counter()

        wait_for_visits(None, 2_000)
        for weight in range(11, 11 + ROUNDS):
            old, started = document.game, time.perf_counter()
            path.write_text(text.replace("10 * corners", f"{weight} * corners"), "utf-8")
            firsts.append(wait_for_visits(old, 1) - started)
            compiled.append(wait_for_visits(old, 2_000) - started)
    report(
        "from saving to the first candidates", f"{statistics.median(firsts):.2f} s", "must 2, aim 1"
    )
    report("and to 2,000 compiled visits", f"{statistics.median(compiled):.2f} s", "must 20, aim 8")


def against_rhino(program: str, spec: str, number: int) -> float:
    """Our score in one game. Each opening is played from both seats."""
    game, rng = make_game("othello"), Random(number // 2)
    assert isinstance(game, BoardGame)
    agent, seat, position = make_agent(game, spec, number), (-1) ** number, game.start()
    depths = ["-m", str(RHINO_PLIES), "-e", str(RHINO_PLIES), "-w", str(RHINO_PLIES), "-b", "0"]
    with subprocess.Popen([program, *depths], stdin=-1, stdout=-1, text=True) as rhino:

        def ask(command: str) -> str:
            assert rhino.stdin and rhino.stdout
            print(command, file=rhino.stdin, flush=True)
            answer = rhino.stdout.readline().strip()
            rhino.stdout.readline()
            assert answer.startswith("="), (command, answer)
            return answer[1:].strip()

        ask("boardsize 8")
        ask("clear_board")
        while moves := game.legal_moves(position):
            colour, is_opening = (
                "black" if position.player > 0 else "white",
                position.ply < OPENING_PLIES,
            )
            if not game.move_cells(moves[0]):
                move = moves[0]  # It passes by itself.
            elif position.player != seat and not is_opening:
                move = game.parse_move(position, ask(f"genmove {colour}"))
            else:
                move = rng.choice(moves) if is_opening else agent.choose(position)
                ((row, column),) = game.move_cells(move)
                ask(f"play {colour} {'abcdefgh'[column]}{row + 1}")
            position = game.play(position, move)
        ask("quit")
    return float(seat * (position.result or 0) + 1) / 2


def strength(name: str, learner: str = "td", run: str = "") -> None:
    minutes, simulations, theirs, target = TRIALS[name]
    with tempfile.TemporaryDirectory() as folder:
        if not Path(run := run or f"{folder}/run").exists():
            agents.train(name, learner, run, minutes=minutes, seed=1)
        spec = f"{learner}:model={run},simulations={simulations}"
        players = [spec, f"mcts:simulations={theirs}"]
        found = agents.match(name, players, GAMES, seed=1, opening_plies=OPENING_PLIES)[0]
        counts = "{wins} wins, {draws} draws".format(**found)
        report(f"{name}, {learner}, against mcts", f"{found['score']:.1%} ({counts})", target)
        if name == "othello" and (
            program := shutil.which("gtp-rhino", path="/usr/games") or shutil.which("gtp-rhino")
        ):
            with ThreadPoolExecutor(2) as pool:
                scores = [*pool.map(lambda n: against_rhino(program, spec, n), range(GAMES))]
            report(
                f"against grhino at {RHINO_PLIES} plies",
                f"{statistics.mean(scores):.1%}",
                "aim: over 50%",
            )


def main() -> None:
    speeds()
    waits()


if __name__ == "__main__":
    strength(*sys.argv[1:]) if sys.argv[1:] else main()
