"""`show`, and the notebook that ships with the docs."""

import importlib
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from xml.etree import ElementTree

import nbformat
import pytest
from nbclient import NotebookClient

from agents import Budget, make_agent
from engines import PlyscopeError, make_game
from tests.doc_examples import ROOT
from tests.sticks import Sticks
from workbench import show

SPECS = "connect4", "burst", "backgammon", "blocks", "orbs", "debate", "2048", "openspiel"


def size_of(picture):
    _, _, width, height = ElementTree.fromstring(picture._repr_svg_()).get("viewBox").split()
    return int(width), int(height)


def words_of(picture):
    return " ".join(ElementTree.fromstring(picture.svg).itertext())


@pytest.mark.parametrize("spec", [*SPECS, Sticks])
def test_every_game_is_drawn_with_and_without_marks(spec):
    game = make_game(spec)
    position = game.start(1)
    position = game.settle(position, Random(1)) if game.is_chance(position) else position
    agent = make_agent(game, None if spec == "orbs" else "random", seed=1)
    analysis = agent.final_analysis(position, Budget(simulations=20))
    plain, marked = show(game, position), show(game, position, analysis)
    assert plain.svg != marked.svg
    for picture in (plain, marked):
        width, height = size_of(picture)
        assert 300 <= width <= 760 and 300 <= height <= 450
        assert all("serif" in f or "mono" in f for f in re.findall('family="(.*?)"', picture.svg))


def test_text_a_width_and_another_thread(connect4, qapp):
    with ThreadPoolExecutor(1) as pool:
        picture = pool.submit(show, "connect4", "44", width=200).result()
    assert picture == show(connect4, connect4.parse("44"), width=200)
    assert size_of(picture)[0] == 200 and repr(picture) == "Picture(game='connect4')"


def test_two_pictures_share_no_ids():
    game = make_game("backgammon")
    svgs = [show(game, game.start(), width=width).svg for width in (400, 500)]
    first, second = (set(re.findall(r' id="(.*?)"', svg)) for svg in svgs)
    assert first and first.isdisjoint(second)
    assert set(re.findall(r"url\(#(.*?)\)", svgs[0])) == first


def test_a_changed_game_is_drawn_anew(write, tmp_path, monkeypatch):
    rules = (ROOT / "tests/sticks.py").read_text() + "\n    def grid(self, position):\n"
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    for word in ("old", "newer"):
        write("own_sticks.py", f"{rules}        return [[{word!r}]]\n")
        importlib.invalidate_caches()
        assert word in words_of(show("own_sticks.py", (3, 1)))
        module = importlib.import_module("own_sticks")
        assert word in words_of(show(module.Sticks, (3, 1)))
        del sys.modules["own_sticks"]


def test_the_caller_gets_no_qt_and_keeps_its_environment():
    code = (
        "import os, sys, workbench; before = dict(os.environ);"
        "assert '<svg' in workbench.show('tictactoe', '')._repr_svg_();"
        "assert before == dict(os.environ) and 'PySide6' not in sys.modules"
    )
    hidden = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=bare).returncode == 0


def test_what_cannot_be_drawn_is_refused(connect4):
    start = connect4.start()
    analysis = make_agent(connect4, "random").final_analysis(start)
    for arguments, message in [
        ((connect4, None), "not a position of connect4"),
        ((connect4, make_game("orbs").start()), "not a position of connect4"),
        ((connect4, "4444444"), "column 4 is full"),
        ((connect4, "4", analysis), "of another position"),
        ((connect4, start, "mcts"), "what final_analysis gives"),
        ((connect4, start, None, 5), "width must be"),
        ((Sticks, 5), r"sticks.py, line \d+: TypeError"),
    ]:
        with pytest.raises(PlyscopeError, match=message):
            show(*arguments)
    assert size_of(show(connect4, start))


def test_the_notebook_plots_and_shows_a_board(tmp_path, monkeypatch):
    notebook = nbformat.read(ROOT / "docs/notebook.ipynb", nbformat.NO_CONVERT)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.delenv("MPLBACKEND", raising=False)
    # The user's own kernels and profiles stay out of it, and the run goes where pytest tidies up.
    for name in ("JUPYTER_DATA_DIR", "IPYTHONDIR", "TMPDIR"):
        monkeypatch.setenv(name, str(tmp_path))
    NotebookClient(notebook, timeout=300).execute(cwd=tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    shown = {kind: data for output in outputs for kind, data in output.get("data", {}).items()}
    assert shown["image/png"] and "wins" in shown["text/html"]
    assert "agent's choice" in " ".join(ElementTree.fromstring(shown["image/svg+xml"]).itertext())
