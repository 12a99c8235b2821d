"""Monte Carlo tree search on one flat array of nodes.

One simulation is `descend` to a leaf, evaluate it, and `back_up` the value. The children of a
node lie side by side, after their parent:

    0       1 … move_count           later
    root    the root's children      one block for each expanded node

A node's value and proof are for the player who made the move that leads to it.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from agents.models.evaluator import POLICY_VALUE_MODEL, Evaluator, Scratch, Selection, evaluate
from engines.compiled import Buffer, helper, kernel
from engines.two_player import (
    LOST,
    ONGOING,
    WINS_AT_ONCE,
    WON,
    Rules,
    copy_state,
    encode,
    play,
    safe_moves,
)

NODE = np.dtype(
    [
        ("value", np.float64),  # the mean result, from -1 to 1
        ("visits", np.int32),
        ("prior", np.float32),
        ("parent", np.int32),
        ("first_child", np.int32),
        ("child_count", np.int16),
        ("move", np.int16),
        ("proof", np.int16),  # WON, DRAWN, LOST, or UNPROVEN
        ("plies", np.int16),  # once proven, the game ends within so many more plies
    ],
    align=True,
)
ROOT = 0
UNPROVEN = ONGOING
DISCARDED = -1  # as a parent
_WON_ROOT_VISITS = 100_000  # A proven win takes every visit, so a search with no limit ends here.


class Tree(NamedTuple):
    nodes: Buffer
    used: Buffer  # one number: how many nodes are in use
    root_state: Buffer


@helper
def node_at(nodes: Buffer, index: int) -> Any:
    """`nodes[index]`, without the time that Numba spends on allowing for a negative index."""
    return nodes[np.uint64(index)]


@helper
def select(nodes: Buffer, parent: int, selection: Selection) -> int:
    """The child with the best value plus a bonus for a high prior and few visits."""
    node = node_at(nodes, parent)
    bonus_scale = selection.exploration * math.sqrt(node.visits + 1)
    unvisited_value = selection.first_visit_bonus - node.value
    best: int = node.first_child
    best_urgency = -math.inf
    for index in range(node.first_child, node.first_child + node.child_count):
        child = node_at(nodes, index)
        urgency = child.value if child.visits else unvisited_value
        urgency += bonus_scale * child.prior / (child.visits + 1)
        if urgency > best_urgency and child.proof != LOST:
            best, best_urgency = index, urgency
    return best


@helper
def select_at_root(nodes: Buffer, selection: Selection) -> int:
    """Every move is looked at once, so that each has a score.

    The likeliest come first, since the search may end before it has seen them all.
    """
    best = ROOT
    for index in range(1, nodes[ROOT].child_count + 1):
        if nodes[index].visits == 0 and (best == ROOT or nodes[index].prior > nodes[best].prior):
            best = index
    return best or select(nodes, ROOT, selection)


@helper
def next_at_root(nodes: Buffer, selection: Selection, owed: Buffer, count: int) -> int:
    """Choose the root's move for the next `count` simulations.

    A move that is owed visits, as a runner-up is, comes first.
    """
    for place in range(len(owed)):
        if owed[place] > 0 and nodes[1 + place].proof == UNPROVEN:
            owed[place] -= count
            return 1 + place
    return select_at_root(nodes, selection)


@helper
def expand(tree: Tree, leaf: int, moves: Buffer, count: int) -> bool:
    """Give a leaf its children, with equal priors, if there is room."""
    first = tree.used[0]
    if first + count > len(tree.nodes):
        return False
    tree.used[0] += count
    tree.nodes[leaf].first_child = first
    tree.nodes[leaf].child_count = count
    for index in range(count):
        child = tree.nodes[first + index]
        child.value = 0.0
        child.visits = 0
        child.prior = 1 / count
        child.parent = leaf
        child.child_count = 0
        child.move = moves[index]
        child.proof = UNPROVEN
        child.plies = 0
    return True


@helper
def set_priors(nodes: Buffer, parent: int, logits: Buffer) -> None:
    """A softmax over the children alone. Logits that are all -inf, or NaN, give equal priors."""
    first, count = nodes[parent].first_child, nodes[parent].child_count
    highest = -math.inf
    for index in range(first, first + count):
        highest = max(highest, logits[nodes[index].move])
    total = 0.0
    for index in range(first, first + count):
        nodes[index].prior = math.exp(np.float32(logits[nodes[index].move] - highest))
        total += nodes[index].prior
    for index in range(first, first + count):
        nodes[index].prior = nodes[index].prior / total if total > 0 else 1 / count


@helper
def prove(nodes: Buffer, index: int, proof: int, plies: int, top: int) -> None:
    """Record a certain result, and pass it up as far as it settles the ancestors below `top`."""
    while True:
        node = nodes[index]
        node.proof = proof
        node.plies = plies
        node.value = proof
        index = node.parent
        if index == top:
            return  # The root stays open, so that its other moves are still ranked.
        # One winning move settles a position; otherwise all of its moves must be proven.
        parent = nodes[index]
        if proof != WON:
            for sibling in range(parent.first_child, parent.first_child + parent.child_count):
                if nodes[sibling].proof == UNPROVEN:
                    return
                proof, plies = max(proof, nodes[sibling].proof), max(plies, nodes[sibling].plies)
        proof, plies = -proof, plies + 1


@helper
def descend(
    tree: Tree, index: int, rules: Rules, selection: Selection, scratch: Scratch, has_policy: bool
) -> int:
    """Walk from `index` to a node that is proven or needs evaluating, and leave its state in
    `scratch`. The tree's `root_state` is that of the parent of `index`.

    With a policy, that node is expanded now, ready for its priors. Without, a node is expanded
    on its second visit, which saves most of the memory.
    """
    nodes, top = tree.nodes, tree.nodes[index].parent
    copy_state(rules, tree.root_state, scratch.state)
    while node_at(nodes, index).proof == UNPROVEN:
        node = node_at(nodes, index)
        proof = play(rules, scratch.state, node.move)
        plies = 0
        if proof == ONGOING and node.child_count == 0:
            count = safe_moves(rules, scratch.state, scratch.moves)
            if count == WINS_AT_ONCE:
                proof, plies = LOST, 1
            elif count == 0:
                proof, plies = WON, 2
            else:
                forced = count == 1  # A forced reply costs no evaluation: go on through it.
                if not (forced or has_policy or node.visits):
                    break
                if not expand(tree, index, scratch.moves, count) or (has_policy and not forced):
                    break
        if proof == ONGOING:
            index = select(nodes, index, selection)
        else:
            prove(nodes, index, proof, plies, top)
    return index


@helper
def _best_reply_value(nodes: Buffer, parent: int) -> float:
    """Infinite until every child has been visited."""
    node = nodes[parent]
    best = -math.inf
    for index in range(node.first_child, node.first_child + node.child_count):
        best = max(best, nodes[index].value if nodes[index].visits else math.inf)
    return best


@helper
def back_up(
    nodes: Buffer, index: int, value: float, selection: Selection, last: int, count: int
) -> float:
    """Add `count` results of mean `value`, for the player who moved into `index`, to it and to its
    ancestors up to `last`. Returns the value as `last` saw it.

    A value is usually the mean of the results below it. Without a policy, every bad reply is
    tried once and spoils that mean, so with a `minimax_share` it follows the best reply instead.
    """
    minimax_share, discount = selection.minimax_share, selection.discount
    if count > 1:
        minimax_share = 1 - (1 - minimax_share) ** count
    while True:
        node = node_at(nodes, index)
        node.visits += count
        if node.proof != UNPROVEN:
            value = node.value * discount**node.plies
        elif minimax_share == 0 or node.visits == 1:
            node.value += (value - node.value) * count / node.visits
        elif node.child_count:
            best_reply = _best_reply_value(nodes, index)
            if best_reply < math.inf:
                node.value += (-discount * best_reply - node.value) * minimax_share
        if index == last:
            return value
        index, value = node.parent, -discount * value


@helper
def is_solved(nodes: Buffer) -> bool:
    """Every move is proven; or a win is, and the search has gone on for long enough."""
    proven = 0
    for index in range(1, nodes[ROOT].child_count + 1):
        if nodes[index].proof == WON and nodes[ROOT].visits >= _WON_ROOT_VISITS:
            return True
        proven += nodes[index].proof != UNPROVEN
    return bool(proven == nodes[ROOT].child_count)


@helper
def simulate_once(
    tree: Tree,
    first: int,
    last: int,
    rules: Rules,
    evaluator: Evaluator,
    selection: Selection,
    scratch: Scratch,
) -> tuple[int, float]:
    """Down through `first`, and back up to `last`. Returns the leaf, and its value for `last`."""
    nodes = tree.nodes
    has_policy = evaluator.kind == POLICY_VALUE_MODEL
    value = 0.0
    leaf = descend(tree, first, rules, selection, scratch, has_policy)
    if nodes[leaf].proof == UNPROVEN:
        value = -evaluate(evaluator, rules, scratch)
        if has_policy:
            set_priors(nodes, leaf, scratch.logits)
    return leaf, back_up(nodes, leaf, value, selection, last, 1)


@kernel
def simulate(
    tree: Tree,
    rules: Rules,
    evaluator: Evaluator,
    selection: Selection,
    scratch: Scratch,
    owed: Buffer,
    count: int,
) -> bool:
    """Run `count` simulations, of one evaluation at most each. True once the root is solved."""
    nodes = tree.nodes
    for _ in range(count):
        first = next_at_root(nodes, selection, owed, 1)
        leaf = simulate_once(tree, first, ROOT, rules, evaluator, selection, scratch)[0]
        if nodes[leaf].proof != UNPROVEN and is_solved(nodes):
            return True
    return False


@kernel
def encode_root(tree: Tree, rules: Rules, scratch: Scratch) -> bool:
    """Fill `scratch.cells`, and say whether the root has more than one move worth a look."""
    encode(rules, tree.root_state, scratch.cells)
    return safe_moves(rules, tree.root_state, scratch.moves) > 1


@kernel
def set_root_priors(nodes: Buffer, logits: Buffer) -> None:
    set_priors(nodes, ROOT, logits)


@kernel
def compact(nodes: Buffer, start: int, used: int, min_visits: int) -> int:
    """Close the gaps after `start`, and return how many nodes are left.

    Descendants of discarded nodes go, and so do those of nodes with fewer than `min_visits`,
    which keep their own statistics. Parents come before children, so one pass is enough.
    """
    kept = start
    for index in range(start, used):
        node = nodes[index]
        first, count = node.first_child, node.child_count
        new_index = DISCARDED
        if node.parent != DISCARDED:
            if nodes[node.parent].first_child == index:
                nodes[node.parent].first_child = kept
            if node.visits < min_visits:
                node.child_count = 0
            else:
                new_index = kept
            nodes[kept] = node
            kept += 1
        for child in range(first, first + count):
            nodes[child].parent = new_index
    return kept
