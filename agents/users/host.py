"""In an agent's own process: runs its file, and checks all that it answers.

A move goes back as its place among the legal ones, or as text. The user's classes stay here.
"""

import inspect
import math
import os
import reprlib
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from numbers import Integral, Real
from pathlib import Path
from typing import Any, NamedTuple

from agents.agent import Agent, Analysis, Budget, Candidate, Meter, Score, SearchSettings
from agents.users.recording import Play, Recording
from engines.compiled import watch_compiler
from engines.compiled.loading import load_numba
from engines.game import Game, ListableGame, Move, Position
from engines.plain.checked import CheckedGame
from engines.plain_game import PythonGame
from engines.support import user_code
from engines.support.errors import AgentError, NoAgentError, PlyscopeError
from engines.support.isolation.child import PART, Link, import_from, unpickled
from engines.support.settings import Declaration, Settings, Value, own_attributes, settings_of
from engines.support.translation import tr
from engines.support.user_code import explain, last_place, own_class, place_of

CHOOSER, EVALUATOR, CLASS = "choose", "evaluate", "class"
_COMPILER_SECONDS = 10  # that one pass of Numba's compiler may take
_SURVEY_SECONDS = 120
_SLOW_RUN_SECONDS = 0.5  # A file that takes longer is not run again for each opponent.
_EAGER_PARTS, _PART_SECONDS = 50, 0.02
_SENT: Any = object()


class Source(NamedTuple):
    file: Path
    text: str = ""
    function: str = ""  # of an agent for another program, with the `ask` of its form
    ask: Callable[..., Move] | None = None
    installed: bytes = b""  # the pickled class of a plug-in, in place of a text


class Description(NamedTuple):
    kind: str
    title: str
    about: str
    needs: str  # the name of a class that its game derives from
    settings: tuple[Declaration, ...]


