"""Study files: versioned JSON. The nodes are a flat list, so a long game needs no deep nesting."""

import json
from pathlib import Path
from typing import Any

from engines.catalog import stored_game
from engines.game import FIRST_PLAYER, SECOND_PLAYER, Game
from engines.presentation import Reason, Spot
from engines.support.errors import FileError, PlyscopeError, UserCodeError, at_place
from engines.support.files import stamp_of
from engines.support.outputs import Kind, write_output
from engines.support.study_file import FORMAT, FORMAT_VERSION, MAX_BYTES, read_study_record
from engines.support.translation import counted, tr
from workbench.study.finding import Finding
from workbench.study.grades import Grade, Level
from workbench.study.tree import Node, Study

MAX_NODES = 1_000_000
PLAYERS = FIRST_PLAYER, SECOND_PLAYER
_LONGEST_NAME = 200
_LEVELS = {level.word: level for level in Level}
_UNJUDGED = {"parent", "move", "position", "comment"}  # a node's fields that no agent made
_DAMAGE = (ValueError, TypeError, KeyError, AttributeError, OverflowError)


def write_study(path: Path, study: Study, current: Node | None = None) -> None:
    numbers = {node: number for number, node in enumerate(study.root.subtree())}
    with at_place(path):
        _check_count(len(numbers))
    shown = numbers.get(current or study.first_shown, 0)
    opening = json.dumps(header_of(study) | {"current": shown})
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    nodes = ",\n".join(encode(node_record(study.game, node, numbers)) for node in numbers)
    # Half a surrogate pair has no UTF-8 form, and its backslash form is valid JSON.
    content = f'{opening[:-1]}, "nodes": [\n{nodes}\n]}}\n'.encode(errors="backslashreplace")
    if len(content) > MAX_BYTES:
        raise FileError("{}: the study is too large to open again ({:,} bytes)", path, len(content))
    write_output(path, Kind.STUDY, content)


def header_of(study: Study) -> dict[str, Any]:
    header: dict[str, Any] = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "game": study.game.spec,
    }
    header |= {"rules": study.game.fingerprint} if study.game.fingerprint else {}
    header |= {"players": [study.players.get(p, "") for p in PLAYERS]} if study.players else {}
    return header


def _check_count(nodes: int) -> None:
    if nodes > MAX_NODES:
        raise FileError("a study may have {:,} positions, and this has {:,}", MAX_NODES, nodes)


def node_record(game: Game[Any, Any], node: Node, numbers: dict[Node, int]) -> dict[str, Any]:
    record: dict[str, Any] = {"parent": numbers[node.parent]} if node.parent else {}
    if node.move is None:
        record["position"] = game.text(node.position)
    else:
        record["move"] = game.move_text(node.move)
    if node.comment:
        record["comment"] = node.comment
    if graded := node.grade:
        better = None if graded.better is None else game.move_text(graded.better)
        record["grade"] = [graded.level.word, better, graded.played_worth, graded.best_worth]
        if why := graded.reason:
            record |= {"why": why[:2]} | ({"kind": why.kind} if why.kind else {})
    findings = {"analysis": node.finding, "review": node.review, "reason": node.reason}
    return record | {name: finding.record for name, finding in findings.items() if finding}


def read_study(path: Path) -> Study:
    stamp, saved = stamp_of(path), read_study_record(path)
    study = study_from(saved, str(path))
    if not study.game.has_changed_since(saved.get("rules")):  # Or else saving asks for a name.
        study.path = path
        study.stamp = stamp
    return study


def study_from(saved: dict[str, Any], path: str) -> Study:
    """`path` says in a message where the record is from."""
    place = tr("its game")
    nodes = list[Node]()
    try:
        game = stored_game(_field(saved, "game", str))
        place = tr("its players")
        names = _field(saved, "players", list) if "players" in saved else []
        players = {
            p: " ".join(n.split())[:_LONGEST_NAME]
            for p, n in zip(PLAYERS, names, strict=False)
            if n
        }
        place = tr("its nodes")
        _check_count(len(records := _field(saved, "nodes", list)))
        if game.has_changed_since(saved.get("rules")):
            return _under_new_rules(game, records, saved.get("current", 0), players)
        for number, record in enumerate(records):
            place = tr("node {}", number)
            nodes.append(_node(game, record, nodes))
        place = tr("its current node")
        current = _earlier_node(nodes, saved.get("current", 0))
    except PlyscopeError as error:
        raise FileError(f"{path}, {place}: {error}") from None
    except _DAMAGE as error:
        reason = tr("{} is missing or unknown", error) if isinstance(error, KeyError) else error
        raise FileError("{}, {}: the study is damaged: {}", path, place, reason) from None
    players = players or game.presentation.players_in(nodes[0].comment)
    study = Study(game, nodes[0], current, players=players)
    _drop_outdated(study, nodes)
    return study


