"""The agent that stands, in our process, for one that a user wrote."""

import copy
import dataclasses
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from agents.agent import Agent, Analysis, Budget, Candidate, Meter, SearchSettings
from agents.search.alphabeta.plain_agents import DepthAgent, DepthSettings, searcher_type
from agents.users.forms import Form, form_of
from agents.users.host import CHOOSER, CLASS, EVALUATOR, Description, Host, Source
from agents.users.recording import Play
from engines.game import Game, Move, Position
from engines.plain.checked import CheckedGame
from engines.plain.foreign import foreign_form
from engines.support.errors import AgentError, PlyscopeError, UserCodeError
from engines.support.files import read_text
from engines.support.isolation.process import Process, ample_gigabytes, pickled
from engines.support.settings import Settings, Value, extended, setting
from engines.support.translation import tr
from engines.support.user_code import file_of, fingerprint

USUAL_GIGABYTES, LEAST_GIGABYTES, MOST_GIGABYTES = 2.0, 0.05, 256.0
MEMORY, OWN_FOLDER = "memory_gb", "own_folder"
SILENT_SECONDS = 30  # without a sign of life, where nothing else limits a search
_LEEWAY, _LEEWAY_SECONDS = 1.5, 0.25  # on a budget in seconds
_SAFE_SHARE = 0.9  # of a limit that has no leeway


class ProcessSettings(Settings):
    """Every user's agent has these, beside its own."""

    memory_gb: float = setting(
        USUAL_GIGABYTES,
        "The memory that its process may use, in gigabytes.",
        LEAST_GIGABYTES,
        MOST_GIGABYTES,
        title="Memory limit (GB)",
    )
    own_folder: bool = setting(
        False,
        "Whether the files that it opens are looked for in its own folder.",
        title="Run in its own folder",
    )

    @classmethod
    def among(cls, values: Mapping[str, Any]) -> Self:
        return cls.from_values(
            {name: values[name] for name in (MEMORY, OWN_FOLDER) if name in values}
        )


class Tried(NamedTuple):
    plays: list[Play]
    is_whole: bool  # There were no more.
    chosen: list[Move]  # the one that it would play, if it gave any


