"""What the orb puzzle adds to the window."""

from engines.support.translation import tr
from workbench.games.bench import Bench, GameParts
from workbench.games.orbs.controls import OrbControls


def parts_on(bench: Bench) -> GameParts:
    controls = OrbControls(bench.document, bench.analyser, bench.board)
    controls.teams.saved.connect(lambda: bench.save_settings())
    parts = controls, controls.teams, controls.hazards, controls.practice
    return GameParts((tr("Goals"), controls), parts=parts)
