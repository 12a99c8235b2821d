"""`export`: a position as a picture, or a game as an animation."""

from collections import deque
from pathlib import Path
from typing import Annotated

import typer

from agents.agent import MAX_SIMULATIONS, Budget
from agents.catalog import make_agent
from engines.catalog import make_game
from engines.game import Reading, Step
from engines.support.errors import SettingError
from engines.support.outputs import Kind, check_output, write_output
from workbench.cli.positions import PositionArgument, announced
from workbench.study.loading import read_argument
from workbench.terminal.common import GameArgument, SeedOption, WorkersOption, compile_notice
from workbench.terminal.drawing import start_offscreen

_STILLS = (".png", ".svg")


def export(
    game_spec: GameArgument,
    out: Annotated[
        Path,
        typer.Option(
            metavar="PATH",
            help="A .png or .svg of the position; a .gif, .webp or .apng of the game; a folder; "
            "or, of backgammon, a .mat.",
        ),
    ],
    position_text: PositionArgument = None,
    agent_spec: Annotated[
        str | None,
        typer.Option("--agent", help="Draws the heatmap; in an animation, plays the game on."),
    ] = None,
    simulations: Annotated[
        int | None, typer.Option(min=1, max=MAX_SIMULATIONS, help="Limit the size of each search.")
    ] = None,
    plies: Annotated[
        int, typer.Option(min=1, max=1_000, help="The most moves that the agent plays on.")
    ] = 100,
    width: Annotated[int | None, typer.Option(min=100, max=2_000, help="In pixels.")] = None,
    speed: Annotated[float, typer.Option(help="Of an animation: 2 is twice as fast.")] = 1.0,
    theme: Annotated[str, typer.Option(help="dark or light.")] = "dark",
    sheet: Annotated[
        bool, typer.Option("--sheet", help="Draw an orb path as one page that fits a phone.")
    ] = False,
    seed: SeedOption = None,
    workers: WorkersOption = None,
) -> None:
    """Draw a position with its heatmap, or animate a game."""
    suffix = out.suffix.lower()
    game = make_game(game_spec)
    records = [kind.suffix] if (kind := game.presentation.record_format) else []
    *others, last_suffix = suffixes = *records, *_STILLS, ".gif", ".webp", ".apng"
    suffix = "" if out.is_dir() and suffix not in suffixes else suffix
    if suffix not in (*suffixes, ""):
        raise SettingError(
            f"{out}: the name must end in {', '.join(others)} or {last_suffix}, or be a folder"
        )
    if sheet and suffix not in _STILLS:
        raise SettingError(f"{out}: a sheet's name must end in .png or .svg")
    if not 0.1 <= speed <= 10:
        raise SettingError(f"--speed must be from 0.1 to 10, not {speed}")
    reading = Reading((Step(None, game.start(seed or 0)),))
    if position_text is not None:
        reading = read_argument(game, position_text)
    if suffix:
        check_output(out, Kind.RECORD if suffix in records else Kind.PICTURE)
    position, steps = announced(reading), list(reading.steps)
    if (agent_spec is not None and suffix not in records) or (suffix in _STILLS and not sheet):
        del steps[reading.shown % len(steps) + 1 :]
    agent, budget = make_agent(game, agent_spec, seed), Budget(simulations) if simulations else None
    agent.workers = workers

    def play_on() -> None:
        for _ in range(plies if agent_spec is not None or len(steps) == 1 else 0):
            if game.outcome(last := steps[-1].position) is None:
                move = agent.choose(last, budget)
                steps.append(Step(move, game.play(last, move)))
            elif start := game.next_game(last, int(agent.rng.integers(2**31))):
                steps.append(Step(None, start))

    if suffix in records:
        with compile_notice():
            play_on()
        text = game.presentation.record_text(steps, reading.comments, reading.players)
        write_output(out, Kind.RECORD, text.encode())
        print(out)
        return
    palette = start_offscreen(theme)
    from workbench.games.animation import ANIMATION_WIDTH, Animation
    from workbench.games.export import PICTURE_WIDTH, Camera, write_picture
    from workbench.games.heat import Metric, heatmap
    from workbench.games.painter import Scene

    with compile_notice():
        if sheet:
            if (camera := Camera(game, palette, agent=agent.spec)).painter.sheet_size:
                play_on()
            write_picture(out, *camera.sheet(steps))
        elif suffix in _STILLS:
            last = Step(steps[-1].move, steps[-2].position) if len(steps) > 1 else None
            heat = heatmap(agent.final_analysis(position, budget), Metric.VISITS)
            camera = Camera(game, palette, width or PICTURE_WIDTH, agent=agent.spec)
            camera.write(out, Scene(position, last, heat))
        else:
            play_on()
            film = Animation(game, steps, palette, width or ANIMATION_WIDTH, speed, agent.spec)
            deque(film.write(out), 0)
    print(out)
