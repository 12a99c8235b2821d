"""Training a run: steps, tests, snapshots and checkpoints, the same for every algorithm."""

import math
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from agents.catalog import stored_agent
from agents.jobs.heartbeat import Interrupted
from agents.jobs.pool import JobPool
from agents.learning.evaluation import STDERR
from agents.learning.metrics import GAMES_PER_SECOND
from agents.learning.trainer import Context, Finished
from agents.models.model import DivergedError, Model
from agents.models.store import load_model, model_header, save_model
from agents.runs.control import Control
from agents.runs.log import LogWriter, Row
from agents.runs.run import CHECKPOINT_FORMAT, Run
from agents.runs.saving import Saver
from agents.runs.schedule import schedule_for
from agents.runs.self_play import note_game
from agents.runs.testing import Tester
from agents.runs.upgrade import upgraded_checkpoint
from agents.runs.weak_spots import WeakSpotFinder, check_weak_spots
from engines.compiled import CompilationAbandoned, watch_compiler
from engines.game import Move
from engines.support.errors import FileError, SettingError, quoted
from engines.support.files import newest, set_aside
from engines.support.spec import format_value, without_folders
from engines.support.translation import counted, tr

DEVICES = ("auto", "cpu", "cuda", "mps")
_CHECKPOINT_SECONDS = 30


@dataclass
class Progress:
    """The run's own part of a checkpoint."""

    step: int = 0
    seconds: float = 0.0
    tests_without_gain: int = 0
    unlogged: Row = field(default_factory=dict)  # a finished step that still awaits its test

    def __post_init__(self) -> None:
        self.step = int(self.step)
        self.tests_without_gain = int(self.tests_without_gain)
        self.seconds = float(self.seconds)
        self.unlogged = dict(self.unlogged)


@dataclass(frozen=True)
class Options:
    """How to train this time. None of it is stored in the run."""

    resume: bool = False
    weights_only: bool = False  # resume from the newest snapshot, without buffer or optimiser
    more_minutes: float | None = None
    workers: int | None = None
    device: str = "auto"
    ray: str | None = None  # a cluster's address, or "local"
    may_be_finished: bool = False  # resuming a run that has reached its limit is no error
    tests_by_steps: bool = False  # whatever they cost, so that several runs can be compared

    def __post_init__(self) -> None:
        if self.device not in DEVICES:
            device = quoted(self.device)
            raise SettingError("the device must be one of {}, not {}", ", ".join(DEVICES), device)


class Listener:
    """Told what happens, on the training thread."""

    def began(self, run: Run, rows: Sequence[Row]) -> None:
        """The run is ready, with the rows that it has logged before."""

    def stepped(self, row: Row, example_game: Sequence[Move]) -> None:
        pass

    def saved_snapshot(self, path: Path) -> None:
        pass

    def compiling(self) -> None:
        pass

    def warned(self, message: str) -> None:
        """Something is amiss, and training goes on."""

    def noted(self, message: str) -> None:
        """Something that the user should know, though nothing is amiss."""
        self.warned(message)


