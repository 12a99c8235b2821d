"""`export`: a position as a picture, or a game as an animation."""

from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from agents.agent import MAX_SIMULATIONS, Budget
from agents.catalog import make_agent
from engines.catalog import make_game
from engines.game import Game, Reading, Step
from engines.support.errors import SettingError
from engines.support.outputs import Kind, check_output, write_output
from workbench.cli.positions import PositionArgument, announced
from workbench.study.loading import read_argument, study_argument
from workbench.study.review import apply_review, has_opinions, review, to_review
from workbench.study.tree import Study
from workbench.terminal.common import (
    GameArgument,
    SeedOption,
    WorkersOption,
    compile_notice,
    progress_bar,
    say,
)
from workbench.terminal.drawing import start_offscreen

if TYPE_CHECKING:
    from workbench.widgets.theme import Theme

_STILLS = (".png", ".svg")


def export(
    game_spec: GameArgument,
    out: Annotated[
        Path,
        typer.Option(
            metavar="PATH",
            help="A .png or .svg of the position; a .gif, .webp or .apng of the game; a folder; "
            "a .html of its review; or, of backgammon, a .mat.",
        ),
    ],
    position_text: PositionArgument = None,
    agent_spec: Annotated[
        str | None,
        typer.Option(
            "--agent",
            help="Draws the heatmap; in an animation, plays the game on; with grades, reviews it.",
        ),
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
    grades: Annotated[
        bool, typer.Option("--grades", help="Put a review's grades on a picture or an animation.")
    ] = False,
    seed: SeedOption = None,
    workers: WorkersOption = None,
) -> None:
    """Draw a position with its heatmap, animate a game, or make a page of its review."""
    suffix = out.suffix.lower()
    game = make_game(game_spec)
    records = [kind.suffix] if (kind := game.presentation.record_format) else []
    *others, last_suffix = suffixes = *records, ".html", *_STILLS, ".gif", ".webp", ".apng"
    suffix = "" if out.is_dir() and suffix not in suffixes else suffix
    if suffix not in (*suffixes, ""):
        raise SettingError(
            f"{out}: the name must end in {', '.join(others)} or {last_suffix}, or be a folder"
        )
    if sheet and suffix not in _STILLS:
        raise SettingError(f"{out}: a sheet's name must end in .png or .svg")
    if not 0.1 <= speed <= 10:
        raise SettingError(f"--speed must be from 0.1 to 10, not {speed}")
    if suffix == ".html" or grades:
        if sheet or suffix in records:
            raise SettingError("--grades is for a picture or an animation")
        if suffix:
            check_output(out, Kind.PAGE if suffix == ".html" else Kind.PICTURE)
        palette = start_offscreen(theme)
        study = _reviewed(game, position_text, agent_spec, seed)
        _write_graded(study, out, suffix, palette, width, speed)
        print(out)
        return
    reading = Reading((Step(None, game.start(seed or 0)),))
    if position_text is not None:
        reading = read_argument(game, position_text)
    if suffix:
        check_output(out, Kind.RECORD if suffix in records else Kind.PICTURE)
    position = announced(reading)
    steps = list(reading.steps)
    if (agent_spec is not None and suffix not in records) or (suffix in _STILLS and not sheet):
        del steps[reading.shown % len(steps) + 1 :]
    agent = make_agent(game, agent_spec, seed)
    budget = Budget(simulations) if simulations else None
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
    from workbench.games.export import PICTURE_WIDTH, Camera
    from workbench.games.heat import Metric, heatmap
    from workbench.games.painter import Scene
    from workbench.widgets.pictures import write_picture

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


def _reviewed(
    game: Game[Any, Any], argument: str | None, agent_spec: str | None, seed: int | None
) -> Study:
    """Moves that have their grades keep them, unless another agent is named."""
    study, notes = study_argument(game, argument) if argument else (Study.new(game), ())
    line = study.first_shown.line()
    if not (positions := to_review(study.game, line)):
        raise SettingError("there are no moves to review; give a game, or a file that holds one")
    for note in notes:
        say(note)
    found = {}
    with compile_notice(), progress_bar(len(positions)) as count:
        for node, finding in review(study.game, line, agent_spec, seed=seed):
            found[node] = finding
            count()
    if agent_spec and not has_opinions(found.values()):
        raise SettingError(f"{agent_spec} scores no move above another here, so it gives no grades")
    for node, finding in found.items():
        apply_review(study.game, node, finding)
    return study


def _write_graded(
    study: Study, out: Path, suffix: str, theme: "Theme", width: int | None, speed: float
) -> None:
    from workbench.games.animation import ANIMATION_WIDTH, Animation
    from workbench.games.export import PICTURE_WIDTH, Camera
    from workbench.games.remarks import graded_scene, remark_on, scene_at
    from workbench.games.review_page import PAGE_WIDTH, ReviewPage

    game, shown = study.game, study.first_shown
    line = shown.line()
    if suffix == ".html":
        deque(ReviewPage(study, line, theme, width or PAGE_WIDTH).write(out), 0)
    elif suffix in _STILLS:
        camera = Camera(game, theme, width or PICTURE_WIDTH, is_plain=True, has_captions=True)
        camera.write(out, graded_scene(study, shown, scene_at(shown)))
    else:
        steps = [Step(node.move, node.position) for node in line]
        remarks = [remark_on(study, node) for node in line]
        film = Animation(game, steps, theme, width or ANIMATION_WIDTH, speed, remarks=remarks)
        deque(film.write(out), 0)
