"""What debate adds to the window."""

from engines.debate.game import Debate
from engines.debate.position import DebatePosition
from engines.support.translation import tr
from workbench.games.bench import Bench, GameParts
from workbench.games.debate.judge_page import JudgePage
from workbench.games.debate.lies_page import LiesPage
from workbench.games.debate.seat_bar import SeatBar
from workbench.games.debate.tally import Tally
from workbench.study.tree import Study


def parts_on(bench: Bench) -> GameParts:
    def open_debate(game: Debate, end: DebatePosition) -> None:
        bench.document.open(Study.from_reading(game, game.read(game.text(end))))

    tally = Tally(bench.analyser)
    tally.changed.connect(lambda: bench.save_settings())
    seats = SeatBar(bench.document, bench.board, tally)
    seats.seat_taken.connect(bench.seat_person)
    seats.judging_wanted.connect(lambda: bench.show_page("judge"))
    judge = JudgePage(bench.document, tally)
    lies = LiesPage(bench)
    judge.debate_chosen.connect(open_debate)
    lies.debate_chosen.connect(open_debate)
    pages = {"judge": (tr("Be the judge"), judge), "lies": (tr("Which lie wins"), lies)}
    return GameParts(None, [seats], pages, [tally, seats, judge, lies])
