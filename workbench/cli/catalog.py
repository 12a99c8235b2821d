"""`list`: every game, agent and learning algorithm with its settings."""

from dataclasses import asdict
from typing import Any

from agents.catalog import AGENTS, ALGORITHMS
from engines.catalog import GAMES
from engines.support.registry import Registry
from engines.support.spec import format_value
from workbench.terminal.common import JsonOption, print_json

_REGISTRIES: dict[str, Registry[Any]] = {"game": GAMES, "agent": AGENTS, "algorithm": ALGORITHMS}


def list_everything(as_json: JsonOption = False) -> None:
    """List the games, agents and learning algorithms, with their settings."""
    for kind, registry in _REGISTRIES.items():
        if as_json:
            for record in _records(kind, registry):
                settings = [asdict(declared) for declared in record["settings"].values()]
                print_json(record | {"settings": settings})
        else:
            _print_table(kind, registry)


def _records(kind: str, registry: Registry[Any]) -> list[dict[str, Any]]:
    """An agent is one entry, whichever code a game picks. A learner's settings differ by game."""
    records: dict[object, dict[str, Any]] = {}
    for entry in registry:
        about = {
            "kind": kind,
            "name": entry.name,
            "title": entry.title,
            "description": entry.description,
        }
        record = records.setdefault(
            entry.name if kind == "agent" else entry, about | {"settings": {}}
        )
        for declared in entry.settings_type.declarations():
            record["settings"].setdefault(declared.name, declared)
        if kind == "algorithm":
            record["games"] = [game.name for game in GAMES if issubclass(game, entry.needs)]
    return list(records.values())


def _print_table(kind: str, registry: Registry[Any]) -> None:
    # Imported here, to keep Rich off the way to the window.
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(f"{kind.capitalize()}s", "", box=None, padding=(0, 1))
    table.columns[0].no_wrap = True
    for record in _records(kind, registry):
        games = f" For {', '.join(record['games'])}." if "games" in record else ""
        about = f"{record['title']}. {record['description']}{games}"
        table.add_row(Text(record["name"], "bold cyan"), Text(about))
        for declared in record["settings"].values():
            table.add_row(
                Text(f"  {declared.name}={format_value(declared.default)}"),
                Text(f"{declared.help} ({declared.allowed})", "dim"),
            )
    table.add_row()
    Console().print(table)
