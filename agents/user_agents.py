"""Agents that users wrote: the three forms of a `.py` file, and the guard that runs any of them."""

import inspect
import math
import random
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from numbers import Real
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar

import numpy as np

from agents.agent import Agent, Analysis, Budget, Candidate, Meter, Score, SearchSettings
from agents.search.alphabeta.plain_agents import DepthAgent, DepthSettings
from engines.game import Game, ListableGame, Move, Position
from engines.plain.files import foreign_form
from engines.support.errors import AgentError, PlyscopeError, UserCodeError
from engines.support.settings import Settings, own_attributes, settings_of
from engines.support.translation import tr
from engines.support.user_code import (
    Overdue,
    explain,
    file_of,
    fingerprint,
    guarded,
    interrupt,
    last_place,
    load_module,
    own_class,
    place_of,
)

# Agents for other programs: how to find one's function in a file, and how to make an agent of it.
FOREIGN_FORMS: list[tuple[Callable[[ModuleType], Any], Callable[[Any], type[Agent]]]] = []
_PATIENCE = 1.0  # seconds, after a search is told to stop
_LEEWAY, _LEEWAY_SECONDS = 1.5, 0.25  # on a budget in seconds


class GuardedAgent(Agent):
    """Runs a user's agent in a thread of its own. Whatever goes wrong there is an AgentError."""

    inner_type: ClassVar[type[Agent]]
    code: ClassVar[Any]  # the user's class or function, which is blamed where no line can be
    time_limit: float | None = None  # for a move, where the budget has no seconds

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        super().__init__(game, settings, rng)
        self._make = guarded(self.inner_type, AgentError, file_of(type(self).code))
        self.inner, self._must_forget = self._make(game, settings, rng), False

    @classmethod
    def can_play(cls, game: Game[Any, Any]) -> bool:
        return bool(guarded(cls.inner_type.can_play, AgentError)(game))

    @property
    def budget(self) -> Budget:
        return self.inner.budget

    def warm_up(self) -> None:
        pass

    def forget(self) -> None:
        self._must_forget = True

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        found: list[Any] = [None]  # the latest analysis, or the error that ended the search
        thread = threading.Thread(
            target=self._think, args=(position, moves, meter, found), daemon=True
        )
        seconds, started, stopped = meter.budget.seconds, time.perf_counter(), math.inf
        limit = _LEEWAY * seconds + _LEEWAY_SECONDS if seconds else self.time_limit or math.inf
        thread.start()
        try:
            while thread.join(0.02) or thread.is_alive():  # type: ignore[func-returns-value]
                spent = time.perf_counter() - started
                stopped = min(stopped, spent) if meter.stop.is_set() else stopped
                if spent > limit:
                    raise self._overrun(thread, seconds or limit)
                if spent > stopped + _PATIENCE:
                    found[0] = found[0] or Analysis(
                        position, tuple(Candidate(m, None, (m,)) for m in moves)
                    )
                    break
                if isinstance(latest := found[0], Analysis) and meter.snapshot_is_due():
                    yield latest
        finally:
            last = found[0]
            if thread.is_alive():  # It may be asleep for long, so a fresh agent takes its place.
                interrupt(thread.ident or 0)
                self.inner = self._make(self.game, self.settings, self.rng)
        if not isinstance(last, Analysis):
            raise last or self._fault(tr("search must yield at least one Analysis"))
        yield last

    def _think(
        self, position: Position, moves: Sequence[Move], meter: Meter, found: list[Any]
    ) -> None:
        inner, code = self.inner, type(self).code
        try:
            inner.rng, inner.workers = self.rng, self.workers
            if self.file:  # Students draw from this module, and a seed should repeat that too.
                random.seed(int(self.rng.integers(2**63)))
            if self._must_forget:
                self._must_forget = False
                inner.forget()
            asked = position, meter.budget, meter.stop, moves or None, meter.to_play
            for analysis in inner.analyze(*asked):
                found[0] = self._checked(position, moves, analysis, meter)
                if meter.is_spent(found[0].nodes) and not isinstance(inner, DepthAgent):
                    break
        except (Exception, SystemExit, Overdue) as error:
            stack = traceback.extract_tb(error.__traceback__)
            is_ours = isinstance(error, PlyscopeError) and not last_place(stack, file_of(code))
            found[0] = error if is_ours else AgentError(explain(error, code))

    def _checked(
        self, position: Position, moves: Sequence[Move], analysis: Any, meter: Meter
    ) -> Analysis:
        candidates = analysis.candidates if isinstance(analysis, Analysis) else ()
        if not (candidates and all(isinstance(each, Candidate) for each in candidates)):
            raise self._fault(tr("search must yield an Analysis that holds at least one Candidate"))
        kept = []
        for candidate in candidates:
            score = candidate.score
            if not (score is None or (isinstance(score, Score) and _is_number(score.value))):
                raise self._fault(
                    tr(
                        "a score must be a number, a Score or None, not {!r}",
                        getattr(score, "value", score),
                    )
                )
            rest = candidate.line[1:] if candidate.line[:1] == (candidate.move,) else ()
            if not (line := _legal_part(self.game, position, (candidate.move, *rest))):
                legal = ", ".join(map(repr, moves[:12])) + ", …" * (len(moves) > 12)
                legal += tr(". Is a return missing?") * (candidate.move is None)
                raise self._fault(
                    tr(
                        "it chose {!r}, which is an illegal move in {}; the legal ones are {}",
                        candidate.move,
                        self.game.text(position) or tr("start"),
                        legal,
                    )
                )
            if line[0] in moves or not moves:
                kept.append(replace(candidate, move=line[0], line=line))
        kept = kept or [Candidate(move, None, (move,)) for move in moves]
        return replace(
            analysis,
            position=position,
            candidates=tuple(kept),
            seconds=analysis.seconds or meter.seconds,
        )

    def _overrun(self, thread: threading.Thread, seconds: float) -> AgentError:
        frame, code = sys._current_frames().get(thread.ident or 0), type(self).code
        place = last_place(traceback.extract_stack(frame), file_of(code)) if frame else ""
        return AgentError(
            "{}: it overran its time of {:g} s for a move", place or place_of(code), seconds
        )

    def _fault(self, message: str) -> AgentError:
        return AgentError(f"{place_of(type(self).code)}: {message}")


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and math.isfinite(value)


