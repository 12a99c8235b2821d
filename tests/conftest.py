import gc
import json
import os
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from agents.catalog import AGENTS
from agents.models.own_files import LOADED
from engines import make_game
from engines.catalog import GAMES
from engines.support import encodings

pytest_plugins = ["tests.window_fixtures"]
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # Ray stays on the loopback address.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_configure():
    from workbench.terminal.display import DisplayError, require_qt

    try:
        require_qt()
    except DisplayError as error:
        raise pytest.UsageError(str(error)) from None


def pytest_runtest_setup():
    """What has outlived a test, such as torch's modules, need not be scanned by each collection."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    monkeypatch.setenv("PLYSCOPE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_loaded_files():
    yield
    GAMES.files.clear()
    AGENTS.files.clear()
    LOADED.clear()
    encodings.named.clear()


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a user's file into the folder that the test runs in."""
    monkeypatch.chdir(tmp_path)

    def write_one(name, text):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(text.lstrip("\n"), "utf-8")
        return path

    return write_one


@pytest.fixture
def reference():
    folder = os.environ.get("PLYSCOPE_REFERENCE")
    if not folder:
        pytest.skip("PLYSCOPE_REFERENCE does not name the folder of reference data")
    return Path(folder)


@pytest.fixture
def connect4():
    return make_game("connect4")


@pytest.fixture
def tictactoe():
    return make_game("tictactoe")


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys):
    from workbench.cli.main import main

    def run(*arguments):
        return Result(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run
