"""`bot`: an agent that speaks the Tetris Bot Protocol on standard input and output."""

import json
import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from agents.catalog import make_agent
from agents.knowledge.blocks.tbp.bot import Bot, bot_game
from engines.blocks import tbp
from engines.support.errors import IllegalMoveError, NotationError
from workbench.terminal.common import SeedOption, WorkersOption, say
from workbench.version import __version__


def bot(
    agent_spec: Annotated[
        str, typer.Argument(metavar="[AGENT]", help="Any agent of falling blocks.")
    ] = "planner:goal=attack",
    seed: SeedOption = None,
    workers: WorkersOption = None,
) -> None:
    """Be a bot for another program, by the Tetris Bot Protocol."""
    out = sys.stdout

    def send(message: tbp.Message) -> None:
        print(json.dumps(message), file=out, flush=True)

    with redirect_stdout(sys.stderr):  # What a user's agent prints must not reach the host.
        agent = make_agent(bot_game(), agent_spec, seed)
        agent.workers = workers
        speaker = Bot(agent)
        about = {"name": "Plyscope", "version": __version__, "author": "The Plyscope authors"}
        send({"type": "info", **about, "features": []})
        lines = iter(lambda: sys.stdin.buffer.readline(tbp.LONGEST_MESSAGE + 1), b"")
        for number, line in enumerate(lines, start=1):
            try:
                message = tbp.read_message(line) if line.strip() else {"type": ""}
                if message["type"] == "quit":
                    return
                if answer := speaker.answer(message):
                    send(answer)
            except (NotationError, IllegalMoveError) as error:
                say(f"line {number}: {error}")