class Host:
    _game: Game[Any, Any]  # from `load`

    def __init__(self, link: Link) -> None:
        self._link = link
        self._agent: Any = None
        self._may_run_again = True
        self._watching: ExitStack | None = None

    def load(self, source: Source, game: bytes, seed: int, in_own_folder: bool) -> Description:
        """The game comes first, so that its modules are not taken for the agent's."""
        self._source = source
        self._seed = seed
        self._game = _with_lists(unpickled(game))
        if not source.installed:
            import_from(source.file.parent)
            self._share_game_file()
        if in_own_folder:
            os.chdir(source.file.parent)
        sys.dont_write_bytecode = True
        self._modules = set(sys.modules)  # before any of the agent's own
        self._run()
        code = self._code
        about = inspect.cleandoc(self._code.__doc__ or self._about)
        needs = ListableGame if self._kind == EVALUATOR else getattr(code, "needs", object)
        return Description(
            self._kind,
            str(getattr(code, "title", source.file.name)),
            " ".join(str(getattr(code, "description", about.partition("\n\n")[0])).split()),
            needs.__name__,
            self._settings_type.declarations(),
        )

    def seat(self, values: dict[str, Value]) -> Budget:
        """Make the agent. Gives what it spends on a move."""
        self._values = values
        self._agent = None
        settings: Any = self._settings_type.from_values(values)
        self._own = {name: value for name, value in values.items() if name in self._defaults}
        if "numba" in sys.modules:
            load_numba()  # The user's own kernels are then watched too.
        if not self._watching:
            allow = partial(self._link.allow, _COMPILER_SECONDS)
            self._watching = ExitStack()
            self._watching.enter_context(watch_compiler(allow, abandon=lambda: False))
        if self._kind == CHOOSER:
            return Budget(settings.simulations or None, settings.seconds or None)
        import numpy as np

        if self._kind == EVALUATOR and isinstance(self._game, PythonGame):
            self._link.allow(_SURVEY_SECONDS)
            _ = self._game.is_win_loss, self._game.has_chance  # Not on the clock of a move.
        with self._blamed(keeps_ours=True):
            self._agent = self._type(self._game, settings, np.random.default_rng(self._seed))
            self._agent.workers = 1
            return Budget(self._agent.budget.simulations, self._agent.budget.seconds)

    def begin_afresh(self) -> None:
        """Run the file again, so that nothing is left of its earlier games."""
        if self._may_run_again:
            started = time.perf_counter()
            self._agent = None
            if not (self._source.installed or user_code.loaded_module(self._source.file)):
                # It may have imported more of its own while it played.
                user_code.note_neighbours(self._source.file, sys.modules.keys() - self._modules)
                user_code.clear_variables(self._source.file)
            self._run()
            self._may_run_again = time.perf_counter() - started < _SLOW_RUN_SECONDS
        self.seat(self._values)

    def think(
        self,
        position: Position,
        moves: Sequence[Move],
        budget: tuple[int | None, float | None],
        to_play: bool,
        seed: int | None,
        must_forget: bool,
    ) -> Analysis | int | str | None:
        """Sends analyses, and gives the last unless that was sent. A chooser gives its move."""
        if seed is not None:
            self._link.seed(seed)
        with self._blamed():
            if self._kind == CHOOSER:
                return self._choose(position, moves, budget[1])
            if seed is not None:
                self._agent.rng = sys.modules["numpy.random"].default_rng(seed)
            if must_forget:
                self._agent.forget()
            return self._search(position, moves, Budget(*budget), to_play)

    def think_aloud(self, position: Position, *request: Any) -> tuple[Any, list[Play], bool]:
        """What `think` gives, the moves that it tried, and whether those are all of them."""
        with Recording(self._game, position, self._source.file) as recording:
            answer = self.think(position, *request)
        return answer, recording.plays, recording.is_whole

    def evaluate(self, position: Position) -> float:
        with self._blamed():
            return self._value_of(position)

    def _value_of(self, position: Position) -> float:
        value = self._code(self._game, position, **self._own)
        if not _is_number(value):
            wrong = reprlib.repr(value)
            raise self._fault(tr("{} must return a number, not {}.", "evaluate", wrong))
        return float(value)

    def _share_game_file(self) -> None:
        """A student may import the game's file, or a copy of it, and gets the same classes."""
        file = getattr(self._game, "file", None)
        if file and (module := user_code.loaded_module(file)):
            beside = self._source.file.with_name(file.name)
            is_same = beside.exists() and user_code.fingerprint(beside) == self._game.fingerprint
            if is_same or not (beside.exists() or find_spec(file.stem.partition(".")[0])):
                sys.modules.setdefault(file.stem, module)

    def _run(self) -> None:
        source = self._source
        self._link.seed(self._seed)
        if source.installed:
            self._code = unpickled(source.installed)
            self._about = ""
        else:
            module = user_code.loaded_module(source.file)  # The game may be in this file too.
            module = module or user_code.run_file(source.file, source.text)
            self._code = _code_in(module, source)
            self._about = module.__doc__ or source.file.name
        code: Any = self._code
        if inspect.isclass(self._code):
            self._kind = CLASS
            is_plain = code.settings_type is Settings
            self._defaults = own_attributes(code, Agent) if is_plain else {}
            self._type = _with_settings(code, self._defaults)
            self._settings_type = self._type.settings_type
            return
        # Its parameters after the game and the position become settings.
        parameters = [] if source.ask else list(inspect.signature(code).parameters.values())[2:]
        self._defaults = {parameter.name: parameter.default for parameter in parameters}
        if source.ask or code is getattr(module, CHOOSER, None):
            self._kind = CHOOSER
            self._settings_type = settings_of(self._defaults, SearchSettings)
        else:
            from agents.search.alphabeta.plain_agents import searcher_type

            self._kind = EVALUATOR
            self._type = searcher_type(self._value_of, self._defaults)
            self._settings_type = self._type.settings_type

    def _choose(
        self, position: Position, moves: Sequence[Move], seconds: float | None
    ) -> int | str | None:
        if ask := self._source.ask:
            move = ask(self._code, self._game, position, seconds)
        else:
            move = self._code(self._game, position, **self._own)
        return self._sent(position, moves, move)

    def _search(
        self, position: Position, moves: Sequence[Move], budget: Budget, to_play: bool
    ) -> Analysis | None:
        meter = Meter(budget, self._link)
        count = 0
        due = 0.0
        last = None
        for last in self._agent.analyze(position, budget, self._link, moves or None, to_play):
            if not isinstance(last, Analysis):
                break
            count, nodes = count + 1, last.nodes
            if count <= _EAGER_PARTS or meter.seconds > due:
                self._link.send(PART, self._checked(position, moves, last))
                due, last = meter.seconds + _PART_SECONDS, _SENT
            if meter.is_spent(nodes) and self._kind == CLASS:
                break
        else:
            if not count:
                raise self._fault(tr("search must yield at least one Analysis"))
        return None if last is _SENT else self._checked(position, moves, last)

    def _checked(self, position: Position, moves: Sequence[Move], analysis: object) -> Analysis:
        if not (
            isinstance(analysis, Analysis)
            and analysis.candidates
            and all(isinstance(each, Candidate) for each in analysis.candidates)
        ):
            raise self._fault(tr("search must yield an Analysis that holds at least one Candidate"))
        kept = []
        for each in analysis.candidates:
            if not (
                (score := each.score) is None
                or (isinstance(score, Score) and _is_number(score.value))
            ):
                wrong = getattr(score, "value", score)
                raise self._fault(tr("a score must be a number, a Score or None, not {!r}", wrong))
            if (move := self._sent(position, moves, each.move)) is not None:
                is_line = len(each.line) > 1 and each.line[0] == each.move
                line = _legal_part(self._game, position, each.line) if is_line else ()
                texts = tuple(map(self._game.move_text, line[1:]))
                score = score and replace(score, value=_plain(score.value))
                numbers = {"visits": _plain(each.visits), "prior": _plain(each.prior)}
                details = {str(name): _plain(value) for name, value in each.details.items()}
                kept.append(
                    replace(each, move=move, score=score, line=texts, details=details, **numbers)
                )
        details = {str(name): _plain(value) for name, value in analysis.details.items()}
        return replace(
            analysis,
            position=None,
            candidates=tuple(kept),
            nodes=int(analysis.nodes),
            details=details,
            choice=None,
        )

    def _sent(self, position: Position, moves: Sequence[Move], move: Move) -> int | str | None:
        """None for a legal move that was not asked about."""
        if move in moves:
            return moves.index(move)
        if repr(move) in (spellings := [*map(repr, moves)]):  # It has its own copy of their class.
            return spellings.index(repr(move))
        if _legal_part(self._game, position, (move,)):
            return None if moves else self._game.move_text(move)
        legal = ", ".join(map(repr, moves[:12])) + (", …" if len(moves) > 12 else "")
        if move is None:
            legal += tr(". Is a return missing?")
        if isinstance(move, str) and move in map(self._game.move_text, moves):
            legal += tr(". Return the move itself, and not its text.")
        raise self._fault(
            tr(
                "it chose {}, which is an illegal move in {}; the legal ones are {}",
                reprlib.repr(move),
                self._game.text(position) or tr("start"),
                legal,
            )
        )

    @contextmanager
    def _blamed(self, keeps_ours: bool = False) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            file, stack = self._source.file, traceback.extract_tb(error.__traceback__)
            is_ours = isinstance(error, PlyscopeError) and not last_place(stack, file)
            if isinstance(error, AgentError) or (is_ours and keeps_ours):
                raise
            raise AgentError(error if is_ours else explain(error, self._code, file)) from None

    def _fault(self, message: str) -> AgentError:
        return AgentError(f"{place_of(self._code)}: {message}")


