"""What falling blocks adds to the window."""

from engines.support.translation import tr
from workbench.games.bench import Bench, GameParts
from workbench.games.blocks.clears_bar import ClearsBar
from workbench.games.blocks.controls import BlocksControls
from workbench.games.blocks.real_time import RealTimePlay


def parts_on(bench: Bench) -> GameParts:
    document, analyser, board = bench.document, bench.analyser, bench.board
    controls = BlocksControls(document, analyser, board)
    clears = ClearsBar(document, analyser, board)
    real_time = RealTimePlay(document, bench.game_loop, board)
    controls.game_wanted.connect(bench.choose_game)
    controls.keys_wanted.connect(real_time.ask_for_keys)
    real_time.keys_set.connect(lambda: bench.save_settings())
    return GameParts(
        (tr("Rules and advice"), controls), [clears], parts=[controls, clears, real_time]
    )
