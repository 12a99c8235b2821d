"""One tree, grown by several threads that never touch the same node.

A round has three parts:

1. Plan. Simulations are dealt out in small lots by the usual rule, each counting at once as
   visits. A lot stops at the first node that is small beside the whole tree: a branch.
2. Grow. Each thread runs the simulations of its own branches, and takes new nodes from its own
   stripes of the array.
3. Merge. Each branch's results are backed up to the root together.

A round is a small part of the visits so far, so the plan is close to what one thread would have
chosen. Nothing depends on which thread is quicker, so a seed gives the same tree again.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np

from agents.jobs.pool import JobPool
from agents.models.evaluator import Evaluator, Scratch, Selection
from agents.search.mcts.compiled import (
    DISCARDED,
    ROOT,
    UNPROVEN,
    Tree,
    back_up,
    is_solved,
    next_at_root,
    prove,
    select,
    simulate_once,
)
from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import variable
from engines.two_player import LOST, Rules, copy_state, play

FEWEST_VISITS = 20_000  # A smaller tree is grown by one thread.
MOST_THREADS = 8
_ROUNDS_TO_DOUBLE = 12
_LOTS, _BRANCHES = 128, 24  # for each thread: in a round, and about as many in the tree
_CELLS_A_ROUND = 400_000  # for each thread: simulations × cells, some milliseconds of work
_NO_THREAD = -1
_STRIPE = 64  # blocks of children
_BRANCH = np.dtype(
    [
        ("node", np.int64),
        ("planned", np.int64),
        ("thread", np.int64),
        ("done", np.int64),
        ("total", np.float64),  # of the results, for the player who moved into the node
    ]
)


@helper
def _add_visits(nodes: Buffer, index: int, count: int) -> None:
    while index != DISCARDED:
        nodes[index].visits += count
        index = nodes[index].parent


@helper
def _place_of(branches: Buffer, count: int, index: int) -> int:
    for place in range(count):
        if branches[place].node == index:
            return place
    return count


@helper
def _largest_left(branches: Buffer, count: int) -> int:
    largest, most = 0, 0
    for place in range(count):
        if branches[place].thread == _NO_THREAD and branches[place].planned > most:
            largest, most = place, branches[place].planned
    return largest


@kernel
def _plan(
    nodes: Buffer, selection: Selection, owed: Buffer, wanted: int, branches: Buffer, loads: Buffer
) -> int:
    """Returns the number of branches, each with its simulations and its thread."""
    small = nodes[ROOT].visits // (_BRANCHES * len(loads))
    lot = wanted // len(branches) + 1
    count = variable(0)
    for dealt in range(0, wanted, lot):
        index = next_at_root(nodes, selection, owed, min(lot, wanted - dealt))
        while True:
            node = nodes[index]
            place = _place_of(branches, count, index)
            if place < count:
                break
            if node.visits <= small or node.child_count == 0 or node.proof != UNPROVEN:
                branches[count].node = index
                branches[count].planned = 0
                count += 1
                break
            index = select(nodes, index, selection)
        branches[place].planned += min(lot, wanted - dealt)
        _add_visits(nodes, index, min(lot, wanted - dealt))
    for thread in range(len(loads)):
        loads[thread] = 0
    for place in range(count):
        branches[place].thread = _NO_THREAD
    for _ in range(count):  # The largest go first, so that the small ones even out the loads.
        branch = branches[_largest_left(branches, count)]
        idlest = 0
        _add_visits(nodes, branch.node, -branch.planned)
        for thread in range(len(loads)):
            idlest = thread if loads[thread] < loads[idlest] else idlest
        branch.thread = idlest
        loads[idlest] += branch.planned
    return count


@helper
def _go_to(tree: Tree, index: int, rules: Rules, state: Buffer) -> None:
    """Nodes know only their parents, so each move of the way is found from below."""
    copy_state(rules, tree.root_state, state)
    reached = ROOT
    while reached != index:
        child = index
        while tree.nodes[child].parent != reached:
            child = tree.nodes[child].parent
        play(rules, state, tree.nodes[child].move)
        reached = child


@helper
def _discard(nodes: Buffer, start: int, end: int) -> None:
    for index in range(start, min(end, len(nodes))):
        nodes[index].parent = DISCARDED
        nodes[index].child_count = 0


@kernel
def _grow(
    tree: Tree,
    own: Tree,
    thread: int,
    threads: int,
    branches: Buffer,
    rules: Rules,
    evaluator: Evaluator,
    selection: Selection,
    scratch: Scratch,
) -> int:
    """`own` holds this thread's `used` and `root_state`. Returns where its last stripe ends."""
    nodes, stripe = tree.nodes, _STRIPE * rules.move_count
    own.used[0] = tree.used[0] + thread * stripe
    end = own.used[0] + stripe
    for place in range(len(branches)):
        if branches[place].thread != thread:
            continue
        first = branches[place].node
        done = 0
        total = 0.0
        _go_to(tree, nodes[first].parent, rules, own.root_state)
        while done < branches[place].planned and (done == 0 or nodes[first].proof != LOST):
            if own.used[0] + 3 * rules.move_count > end:
                _discard(nodes, own.used[0], end)
                own.used[0] = end + (threads - 1) * stripe
                end = own.used[0] + stripe
            part = Tree(nodes[:end], own.used, own.root_state)
            total += simulate_once(part, first, first, rules, evaluator, selection, scratch)[1]
            done += 1
        branches[place].done = done
        branches[place].total = total
    _discard(nodes, own.used[0], end)
    return int(end)


