"""Which goals a board has the orbs for, and how many combos those goals leave.

This only counts orbs. So a goal that it calls impossible surely is, but one that it allows may
still be out of a path's reach.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from engines.orbs.board import COLOURS, ORB_NAMES, RUN, OrbPosition
from engines.orbs.goals import COLOUR_SET, COLUMN, CONNECTED, FIGURES, REMAINING, ROW, SHAPES, Goal
from engines.support.translation import counted, tr

# Goals with a colour for each shape, which for `any` is our choice.
Choice: TypeAlias = tuple[tuple[Goal, str], ...]
_MOST_CHOICES = 500


class Allowance(NamedTuple):
    colours: dict[int, str]  # for each possible goal, by its place: a shape's colour, or nothing
    reasons: dict[int, str]  # for each of the others
    combos: int  # the most, with all the possible goals met


def allowance(goals: Sequence[Goal], board: OrbPosition) -> Allowance:
    """Earlier goals get their orbs first."""
    choices = list[Choice]([()])
    places = list[int]()
    reasons = dict[int, str]()
    for place, goal in enumerate(goals):
        if fitting := _extended(choices, goal, board):
            choices, places = fitting, [*places, place]
        elif _extended([()], goal, board):
            reasons[place] = tr("the goals before it leave too few orbs")
        else:
            reasons[place] = _reason(goal, board)
    colours = dict(zip(places, (orb for _, orb in choices[0]), strict=True))
    return Allowance(colours, reasons, _most_combos(choices[0], board) or 0)


def _extended(choices: Sequence[Choice], goal: Goal, board: OrbPosition) -> list[Choice]:
    """Add a goal to the choices. Those that leave the most combos come first."""
    colours = (goal.orbs or COLOURS) if goal.kind in SHAPES else [""]
    longer = {tuple(sorted(c := (*each, (goal, orb)))): c for each in choices for orb in colours}
    scored = ((_most_combos(each, board), each) for each in longer.values())
    fitting = sorted(
        ((most, each) for most, each in scored if most is not None), key=lambda p: -p[0]
    )
    return [each for _, each in fitting[:_MOST_CHOICES]]


def _most_combos(choice: Choice, board: OrbPosition) -> int | None:
    """None if the board has too few orbs."""
    counts = board.counts
    combos = Counter[str]()
    for orb in counts.keys() | {orb for _, orb in choice if orb}:
        shapes, orbs = _needed([goal for goal, own in choice if own == orb], board)
        if orbs > counts[orb]:
            return None
        combos[orb] = shapes + (counts[orb] - orbs) // RUN
    for goal, orb in choice:
        if goal.kind == COLOUR_SET:
            fits = (
                Counter(goal.orbs) <= combos and sum(combos[c] > 0 for c in COLOURS) >= goal.number
            )
        elif goal.kind == REMAINING:
            fits = _never_cleared(board) <= goal.number
        else:
            fits = bool(orb) or goal.number <= combos.total()
        if not fits:
            return None
    return combos.total()


def _needed(goals: Sequence[Goal], board: OrbPosition) -> tuple[int, int]:
    """The fewest combos and orbs for shapes of one colour. One combo may serve unlike goals."""
    times = Counter[Goal]()
    for goal, count in Counter(goals).items():
        shape = Goal(goal.kind, number=goal.number)
        times[shape] = max(times[shape], count)
    sizes = sorted((g.size(board) for g in times.elements() if g.kind in FIGURES), reverse=True)
    lines = [(g.size(board), n) for g, n in times.items() if g.kind in (ROW, COLUMN)]
    # The only figure that is a whole line is a four on a board of four rows.
    fours = times[Goal("four")]
    own = [
        [size] * (count - (fours if size == len(FIGURES["four"]) else 0)) for size, count in lines
    ]
    sizes += max(own, key=sum, default=[])
    least = [g.number * count for g, count in times.items() if g.kind == CONNECTED]
    shapes = max([len(sizes), *times.values()])
    return shapes, max([sum(sizes), shapes * RUN, *least])


def _never_cleared(board: OrbPosition) -> int:
    return len(board.orbs) - sum(count for count in board.counts.values() if count >= RUN)


def _reason(goal: Goal, board: OrbPosition) -> str:
    counts = board.counts
    if goal.kind in SHAPES and not goal.orbs:
        return tr("it needs {} orbs of one colour, and no colour has so many", goal.size(board))
    if goal.orbs:
        each = goal.size(board) if goal.kind in SHAPES else RUN
        orb, times = next((o, n) for o, n in Counter(goal.orbs).items() if n * each > counts[o])
        name = tr(ORB_NAMES[orb])
        if orb.lower() in board.orbs:
            return tr("it needs {} {} orbs, and only {} can match", times * each, name, counts[orb])
        return tr("it needs {} {} orbs, and the board has {}", times * each, name, counts[orb])
    if goal.kind == COLOUR_SET:
        able = sum(counts[orb] >= RUN for orb in COLOURS)
        return tr("only {} of the colours have three orbs", able)
    if goal.kind == REMAINING:
        return tr("{} of the orbs can never match", _never_cleared(board))
    return tr("the board allows {} at most", counted(board.bound, "combo"))
