"""The launcher and the window as separate processes."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import run_workbench
from workbench.terminal.display import missing_library_advice

ROOT = Path(__file__).parents[2]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="about X displays")


def run(*command, **changes):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {key: value for key, value in os.environ.items() if key not in unset} | changes
    return subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)


@on_linux
@pytest.mark.parametrize("changes", [{}, {"DISPLAY": ":9187"}, {"QT_QPA_PLATFORM": "nonesuch"}])
def test_without_a_display_it_explains_and_does_not_abort(changes):
    result = run(sys.executable, "run_workbench.py", **changes)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert any(mend in result.stderr for mend in ("xvfb-run", "apt-get", "Unset QT_QPA_PLATFORM"))


def test_a_pipe_gets_arrows_whatever_the_code_page():
    code = (
        "import sys; sys.stdout.reconfigure(encoding='cp1252'); "  # as Windows sets up a pipe
        "from workbench.cli.main import main; main(['analyze', 'orbs', '--agent', 'staged'])"
    )
    out = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True).stdout
    assert set(out.decode("utf-8")) & set("←↑→↓") and b"\\u21" not in out


def test_missing_libraries_are_named_by_their_packages():
    advice = missing_library_advice(["libxcb-icccm.so.4", "libEGL.so.1", "libxkbcommon-x11.so.0"])
    assert advice.endswith("apt-get install libegl1 libxcb-icccm4 libxkbcommon-x11-0")


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="needs Xvfb")
def test_closing_a_real_window_mid_compile_leaves_nothing_running(tmp_path):
    code = """
import sys
from workbench.ui.window import app
application = app.create_application()
window = app.MainWindow()
window.show()
closed = []
analyser = window.analyser
analyser.changed.connect(lambda: analyser.is_compiling and closed.append(window.close()))
application.exec()
print(any(closed), None if analyser.is_previewing else analyser.analysis, "torch" in sys.modules)
"""
    result = run("xvfb-run", "-a", sys.executable, "-c", code, NUMBA_CACHE_DIR=str(tmp_path))
    assert (result.returncode, result.stdout.strip()) == (0, "True None False"), result.stderr
    assert not list(tmp_path.rglob("*simulate*.nbc"))


@pytest.fixture
def project(tmp_path):
    """The real launcher in a tiny project, with its one dependency in a local folder."""
    shutil.copy(ROOT / "run_workbench.py", tmp_path)
    (tmp_path / "constraints.txt").write_text("tiny==1.0\n")
    (tmp_path / "pyproject.toml").write_text('[project]\ndependencies = ["tiny>=1,<2"]\n')
    (tmp_path / "workbench" / "cli").mkdir(parents=True)
    for package in ("workbench", "workbench/cli"):
        (tmp_path / package / "__init__.py").touch()
    (tmp_path / "workbench/cli/main.py").write_text("import tiny\nmain = lambda a: print(*a)\n")
    write_wheel(tmp_path, "tiny", "1.0")
    # The launcher must leave out what the package of the digits asks for.
    write_wheel(tmp_path, "mlxtend", "0.25.0", "Requires-Dist: absent")
    return tmp_path


def write_wheel(folder, name, version, more=""):
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", "")
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{more}"
        wheel.writestr(f"{info}/METADATA", metadata)
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


def test_the_launcher_installs_once_and_recovers(project):
    def launch(source):
        command = sys.executable, project / "run_workbench.py", "hello"
        return run(*command, PIP_NO_INDEX="1", PIP_FIND_LINKS=str(source))

    failed = launch(project / "workbench")
    assert failed.returncode == 1 and "run the same command again" in failed.stderr
    recovered = launch(project)
    assert recovered.stdout == "hello\n" and "interrupted" in recovered.stderr
    again = launch(project / "workbench")
    assert (again.stdout, again.stderr) == ("hello\n", "")
    pyproject = (project / "pyproject.toml").read_text("utf-8")
    (project / "pyproject.toml").write_text(pyproject.replace('"]', '", "absent>=1"]'))
    assert launch(project).returncode == 1
    (project / "pyproject.toml").write_text(pyproject)
    assert launch(project / "workbench").stdout == "hello\n"  # A failed addition loses nothing.


def test_the_launcher_installs_nothing_where_nothing_is_missing(project):
    zipfile.ZipFile(project / "tiny-1.0-py3-none-any.whl").extractall(project / "site")
    result = run(
        sys.executable, project / "run_workbench.py", "hi", PYTHONPATH=str(project / "site")
    )
    assert result.stdout == "hi\n" and not (project / ".venv").exists()


def test_the_launcher_falls_back_to_the_ranges_or_names_what_has_no_build(project):
    def launch():
        command = sys.executable, project / "run_workbench.py", "hello"
        return run(*command, PIP_NO_INDEX="1", PIP_FIND_LINKS=str(project))

    (project / "constraints.txt").write_text("tiny==1.1\n")
    (project / "tiny-1.1-py3-none-another_system.whl").touch()
    result = launch()
    assert result.stdout == "hello\n" and "has no build for this system" in result.stderr
    assert launch().stderr == ""
    pyproject = (project / "pyproject.toml").read_text("utf-8")
    (project / "pyproject.toml").write_text(pyproject.replace('"]', '", "old>=1"]'))
    last_line = launch().stderr.splitlines()[-1]
    assert "no build of old>=1 for Python 3." in last_line and "network" not in last_line


@pytest.mark.parametrize(
    ("errors", "advice"),
    [
        ("HINT: this system does not have Windows Long Path support enabled.", "short folder"),
        ("OSError: [WinError 206] The filename or extension is too long", "LongPathsEnabled"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("WARNING: Retrying (Retry(total=0))\nNo matching distribution found for torch", "network"),
        ("something new", "the reason that it gives"),
    ],
)
def test_the_launcher_names_the_true_cause(errors, advice):
    assert advice in run_workbench.advice_for(errors)


def test_the_plain_search_answers_while_the_kernels_compile(tmp_path):
    code = """
from benchmarks.real_window import fresh_window, run_until
with fresh_window() as window:
    analyser = window.analyser
    run_until(lambda: analyser.analysis)
    print(analyser.whose, len(analyser.analysis.candidates), window.document.node.finding)
    run_until(lambda: not analyser.is_previewing)
    print(window.document.node.finding.agent)
"""
    result = run(
        sys.executable, "-c", code, QT_QPA_PLATFORM="offscreen", NUMBA_CACHE_DIR=str(tmp_path)
    )
    first, later = result.stdout.splitlines()
    assert first.startswith("A first look") and first.endswith("7 None") and later == "best"
