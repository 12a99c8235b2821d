"""Two studies of one game, made into one."""

from workbench.study.tree import Node, Study


def absorb(study: Study, other: Study, renews: bool = False) -> bool:
    """Give `study` the moves, comments and reviews that only `other` has. Says if it gained.

    With `renews`, the other's review takes the place of its own.
    """
    has_gained = bool(other.players and not study.players)
    waiting = [(study.root, other.root)]
    study.players = study.players or other.players
    while waiting:
        node, twin = waiting.pop()
        if twin.comment not in node.comment:
            is_longer = node.comment in twin.comment
            node.comment = twin.comment if is_longer else f"{node.comment}\n{twin.comment}"
            has_gained = True
        takes_review = bool(twin.review and (renews or not node.review))
        has_gained |= takes_review or bool(twin.reason and not node.reason)
        node.review = twin.review if takes_review else node.review
        node.reason = node.reason or twin.reason
        node.finding = node.finding or twin.finding
        for child in twin.children:
            own = next((each for each in node.children if _is_same_step(each, child)), None)
            if is_new := own is None:
                own = Node(child.position, child.move, node)
                has_gained = True
                node.children = [*node.children, own]
            assert own is not None
            own.grade = child.grade if takes_review or is_new else own.grade
            waiting.append((own, child))
    return has_gained


def _is_same_step(one: Node, other: Node) -> bool:
    return bool(one.move == other.move and one.position == other.position)
