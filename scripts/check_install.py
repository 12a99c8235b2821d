"""Installs Plyscope as a stranger would, and uses it: `python scripts/check_install.py [git]`.

It builds the wheel or, with `git`, installs from this checkout's git URL and adds debate's digits.
The environment is new, outside the checkout, under a path with spaces and Chinese characters, and
then made read-only.
"""

import json
import os
import re
import shutil
import stat
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Each game with an agent that plays its shipped model, where it has one.
AGENTS = {
    "connect4": "alphazero",
    "connect3": "dqn",
    "tictactoe": "td",
    "burst": "alphazero",
    "othello": "td",
    "gomoku": "best",
    "breakthrough": "best",
    "blocks": "dqn",
    "orbs": "beam",
    "backgammon": "td",
    "pig": "td",
    "nim": "td",
    "2048": "td",
    "obstruction": "first_free",
}
_WINDOW_SECONDS, _ANALYSIS_SECONDS = 120, 10
_READ_THE_MANUAL = """
from PySide6.QtCore import QUrl
from workbench.ui.window.app import create_application
from workbench.ui.window.frame import MainWindow
application, window = create_application(), MainWindow()
for command in ("Tutorial", "Manual"):
    window.commands[command].trigger()
    browser = window.help.manual.browser
    assert len(browser.toPlainText()) > 2000, command
assert not browser.loadResource(2, QUrl("images/analyse.png")).isNull()
window.close_without_asking()
"""


def install(folder: Path, from_git: bool) -> Path:
    """Returns the `plyscope` command."""
    subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
    scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip: list[str | Path] = [scripts / "python", "-m", "pip", "-q", "--disable-pip-version-check"]
    source: str | Path = f"git+{ROOT.as_uri()}"
    if not from_git:
        # A copy, since building leaves folders behind, and would take in what they still hold.
        unwanted = shutil.ignore_patterns(".*", "build", "__pycache__", "*.egg-info")
        copy = shutil.copytree(
            ROOT,
            folder / "source",
            ignore=lambda at, names: (
                unwanted(at, names) | ({"runs"} if Path(at) == ROOT else set())
            ),
        )
        subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, copy], check=True)
        shutil.rmtree(copy)
        (source,) = folder.glob("plyscope-*.whl")
    install_pinned = [*pip, "install", "-c", ROOT / "constraints.txt"]
    subprocess.run([*install_pinned, source], check=True)
    if from_git:
        subprocess.run([*install_pinned, "--no-deps", "mlxtend"], check=True)
    subprocess.run([*pip, "install", "--no-deps", write_plug_in(folder / "plug-in")], check=True)
    return scripts / "plyscope"


def write_plug_in(folder: Path) -> Path:
    """The package of two modules that the guide shows."""
    guide = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    blocks = re.findall(r"```(?:python|toml)\n(.*?)```", guide, re.S)
    folder.mkdir()
    for name, text in zip(
        ("obstruction.py", "pyproject.toml", "first_free.py"), blocks, strict=True
    ):
        (folder / name).write_text(text, "utf-8")
    return folder


def set_writable(folder: Path, is_writable: bool) -> None:
    for parent, _, _ in os.walk(folder):
        Path(parent).chmod(0o555 | stat.S_IWUSR * is_writable)


def use(plyscope: Path, folder: Path, has_debate: bool) -> None:
    # Root ignores permissions unless it gives up the right to.
    is_root = sys.platform == "linux" and os.geteuid() == 0
    command = ["setpriv", "--bounding-set=-dac_override"] * is_root + [str(plyscope)]
    own = {"PLYSCOPE_HOME": str(folder / "home"), "XDG_CACHE_HOME": str(folder / "cache")}
    inherited = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "NUMBA_CACHE_DIR")}
    environment = inherited | own

    def run(*arguments: str, **more: str) -> str:
        print("plyscope", *arguments, flush=True)
        return subprocess.check_output(
            [*command, *arguments], cwd=folder, env=environment | more, text=True, errors="replace"
        )

    assert run("--version").startswith("plyscope ")
    for game, agent in AGENTS.items():
        assert json.loads(run("analyze", game, "--agent", agent, "--json"))["candidates"]
    if has_debate:
        assert json.loads(run("analyze", "debate", "--json"))["candidates"]
    else:
        lack = subprocess.run([*command, "debate"], env=environment, capture_output=True, text=True)
        assert lack.returncode == 2 and "mlxtend" in lack.stderr, "the digits were not asked for"
    python, offscreen = plyscope.with_name("python"), environment | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(
        [*command[:-1], python, "-c", _READ_THE_MANUAL], cwd=folder, env=offscreen, check=True
    )
    run("new", "game", "我 的.py")
    assert "is ready" in run("check", "我 的.py")
    again = run("analyze", "connect4", NUMBA_DEBUG_CACHE="1")
    assert "data loaded" in again and "data saved" not in again, "the kernels were not cached"
    run("train", "tictactoe", "td", "--out", "训练 1", "--steps", "2")
    run("export", "tictactoe", "--agent", "训练 1", "--out", "棋 局.gif")
    run("export", "orbs", "--out", "转 珠")
    run("plot", "训练 1", "--out", "曲 线.svg")
    written = ("棋 局.gif", "转 珠/path.gif", "曲 线.svg")
    assert all((folder / name).stat().st_size > 2_000 for name in written)
    assert json.loads(run("show", "orbs", "转 珠/initBoard.png", "--json"))["position"]
    open_the_window(command, folder, environment)
    assert not list((folder / "env").rglob("*.nbi")), "the install was written to"


def open_the_window(command: list[str], folder: Path, environment: dict[str, str]) -> None:
    print("plyscope open --language zh_CN", flush=True)
    shown = {"QT_QPA_PLATFORM": environment.get("QT_QPA_PLATFORM", "offscreen")}
    arguments = [*command, "open", "--language", "zh_CN"]
    with subprocess.Popen(arguments, cwd=folder, env=environment | shown) as window:
        deadline = time.time() + _WINDOW_SECONDS
        while not (folder / "home").exists() and time.time() < deadline and window.poll() is None:
            time.sleep(0.2)  # The window makes that folder as it is built.
        time.sleep(_ANALYSIS_SECONDS)
        window.terminate()
        assert window.wait(_WINDOW_SECONDS) == 0 or os.name == "nt"
    assert not (folder / "home" / "plyscope.log").exists(), "the window logged an error"


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="安装 test ") as name:
        plyscope = install(folder := Path(name), from_git := sys.argv[1:] == ["git"])
        set_writable(folder / "env", False)
        try:
            use(plyscope, folder, has_debate=from_git)
        finally:
            set_writable(folder / "env", True)
    print("the install works")


if __name__ == "__main__":
    main()
