"""The games by which evolution judges a set of the planner's weights, in compiled code.

All have the guideline's scoring, and most have hold and five previews. Weights that know only
those count on a T in hold, and would waste one in a short queue; so some games have neither.

    attack   from a few garbage rows; the result is the attack for each piece
    dig      endless garbage, refilled by the rules; the garbage lines for each piece
    survive  garbage that rises ever faster; the pieces that it takes to lose
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from agents.jobs.heartbeat import no_heartbeat
from agents.knowledge.blocks.planner import nodes, terms
from agents.knowledge.blocks.planner.beam import Beam, expand, new_beam, select
from agents.knowledge.blocks.planner.search import task_of
from agents.models.model import Floats
from engines.blocks.features import LINES
from engines.blocks.garbage import USUAL_ROWS, next_hole, rows_to_rise
from engines.blocks.pieces import NO_PIECE, dealt_piece
from engines.blocks.placements import TOP, Well, row_limit
from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import variable

PREVIEW = 5
_MOST_STARTING_ROWS = 5
_PIECES_TO_FULL_PRESSURE = 200  # By then a row rises with every piece.


class PracticeRules(NamedTuple):
    """What the games of one run share."""

    well: Well
    goal: str
    width: int  # of the beam
    pieces: int  # in a game, at most
    short_games: int  # with one preview and no hold, of each individual's games but the first


@helper
def _raise_garbage(well: Well, node: Buffer, seed: int, risen: int, hole: int, count: int) -> int:
    """Returns the last row's hole."""
    for index in range(risen, risen + min(count, row_limit(well) - node[TOP])):
        hole = next_hole(seed, index, hole, well.width)
        for y in range(node[TOP], 0, -1):
            node[y] = node[y - 1]
        node[0] = (1 << well.width) - 1 ^ 1 << hole
        node[TOP] += 1
        node[nodes.GARBAGE] += 1
    return hole


@kernel
def _best_move(task: nodes.Task, beam: Beam, width: int, scratch: nodes.Scratch) -> int:
    """-1 if the game is over."""
    roots = nodes.list_children(task, beam.root, scratch)
    depth = nodes.depth_of(task, beam.root)
    for root in range(roots):
        beam.first_moves[root] = scratch.moves[root]
        beam.ends[root, 0] = 0
    count = min(1, roots)
    best = -1
    thread = variable(0)
    spares = variable(0) != 0
    for ply in range(depth):
        expand(task, beam, ply, count, roots, thread, scratch)
        count = select(task, beam, ply, width if ply + 1 < depth else 1, roots, spares, scratch)
        if count:
            best = beam.first_moves[beam.nodes[ply + 1 & 1, 0, nodes.ROOT]]
    return best


@kernel
def _play(
    task: nodes.Task,
    beam: Beam,
    scratch: nodes.Scratch,
    seed: int,
    width: int,
    pieces: int,
    refills: bool,
    presses: bool,
) -> tuple[int, int, int]:
    """The pieces placed, the attack, and the garbage lines cleared."""
    node = beam.root
    well = task.well
    attack = 0
    dug = 0
    for word in range(len(node)):
        node[word] = 0
    node[nodes.HELD] = NO_PIECE
    node[nodes.TO_DIG] = nodes.NO_END
    rising = USUAL_ROWS if refills else seed % (_MOST_STARTING_ROWS + 1)
    risen = 0
    hole = 0
    for placed in range(pieces):
        hole = _raise_garbage(well, node, seed, risen, hole, rising)
        risen = risen + rising
        node[nodes.NEXT] = node[nodes.PLY] = node[nodes.EARNED] = 0
        for place in range(len(task.queue)):
            number = placed + (node[nodes.HELD] != NO_PIECE) + place
            task.queue[place] = dealt_piece(seed, number, well.from_bags)
        move = _best_move(task, beam, width, scratch)
        if move < 0:
            return placed, attack, dug
        nodes.make_move(task, node, move, scratch)
        attack += int(scratch.amounts[terms.ATTACK, 0])
        dug += int(scratch.amounts[terms.GARBAGE_CLEARED, 0])
        lines = int(scratch.amounts[LINES, 0])
        due = placed**2 // (2 * _PIECES_TO_FULL_PRESSURE)
        rising = max(0, due - risen) * presses
        if refills:
            rising = rows_to_rise(node[nodes.GARBAGE], lines, USUAL_ROWS)
    return pieces, attack, dug


def play_games(
    practice: PracticeRules,
    weights: Floats,
    seeds: Sequence[int],
    heartbeat: Callable[[], None] = no_heartbeat,
) -> list[tuple[float, int]]:
    """For each seed, the result and the pieces placed. A lost game is paid for all its pieces."""
    well, goal, width, pieces, short_games = practice
    usual = task_of(well, [0] * (1 + PREVIEW), weights)
    short = task_of(well._replace(has_hold=False), [0] * 2, weights)
    results = []
    beam = new_beam(width, 1 + PREVIEW, 1)
    scratch = nodes.new_scratch()
    for number, seed in enumerate(seeds):
        heartbeat()
        given = short if 0 < number <= short_games else usual, beam, scratch
        kinds = goal == terms.DIG_GOAL, goal == terms.SURVIVE_GOAL
        placed, attack, dug = _play(*given, seed, width, pieces, *kinds)
        worths = attack / pieces, dug / pieces, float(placed)
        results.append((worths[terms.GOALS.index(goal)], placed))
    return results