def _drop_outdated(study: Study, nodes: list[Node]) -> None:
    """What an agent thought when it chose its move stays, since that is what happened."""
    for node in nodes:
        if node.finding and node.finding.is_outdated:
            node.finding = None
        if node.review and node.review.is_outdated:
            node.review = None
            study.is_outdated = True
            for child in node.children:
                child.grade = None
    if study.is_outdated:
        study.notes = (tr("its old grades ignored the score or the rules, so they are replaced"),)


def _under_new_rules(
    game: Game[Any, Any], records: list[Any], current: object, players: dict[int, str]
) -> Study:
    """The moves and comments that still hold."""
    nodes, lost = list[Node](), set[Node]()
    for record in records:
        parent = _earlier_node(nodes, record["parent"]) if nodes else None
        kept = {name: record[name] for name in record.keys() & _UNJUDGED}
        node = None
        try:
            node = None if parent in lost else _node(game, kept, nodes)
        except UserCodeError:  # A typo is not a new rule.
            raise
        except PlyscopeError:
            pass
        nodes.append(node or Node(game.start(), None, parent))
        lost.update([] if node else nodes[-1:])
    shown = next((n for n in _earlier_node(nodes, current).backward() if n not in lost), nodes[0])
    notes = [tr("the rules in {} have changed since this study was saved", game.name)]
    if any(record.keys() - _UNJUDGED for record in records):
        notes.append(tr("its analyses and grades no longer hold, and are left out"))
    if lost:
        notes.append(tr("the new rules leave out {}", counted(len(lost), "position")))
    return Study(game, nodes[0], shown, notes=tuple(notes), is_cut=bool(lost), players=players)


def _field(record: dict[str, Any], name: str, kind: type) -> Any:
    if type(record[name]) is not kind:
        raise ValueError(tr("{!r} has the wrong type", name))
    return record[name]


def _earlier_node(nodes: list[Node], number: object) -> Node:
    if type(number) is not int or not 0 <= number < len(nodes):
        raise ValueError(tr("it names a node that does not come before it"))
    return nodes[number]


def _reason(kind: object, text: object, spots: Any) -> Reason:
    """A cell that is not on the board is merely not seen."""
    found = []
    for (row, column), player, label, is_distant in spots:
        if not (
            type(row) is type(column) is int
            and max(abs(row), abs(column)) < 1_000
            and player in (1, -1)
        ):
            raise ValueError(tr("{!r} has the wrong type", "why"))
        found.append(Spot((row, column), int(player), str(label), bool(is_distant)))
    return Reason(str(text), tuple(found), str(kind))


def _node(game: Game[Any, Any], record: Any, nodes: list[Node]) -> Node:
    if type(record) is not dict:
        raise ValueError(tr("it is not an object"))
    parent = _earlier_node(nodes, record["parent"]) if nodes else None
    if parent and "position" not in record:
        move = game.parse_move(parent.position, _field(record, "move", str))
        node = Node(game.play(parent.position, move), move, parent)
    else:
        node = Node(game.parse_stored(_field(record, "position", str)), None, parent)
    if "comment" in record:
        node.comment = _field(record, "comment", str)
    if "analysis" in record:
        node.finding = Finding.from_record(game, node.position, record["analysis"])
    if "review" in record:
        node.review = Finding.from_record(game, node.position, record["review"])
    if parent and node.move is not None:
        if "reason" in record:
            node.reason = Finding.from_record(game, parent.position, record["reason"])
        if "grade" in record:
            word, better, played_worth, best_worth = record["grade"]
            better_move = None if better is None else game.parse_move(parent.position, str(better))
            worths = (str(played_worth), str(best_worth))
            why = record.get("why")
            why = _reason(record.get("kind", ""), *why) if why else None
            node.grade = Grade(_LEVELS[word], better_move, *worths, why)
    if parent:
        parent.children.append(node)
    return node