class Training:
    def __init__(
        self,
        run: Run,
        options: Options | None = None,
        control: Control | None = None,
        listener: Listener | None = None,
    ) -> None:
        self.run = run
        self.control = control or Control()
        self._options = options or Options()
        self._listener = listener or Listener()
        self._progress = Progress()
        self._seconds_before = 0.0
        self.measuring_seconds = 0.0  # of this sitting's time: the tests, and saving their models
        self._first_step = self._last_tested = 0
        self._may_run_out = self._has_finished = False
        self._saver = Saver(run.folder, self._listener.warned)

    @property
    def step(self) -> int:
        return self._progress.step

    @property
    def seconds(self) -> float:
        """The time spent on training and tests, without pauses, loading and compiling."""
        return self._seconds_before + self.control.seconds

    @property
    def seconds_left(self) -> float:
        """Until the nearest limit; infinite while that cannot be told."""
        settings, steps_done = self.run.settings, self.step - self._first_step
        left = 60 * settings.minutes - self.seconds if settings.minutes else math.inf
        if settings.iterations and steps_done > 0:
            left = min(left, (settings.iterations - self.step) * self.control.seconds / steps_done)
        return max(0, left)

    def train(self) -> str:
        """Train until a limit or a stop, save, and say why it ended."""
        with (
            closing(JobPool(self._options.workers, self._options.ray)) as pool,
            watch_compiler(self._listener.compiling, abandon=self.control.stop.is_set),
        ):
            self._context = Context(
                self.run.seed, pool, self._heartbeat, stored_agent, self._options.device
            )
            try:
                return self._prepare_and_train()
            except (Interrupted, CompilationAbandoned):
                return tr("stopped before training began")
            finally:
                # It refers back to this object, so its buffers would wait for a full collection.
                if trainer := vars(self).pop("_trainer", None):
                    trainer.close()

    def _prepare_and_train(self) -> str:
        # The trainer comes first, so that settings which it refuses leave nothing on the disk.
        self.run.own_files()
        check_weak_spots(self.run.game, self.run.settings)
        self.run.algorithm.check(self.run.game, self.run.settings, stored_agent)
        self._trainer = self.run.algorithm.trainer(self.run.game, self.run.settings, self._context)
        is_fresh = not (self._options.resume and newest(self.run.checkpoint_file).exists())
        if is_fresh and self.run.start_from and not self._options.weights_only:
            self._adopt(Path(self.run.start_from))
        with self.run.locked():
            if self._options.resume:
                self._saver.catch_up_all()
            if not self._options.resume:
                self.run.require_unused_folder()
            elif self._options.weights_only:
                self._restore_weights()
            elif not is_fresh:
                self._restore_checkpoint()
            elif self.run.snapshots():
                raise FileError(
                    "{} is missing; --weights-only goes on from the newest snapshot",
                    self.run.checkpoint_file,
                )
            if self._options.may_be_finished and self._is_finished():
                return tr("finished already")
            self._begin()
            return self._train_and_save()

    def _train_and_save(self) -> str:
        was_stopped = False
        try:
            with self.control.timing():
                ending = self._loop()
        except (Interrupted, CompilationAbandoned):
            ending = tr("stopped")
            was_stopped = True
        except DivergedError as error:
            kept = tr("{} keeps its last good checkpoint", self.run.folder)
            raise DivergedError("step {}: {}. {}", self.step + 1, error, kept) from None
        except BaseException:  # such as a fault in the user's game, or a second Ctrl+C
            with suppress(Exception):
                self._save_at_end()
            raise
        waiting = self._save_at_end()
        if was_stopped and self.step and self._last_tested != self.step:
            ending += tr("; the model of step {:,} is saved, but was not tested", self.step)
        names = ", ".join(file.name for file in waiting)
        return ending + (tr("; some files were not free, so see {}", names) if waiting else "")

    def _save_at_end(self) -> list[Path]:
        """Returns the files that wait beside one that is open elsewhere."""
        error = self._save_checkpoint()
        if self.step and not self.run.snapshot_file(self.step).exists():
            self._save_models(self._trainer.model(), is_best=not self.run.best_file.exists())
        self._log.rewrite()
        if error:
            raise error
        return self._saver.catch_up_all()

    def _is_finished(self) -> bool:
        self._seconds_before = self._progress.seconds
        has_model = self.run.snapshot_file(self.step).exists()
        return bool(self._limit_reached()) and has_model and not self._progress.unlogged

    def _begin(self) -> None:
        progress, settings = self._progress, self.run.settings
        self._seconds_before = progress.seconds
        self._first_step = progress.step
        if (more := self._options.more_minutes) is not None:
            iterations = settings.iterations if settings.iterations > progress.step else 0
            limits = {"minutes": progress.seconds / 60 + more, "iterations": iterations}
            self.run = self.run.with_changes(limits)
            progress.tests_without_gain = 0
        elif settings.iterations > progress.step and self._limit_reached():
            # More steps were asked of a run that had ended for another reason.
            progress.tests_without_gain = 0
            self.run = self.run.with_changes({"minutes": 0} if self._is_out_of_time() else {})
        if (limit := self._limit_reached()) and not progress.unlogged:
            raise SettingError(
                "{}: this run has {}; give it more minutes or iterations", self.run.folder, limit
            )
        last_logged = progress.step - bool(progress.unlogged)
        self._tell_how_it_trains()
        self.run.save_settings()
        rows = [row for row in self._logged_rows() if row["step"] <= last_logged]
        for step in self.run.snapshots():
            if step > progress.step:  # Those steps are done again, and may end differently.
                self.run.drop_snapshot(step)
        logged = dict.fromkeys(name for row in rows for name in row)
        columns = [*(metric.name for metric in self.run.algorithm.metrics(logged)), "games"]
        columns += [name for name in logged if name.endswith(STDERR) and name not in columns]
        self._log = LogWriter(self.run.log_file, columns, rows, self._saver)
        self._needs_first_test = progress.step == 0 and not rows
        # An older log has no count of games, and none can be made up for it.
        latest = progress.unlogged or (rows[-1] if rows else {})
        self._games = latest.get("games") if progress.step else 0
        if not newest(self.run.checkpoint_file).exists():
            self._save_checkpoint()
        self._listener.began(self.run, rows)

    def _logged_rows(self) -> list[Row]:
        """The log is only a record, so a run goes on without one that cannot be read."""
        try:
            return self.run.log()
        except FileError as error:
            try:
                kept = set_aside(newest(self.run.log_file))
            except OSError:
                raise error from None
            self._listener.warned(
                tr("{}. It is kept as {}, and a new log begins", error, kept.name)
            )
            return []

    def _loop(self) -> str:
        progress, saved_at = self._progress, self.seconds
        schedule = schedule_for(self.run.settings, self.seconds, self._options.tests_by_steps)
        with self.control.timing(False):
            self._tester = Tester(self.run, self._context, schedule)
            self._weak_spots = WeakSpotFinder(self.run, self._context, progress.step)
            if self._needs_first_test:
                self._test_untrained()
        while True:
            if not progress.unlogged:
                self._take_step()
            limit = self._limit_reached()
            now = self.control.seconds
            if self.step != self._last_tested and (limit or schedule.is_test_due(self.step, now)):
                self._test()
                schedule.note_test(self.control.seconds - now)
            elif progress.unlogged and schedule.is_probe_due(self.step, now):
                progress.unlogged |= self._tester.probe(self.step, self._trainer.model)
                schedule.note_probe(self.control.seconds - now)
            self.measuring_seconds = schedule.seconds
            if progress.unlogged:
                self._log.append(progress.unlogged)
                self._listener.stepped(progress.unlogged, self._trainer.example_game)
                progress.unlogged = {}
            if limit := limit or self._limit_reached(time_too=False):
                return limit
            if self.seconds - saved_at > _CHECKPOINT_SECONDS:
                self._save_checkpoint()
                self._saver.catch_up_all()
                saved_at = self.seconds

    def _take_step(self) -> None:
        """A step that the time limit cuts short is not logged."""
        progress = self._progress
        try:
            self._may_run_out = progress.step > 0  # Every run gets one step, and so a model.
            self._weak_spots.prepare(progress.step, self._trainer.model)
            started = self.seconds
            metrics = self._trainer.step(progress.step + 1)
        except Interrupted:
            if self.control.stop.is_set():
                raise
            return
        except Finished:
            self._has_finished = True
            return
        finally:
            self._may_run_out = False
        progress.step += 1
        note_game(self.run, progress.step, self._trainer.example_game)
        totals = {}
        if "games" in metrics and self._games is not None:
            self._games = totals["games"] = self._games + metrics["games"]
        for count in metrics.keys() & {"games", "pieces"}:
            metrics[f"{count}_per_second"] = metrics.pop(count) / max(1e-6, self.seconds - started)
        row = {"step": progress.step, "seconds": self.seconds, **metrics, **totals}
        progress.unlogged = {name: float(value) for name, value in row.items()}

    def _test_untrained(self) -> None:
        """Step 0 shows where learning starts from. Its model is never the best."""
        model = self._trainer.model()
        row = {"step": 0.0, "seconds": 0.0} | self._tester.test(0, model).metrics
        if GAMES_PER_SECOND in self.run.algorithm.metrics():
            row["games"] = 0.0
        self._save_models(model, is_best=False)
        self._log.append(row)
        self._listener.stepped(row, ())

    def _test(self) -> None:
        progress = self._progress
        model = self._trainer.model()
        result = self._tester.test(progress.step, model)
        self._save_models(model, result.is_best)
        self._last_tested = progress.step
        progress.tests_without_gain = 0 if result.is_clear_gain else progress.tests_without_gain + 1
        if not progress.unlogged:  # The time ran out, so this test belongs to the last row.
            progress.unlogged = self._log.take_last() or {
                "step": self.step,
                "seconds": self.seconds,
            }
        progress.unlogged |= result.metrics

    def _limit_reached(self, time_too: bool = True) -> str:
        settings = self.run.settings
        if self._has_finished:
            return tr("came to the end of its loop")
        if settings.iterations and self.step >= settings.iterations:
            return tr("reached its {}", counted(settings.iterations, "step"))
        if settings.patience and self._progress.tests_without_gain >= settings.patience:
            return tr("made no clear gain in {} tests", settings.patience)
        return tr("reached its time limit") if time_too and self._is_out_of_time() else ""

    def _is_out_of_time(self) -> bool:
        return 0 < 60 * self.run.settings.minutes <= self.seconds

    def _heartbeat(self) -> None:
        self.control.wait_while_paused()
        if self.control.stop.is_set() or (self._may_run_out and self._is_out_of_time()):
            raise Interrupted

    def _save_models(self, model: Model[Any], is_best: bool) -> None:
        run = self.run
        usual = run.algorithm.settings_from(run.game, {}).values()
        values = run.settings.values()
        changed = {n: v for n, v in values.items() if v != usual[n] or n == "minutes"}
        settings = "".join(
            f" --set {name}={without_folders(format_value(value))}"
            for name, value in changed.items()
        )
        training = {
            "step": self.step,
            "seconds": round(self.seconds, 1),
            "workers": self._context.pool.workers,
            "device": self._trainer.device,
            "command": f"train {run.game.spec} {run.algorithm.name} --seed {run.seed}{settings}",
        }
        for path in [run.snapshot_file(self.step)] + ([run.best_file] if is_best else []):
            self._saver.save(path, partial(save_model, model=model, training=training))
        run.thin_snapshots()
        if self.step and run.snapshot_file(self.step).exists():
            self._listener.saved_snapshot(run.snapshot_file(self.step))

    def _save_checkpoint(self) -> FileError | None:
        state = self._trainer.state()
        if not all(np.isfinite(t).all() for t in state.values() if t.dtype.kind == "f"):
            raise DivergedError(
                "the weights are not finite. {} keeps its last good checkpoint", self.run.folder
            )
        progress = asdict(replace(self._progress, seconds=self.seconds))
        header = {"game": self.run.game.spec, "algorithm": self.run.algorithm.name}
        write = partial(
            CHECKPOINT_FORMAT.write, header=header | {"progress": progress}, tensors=state
        )
        return self._saver.save(self.run.checkpoint_file, write)

    def _restore_checkpoint(self) -> None:
        path = self.run.checkpoint_file
        try:
            header, state = CHECKPOINT_FORMAT.read(path)
        except FileError as error:
            raise FileError("{}; --weights-only goes on from the newest snapshot", error) from None
        self._warn_of_new_rules()
        try:
            self._progress = Progress(**header["progress"])
            if header["version"] == 1:
                state = upgraded_checkpoint(header["algorithm"], state)
            self._trainer.restore(state)
        except (ValueError, KeyError, TypeError, IndexError) as error:
            raise FileError(
                "{}: does not fit the run's settings or game: {}", path, error
            ) from None

    def _warn_of_new_rules(self) -> None:
        game = self.run.game
        for snapshot in list(self.run.snapshots().values())[-1:] if game.fingerprint else ():
            with suppress(FileError):
                if game.has_changed_since(model_header(snapshot)["training"].get("rules")):
                    self._listener.warned(
                        tr(
                            "the rules of {} have changed since this run last trained, so its "
                            "earlier tests and its best model are of the old rules",
                            game.name,
                        )
                    )

    def _tell_how_it_trains(self) -> None:
        notes = [self._trainer.resume_note] if self.step and self._trainer.resume_note else []
        if share := self.run.settings.values().get("weak_share"):
            notes.append(tr("{:.0%} of its games begin in games that it has lost", share))
        before = dict(self.run.fingerprints)
        for file in self.run.own_files():
            if before.get(file.path.name, file.fingerprint) != file.fingerprint:
                notes.append(tr("{} has changed since this run last trained", file.path.name))
        if notes:
            self._listener.noted(". ".join(notes))

    def _restore_weights(self) -> None:
        snapshots = self.run.snapshots()
        if not snapshots:
            raise FileError("{}: the run has no snapshot to take weights from", self.run.folder)
        step = max(snapshots)
        self._adopt(snapshots[step])
        self._progress = Progress(step, model_header(snapshots[step])["training"].get("seconds", 0))

    def _adopt(self, path: Path) -> None:
        model = load_model(path, self.run.game)
        if model.algorithm != self.run.algorithm.agent_name():
            raise FileError(
                "{}: a {} model cannot start {}", path, model.algorithm, self.run.algorithm.name
            )
        self._trainer.adopt(model)
