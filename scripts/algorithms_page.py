"""Writes docs/algorithms.md from the window's help: `python -m scripts.algorithms_page`."""

import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from agents.catalog import AGENTS, ALGORITHMS
from engines.support.registry import Declared

PAGE = Path(__file__).parents[1] / "docs" / "algorithms.md"
_OPENING = (
    "<!-- Written by scripts/algorithms_page.py, from each class's `explanation`. -->",
    "# How the algorithms work",
    "This is the text of the window's help (F1 and F2), where it also comes in Simplified Chinese. "
    "[Agents](agents.md) and [Training](training.md) have the details.",
)


def _sections(entries: Iterable[type[Declared]]) -> Iterator[str]:
    """Entries of one name share a section, which says each thing once."""
    paragraphs: dict[str, list[str]] = {}
    for entry in entries:
        if entry.explanation and entry.__module__.startswith("agents."):  # Not a plug-in.
            paragraphs.setdefault(f"### {entry.title} (`{entry.name}`)", []).extend(
                entry.explanation
            )
    for heading, texts in paragraphs.items():
        yield heading
        yield from dict.fromkeys(texts)


def page() -> str:
    blocks = (*_OPENING, "## Searching", *_sections(AGENTS), "## Learning", *_sections(ALGORITHMS))
    return "\n\n".join(textwrap.fill(block, 100, break_on_hyphens=False) for block in blocks) + "\n"


if __name__ == "__main__":
    PAGE.write_bytes(page().encode())
