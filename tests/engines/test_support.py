import os
import subprocess
import sys
from pathlib import Path

import pytest

from engines.support.errors import FileError
from engines.support.files import read_text
from engines.support.spec import format_spec, parse_spec


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_files_are_decoded(tmp_path, encoding):
    (tmp_path / "p").write_bytes("Début\r\n4453".encode(encoding))
    assert read_text(tmp_path / "p") == "Début\r\n4453"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "empty"),
        (bytes(range(256)), "binary"),
        (bytes(64), "binary"),
        (b"\x1b[31m4453\n", "binary"),
        (None, "no such"),
    ],
)
def test_bad_files_are_named(tmp_path, content, message):
    if content is not None:
        (tmp_path / "p.txt").write_bytes(content)
    with pytest.raises(FileError, match=f"p.txt: .*{message}"):
        read_text(tmp_path / "p.txt")


def test_specs_nest_and_keep_paths():
    spec = "dqn:opponent=[rules:forks=true,noise=0.2],avoid=[0,5]"
    name, values = parse_spec(spec)
    assert values == {"opponent": "rules:forks=true,noise=0.2", "avoid": "0,5"}
    assert format_spec(name, values) == spec
    assert parse_spec(r"C:\runs\a:seconds=1") == (r"C:\runs\a", {"seconds": "1"})


@pytest.mark.skipif(sys.platform != "linux", reason="moves the cache with XDG_CACHE_HOME")
def test_kernels_work_wherever_their_cache_can_or_cannot_go(tmp_path):
    (tmp_path / "tiny.py").write_text(
        "from engines.compiled import kernel\n@kernel\ndef one(): return 1\n", "utf-8"
    )
    (tmp_path / "__pycache__").touch()  # As a file, it keeps even root from writing there.
    code = "import tiny; print(tiny.one(), sum(tiny.one.real.stats.cache_hits.values()))"

    def run(user_cache):
        changes = {
            "PYTHONPATH": str(tmp_path),
            "XDG_CACHE_HOME": str(user_cache),
            "NUMBA_CACHE_DIR": "",
        }
        return subprocess.check_output(
            [sys.executable, "-c", code],
            env=os.environ | changes,
            cwd=Path(__file__).parents[2],
            text=True,
        ).split()

    assert run(tmp_path / "__pycache__" / "nowhere") == ["1", "0"]
    assert [run(tmp_path / "user"), run(tmp_path / "user")] == [["1", "0"], ["1", "1"]]
    for index in (tmp_path / "user").rglob("*.nbc"):
        index.write_bytes(b"damaged")
    assert run(tmp_path / "user") == ["1", "0"]


def test_a_cached_kernel_sees_an_edit_to_a_helper_in_another_file(tmp_path):
    """Each way of importing has its own files, whose names end in its number, N."""
    ways = [
        ("innerN.py", "from innerN import number"),
        ("packN/inner.py", "from .inner import number"),
        ("packN/inner.py", "from . import inner; number = inner.number"),
        ("packN/__init__.py", "from . import number"),
        ("otherN/__init__.py", "import os, otherN as o; number = o.number"),
        ("otherN/deep/__init__.py", "if True:\n    from otherN.deep import number"),
    ]
    for n, (_, statement) in enumerate(ways):
        for package in (f"pack{n}", f"other{n}", f"other{n}/deep"):
            (tmp_path / package).mkdir()
            (tmp_path / package / "__init__.py").touch()
        (tmp_path / f"pack{n}/outer.py").write_text(
            f"from engines.compiled import kernel\n{statement.replace('N', str(n))}\n\n\n"
            "@kernel\ndef run():\n    return number()\n"
        )

    def run_with(number):
        for n, (file, _) in enumerate(ways):
            (tmp_path / file.replace("N", str(n))).write_text(
                f"from engines.compiled import helper\n@helper\ndef number(): return {number}\n"
            )
        code = "".join(
            f"from pack{n}.outer import run; print(run(), len(run.real.stats.cache_hits));"
            for n in range(len(ways))
        )
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
        command = [sys.executable, "-B", "-c", code]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    for number, line in ((1, "1 0"), (1, "1 1"), (2, "2 0")):
        assert run_with(number).splitlines() == [line] * len(ways)


def test_a_new_kernel_calls_one_that_came_from_the_cache(tmp_path):
    start = "from engines.compiled import kernel\n"
    (tmp_path / "inner.py").write_text(f"{start}@kernel\ndef double(n):\n    return 2 * n\n")
    (tmp_path / "outer.py").write_text(
        f"{start}from inner import double\n@kernel\ndef run(n):\n    return double(n) + 1\n"
    )
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    found = [
        subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment)
        for code in (
            "import inner; print(inner.double(3))",
            "import outer; print(outer.run(3), len(outer.double.real.stats.cache_hits))",
        )
    ]
    assert b"".join(found).split() == [b"6", b"7", b"1"]


def test_an_edit_between_the_import_and_the_first_call_leaves_no_stale_kernel(tmp_path):
    (tmp_path / "inner.py").write_text(
        "from engines.compiled import helper\n@helper\ndef number():\n    return 1\n"
    )
    (tmp_path / "outer.py").write_text(
        "from engines.compiled import kernel\nfrom inner import number\n"
        "@kernel\ndef run():\n    return number()\n"
    )
    code = (
        "import outer, pathlib, time; time.sleep(0.05); file = pathlib.Path('inner.py');"
        "file.write_text(file.read_text().replace('1', '2')); print(outer.run())"
    )
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    command = [sys.executable, "-B", "-c", code]
    found = [subprocess.check_output(command, cwd=tmp_path, env=environment) for _ in range(2)]
    assert [*map(int, found)] == [1, 2]


def test_compiling_leaves_the_output_streams_alone(write):
    """A kernel compiles in one thread while another may redirect its output."""
    code = """
import sys
from engines.compiled import kernel

class Watched(type(sys)):
    def __setattr__(self, name, value):
        if name in ("stdout", "stderr"):
            swaps.append(name)
        super().__setattr__(name, value)

swaps = []
sys.__class__ = Watched
print(kernel(lambda a: min(a, 2) + abs(a))(3), len(swaps))
"""
    inherited = {name: text for name, text in os.environ.items() if not name.startswith("NUMBA")}
    environment = inherited | {"PYTHONPATH": str(Path(__file__).parents[2])}
    command = [sys.executable, write("swaps.py", code)]
    assert subprocess.check_output(command, env=environment, text=True).split() == ["5", "0"]
