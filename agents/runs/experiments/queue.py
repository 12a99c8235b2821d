"""Running an experiment: a queue of runs that can stop and resume, and then cross-play."""

import glob
import hashlib
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import filelock

from agents.arena.matches import Match
from agents.catalog import AGENTS, algorithm_for, load_agent_file, stored_agent
from agents.jobs.pool import JobPool
from agents.runs.control import Control
from agents.runs.experiments.folder import (
    DONE_FILE,
    RECORD_FILE,
    ArmRecord,
    ArmRuns,
    Record,
    begun_runs,
    is_done,
    is_experiment,
    read_record,
    write_record,
)
from agents.runs.experiments.keeping import kept_settings
from agents.runs.experiments.plan import SAVED_GAMES, Arm, Experiment
from agents.runs.run import Run
from agents.runs.saving import Saver
from agents.runs.training import Options, Training
from engines.support.errors import FileError, PlyscopeError, quoted
from engines.support.files import PENDING, named_paths, newest, user_path, write_atomically
from engines.support.settings import Value

_GAMES = f"{SAVED_GAMES}.txt"


class Queue:
    """A run has one worker, so that a seed gives the same run wherever it is trained."""

    def __init__(self, experiment: Experiment, folder: Path) -> None:
        self.experiment = experiment
        self.folder = folder
        self.failures: dict[str, str] = {}  # by the name of a run's folder
        self.runs: dict[tuple[str, int], Run] = {}  # by arm and seed
        self.kept: dict[str, dict[str, Value]] = {}  # by arm: what would be different today
        self._learners = [arm for arm in experiment.arms if arm.settings]
        recorded = self._recorded_arms()
        begun = begun_runs(folder)
        for arm in self._learners:
            self._add_runs(arm, recorded.get(arm.label.folder), begun.get(arm.label.folder, {}))

    @classmethod
    def among(cls, experiment: Experiment, parent: Path) -> "Queue":
        """Use the folder where this plan was begun, or else a new one, so that old runs stay."""
        fitting = []
        for folder in sorted(parent.glob(f"{glob.escape(experiment.name)}-??????")):
            with suppress(FileError):
                queue = cls(experiment, folder)
                if any(run.has_begun for run in queue.runs.values()) and not queue._changed():
                    fitting.append(queue)
        if fitting:
            return min(fitting, key=lambda queue: len(queue.kept))
        plan = repr((experiment.game.spec, experiment.arms, experiment.teacher))

        def named_for(text: str) -> "Queue":
            mark = hashlib.sha256(text.encode()).hexdigest()[:6]
            return cls(experiment, parent / f"{experiment.name}-{mark}")

        queue = named_for(plan)
        code = sorted({each for run in queue.runs.values() for each in _fingerprints(run).values()})
        return named_for(plan + "".join(code)) if code else queue

    def runs_of(self, arm: Arm) -> list[Run]:
        return [run for (name, _), run in self.runs.items() if name == arm.name]

    @property
    def arms(self) -> list[ArmRuns]:
        """The arms that learn, each with its runs."""
        return [ArmRuns(arm.label, self.runs_of(arm)) for arm in self._learners]

    @property
    def done_count(self) -> int:
        return sum(map(is_done, self.runs.values()))

    def train(
        self,
        stop: threading.Event,
        on_run: Callable[[], None] = lambda: None,
        workers: int | None = None,
        ray: str | None = None,
        is_confirmed: bool = False,
        device: str = "auto",
    ) -> None:
        """Train all that is not done yet. A run that fails is noted, and the others go on.

        `is_confirmed` says that the user has seen the experiment's commands, and agreed.
        """
        if (commands := self.experiment.commands) and not is_confirmed:
            raise FileError(
                "the experiment would start {}; that needs your consent, or --allow-commands",
                ", ".join(quoted(command, 200) for command in commands),
            )
        self.failures = {}
        options = Options(workers=1, device=device, may_be_finished=True, tests_by_steps=True)
        if device in ("cuda", "mps") and not ray:
            from agents.models.torch_support import choose_device

            choose_device(device)
        # Runs are threads, and torch crashes if two of them use MPS at once.
        pool_size = 1 if device == "mps" and not ray else workers
        with self._claimed(), closing(JobPool(pool_size, ray)) as pool, named_paths():
            self._save_games(stop, workers)
            waiting = [run for run in self.runs.values() if not is_done(run)]

            def take(index: int, result: tuple[str, dict[str, bytes]]) -> None:
                (error, files) = result
                run = waiting[index]
                _write_files(run.folder, files)
                self.failures |= {run.folder.name: error} if error else {}
                on_run()

            jobs = [
                _job_to_send(r, options) if ray else partial(_train, r, options) for r in waiting
            ]
            pool.finish_each(jobs, stop, take, needs_gpu=device == "cuda")
        self.failures = dict(sorted(self.failures.items()))

    def _add_runs(self, arm: Arm, record: ArmRecord | None, begun: dict[int, Path]) -> None:
        seeds = self.experiment.seeds
        today = self._plan(arm)
        # A seed that is no longer in the file counts only if none of the others has begun.
        folders = [begun[seed] for seed in seeds if seed in begun] or list(begun.values())
        if kept := kept_settings(arm, today, record, folders):
            self.kept[arm.name] = kept
        settings = today.algorithm.read_settings(today.settings.values() | kept)
        for seed in seeds:
            folder = self.folder / f"{arm.label.folder}-{seed}"
            self.runs[arm.name, seed] = replace(today, folder=folder, settings=settings, seed=seed)

    def _plan(self, arm: Arm) -> Run:
        """Plans a run as the file asks for it today, still without its own folder and seed."""
        game = self.experiment.game
        settings = arm.settings
        assert settings is not None
        if self.experiment.teacher and settings.values().get("warm_start") == SAVED_GAMES:
            settings = settings.edited(
                settings.values() | {"warm_start": str((self.folder / _GAMES).resolve())}
            )
        return Run(
            self.folder, game, algorithm_for(game, str(arm.file or arm.algorithm)), settings, seed=0
        )

    def _recorded_arms(self) -> dict[str, ArmRecord]:
        return read_record(self.folder).arms if is_experiment(self.folder) else {}

    def _record(self) -> Record:
        arms = {
            arm.label.folder: ArmRecord(
                table=arm.label.table,
                swept=arm.label.swept,
                algorithm=arm.algorithm,
                preset=arm.preset,
                given=list(arm.given),
                settings=self.runs_of(arm)[0].stored_settings(),
                seeds=list(self.experiment.seeds),
            )
            for arm in self._learners
        }
        # An arm that was taken out of the file may come back, and its runs are still here.
        for start, earlier in self._recorded_arms().items():
            arms.setdefault(start, replace(earlier, seeds=[]))
        teacher = self.experiment.teacher
        return Record(self.experiment.game.spec, asdict(teacher) if teacher else None, arms)

    def _changed(self) -> list[str]:
        """Arms and seeds may be added to an experiment; what has been trained may not change."""
        if is_experiment(self.folder):
            saved = read_record(self.folder)
            wanted = self._record()
            if (saved.game, saved.saved_games) != (wanted.game, wanted.saved_games):
                return [RECORD_FILE]
        return [run.folder.name for run in self.runs.values() if _has_changed(run)]

    @contextmanager
    def _claimed(self) -> Iterator[None]:
        if (
            not is_experiment(self.folder)
            and self.folder.exists()
            and any(f.suffix != ".lock" for f in self.folder.iterdir())
        ):
            raise FileError("{}: a new experiment needs a folder that is new or empty", self.folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            with filelock.FileLock(self.folder / "experiment.lock", blocking=False):
                if changed := self._changed():
                    raise FileError(
                        "{}: {} was made with other settings or other code; choose another "
                        "folder, or remove it",
                        self.folder,
                        changed[0],
                    )
                write_record(self.folder, self._record())
                yield
        except filelock.Timeout:
            raise FileError("{}: this experiment is running already", self.folder) from None

    def _save_games(self, stop: threading.Event, workers: int | None) -> None:
        game, teacher = self.experiment.game, self.experiment.teacher
        if teacher and not (self.folder / _GAMES).exists():
            match = Match(game, (teacher.agent,) * 2, teacher.games, teacher.opening_plies)
            lines = [
                game.line_text(played.moves) + "\n" for played in match.play(stop, workers=workers)
            ]
            if not stop.is_set():
                write_atomically(self.folder / _GAMES, "".join(lines).encode())


def _has_changed(run: Run) -> bool:
    try:
        saved = Run.open(run.folder)
    except FileError:
        return False  # It has not begun, or it will fail by itself.
    # A run that failed before it learned anything may be tried again with a mended file.
    if any(saved.snapshots()) and dict(saved.fingerprints) != _fingerprints(run):
        return True
    return (saved.algorithm.name, saved.stored_settings()) != (
        run.algorithm.name,
        run.stored_settings(),
    )


def _fingerprints(run: Run) -> dict[str, str]:
    return {file.path.name: file.fingerprint for file in run.own_files()}


def _train(run: Run, options: Options, stop: threading.Event) -> tuple[str, dict[str, bytes]]:
    """What went wrong, if anything, and no files: they are where they belong."""
    control = Control(stop)
    if control.stop.is_set():
        return "", {}
    # There, `auto` could mean MPS, which has room for one run at a time.
    device = "cpu" if options.device == "auto" and sys.platform == "darwin" else options.device
    options = replace(options, resume=run.checkpoint_file.exists() or run.has_begun, device=device)
    try:
        Training(run, options, control).train()
        if not control.stop.is_set():
            write_atomically(run.folder / DONE_FILE, b"")
    except Exception as error:
        return str(error) if isinstance(error, PlyscopeError) else repr(error), {}
    return "", {}


def _job_to_send(run: Run, options: Options) -> "partial[tuple[str, dict[str, bytes]]]":
    with named_paths() as named, suppress(PlyscopeError):  # A bad run fails by itself, later.
        run.algorithm.check(run.game, run.settings, stored_agent)
    agent_files = [text for text, path in named.items() if str(path.resolve()) in AGENTS.files]
    return partial(_train_elsewhere, run, options, _files_of(run.folder), agent_files)


def _train_elsewhere(
    run: Run,
    options: Options,
    files: dict[str, bytes],
    agent_files: list[str],
    stop: threading.Event,
) -> tuple[str, dict[str, bytes]]:
    """Train a run on a machine that may not see the experiment's folder.

    The user has loaded `agent_files`.
    """
    for text in agent_files:
        load_agent_file(user_path(text), run.game)
    with tempfile.TemporaryDirectory() as name:
        _write_files(Path(name), files)
        return _train(replace(run, folder=Path(name)), options, stop)[0], _files_of(Path(name))


def _files_of(folder: Path) -> dict[str, bytes]:
    files = (f for f in folder.glob("*") if f.suffix != ".lock" and PENDING not in f.suffixes)
    return {file.name: newest(file).read_bytes() for file in files if file.is_file()}


def _write_files(folder: Path, files: dict[str, bytes]) -> None:
    """In place of the run's own, of which training may have dropped some."""
    saver = Saver(folder, warn=lambda _: None)
    for name in sorted(files, key=lambda name: name == DONE_FILE):  # The mark goes last.
        folder.mkdir(exist_ok=True)
        write = partial(write_atomically, content=files[name])
        if error := saver.save(folder / Path(name).name, write):
            raise error
    for snapshot in folder.glob("step-*") if files else ():
        if snapshot.name not in files:
            with suppress(OSError):
                snapshot.unlink()