class UserAgent(Agent):
    """Whatever goes wrong in its process is an AgentError. The next search starts another."""

    source: ClassVar[Source]
    kind: ClassVar[str]
    fits: ClassVar[Callable[[Game[Any, Any]], bool]]
    time_limit: float | None = None  # for a move, where the budget has no seconds

    def __init__(
        self,
        game: Game[Any, Any],
        settings: Settings,
        rng: np.random.Generator,
        loaded: tuple[Process, int] | None = None,
    ) -> None:
        """`loaded` is a process that has run the file already, and the seed that it had."""
        super().__init__(game, settings, rng)
        self._process: Process | None = loaded[0] if loaded else None
        self._seed = loaded[1] if loaded else int(rng.integers(2**63))
        self._seeded_from: object = None
        self._must_forget = self._must_begin_afresh = self._is_seated = False
        self._ready_process()

    @classmethod
    def can_play(cls, game: Game[Any, Any]) -> bool:
        return cls.fits(game)

    @property
    def budget(self) -> Budget:
        return self._budget

    @property
    def own_values(self) -> dict[str, Value]:
        """The settings of its own code that have been changed."""
        return {n: v for n, v in self.settings.changed().items() if n not in (MEMORY, OWN_FOLDER)}

    def warm_up(self) -> None:
        pass

    def forget(self) -> None:
        self._must_forget = True

    def begin_afresh(self) -> None:
        """Before its next move, drop even what it keeps in the variables of its file."""
        self._must_begin_afresh = self._seeded_from is not None

    def twin(self) -> Self:
        """The same agent for another thread. Its process starts when it is first asked."""
        twin = copy.copy(self)
        twin._process = None
        return twin

    def hang_up(self) -> None:
        """Let its process begin to end, so that `close` need not wait."""
        if self._process:
            self._process.hang_up()

    def close(self) -> None:
        if self._process:
            self._process.close()

    def as_searcher(self) -> DepthAgent | None:
        """For a file with `evaluate`: the same search here, where its steps can be followed."""

        def evaluate(position: Position) -> float:
            overrun = partial(_overrun, None, SILENT_SECONDS)
            (value,) = self._ready_process().ask("evaluate", (position,), SILENT_SECONDS, overrun)
            return float(value)

        if self.kind != EVALUATOR:
            return None
        return searcher_type(evaluate, {})(self.game, DepthSettings(), self.rng)

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        with _as_its_fault():
            process = self._ready_process()
            seed = None
        meter.restart()
        if self._must_forget or self.rng is not self._seeded_from:
            self._seeded_from = self.rng
            seed = int(self.rng.integers(2**63))
        nodes, seconds = meter.budget.simulations, meter.budget.seconds
        limit = _LEEWAY * seconds + _LEEWAY_SECONDS if seconds else self.time_limit
        overrun = partial(_overrun, seconds or limit, SILENT_SECONDS)
        if limit and not (nodes or seconds) and self.kind == CLASS:
            seconds = _SAFE_SHARE * limit  # It may search until its meter says to stop.
        request = position, list(moves), (nodes, seconds), meter.to_play, seed, self._must_forget
        self._must_forget = False
        latest = None
        answers = process.ask(
            "think", request, limit or SILENT_SECONDS, overrun, meter.stop, not limit
        )
        with closing(answers), _as_its_fault():
            for answer in answers:
                if isinstance(answer, Analysis):
                    yield (latest := self._analysis(position, moves, answer, meter))
                elif answer is not None:
                    chosen = self._move(position, moves, answer)
                    ranked = (chosen, *(move for move in moves if move is not chosen))
                    latest = Analysis(position, _unscored(ranked), 1, meter.seconds)
        if self.kind == CHOOSER or not latest:
            yield latest or Analysis(position, _unscored(moves))

    def tried_moves(self, position: Position, seconds: float) -> Tried:
        """Searches once, and notes each move that its code makes on the way."""
        moves = list(self.game.legal_moves(position) or ())
        budget = self.budget
        limits = budget.simulations, budget.seconds or seconds
        request = self.game.view(position), moves, limits, False, self._seed, True
        limit = max(SILENT_SECONDS, _LEEWAY * limits[1])
        overrun = partial(_overrun, None, limit)
        chosen = list[Move]()
        with _as_its_fault():
            answers = list(self._ready_process().ask("think_aloud", request, limit, overrun))
        last, plays, is_whole = answers.pop()
        for answer in (each for each in (*answers, last) if each is not None):
            sent = answer.candidates[0].move if isinstance(answer, Analysis) else answer
            chosen = [self._move(position, moves, sent)]
        return Tried(plays, is_whole, chosen)

    def _ready_process(self) -> Process:
        if self._process and self._process.is_alive:
            self._process.finish()
        try:
            if not (self._process and self._process.is_alive):
                self._is_seated = self._must_begin_afresh = False
                limits = ProcessSettings.among(self.settings.values())
                self._process, _ = _started(self.source, self.game, self._seed, limits)
            if not self._is_seated:
                self._budget: Budget = self._process.load("seat", self.own_values)
                self._is_seated = True
                self._seeded_from = None
            elif self._must_begin_afresh:
                self._must_begin_afresh = False
                self._seeded_from = None
                self._process.load("begin_afresh")
        except PlyscopeError:
            self.close()
            raise
        return self._process

    def _analysis(
        self, position: Position, moves: Sequence[Move], sent: Analysis, meter: Meter
    ) -> Analysis:
        candidates = []
        for each in sent.candidates:
            line = [self._move(position, moves, each.move)]
            after = position
            with suppress(PlyscopeError):
                for text in each.line:
                    after = self.game.play(after, line[-1])
                    line.append(self.game.parse_move(after, text))
            candidates.append(replace(each, move=line[0], line=tuple(line)))
        found = tuple(candidates) or _unscored(moves)
        seconds = sent.seconds or meter.seconds
        return replace(sent, position=position, candidates=found, seconds=seconds)

    def _move(self, position: Position, moves: Sequence[Move], sent: int | str) -> Move:
        if isinstance(sent, int):
            return moves[sent]
        try:  # It was checked there, but by a game that the agent could have changed.
            self.game.play(position, move := self.game.parse_move(position, sent))
        except PlyscopeError as error:
            raise AgentError(f"{self.source.file.name}: {error}") from None
        return move


