"""GNU Backgammon's `.sgf` files: a tree in brackets for each game, of which the main line is read.

The format's W is GNU Backgammon's first player, who is our Black. A point is a letter from `a` to
`x`, counted from W's ace point; `y` is the bar and `z` is off.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from engines.backgammon.board import BAR, JACOBY, OFF, side_of
from engines.backgammon.notation import unknown_variant
from engines.backgammon.transcript import LEFT, RIGHT, Entry, Record
from engines.game import NOBODY
from engines.support.errors import NotationError

_START = re.compile(r"\(\s{0,20};\s{0,20}[A-Z]{1,2}\s?\[")
_VALUE = r"\[((?:[^\]\\]++|\\.)*+)\]"
_TOKEN = re.compile(
    rf"(?P<mark>[();])|(?P<name>[A-Za-z]++)\s*+(?P<values>(?:{_VALUE}\s*+)*+)", re.S
)
_PLAYERS = {"W": LEFT, "B": RIGHT}
_BACKGAMMON = "6"
_VARIANT = re.compile(r"Nackgammon|Hypergammon", re.I)
_MOST_NODES = 100_000


class _Node(NamedTuple):
    line: int
    properties: dict[str, list[str]]

    def first(self, name: str) -> str:
        return next(iter(self.properties.get(name, ())), "").strip()


def is_sgf(text: str) -> bool:
    return _START.search(text, 0, 2_000) is not None


def read_records(text: str) -> list[Record]:
    *whole, unclosed = _main_lines(text)
    records = [_record(nodes, n) for n, nodes in enumerate([*whole, unclosed], 1) if nodes]
    if unclosed:
        records[-1].is_cut_off = True
        records[-1].is_over = False
    return records


def _main_lines(text: str) -> Iterator[list[_Node]]:
    """The main line takes the first branch each time, so it ends at the first closing bracket."""
    start = _START.search(text)
    nodes = list[_Node]()
    depth = 0
    is_main = False
    count = 0
    line, counted_to = 1, 0
    for token in _TOKEN.finditer(text, start.start() if start else 0):
        if token["mark"] == "(":
            is_main, depth = is_main or depth == 0, depth + 1
        elif token["mark"] == ")":
            depth = max(0, depth - 1)
            if is_main:
                yield nodes
            nodes, is_main = [], False
        elif is_main and token["mark"]:
            line = line + text.count("\n", counted_to, token.start())
            counted_to = token.start()
            nodes.append(_Node(line, {}))
            if (count := count + 1) > _MOST_NODES:
                raise NotationError("an SGF file may have {:,} moves at most", _MOST_NODES)
        elif nodes and token["values"]:
            values = re.findall(_VALUE, token["values"], re.S)
            nodes[-1].properties[token["name"]] = [re.sub(r"\\(.)", r"\1", v) for v in values]
    yield nodes  # of a file that is cut off


def _record(nodes: list[_Node], number: int) -> Record:
    root = nodes[0]
    if root.first("GM") != _BACKGAMMON:
        raise NotationError(
            "this SGF file is of another game, such as Go. Plyscope reads those of backgammon, "
            "which have GM[6]"
        )
    rules = root.first("RU").split(":")
    if variant := _VARIANT.search(root.first("RU")):
        raise unknown_variant(variant[0])
    pairs = (re.fullmatch(r"(\w+):([0-9]{1,4})", each) for each in root.properties.get("MI", ()))
    match = {found[1]: int(found[2]) for found in pairs if found}
    record = Record(str(match.get("game", number - 1) + 1), match.get("length", 0))
    record.has_crawford_rule = "Crawford" in rules
    record.is_crawford = True if "CrawfordGame" in rules else None
    record.money_rules = {JACOBY: "Jacoby" in rules}
    for letter, player in _PLAYERS.items():
        record.scores[player] = match.get(f"{letter.lower()}s", 0)
        if name := " ".join(root.first(f"P{letter}").split()):
            record.names[player] = name
    if result := re.match(r"([BW])\+([0-9]{0,5})", root.first("RE")):
        record.is_over = True
        record.winner = _PLAYERS[result[1]]
        record.points = int(result[2] or 0)
    if (opening := _changes(root)).keys() == {"cube"} and not record.length:
        record.opening_cube, nodes = opening["cube"], nodes[1:]  # automatic doubles
    for node in nodes:
        _read_node(record.entries, node)
    return record


def _read_node(entries: list[Entry], node: _Node) -> None:
    last = entries[-1] if entries else Entry("", NOBODY, 0)
    comment = node.first("C")
    for letter, player in _PLAYERS.items():
        if letter in node.properties:
            text = _move_text(node.first(letter), player)
            if text == "double" and last.text in ("double", "beaver"):
                text = "beaver"
            if last.player == player and last.text.endswith(":") and ":" in text:
                entries.pop()  # The dice had been set before they were played.
            entries.append(Entry(text, player, node.line, comment=comment))
            return
    changes = _changes(node)
    if changes.keys() == {"turn", "dice"} and not last.changes:
        entries.append(Entry(f"{node.first('DI')}:", changes["turn"], node.line, comment=comment))
    elif changes:
        # A position is set up over several nodes, which are one change here.
        earlier = entries.pop().changes if last.changes else {}
        entries.append(Entry("", NOBODY, node.line, {**earlier, **changes}, comment))


def _place(letter: str, player: int) -> int:
    index = ord(letter) - ord("a")
    return {"y": BAR, "z": OFF}.get(letter, index + 1 if player == LEFT else 24 - index)


def _move_text(move: str, player: int) -> str:
    if not (found := re.fullmatch(r"([1-6][1-6])((?:[a-z]{2}){0,4})", move)):
        return move or "[]"
    places = [_place(letter, player) for letter in found[2]]
    return " ".join([f"{found[1]}:", *map("{}/{}".format, places[::2], places[1::2])])


def _changes(node: _Node) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if "AE" in node.properties:
        for name, letter in (("black", "W"), ("white", "B")):
            points = [p for p in node.properties.get(f"A{letter}", ()) if re.fullmatch("[a-y]", p)]
            changes[name] = side_of(Counter(_place(point, _PLAYERS[letter]) for point in points))
    if turn := _PLAYERS.get(node.first("PL").upper()):
        changes["turn"] = turn
    if node.first("CV") in (str(2**doubles) for doubles in range(16)):
        changes["cube"] = int(node.first("CV"))
    if owner := node.first("CP"):
        changes["owner"] = _PLAYERS.get(owner.upper(), NOBODY)
    if re.fullmatch("[1-6][1-6]", dice := node.first("DI")):
        changes["dice"] = int(max(dice)), int(min(dice))
    return changes
