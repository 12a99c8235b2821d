"""A game is one folder in each package, and a line or two in each catalogue."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
USE = """
import pkgutil, importlib
import agents, engines, workbench
from workbench.cli.main import main
assert main(["list"]) == 0 and main(["analyze", "nim", "--agent", "uct"]) == 0
assert main(["debate"]) == 2
from PySide6.QtWidgets import QApplication
application = QApplication([])
for package in (engines, agents, workbench):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
from workbench.ui.window.frame import PLACES, MainWindow
window = MainWindow()
window.show()
for name in PLACES:
    window.show_place(name)
window.close_without_asking()
"""


def test_the_rest_works_without_debate(tmp_path):
    for package in ("engines", "agents", "workbench", "resources", "docs"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("__py*"))
    for folder in ("engines", "agents/knowledge", "workbench/games"):
        shutil.rmtree(tmp_path / folder / "debate")
    for name in ("engines", "agents", "workbench/games"):
        catalogue = tmp_path / name / "catalog.py"
        text = re.sub(r"from engines.debate.*\n", "", catalogue.read_text("utf-8"))
        catalogue.write_text(re.sub(r"\*?\b[Dd]ebate\b(\.\w+(\(\))?)?,?", "", text), "utf-8")
    environment = os.environ | {"PYTHONPATH": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run(
        [sys.executable, "-c", USE], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    assert "connect4" in done.stdout and "debate" not in done.stdout.lower()
