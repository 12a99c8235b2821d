"""`puzzles`: positions with a forced win, each with one solution."""

from itertools import islice
from typing import Annotated

import typer

from agents import puzzles as puzzling
from engines.catalog import make_game
from workbench.terminal.common import (
    GameArgument,
    JsonOption,
    SeedOption,
    compile_notice,
    print_json,
)


def puzzles(
    game_spec: GameArgument,
    moves: Annotated[
        int, typer.Option(min=1, max=puzzling.MOST_MOVES, help="The winner's moves, the last too.")
    ] = 3,
    count: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to print.")] = 1,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Make puzzles such as "win in 3", each proven to have one solution."""
    game = make_game(game_spec)
    with compile_notice():
        for position, move, _ in islice(puzzling.puzzles(game, moves, seed), count):
            text, solution = game.text(position), game.move_text(move)
            name = game.presentation.player_name(game.player(position))
            if as_json:
                print_json({"position": text, "solution": solution, "moves": moves})
            else:
                print(game.presentation.diagram(position))
                print(
                    f"# {text or 'start'}: {name} wins in {moves}. Solution: {solution}\n",
                    flush=True,
                )
