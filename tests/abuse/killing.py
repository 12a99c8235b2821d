"""Kills a trainer, or a save, at random moments. A process of its own, so that it may fork.

Forking after one warm-up spares each of the fifty victims a second of loading.
"""

import os
import random
import signal
import sys
import time
from itertools import count
from pathlib import Path

from agents import make_agent
from agents.runs import training
from agents.runs.run import Run
from engines import make_game
from tests.agents.training_helpers import checkpoint, plan, resume, train
from workbench.library import queries, store
from workbench.library.keeper import StudyKeeper
from workbench.library.store import Library
from workbench.library.tabs import Tabs
from workbench.study.document import Document
from workbench.study.file import read_study, write_study
from workbench.study.tree import Study

KILLS = 50
rng = random.Random(1)


def kill_during(work, longest):
    if (victim := os.fork()) == 0:
        try:
            work()
        finally:
            os._exit(1)
    time.sleep(rng.uniform(0, longest))
    os.kill(victim, signal.SIGKILL)
    assert os.WIFSIGNALED(os.waitpid(victim, 0)[1]), "it ended by itself"


def trainer(folder):
    training._CHECKPOINT_SECONDS = 0  # so that most of its time goes to writing
    train(run := plan(folder, "td", games=20, steps=1, test_every=1, snapshots=3))
    for _ in range(KILLS):
        kill_during(lambda: resume(folder, 10**6), 0.15)
        assert Run.open(folder).log() and checkpoint(run)[0] >= 1
        for model in (run.best_file, *run.snapshots().values()):
            make_agent(run.game, str(model)).choose(run.game.start())
    steps = checkpoint(run)[0] + 1
    resume(folder, steps)
    assert [row["step"] for row in run.log()] == list(range(steps + 1))
    assert not list(folder.glob(".*partial"))
    print(steps)


def save(folder):
    study, path = Study.new(make_game("connect4")), folder / "a.plyscope"

    library = Library(folder / "library.sqlite")

    def save_for_ever(numbers):
        document, keeper = Document(study), StudyKeeper(library, Tabs(library))
        for number in numbers:
            document.comment(f"{number:06d}" * 100_000)
            write_study(path, study)
            keeper.note(document)
            keeper.flush()

    write_study(path, study)
    versions = set()
    for _ in range(KILLS):
        kill_during(lambda: save_for_ever(count()), 0.1)
        newest = queries.listed(library, queries.Filter(), "changed", most=1)
        for opened in (read_study(path), *(store.read(library, game)[0] for game in newest)):
            assert opened.root.comment == opened.root.comment[:6] * 100_000
            versions.add(opened.root.comment[:6])
    assert newest and not list(folder.glob("*damaged*"))
    print(len(versions))


if __name__ == "__main__":
    {"trainer": trainer, "save": save}[sys.argv[1]](Path(sys.argv[2]))