@contextmanager
def _as_its_fault() -> Iterator[None]:
    """An error of any other kind would end a whole match."""
    try:
        yield
    except PlyscopeError as error:
        raise error if isinstance(error, AgentError) else AgentError(error) from None


def _unscored(moves: Sequence[Move]) -> tuple[Candidate, ...]:
    return tuple(Candidate(move, None, (move,)) for move in moves)


def _overrun(seconds: float | None, silence: float) -> str:
    if seconds:
        return tr("it overran its time of {:g} s for a move", seconds)
    return tr("it gave no answer within {:g} s. If it needs longer, give it more seconds", silence)


def agent_type_of(path: Path, game: Game[Any, Any] | None) -> type[UserAgent]:
    """Runs the file, in a process that then ends. The class is the same as long as the file is."""
    source, form = _source_of(path)
    process, description = _started(
        source, game if game and game.file else None, 0, ProcessSettings(ample_gigabytes())
    )
    process.close()
    return _agent_type(source, form, description, fingerprint(source.file))


def user_agent(
    code: Path | type[Agent], game: Game[Any, Any], values: Mapping[str, Any], seed: int | None
) -> UserAgent:
    """Make the agent of a file, or of a class from another package."""
    if isinstance(code, Path):
        source, form = _source_of(code)
    else:
        source = Source(file_of(code), installed=pickled(code))
        form = None
    first_seed = secrets.randbits(63) if seed is None else seed
    process, description = _started(source, game, first_seed, ProcessSettings.among(values))
    try:
        if isinstance(code, Path):
            kind = _agent_type(source, form, description, fingerprint(source.file))
        else:
            own = {
                "name": code.name,
                "file": None,
                "fits": code.can_play,
                "command_of": code.command_of,
            }
            kind = type(code.__name__, (_agent_type(source, None, description, ""),), own)
        return kind(
            game, kind.read_settings(values), np.random.default_rng(seed), (process, first_seed)
        )
    except BaseException:
        process.close()
        raise


def _source_of(path: Path) -> tuple[Source, Form | None]:
    text = read_text(path)
    path = path.resolve()
    if found := form_of(path):
        form, function = found
        return Source(path, text, function, form.ask), form
    if advice := foreign_form(path):
        raise UserCodeError(advice)
    return Source(path, text), None


def _started(
    source: Source, game: Game[Any, Any] | None, seed: int, limits: ProcessSettings
) -> tuple[Process, Description]:
    copy = pickled(game)
    process = Process(Host, source.file, limits.memory_gb)
    try:
        return process, process.load("load", source, copy, seed, limits.own_folder)
    except BaseException:
        process.close()
        raise


@lru_cache(maxsize=256)
def _agent_type(
    source: Source, form: Form | None, description: Description, rules: str
) -> type[UserAgent]:
    declared = {
        each.name: each for each in (*description.settings, *ProcessSettings.declarations())
    }
    fields = {name: setting(*dataclasses.astuple(each)[1:]) for name, each in declared.items()}
    base = SearchSettings if declared.keys() >= {"simulations", "seconds"} else Settings
    members = {
        "source": source,
        "kind": description.kind,
        "fits": staticmethod(form.can_play if form else partial(_derives, description.needs)),
        "name": str(source.file),
        "file": source.file,
        "fingerprint": rules,
        "title": description.title,
        "description": description.about,
        "settings_type": extended(base, "FileSettings", fields),
        "is_built_in": False,
    }
    return type(UserAgent.__name__, (UserAgent,), members)


def _derives(name: str, game: Game[Any, Any]) -> bool:
    """By name, since the class that the agent needs is in its own process."""
    rules = game.rules_type.__mro__ if isinstance(game, CheckedGame) else ()
    return any(each.__name__ == name for each in (*type(game).__mro__, *rules))
