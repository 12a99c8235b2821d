"""The library: adding games, a page and an explorer over 100,000, and what a kill loses."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.measuring import report
from benchmarks.real_window import fresh_window, run_until, wait
from engines.connect.game import ConnectFour
from engines.game import Step
from workbench.library import queries, store
from workbench.library.store import Library
from workbench.library.tabs import Tabs
from workbench.study.file import write_study
from workbench.study.tree import Study
from workbench.ui.places.analyse import AnalysePlace

ROOT = Path(__file__).parents[1]
GAMES, MANY, MATCHES, KILLS = 10_000, 100_000, 100, 6
# It prints the time of each move, until it is killed.
_VICTIM = """
import sys, time
from engines import make_game
from workbench.study.tree import Study
from workbench.ui.window.app import MainWindow, create_application

application = create_application()
window = MainWindow(Study.new(make_game(sys.argv[1])))
window.show()
document, seen = window.document, set()

def tell():
    if document.has_played and id(document.node) not in seen:
        seen.add(id(document.node))
        kept.append(document.node)
        print(time.time(), document.game.text(document.position), flush=True)

kept = []
document.listeners.append(tell)
window.desk.game_loop.set_speed(int(sys.argv[3]))
window.desk.seats.begin(document.game, {1: sys.argv[2], -1: sys.argv[2]}, is_new=False)
application.exec()
"""


def random_games(count: int) -> Iterator[Study]:
    game = ConnectFour()
    rng = Random(1)
    for number in range(count):
        steps = [Step(None, game.start()), *game.random_moves(game.start(), rng)]
        study = Study.from_steps(game, steps)
        names = "me", f"player {number}"
        study.players = dict(zip((1, -1), names[:: rng.choice((1, -1))], strict=True))
        study.name = f"game {number}"
        yield study


def _time_adding(what: str, path: Path, home: Path | None = None) -> None:
    """The whole command, from its start."""
    own = {"PLYSCOPE_HOME": str(home or path.with_name(f"home of {path.name}"))}
    command = [sys.executable, "-c", "from workbench.cli.main import main; main()"]
    began = time.perf_counter()
    said = subprocess.check_output(
        [*command, "library", "add", path], cwd=ROOT, env=os.environ | own, text=True
    )
    seconds = time.perf_counter() - began
    report(f"adding {what}", f"{seconds:.1f} s", f"must 30 s, aim 10 s; {said.strip()}")


def adding(folder: Path) -> None:
    for name in ("texts", "studies", "matches"):
        (folder / name).mkdir()
    lines = []
    for study in random_games(GAMES):
        lines.append(study.game.text(study.first_shown.position))
        (folder / "texts" / f"{study.name}.txt").write_text(lines[-1], "utf-8")
        write_study(folder / "studies" / f"{study.name}.plyscope", study)
    (folder / "list.txt").write_text("\n".join(lines), "utf-8")
    _time_adding("10,000 Connect Four games, one to a line", folder / "list.txt")
    _time_adding("them as 10,000 text files", folder / "texts")
    _time_adding("them as 10,000 studies", folder / "studies")
    online = Path(os.environ.get("PLYSCOPE_REFERENCE", "")) / "backgammon" / "online"
    if files := sorted(online.glob("*.txt")):
        for number in range(MATCHES):  # There are 60, so some come again under other names.
            content = files[number % len(files)].read_bytes()
            content = content.replace(b"lef", b"LEF") if number >= len(files) else content
            (folder / "matches" / f"{number}.txt").write_bytes(content)
        _time_adding("100 backgammon matches from online", folder / "matches")


def with_many_games(list_file: Path) -> None:
    with fresh_window() as window:
        library, games = Library(), random_games(MANY)
        for _ in range(MANY // 2_000):
            store.add(library, [next(games) for _ in range(2_000)])
        queries.set_own_names(library, ["me"])
        report("100,000 games: the file", f"{library.path.stat().st_size / 1e6:.0f} MB")
        wait(1)
        for visit in ("first", "again"):
            began = time.perf_counter()
            window.show_place("library")
            window.repaint()
            seconds = time.perf_counter() - began
            report(f"100,000 games: opening the page, {visit}", f"{seconds:.2f} s", "must 0.5 s")
            window.show_place("analyse")
        window.desk.transfer.load_text("4453")
        window.analyser.set_on(False)
        window.here.bring_up("explorer")
        explorer, times = window.part(AnalysePlace).explorer, []
        for node in window.document.node.line() * 5:
            wait(0.1)
            began = time.perf_counter()
            window.document.go_to(node)
            explorer.task.wait()
            times.append(1000 * (time.perf_counter() - began))
            run_until(lambda: explorer.table.lines)
        figure = f"{statistics.median(times):.0f} ms (worst {max(times):.0f})"
        report("100,000 games: a step, to the explorer's answer", figure, "must 50 ms")
        _time_adding("10,000 games to those", list_file, library.path.parent)


def _lost(home: Path, seconds: float, *arguments: str) -> tuple[int, float]:
    """The moves that a kill lost, and the age of the oldest."""
    command, own = [sys.executable, "-c", _VICTIM, *arguments], {"PLYSCOPE_HOME": str(home)}
    with (home.with_suffix(".log")).open("w+", encoding="utf-8") as log:
        victim = subprocess.Popen(command, cwd=ROOT, env=os.environ | own, stdout=log)
        while not os.fstat(log.fileno()).st_size:
            time.sleep(0.05)
        time.sleep(seconds)
        victim.kill()
        killed = time.time()
        victim.wait()
        log.seek(0)
        moves = [line.rstrip("\n").split(" ", 1) for line in log]
    (tabs := Tabs(Library(home / "library.sqlite"))).take_over()
    *_, (study, _, _) = tabs.restored()
    tabs.release()
    last = study.game.text(study.root.main_line()[-1].position)
    kept = max((number for number, (_, text) in enumerate(moves, 1) if text == last), default=0)
    return len(moves) - kept, killed - float(moves[kept][0]) if moves[kept:] else 0


def killing(folder: Path) -> None:
    rng = Random(1)
    for what, longest, *arguments in (
        ("Connect Four at the usual speed", 6, "connect4", "level:n=4", "3"),
        ("a backgammon match at full speed", 12, "backgammon:length=25", "td", "7"),
        ("falling blocks at full speed", 30, "blocks", "heuristic", "7"),
    ):
        homes = (folder / f"{arguments[0][:4]}-{kill}" for kill in range(KILLS))
        found = [
            _lost(home, rng.uniform(1, float(longest)), *map(str, arguments)) for home in homes
        ]
        figure = f"{max(age for _, age in found):.2f} s, {max(n for n, _ in found)} moves"
        report(f"most lost to a kill: {what}", figure, "must 2 s, aim the last move")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        adding(Path(name))
        killing(Path(name))
        with_many_games(Path(name) / "list.txt")


if __name__ == "__main__":
    main()
