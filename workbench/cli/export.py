"""`export`: a position as a picture, or a game as an animation."""

import os
from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agents.agent import MAX_SIMULATIONS, Budget
from agents.catalog import make_agent
from engines.catalog import make_game
from engines.errors import SettingError
from engines.game import Reading, Step
from engines.settings import unknown_name
from workbench.cli.common import GameArgument, SeedOption, compile_notice
from workbench.cli.positions import PositionArgument, announced
from workbench.study.loading import read_argument
from workbench.ui.display import require_qt

if TYPE_CHECKING:
    from workbench.boards.theme import Theme


def start_offscreen(theme_name: str) -> "Theme":
    """Start Qt without a display, for drawing to files."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    require_qt()
    from PySide6.QtWidgets import QApplication

    from workbench.boards.theme import THEMES

    if theme_name not in THEMES:
        raise SettingError(unknown_name("theme", theme_name, THEMES))
    if QApplication.instance() is None:
        QApplication(["plyscope"])
    return THEMES[theme_name]


def export(
    game_spec: GameArgument,
    out: Annotated[Path, typer.Option(help="A .png or .svg of the position; a .gif of the game.")],
    position_text: PositionArgument = None,
    agent_spec: Annotated[
        str | None,
        typer.Option("--agent", help="Draws the heatmap; in a .gif, plays the game to its end."),
    ] = None,
    simulations: Annotated[int | None, typer.Option(min=1, max=MAX_SIMULATIONS)] = None,
    width: Annotated[int | None, typer.Option(min=100, max=2_000, help="In pixels.")] = None,
    theme: Annotated[str, typer.Option(help="dark or light.")] = "dark",
    seed: SeedOption = None,
    workers: Annotated[int | None, typer.Option(min=1, hidden=True)] = None,
) -> None:
    """Draw a position with its heatmap, or animate a game."""
    if out.suffix.lower() not in (".png", ".svg", ".gif"):
        raise SettingError(f"{out}: the name must end in .png, .svg or .gif")
    game = make_game(game_spec)
    reading = Reading((Step(None, game.start(seed or 0)),))
    if position_text is not None:
        reading = read_argument(game, position_text)
    position, steps = announced(reading), list(reading.steps)
    agent, budget = make_agent(game, agent_spec, seed), Budget(simulations) if simulations else None
    palette = start_offscreen(theme)
    from workbench.boards import export as pictures
    from workbench.boards.heat import Metric, heatmap
    from workbench.boards.painter import Scene

    with compile_notice():
        if out.suffix.lower() == ".gif":
            plays_on = agent_spec is not None or len(steps) == 1
            while plays_on and game.outcome(position) is None:
                move = agent.choose(position, budget)
                position = game.play(position, move)
                steps.append(Step(move, position))
            size = width or pictures.ANIMATION_WIDTH
            deque(pictures.export_game(out, game, steps, palette, size), maxlen=0)
        else:
            last = Step(steps[-1].move, steps[-2].position) if len(steps) > 1 else None
            heat = heatmap(agent.final_analysis(position, budget), Metric.VISITS)
            size = width or pictures.PICTURE_WIDTH
            pictures.export_position(out, game, Scene(position, last, heat), palette, size)
    print(out)
