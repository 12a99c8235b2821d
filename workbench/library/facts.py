"""What the library knows of a game without opening it: its row, its moves and its mistakes."""

import hashlib
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from engines.game import FIRST_PLAYER, SECOND_PLAYER, Game, Position
from workbench.study.mistakes import kind_of, mistakes_in
from workbench.study.players import person_in
from workbench.study.review import to_review
from workbench.study.skill import is_by_equity, performances
from workbench.study.summary import accuracies
from workbench.study.tree import Node, Study
from workbench.study.turns import games_of, is_match, turns_of

UNFINISHED = 2  # as a move's result


class Facts(NamedTuple):
    """These are columns of the table `games`."""

    fingerprint: int
    game: str  # its spec
    title: str = ""
    first: str = ""
    second: str = ""
    person: int = 0  # the side that was played as "You"
    result: int | None = None  # for the first player, once the game or the match is over
    points: float | None = None  # of a game for one
    moves: int = 0
    date: float = 0
    is_reviewed: bool = False
    is_by_equity: bool = False  # A skill is then an error rate, and otherwise an accuracy.
    first_skill: float | None = None
    second_skill: float | None = None
    position: str = ""  # for its picture
    words: str = ""  # to search in


class PlayedMove(NamedTuple):
    position: int
    move: str
    result: int  # for the mover
    round: int  # the game of a match


def facts_of(study: Study) -> Facts:
    game = study.game
    line = study.root.main_line()
    names = [study.players.get(player, "") for player in (FIRST_PLAYER, SECOND_PLAYER)]
    title = study.path.stem if study.path else study.name
    comments = (node.comment for node in study.root.subtree() if node.comment)
    has_grades = any(node.review for node in line)
    has_equities = has_grades and is_by_equity(line)
    skills = accuracies(game, line) if has_grades else {}
    if has_equities:
        skills = {p: own.error_rate for p, own in performances(game, line).items() if own.decisions}
    end = game.outcome(line[-1].position)
    points = end.points if end else game.points(line[-1].position)
    return Facts(
        fingerprint_of(study),
        game.spec,
        title=plain(title),
        first=plain(names[0]),
        second=plain(names[1]),
        person=person_in(study),
        result=_result(game, line),
        points=float(points) if game.player_count == 1 else None,
        moves=sum(bool(turn.number) for turn in turns_of(game, line)),
        date=study.date or time.time(),
        is_reviewed=has_grades and all(node.review for node in to_review(game, line)),
        is_by_equity=has_equities,
        first_skill=skills.get(FIRST_PLAYER),
        second_skill=skills.get(SECOND_PLAYER),
        position=plain(game.text(_typical(game, line))),
        words=plain(
            "\n".join([title, *names, game.title, game.shown_title(), *comments]).casefold()
        ),
    )


def fingerprint_of(study: Study) -> int:
    """Two studies are of the same game if they have the same players and the same main line."""
    game = study.game
    line = study.root.main_line()
    texts = (game.text(n.position) if n.move is None else game.move_text(n.move) for n in line)
    start = game.transposition_key(line[0].position)
    # It stays the same game when the user says which of two nameless sides was theirs.
    names = [] if [*study.players] == [person_in(study)] else sorted(study.players.items())
    return _number("\n".join([start, repr(names), *texts]))


def key_of(game: Game[Any, Any], position: Position) -> int:
    return _number(game.transposition_key(position))


def mover_of(game: Game[Any, Any], before: Position, after: Position) -> int:
    """Whose results a move is counted for. A roll of the dice counts for whoever then moves."""
    return game.player(before) or game.player(after) or FIRST_PLAYER


def moves_of(study: Study) -> Iterator[PlayedMove]:
    """For the explorer, which is of use only where two play."""
    game = study.game
    rounds = games_of(game, study.root.main_line()) if game.player_count == 2 else ()
    for number, nodes in enumerate(rounds):
        end = game.outcome(nodes[-1].position)
        for before, node in pairwise(nodes):
            if node.move is not None:
                mover = mover_of(game, before.position, node.position)
                result = (end.winner or 0) * mover if end else UNFINISHED
                text = plain(game.move_text(node.move))
                yield PlayedMove(key_of(game, before.position), text, int(result), number)


def mistake_counts(study: Study) -> list[tuple[int, str, int]]:
    """Each is a player, a kind of mistake, and how often they made it."""
    game = study.game
    found = mistakes_in(study.root.main_line())
    counts = Counter((int(game.player(before.position)), kind_of(game, n)) for before, n in found)
    return [(player, kind, count) for (player, kind), count in counts.items()]


def plain(text: str) -> str:
    """SQLite takes no half of a surrogate pair, which a file's name may hold."""
    return text.encode(errors="replace").decode()


def _number(text: str) -> int:
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def _result(game: Game[Any, Any], line: Sequence[Node]) -> int | None:
    last = line[-1].position
    if (end := game.outcome(last)) is None or game.next_game(last):
        return None
    ends = [game.outcome(nodes[-1].position) for nodes in games_of(game, line)]
    if len(ends) == 1 or is_match(game, last):
        return int(end.winner or 0)
    total = sum(each.points or each.winner or 0 for each in ends if each)  # of a money session
    return (total > 0) - (total < 0)


def _typical(game: Game[Any, Any], line: Sequence[Node]) -> Position:
    """The last position. With dice, the board is then nearly empty, so one from the middle."""
    last = games_of(game, line)[-1]
    return last[len(last) // 2 if game.presentation.reviews_luck else -1].position