@kernel
def _merge(tree: Tree, branches: Buffer, ends: Buffer, stripe: int, selection: Selection) -> bool:
    nodes, last = tree.nodes, 0
    for thread in range(len(ends)):
        last = max(last, ends[thread])
    for thread in range(len(ends)):  # the stripes that a thread did not get to
        for start in range(ends[thread] + (len(ends) - 1) * stripe, last, len(ends) * stripe):
            _discard(nodes, start, start + stripe)
    tree.used[0] = min(last, len(nodes))
    for place in range(len(branches)):
        branch = branches[place]
        node, value = nodes[branch.node], -selection.discount * branch.total / branch.done
        if node.proof != UNPROVEN:
            prove(nodes, branch.node, node.proof, node.plies, ROOT)
        back_up(nodes, node.parent, value, selection, ROOT, branch.done)
    return is_solved(nodes)


def most_threads(node_count: int, rules: Rules) -> int:
    """Each needs room for its stripes, which are long in a game with very many moves."""
    return node_count // (2 * _STRIPE * rules.move_count)


def _apart(array: Buffer) -> Buffer:
    """A copy that shares no line of the cache with another thread's arrays."""
    return np.pad(array, 128)[128:-128]


class Team:
    """The threads of one search, each with an evaluator and a scratch of its own."""

    def __init__(
        self, tree: Tree, rules: Rules, members: Sequence[tuple[Evaluator, Scratch]]
    ) -> None:
        self._tree = tree
        self._rules = rules
        self._members = [(each, Scratch(*map(_apart, scratch))) for each, scratch in members]
        self._pool = JobPool(max(2, len(members) - 1))
        self._branches = np.zeros(_LOTS * len(members), _BRANCH)
        # Far enough apart that two threads never write to one line of the cache.
        spaces = np.zeros((len(members), rules.state_size + 32), np.int64)
        self._own = [Tree(tree.nodes, row[:1], row[1 : 1 + rules.state_size]) for row in spaces]

    def compile(self, selection: Selection) -> None:
        """In the calling thread, where a window that closes can abandon it."""
        tree = self._tree
        rules = self._rules
        (evaluator, scratch) = self._members[0]
        _grow(tree, self._own[0], 0, 1, self._branches[:0], rules, evaluator, selection, scratch)
        self.simulate(selection, np.zeros(0, np.int64), 0)

    def round_size(self, visits: int) -> int:
        most = _CELLS_A_ROUND // self._rules.cell_count * len(self._members)
        return min(visits // _ROUNDS_TO_DOUBLE, most)

    def simulate(self, selection: Selection, owed: Buffer, count: int) -> bool:
        """Run `count` simulations, but none in a branch once it is lost. True once solved."""
        tree = self._tree
        rules = self._rules
        threads = len(self._members)
        loads = np.zeros(threads, np.int64)
        planned = _plan(tree.nodes, selection, owed, count, self._branches, loads)
        branches = self._branches[:planned]
        jobs = [
            partial(_grow, tree, own, n, threads, branches, rules, evaluator, selection, scratch)
            for n, (own, (evaluator, scratch)) in enumerate(
                zip(self._own, self._members, strict=True)
            )
        ]
        with self._pool.running(jobs[1:]) as others:
            ends = np.array([jobs[0](), *others()])
        return _merge(tree, branches, ends, _STRIPE * rules.move_count, selection)

    def close(self) -> None:
        self._pool.close()
