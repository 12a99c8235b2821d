"""Translates some functions, and all that they call, into one program in the text form of LLVM."""

import ast
import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from engines.compiler import runtime
from engines.compiler.builder import GIVE_UP
from engines.compiler.calls import Calls
from engines.compiler.code import Code, Meeting, Shared
from engines.compiler.constants import Constants
from engines.compiler.errors import NotCompilableError, Unreachable, Unsupported
from engines.compiler.kinds import Inference, Word, whole
from engines.compiler.scopes import Scope, Sources
from engines.compiler.statements import Exits
from engines.support.translation import tr
from engines.support.user_code import place_at

_MOST_TRIALS, _MOST_BLOCKS = 40, 30_000


class Program(NamedTuple):
    text: str
    entries: list[str]
    places: list[tuple[str, int]]  # a file and a line, for each number that giving up may note


def translated(
    entries: Sequence[Callable[[int, int], int]], texts: Mapping[str, str], gave_up: int
) -> Program:
    """Each entry takes two whole numbers, and returns one, or else `gave_up`.

    `texts` are the user's files, by name. Raises NotCompilableError.
    """
    sources = Sources(texts)
    places = {(next(iter(texts)), 1): 0}
    names = [f"entry{index}" for index in range(len(entries))]
    texts_of_entries = []
    for entry, name in zip(entries, names, strict=True):
        texts_of_entries.append(_settled(entry, name, sources, places, gave_up))
    return Program("\n".join([runtime.TEXT, *texts_of_entries]), names, [*places])


def _settled(
    entry: Callable[..., int],
    name: str,
    sources: Sources,
    places: dict[tuple[str, int], int],
    gave_up: int,
) -> str:
    """Each trial learns more of the kinds, until one has learned nothing new."""
    inference = Inference()
    for _ in range(_MOST_TRIALS):
        inference.has_changed = False
        translator = _Translator(Shared(inference, name), sources, places)
        problem = tr("this is too intricate to compile. Split it into simpler steps.")
        try:
            text = translator.write_entry(entry, name, gave_up)
        except RecursionError:
            break
        except Unsupported as error:
            text, problem = "", str(error)
        except Exception:  # A slip of the compiler must cost the user no more than speed.
            logging.getLogger("plyscope").debug("The compiler failed", exc_info=True)
            text = ""
        if not inference.has_changed and text:
            return text
        if not inference.has_changed:
            break
    raise NotCompilableError(f"{place_at(*[*places][translator.code.place])}: {problem}")


class _Translator(Calls):
    def __init__(
        self, shared: Shared, sources: Sources, places: dict[tuple[str, int], int]
    ) -> None:
        self.sources = sources
        self._places = places
        self.constants = Constants()
        self.closures = {}
        self.own_functions = {}
        self.running = []
        self.code = Code(shared, ("entry",))
        self.scope = Scope((), frozenset(), None, {}, "")
        self.exits = Exits(Meeting(self.code))

    def note_line(self, node: ast.expr | ast.stmt) -> None:
        if file := self.scope.users_file:
            self.code.place = self._places.setdefault((file, node.lineno), len(self._places))
        if len(self.code.blocks) > _MOST_BLOCKS:
            raise RecursionError

    def write_entry(self, entry: Callable[..., int], name: str, gave_up: int) -> str:
        code, shared = self.code, self.code.shared
        code.write(f"%stack = alloca [{runtime.STACK_WORDS} x i64], align 32")
        code.write("%memory = alloca [3 x i64]\n%fuel = alloca i64\n%deeper = add i64 0, 0")
        code.write(f"store i64 {runtime.FUEL}, ptr %fuel")
        start = code.value("ptrtoint ptr %stack to i64")
        for index, word in enumerate((start, code.op("add", start, 8 * runtime.STACK_WORDS), 0)):
            pointer = code.value(f"getelementptr i64, ptr %memory, i64 {index}")
            code.write(f"store i64 {word}, ptr {pointer}")

        def leave(answer: Word) -> None:
            heap = code.value(
                f"load ptr, ptr {code.value('getelementptr i64, ptr %memory, i64 2')}"
            )
            has_heap, has_none = code.branch(code.value(f"ptrtoint ptr {heap} to i64"))
            code.blocks[has_heap] += f"call void @free(ptr {heap})", f"ret i64 {answer}"
            code.blocks[has_none].append(f"ret i64 {answer}")

        with suppress(Unreachable):
            leave(code.present(self.use(entry, whole("%first"), whole("%second"))).word)
        code.blocks[GIVE_UP] = []
        code.block = GIVE_UP
        leave(gave_up)
        tables = (_table(name, words) for words, name in shared.tables.items())
        function = f"define i64 @{name}(i64 %first, i64 %second) {{\n{code.text()}\n}}"
        return "\n".join([*tables, *shared.functions, function])


def _table(name: str, words: tuple[Word, ...]) -> str:
    items = ", ".join(f"i64 {word}" for word in words)
    return f"{name} = private constant [{len(words)} x i64] [{items}]"
