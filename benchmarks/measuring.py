"""What the benchmarks share: the form of a result, and the memory of this process."""

import importlib
import io
import math
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]


def report(what: str, figure: str, beside: str = "") -> None:
    """One line: a figure, beside its peer or its target."""
    print(f"  {what:<52} {figure:<32} {beside}".rstrip(), flush=True)


def process_status(field: str) -> float:
    """A field of Linux's /proc/self/status; elsewhere, not a number."""
    path = Path("/proc/self/status")
    lines = path.read_text("utf-8").splitlines() if path.exists() else ()
    return next((float(x.split()[1]) for x in lines if x.startswith(f"{field}:")), math.nan)


def peak_megabytes() -> float:
    return process_status("VmHWM") / 1024


def peer(module: str) -> Any:
    """A package of the `bench` extra, or None."""
    try:
        return importlib.import_module(module)
    except ImportError:
        print(f'  {module} is missing, so there is no peer to race: pip install ".[bench]"')
        return None


@contextmanager
def source_of(release: str) -> Iterator[Path]:
    """A temporary folder with the files of an earlier release. It needs git."""
    archive = subprocess.check_output(["git", "archive", release], cwd=ROOT)
    with (
        tempfile.TemporaryDirectory() as folder,
        tarfile.open(fileobj=io.BytesIO(archive)) as files,
    ):
        files.extractall(folder, filter="data")
        yield Path(folder)