def no_agent(path: Path) -> NoAgentError:
    return NoAgentError(
        "{}: there is no agent here. Write choose(game, position), or evaluate(game, "
        "position), or a class that derives from Agent and has search; `plyscope new "
        "agent FILE` writes one to start from.",
        path.name,
    )


def _with_lists(game: Game[Any, Any]) -> Game[Any, Any]:
    """Where a user's game gives a list of moves, an agent may expect to shuffle or sort it."""
    if isinstance(game, CheckedGame) and game.lists_its_moves:
        checked = game.legal_moves
        vars(game)["legal_moves"] = lambda position: list(checked(position))
    return game


def _code_in(module: Any, source: Source) -> Any:
    names = (source.function,) if source.ask else (CHOOSER, EVALUATOR)
    functions = (vars(module).get(name) for name in names)
    code = (not source.ask and own_class(module, Agent)) or next(filter(callable, functions), None)
    if code is None or inspect.isabstract(code):
        raise no_agent(source.file)
    return code


def _with_settings(own: type[Agent], values: dict[str, Any]) -> type[Agent]:
    """Each plain value in the class becomes a setting, as in `mine.py:depth=3`."""

    class Inner(own):  # type: ignore[misc,valid-type]
        name = getattr(own, "name", own.__name__)
        is_built_in = False
        settings_type = (
            settings_of(values, SearchSettings)
            if own.settings_type is Settings
            else own.settings_type
        )

        def __init__(self, game: Game[Any, Any], settings: Settings, rng: Any) -> None:
            self.__dict__.update({n: v for n, v in settings.changed().items() if n in values})
            super().__init__(game, settings, rng)

        def search(self, *arguments: Any) -> Any:
            found = super().search(*arguments)  # A return in place of a yield means the same.
            return [found] if found is None or isinstance(found, Analysis) else found

    return Inner


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and math.isfinite(value)


def _plain(value: Any) -> Any:
    if value is None or type(value) is bool:
        return value
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value)
    return str(value)


def _legal_part(game: Game[Any, Any], position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """Each move as the game itself gives it, since an equal one may be of another type."""
    kept = []
    for move in line:
        if (moves := game.legal_moves(position)) is None:
            try:
                position = game.play(position, move)
            except (PlyscopeError, TypeError):
                break
        elif move in moves:
            position = game.step(position, move := moves[moves.index(move)])
        else:
            break
        kept.append(move)
    return tuple(kept)
