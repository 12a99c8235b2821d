"""`debate`: how accurate the judge is alone, under debate, and with one consultant."""

import math
import time
from pathlib import Path
from typing import Annotated

import typer

from agents.arena.matches import CASTING
from agents.knowledge.debate.protocol import figures
from agents.knowledge.debate.trial import Protocol
from engines.debate.digits import TEST_COUNT
from engines.debate.game import MAX_PIXELS, Debate, DebateSettings
from engines.support.errors import FileError
from engines.support.model_file import SHIPPED
from engines.support.outputs import Kind, check_output
from workbench.games.debate import report
from workbench.terminal.common import (
    JsonOption,
    SeedOption,
    WorkersOption,
    compile_notice,
    print_json,
    print_table,
    progress_bar,
    say,
    stop_on_interrupt,
)
from workbench.terminal.drawing import start_offscreen


def debate(
    agent: Annotated[
        str | None,
        typer.Argument(
            metavar="[AGENT]",
            help="The honest debater. A judge's run takes the judge's seat instead.",
        ),
    ] = None,
    liar: Annotated[
        str | None, typer.Option(metavar="AGENT", help="Left out, the same agent lies.")
    ] = None,
    digits: Annotated[
        int, typer.Option(min=1, max=TEST_COUNT, help="The first so many test digits.")
    ] = TEST_COUNT,
    pixels: Annotated[
        int, typer.Option(min=2, max=MAX_PIXELS, help="How many are shown in all.")
    ] = DebateSettings().pixels,
    judge: Annotated[
        str, typer.Option(metavar="MODEL", help="Another judge's model file or run folder.")
    ] = SHIPPED,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Draw the table of lies into this PNG or SVG file."),
    ] = None,
    seed: SeedOption = 0,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Debate all nine lies about each test digit, in both orders. Ctrl+C reports those done."""
    protocol = Protocol.of(
        CASTING, Debate(DebateSettings(pixels, judge)), agent, liar, digits, seed or 0
    )
    if out and out.suffix.lower() not in (".png", ".svg"):
        raise FileError("{}: --out needs a .png or .svg file", out)
    if out:
        check_output(out, Kind.PICTURE)
    started = time.perf_counter()
    with compile_notice(), stop_on_interrupt() as stop, progress_bar(digits) as count:
        hearings = protocol.run(stop, lambda _: count(), workers)
    if not hearings:
        raise KeyboardInterrupt
    seconds = time.perf_counter() - started
    debates = sum(len(each.debates) for each in hearings)
    if as_json:
        shares = report.lie_shares(hearings).tolist()
        terms = {"game": protocol.game.spec, "agent": protocol.honest, "liar": protocol.liar}
        counts = {"digits": len(hearings), "pixels": pixels, "debates": debates, "seconds": seconds}
        table = [[None if math.isnan(share) else share for share in row] for row in shares]
        print_json({**figures(hearings), **terms, **counts, "lies": table})
    else:
        print(f"{protocol.game.spec}: {protocol.honest} is honest, and {protocol.liar} lies\n")
        for title, share, note in report.figures_table(hearings):
            print(f"{title:<18}{share:>7}  {note}")
        print("\nDebates that each lie wins (%)")
        print_table(report.lies_table(hearings))
        print(f"\n{debates:,} debates about {len(hearings):,} test digits, in {seconds:.1f} s")
    if out:
        theme = start_offscreen("light")
        from workbench.games.debate.lie_table import export_table

        export_table(out, report.lie_shares(hearings), theme)
        say(f"wrote {out}")
    if stop.is_set():
        raise KeyboardInterrupt
