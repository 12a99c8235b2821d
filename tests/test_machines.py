"""What other systems do differently, brought about on this one."""

import _thread
import os
import signal
import subprocess
import sys
import threading
from contextlib import closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

from agents.jobs.heartbeat import no_heartbeat
from agents.jobs.pool import JobPool
from agents.models.torch_support import choose_device
from agents.runs.experiments import queue
from agents.runs.experiments.plan import read_experiment
from tests.workbench.test_experiments import TINY

# glibc lets a program choose the stack that a thread gets unless it asks for more.
SMALL_STACKS = """
import ctypes
libc, default = ctypes.CDLL(None), ctypes.create_string_buffer(128)
libc.pthread_attr_init(default)
libc.pthread_attr_setstacksize(default, ctypes.c_size_t(512 * 1024))
assert libc.pthread_setattr_default_np(default) == 0

from functools import partial
from PySide6.QtCore import QCoreApplication
from agents.jobs.pool import JobPool
from engines import make_game
from agents import Budget, make_agent
from workbench.control.task import Task

def stack_megabytes(*_):
    attributes, size = ctypes.create_string_buffer(128), ctypes.c_size_t()
    libc.pthread_self.restype = ctypes.c_void_p
    libc.pthread_getattr_np(ctypes.c_void_p(libc.pthread_self()), attributes)
    libc.pthread_attr_getstacksize(attributes, ctypes.byref(size))
    print(size.value >> 20)

def compile_and_search(*_):
    stack_megabytes()
    game = make_game("connect4")
    print(game.move_text(make_agent(game, "mcts").choose(game.parse("121212"), Budget(200))))

JobPool(2).spread([partial(stack_megabytes)], lambda: None)
task = Task("search", application := QCoreApplication())
task.begin(compile_and_search)
task.wait()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="sets glibc's default stack")
def test_kernels_compile_on_a_system_that_gives_threads_small_stacks(tmp_path):
    found = subprocess.check_output(
        [sys.executable, "-c", SMALL_STACKS],
        env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)},
        cwd=Path(__file__).parents[1],
    )
    assert found.split() == [b"16", b"16", b"1"]


def test_ctrl_c_is_heard_where_it_interrupts_no_wait(request):
    """Like Windows, `interrupt_main` only sets a flag that Python looks at between two waits."""
    heard, results = threading.Event(), []
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job has none.
    request.addfinalizer(partial(signal.signal, signal.SIGINT, before))

    def job():
        threading.Event().wait(0.3)
        _thread.interrupt_main()
        results.append(heard.wait(20))

    with closing(JobPool(2)) as pool, pool.spreading([partial(job)], no_heartbeat) as finished:
        with pytest.raises(KeyboardInterrupt):
            list(finished())
        heard.set()
    assert results == [True]


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a GPU that does not work")
def test_a_gpu_that_is_listed_but_does_not_work_is_not_picked(monkeypatch, cli, write):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    assert choose_device("auto") != "cuda"
    result = cli("experiment", write("e.toml", TINY), "--device", "cuda")
    assert result.status == 2 and "cuda does not work here" in result.err
    assert "must be one of" in cli("experiment", "e.toml", "--device", "gpu").err


@pytest.mark.parametrize(("asked", "used", "threads"), [("auto", "cpu", 2), ("mps", "mps", 1)])
def test_no_two_runs_of_an_experiment_share_mps(monkeypatch, write, asked, used, threads):
    seen, real, together = set(), queue.Training, threading.Barrier(threads)

    def training(run, options, control):
        seen.add((options.device, threading.get_ident()))
        together.wait(60)
        return real(run, options, control)

    runs = queue.Queue(read_experiment(write("e.toml", TINY)), Path("out"))
    monkeypatch.setattr(queue, "Training", training)
    monkeypatch.setattr(queue, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("agents.models.torch_support.choose_device", str)
    runs.train(threading.Event(), workers=2, device=asked)
    assert [device for device, _ in seen] == [used] * threads and runs.done_count == 4


def test_the_places_do_not_depend_on_a_menu_bar_which_a_system_may_take_away(window):
    window.menuBar().hide()
    assert window.rail.isVisible() and not window.menuBar().cornerWidget()
