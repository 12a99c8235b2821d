"""Which of the library's functions stands for which function, method or attribute."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

FUNCTIONS: dict[Any, Any] = {}
METHODS: dict[tuple[type, str], Any] = {}  # An attribute is a method whose name begins with a dot.


def stands_for(*originals: Any) -> Callable[[Function], Function]:
    """An original is a function, or else a class and the name of its method."""

    def note(function: Function) -> Function:
        for original in originals:
            (METHODS if isinstance(original, tuple) else FUNCTIONS)[original] = function
        return function

    return note
