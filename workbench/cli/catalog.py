"""`list`: every game, agent and learning algorithm with its settings."""

from dataclasses import asdict
from typing import Any

from agents.catalog import AGENTS, ALGORITHMS
from engines.catalog import GAMES
from engines.support.registry import Declared, Registry
from engines.support.spec import format_value
from workbench.cli.common import JsonOption, print_json

_REGISTRIES: dict[str, Registry[Any]] = {"game": GAMES, "agent": AGENTS, "algorithm": ALGORITHMS}


def list_everything(as_json: JsonOption = False) -> None:
    """List the games, agents and learning algorithms, with their settings."""
    for kind, registry in _REGISTRIES.items():
        if as_json:
            for entry in registry:
                print_json({"kind": kind, **_record(entry)})
        else:
            _print_table(kind, registry)


def _record(entry: type[Declared]) -> dict[str, Any]:
    return {
        "name": entry.name,
        "title": entry.title,
        "description": entry.description,
        "settings": [asdict(declared) for declared in entry.settings_type.declarations()],
    }


def _print_table(kind: str, registry: Registry[Any]) -> None:
    # Imported here, to keep Rich off the way to the window.
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(f"{kind.capitalize()}s", "", box=None, padding=(0, 1))
    table.columns[0].no_wrap = True
    for entry in registry:
        table.add_row(Text(entry.name, "bold cyan"), Text(f"{entry.title}. {entry.description}"))
        for declared in entry.settings_type.declarations():
            table.add_row(
                Text(f"  {declared.name}={format_value(declared.default)}"),
                Text(f"{declared.help} ({declared.allowed})", "dim"),
            )
    table.add_row()
    Console().print(table)
