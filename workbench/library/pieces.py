"""A study as the library stores it: in compressed pieces, so that a new move rewrites only one.

Piece 0 has the study's header, its facts and its place in the library. Each further piece is a
list of nodes, as a study file has them.
"""

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from workbench.library.facts import Facts, PlayedMove, facts_of, mistake_counts, moves_of
from workbench.study.file import header_of, node_record, study_from
from workbench.study.players import claim
from workbench.study.titles import harmless_seats
from workbench.study.tree import Node, Study

ID_BITS = 20  # A piece's id is its game's, shifted by these, plus its number.
_NODES = 64  # in a piece
_encode = json.JSONEncoder(separators=(",", ":")).encode


class Piece(NamedTuple):
    content: bytes
    source: object = None  # compares equal for as long as its nodes are unchanged


@dataclass(frozen=True)
class Packed:
    header: dict[str, Any]
    facts: Facts
    pieces: Sequence[Piece]
    moves: Sequence[PlayedMove] = ()
    mistakes: Sequence[tuple[int, str, int]] = ()


def packed(study: Study, earlier: Packed | None = None) -> Packed:
    """It uses again what has not changed since the `earlier` form of the same study."""
    numbers = {node: number for number, node in enumerate(study.root.subtree())}
    nodes = list(numbers)
    known = earlier.pieces if earlier else ()
    pieces = []
    for index, first in enumerate(range(0, len(nodes), _NODES)):
        own = nodes[first : first + _NODES]
        source = [_source(node, numbers) for node in own]
        if index < len(known) and known[index].source == source:
            pieces.append(known[index])
        else:
            records = [node_record(study.game, node, numbers) for node in own]
            pieces.append(Piece(compressed(records), source))
    facts = facts_of(study)
    is_same_line = earlier and earlier.facts.fingerprint == facts.fingerprint
    moves = earlier.moves if earlier and is_same_line else list(moves_of(study))
    header = header_of(study) | {"seats": [*study.seats.values()], "played": study.is_played}
    header |= {"dealt": study.is_dealt}
    return Packed(header, facts, pieces, moves, mistake_counts(study))


def packed_unread(record: dict[str, Any], facts: Facts) -> Packed:
    """Pack a study whose game is not loaded.

    Its moves reach the explorer when it is next changed.
    """
    header = dict(record)
    nodes = record["nodes"]
    del header["nodes"]
    parts = (nodes[first : first + _NODES] for first in range(0, len(nodes), _NODES))
    return Packed(header, facts, [Piece(compressed(part)) for part in parts])


def unpacked(head: Mapping[str, Any], pieces: Sequence[Any], place: str) -> Study:
    """Rebuild a study from its pieces. Raises FileError, as for a game that is not loaded."""
    header = head["header"]
    facts = Facts(**head["facts"])
    study = study_from(header | {"nodes": [n for piece in pieces for n in piece]}, place)
    study.opens_at = None
    study.name = facts.title
    study.date = facts.date
    study.is_played = bool(header.get("played"))
    study.is_dealt = bool(header.get("dealt"))
    study.seats = harmless_seats(study.game, header.get("seats", ()))
    if facts.person in study.players:
        claim(study, facts.person)  # in today's language
    return study


def plainly_covers(study: Study, head: Mapping[str, Any], pieces: Sequence[Any]) -> bool:
    """Whether the pieces have the same tree, and nothing more in it.

    Unpacking a long review would take seconds, in which no change could be kept.
    """
    numbers = {node: number for number, node in enumerate(study.root.subtree())}
    records = [record for piece in pieces for record in piece]
    if len(records) != len(numbers) or ("players" in head["header"] and not study.players):
        return False
    for node, record in zip(numbers, records, strict=True):
        bare = node_record(study.game, Node(node.position, node.move, node.parent), numbers)
        has_more = ("review" in record and not node.review) or (
            "reason" in record and not node.reason
        )
        if has_more or record.get("comment", "") not in node.comment or record | bare != record:
            return False
    return True


def compressed(value: object) -> bytes:
    return zlib.compress(_encode(value).encode(), 1)


def expanded(content: bytes) -> Any:
    """Raises zlib.error for a piece that is damaged, since each has a checksum."""
    return json.loads(zlib.decompress(content))


def snapshot(study: Study, current: Node) -> tuple[Study, int]:
    """A copy that holds still, with the number of `current`. Another thread may be editing."""
    waiting: list[tuple[Node, Node | None]] = [(study.root, None)]
    copies = list[Node]()
    shown = 0
    while waiting:
        node, parent = waiting.pop()
        move = node.move if parent else None
        copy = Node(node.position, move, parent, [], node.comment, node.finding, node.review)
        if move is not None:
            copy.reason = node.reason
            copy.grade = node.grade
        if parent:
            parent.children.append(copy)
        shown = len(copies) if node is current else shown
        copies.append(copy)
        waiting += ((child, copy) for child in reversed(node.children))
    return replace(study, root=copies[0], opens_at=None), shown


def _source(node: Node, numbers: Mapping[Node, int]) -> tuple[object, ...]:
    place = numbers[node.parent] if node.parent else None, node.move, id(node.position)
    # The position is held too, so that no other one can take its id.
    return *place, node.position, node.comment, node.finding, node.review, node.reason, node.grade
