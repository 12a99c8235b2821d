"""What people see: the study, the board painters, the window and the command line."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from workbench.notebook.pictures import show

__all__ = ["show"]


def __getattr__(name: str) -> Any:
    """`show` imports every game, and the command line must start without waiting for that."""
    if name != "show":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from workbench.notebook.pictures import show

    return show


def __dir__() -> list[str]:
    """Lets a notebook complete the name before it is imported."""
    return sorted({*globals(), *__all__})
