import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(not hasattr(os, "fork"), reason="forks its victims")
@pytest.mark.parametrize("victim", ["trainer", "save"])
def test_everything_opens_after_each_of_fifty_kills(tmp_path, victim):
    command = [sys.executable, "-m", "tests.abuse.killing", victim, tmp_path]
    result = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert int(result.stdout) > 2  # The victims got some work done.
