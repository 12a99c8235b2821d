"""The pages of help, as HTML."""

import html
from collections.abc import Iterable
from typing import Any

from agents.catalog import agents_for
from agents.learning.trainer import Algorithm
from engines.game import Game
from engines.support.translation import tr
from workbench import __version__
from workbench.study.progress import metric_name


def _tagged(tag: str, text: str) -> str:
    return f"<{tag}>{html.escape(text)}</{tag}>"


def _table(title: str, rows: Iterable[tuple[str, str]]) -> str:
    cells = (
        f'<tr><td width="30%">{_tagged("b", name)}</td>{_tagged("td", text)}</tr>'
        for name, text in rows
    )
    return f'{_tagged("h3", title)}<table width="100%" cellpadding="3">{"".join(cells)}</table>'


def algorithm_page(algorithm: type[Algorithm]) -> str:
    metrics = ((metric_name(m), tr(m.help)) for m in algorithm.metrics())
    settings = ((tr(d.label), tr(d.help)) for d in algorithm.settings_type.declarations())
    return (
        _tagged("h2", tr(algorithm.title))
        + "".join(_tagged("p", tr(paragraph)) for paragraph in algorithm.explanation)
        + _table(tr("The curves"), metrics)
        + _table(tr("The settings"), settings)
    )


def game_page(game: Game[Any, Any]) -> str:
    """The rules, and how each agent that can play them chooses."""
    agents = (
        (tr(agent.title), " ".join(map(tr, agent.explanation or [agent.description])))
        for agent in agents_for(game)
    )
    return (
        _tagged("h2", tr(game.title))
        + "".join(_tagged("p", tr(text)) for text in (game.description, *game.explanation))
        + _table(tr("The agents"), agents)
    )


def keys_page(commands: dict[str, list[tuple[str, str]]]) -> str:
    """`commands` are the keys and the text of each, by menu."""
    in_a_list = [
        ("↑ ↓, Enter", tr("Preview a candidate's line, and play it")),
        (tr("Space"), tr("Leave a candidate out of the search, or take it back in")),
        ("Shift+F10", tr("The menu of a candidate")),
        ("Tab, Esc", tr("To the next control, and back to the board")),
    ]
    in_real_time = [
        ("← → ↓", tr("Move the piece")),
        ("↑, Z", tr("Turn it, and turn it back")),
        (tr("Space"), tr("Drop it; for an agent in step mode, place one piece")),
        ("C, M", tr("Hold it; for an agent, step mode")),
        ("Esc, R", tr("Pause, and restart")),
        ("Shift+K", tr("Choose other keys, and their timing")),
    ]
    others = {tr("In a dock"): in_a_list, tr("While falling blocks is being played"): in_real_time}
    return "".join(_table(title, rows) for title, rows in (commands | others).items())


def about_text() -> str:
    return tr(
        "Plyscope {}, a workbench for game AI.\n\n"
        "It is under the MIT licence, and uses Qt under the LGPL; THIRD_PARTY_NOTICES.md lists "
        "all that it builds on.\n\n"
        "The Chinese and Japanese texts are model-translated.",
        __version__,
    )
