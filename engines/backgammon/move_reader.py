"""Reading a move as players write it, and naming the rule that an illegal one breaks."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from engines.backgammon.board import (
    BAR,
    BEAVER,
    DOUBLE,
    DROP,
    HOME,
    OFF,
    ROLL,
    TAKE,
    BackgammonPosition,
    Dice,
    Phase,
    player_name,
    roll_text,
)
from engines.backgammon.plays import (
    NO_PLAY,
    PLACE_NAMES,
    Hop,
    Partial,
    Sides,
    blots,
    legal_plays,
    origins,
    play_text,
    play_texts,
)
from engines.support.errors import AmbiguousTextError, IllegalMoveError, NotationError, quoted
from engines.support.text import content_lines, words
from engines.support.translation import tr

_SPELLINGS = {
    ROLL: "roll|rolls|no ?double|no ?redouble",
    DOUBLE: "(?:re)?doubles?",
    TAKE: "takes?|accepts?",
    DROP: "drops?|pass|passes|rejects?",
    BEAVER: "beavers?",
    NO_PLAY: "none|cannot move|can't move|no (?:move|play)",
}
WORD = "|".join(sorted(_SPELLINGS.values(), reverse=True))
_PLACE = r"(?:bar|off|b|o|[0-9]{1,2})"
PATH = rf"{_PLACE}(?:\*?[/-]{_PLACE})+\*?(?: ?\([1-4]\)\*?)?"  # of one checker, or several alike
_MOST_HOPS, _LONGEST_MOVE = 4, 200

Legs = tuple[Hop, ...]


def read_dice(text: str) -> Dice | None:
    found = re.fullmatch(r"\s*([1-6])[-, ]?([1-6]):?\s*", text)
    return (int(max(found.groups())), int(min(found.groups()))) if found else None


def read_move(position: BackgammonPosition, text: str, uses_cube: bool) -> str:
    """The legal move that `text` spells, as Plyscope writes it."""
    if position.points:
        raise IllegalMoveError("the game is over")
    if position.dice and text in play_texts(position.sides, position.dice):
        return text
    if len(text) > _LONGEST_MOVE:
        raise NotationError("{} is too long for a move", quoted(text))
    plain = " ".join(word for line in content_lines(text) for word in words(line.text)).lower()
    word = next((word for word, ways in _SPELLINGS.items() if re.fullmatch(ways, plain)), None)
    phase = position.phase
    name = player_name(position.turn)
    if word == DOUBLE and phase is not Phase.CUBE:
        raise IllegalMoveError(_why_no_double(position, uses_cube))
    if position.dice and word in (None, NO_PLAY):
        return _read_play(position.sides, position.dice, "" if word else plain)
    if phase is Phase.PLAYING:
        raise IllegalMoveError("{} has rolled, and must play the dice", name)
    if phase is Phase.DOUBLED and word == BEAVER and not position.may_beaver:
        raise IllegalMoveError(_why_no_beaver(position))
    if phase is Phase.DOUBLED and word not in (TAKE, DROP, BEAVER):
        raise IllegalMoveError("{} has doubled: the answer is take or drop", name)
    if phase is Phase.CUBE and word not in (ROLL, DOUBLE):
        raise IllegalMoveError("{} must first choose roll or double", name)
    if word and phase in (Phase.CUBE, Phase.DOUBLED):
        return word
    if (dice := read_dice(plain)) is None:
        raise IllegalMoveError("the dice come next, as in 31, and not {}", quoted(text.strip()))
    if phase is Phase.OPENING and dice[0] == dice[1]:
        raise IllegalMoveError("the opening roll is never a double")
    return roll_text(dice)


def _why_no_double(position: BackgammonPosition, uses_cube: bool) -> str:
    if not uses_cube:
        return tr("nobody doubles with cube=false, so turn the cube on in the game's rules")
    if position.score.is_crawford:
        return tr("the cube cannot be turned in the Crawford game")
    if position.owner == -position.turn:
        return tr("only {} may double, who owns the cube", player_name(position.owner))
    if not position.has_live_cube:
        return tr("the cube is at its limit of {}", position.cube)
    return tr("a player may double only before their own roll, and not at the start")


def _why_no_beaver(position: BackgammonPosition) -> str:
    if position.score.length:
        return tr("a match has no beavers")
    if position.score.has_beavers:
        return tr("a beaver would take the cube past its limit of {}", position.score.cube_limit)
    return tr("this game is played without beavers")


def _read_play(sides: Sides, dice: Dice, text: str) -> str:
    if (stated := re.match(r"[1-6]-?[1-6]: ?|[1-6]{2} ", text)) and read_dice(stated[0]) == dice:
        text = text[stated.end() :]
    legal = legal_plays(sides, dice)
    targets = blots(sides[1])
    begun = Partial.begun(sides, dice)
    legs = _read_legs(text)
    tried = [*_tries(begun, legs)]
    complete = {each.sides for each, left in tried if not left and each.sides in legal}
    if not complete:
        reached, left = min(tried, key=lambda pair: (len(pair[1]), -len(pair[0].hops)))
        reason = broken_rule(reached, *max(left)) if left else unplayed(reached, sides, dice)
        reach = {*dice, *accumulate(begun.dice)}
        pips = sum(origin - target for origin, target in legs)
        if left and not reached.dice and all(target > OFF for _, target in legs):
            reason = _too_far(pips, dice) if pips > max(reach) else reason
        for origin, target in legs:
            if origin > target > OFF and origin - target not in reach:
                reason = _too_far(origin - target, dice)
        raise IllegalMoveError("{} is illegal: {}", text or NO_PLAY, reason)
    # A checker hits on its way only if the text has a star for that, or there is no other way.
    hits = {after: after[1][BAR] - sides[1][BAR] for after in complete}
    wanted = min((n for n in hits.values() if n >= text.count("*")), default=max(hits.values()))
    plays = sorted(play_text(legal[after].hops, targets) for after in hits if hits[after] == wanted)
    if len(plays) > 1:
        raise AmbiguousTextError("{} could be {}", text, tr(" or ").join(plays))
    return plays[0]


def is_unfinished(position: BackgammonPosition, text: str) -> bool:
    """Whether `text` is the beginning of a play, such as a player leaves who then resigns."""
    assert position.dice
    if re.sub(PATH, "", text).strip():
        return False
    legal = legal_plays(position.sides, position.dice)
    tried = _tries(Partial.begun(position.sides, position.dice), _read_legs(text))
    ends = [each.sides for each, left in tried if not left]
    return bool(ends) and not any(end in legal for end in ends)


def _read_legs(text: str) -> Legs:
    if rest := re.sub(PATH, "", text).strip():
        raise NotationError("{} is not a play; write one like 24/18 13/11", quoted(rest))
    legs: list[Hop] = []
    for path in re.findall(PATH, text):
        stops, _, count = path.partition("(")
        names = re.findall(_PLACE, stops)
        places = [{"b": BAR, "o": OFF}[n[0]] if n.isalpha() else int(n) for n in names]
        if max(places) > BAR:
            raise NotationError("there is no point {}; they go from 24 down to 1", max(places))
        legs += [*pairwise(places)] * int(count[:1] or 1)
    if len(legs) > _MOST_HOPS:
        raise IllegalMoveError("{} is illegal: {}", text, tr("no roll moves more than four times"))
    return tuple(legs)


def _tries(partial: Partial, legs: Legs) -> Iterator[tuple[Partial, Legs]]:
    """Every way to go along some of the legs with the dice, and the legs that are then left."""
    yield partial, legs
    for origin, target in dict.fromkeys(legs):
        others = list(legs)
        others.remove((origin, target))
        for die in dict.fromkeys(partial.dice):
            stop = max(OFF, origin - die)
            if stop >= target and origin in origins(partial.sides, die):
                rest = [(stop, target)] if stop > target else []
                yield from _tries(partial.hopped(origin, die), (*others, *rest))


def unplayed(partial: Partial, sides: Sides, dice: Dice) -> str:
    """Why a play may not end where `partial` does."""
    needed = len(next(iter(legal_plays(sides, dice).values())).hops)
    if dice[0] == dice[1]:
        return tr("the {} must be played {} times", dice[0], needed)
    if len(partial.hops) == needed:
        return tr("only one die can be played, so the {} must be played", dice[0])
    if partial.hops:
        return tr("the {} must be played", partial.dice[0])
    return tr("both dice must be played") if needed > 1 else tr("one die can be played, so it must")


def broken_rule(partial: Partial, origin: int, target: int) -> str:
    """Why no checker can go on from `origin` to `target`."""
    (own, other) = partial.sides
    dice = partial.dice
    if target >= origin:
        return tr("checkers move from higher points to lower ones, in the mover's numbering")
    if not own[origin]:
        return tr("the mover has no checker on {}", PLACE_NAMES.get(origin, origin))
    if own[BAR] and origin != BAR:
        return tr("the checker on the bar must enter first")
    if not dice:
        return tr("the dice are used up")
    if target != OFF and other[BAR - target] > 1:
        return tr("the {} point is blocked", target)
    if target == OFF and sum(own[HOME + 1 :]) > (origin > HOME):
        return tr("no checker may be borne off until all are home")
    if target == OFF and max(dice) > origin:
        return tr("a higher die bears off only from the highest point that has a checker")
    if origin - target in {sum(dice[:count]) for count in range(2, len(dice) + 1)}:
        return tr("the way from {} is blocked", PLACE_NAMES.get(origin, origin))
    return _too_far(origin - target, dice)


def _too_far(pips: int, dice: Sequence[int]) -> str:
    return tr("{} pips cannot be moved with {}", pips, "-".join(map(str, dice[:2])))
