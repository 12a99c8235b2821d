"""`trace`: a search or an update, step by step."""

from pathlib import Path
from typing import Annotated

import typer

from agents.catalog import make_agent, resolve_spec
from agents.trace import Trace
from agents.tracing import MAX_ROUNDS, MAX_STEPS, USUAL_DEPTH, trace_of, usual_update
from engines.catalog import make_game
from engines.support.errors import SettingError
from engines.support.outputs import Kind, check_output
from engines.support.spec import parse_assignments
from workbench.cli.positions import PositionArgument, announced
from workbench.games.catalog import view_for
from workbench.study.loading import read_argument
from workbench.study.trace_report import children_table, heading
from workbench.terminal.common import (
    GameArgument,
    JsonOption,
    SeedOption,
    compile_notice,
    print_json,
    print_table,
    say,
)
from workbench.terminal.drawing import start_offscreen

_USUAL_ROUNDS = 10  # of a method that has no end of its own


def trace(
    game_spec: GameArgument,
    position_text: PositionArgument = None,
    agent_spec: Annotated[
        str | None, typer.Option("--agent", help="Such as uct or alphabeta:depth=2.")
    ] = None,
    simulations: Annotated[
        int | None,
        typer.Option(
            min=1, max=MAX_ROUNDS, help="How many rounds, such as simulations or episodes."
        ),
    ] = None,
    update: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Show learning, and not a search: td, q or alphazero. In a gridworld: value, td, "
            "lambda, q or sarsa. On a bandit: greedy, epsilon or ucb.",
        ),
    ] = None,
    assignments: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="A number of that update: alpha=0.5."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The picture as a .svg or .png, or its steps as a .gif."),
    ] = None,
    whole: Annotated[
        bool, typer.Option("--whole", help="Draw every node, and not just the last path's.")
    ] = False,
    theme: Annotated[str, typer.Option(help="light or dark.")] = "light",
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print each step of a search, with its numbers."""
    if out and out.suffix.lower() not in (".svg", ".png", ".gif"):
        raise SettingError(f"{out}: the name must end in .svg, .png or .gif")
    game = make_game(game_spec)
    position = (
        game.start(seed or 0)
        if position_text is None
        else announced(read_argument(game, position_text))
    )
    if out:
        check_output(out, Kind.PICTURE)
    with compile_notice():
        update = update or ("" if agent_spec else usual_update(game))
        agent = make_agent(game, agent_spec or view_for(game).stepped_agent or None, seed)
        is_deep = agent_spec is not None and "depth" in resolve_spec(agent_spec)[1]
        depth = int(agent.settings.values()["depth"]) if is_deep else USUAL_DEPTH
        traced = trace_of(agent, position, depth, update, parse_assignments(assignments or ()))
        if traced.about:
            say(traced.about)
        own = agent.settings.values().get("simulations")
        rounds = simulations or (
            MAX_ROUNDS if traced.has_end else min(int(own or _USUAL_ROUNDS), MAX_ROUNDS)
        )
        while traced.rounds < rounds and (before := traced.at) < MAX_STEPS and traced.forward():
            if traced.at > before:
                _print_step(traced, as_json)
        if traced.at == MAX_STEPS:
            say(f"a trace ends after {MAX_STEPS:,} steps")
    if not as_json:
        print()
        print_table(children_table(traced, traced.root))
    if out:
        palette = start_offscreen(theme)
        from workbench.ui.learn.trace_export import export_trace

        export_trace(traced, out, palette, whole)
        say(f"wrote {out}")


def _print_step(traced: Trace, as_json: bool) -> None:
    step = traced.steps[-1]
    if not as_json:
        print(f"{heading(traced)}. {step.text}", *step.formula, sep="\n    ")
        if step.playout:
            print(f"    {traced.game.line_text(step.playout)}")
    elif step.record is not None:
        print_json(step.record)