def _legal_part(game: Any, position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """Each move as the game itself gives it, since an equal one may be of another type."""
    kept = []
    for move in line:
        if (moves := game.legal_moves(position)) is None:
            try:
                position = game.play(position, move)
            except PlyscopeError:
                break
        elif move in moves:
            position = game.step(position, move := moves[moves.index(move)])
        else:
            break
        kept.append(move)
    return tuple(kept)


def guard(inner: type[Agent], code: Any = None, **declared: Any) -> type[GuardedAgent]:
    usual = {"name": getattr(inner, "name", ""), "settings_type": inner.settings_type}
    members = (
        usual | declared | {"inner_type": inner, "code": code or inner, "__module__": __name__}
    )
    return type(inner.__name__, (GuardedAgent,), members)


def holds_agent(module: ModuleType) -> bool:
    return _code_of(module) is not None


def nothing_in(module: ModuleType) -> str:
    return foreign_form(module) or tr(
        "{}: there is no game or agent here. A game derives from PlainGame; an agent is "
        "choose(game, position), evaluate(game, position) or a class that derives from Agent. "
        "`plyscope new` writes either.",
        Path(module.__file__ or "").name,
    )


def agent_type_of(path: Path, name: str) -> type[GuardedAgent]:
    """Runs the file. The class is the same for as long as the file is."""
    return _agent_type(load_module(path), name)


def _code_of(module: ModuleType) -> Any:
    functions = (vars(module).get(name) for name in ("choose", "evaluate"))
    own = own_class(module, Agent) or next(filter(callable, functions), None)
    return own or next(filter(None, (find(module) for find, _ in FOREIGN_FORMS)), None)


@lru_cache(maxsize=64)
def _agent_type(module: ModuleType, name: str) -> type[GuardedAgent]:
    path, code = Path(module.__file__ or ""), _code_of(module)
    if code is None or inspect.isabstract(code):
        raise UserCodeError(
            "{}: there is no agent here. Write choose(game, position), or evaluate(game, "
            "position), or a class that derives from Agent and has search; `plyscope new "
            "agent FILE` writes one to start from.",
            path.name,
        )
    if isinstance(code, type):
        inner = _with_settings(code)
    elif code not in (vars(module).get("choose"), vars(module).get("evaluate")):
        inner = next(adapt(code) for find, adapt in FOREIGN_FORMS if find(module) is code)
    else:
        inner = (_chooser if code is getattr(module, "choose", 0) else _searcher)(code)
    inner.name = name
    about = (inspect.cleandoc(code.__doc__ or module.__doc__ or path.name)).partition("\n\n")[0]
    title, description = getattr(code, "title", path.name), getattr(code, "description", about)
    return guard(
        inner,
        code,
        name=name,
        file=path,
        fingerprint=fingerprint(path),
        title=str(title),
        description=" ".join(str(description).split()),
    )


def _with_settings(own: type[Agent]) -> type[Agent]:
    """Each plain value in the class becomes a setting, as in `mine.py:depth=3`."""
    values = own_attributes(own, Agent) if own.settings_type is Settings else {}

    class Inner(own):  # type: ignore[misc,valid-type]
        settings_type = (
            settings_of(values, SearchSettings)
            if own.settings_type is Settings
            else own.settings_type
        )

        def __init__(self, game: Any, settings: Settings, rng: np.random.Generator) -> None:
            self.__dict__.update({n: v for n, v in settings.changed().items() if n in values})
            super().__init__(game, settings, rng)

        def search(self, *arguments: Any) -> Any:
            found = super().search(*arguments)  # A return in place of a yield means the same.
            return [found] if found is None or isinstance(found, Analysis) else found

    Inner.__module__ = own.__module__
    return Inner


def _defaults(function: Callable[..., Any]) -> dict[str, Any]:
    """Its parameters after the game and the position, which become settings."""
    parameters = list(inspect.signature(function).parameters.values())[2:]
    return {parameter.name: parameter.default for parameter in parameters}


def _own_values(function: Callable[..., Any], settings: Settings) -> dict[str, Any]:
    return {
        name: value for name, value in settings.changed().items() if name in _defaults(function)
    }


def _chooser(choose: Callable[..., Any]) -> type[Agent]:
    class Chooser(Agent):
        settings_type = settings_of(_defaults(choose), SearchSettings)

        def search(
            self, position: Position, moves: Sequence[Move], meter: Meter
        ) -> Iterator[Analysis]:
            chosen = choose(self.game, position, **_own_values(choose, self.settings))
            ranked = (chosen, *(move for move in moves if move != chosen))
            yield Analysis(position, tuple(Candidate(move, None, (move,)) for move in ranked), 1)

    return Chooser


def _searcher(evaluate: Callable[..., Any]) -> type[Agent]:
    class Searcher(DepthAgent):
        settings_type = settings_of(_defaults(evaluate), DepthSettings)
        needs = ListableGame
        default_budget = Budget(simulations=5_000)

        def __init__(self, game: Any, settings: Settings, rng: np.random.Generator) -> None:
            super().__init__(game, settings, rng)
            self._values, self.evaluate = _own_values(evaluate, settings), self._checked_value

        def _checked_value(self, position: Position) -> float:
            value = evaluate(self.game, position, **self._values)
            if not _is_number(value):
                raise AgentError(
                    f"{place_of(evaluate)}: "
                    + tr("{} must return a number, not {}.", "evaluate", repr(value))
                )
            return float(value)

    return Searcher
