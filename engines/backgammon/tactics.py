"""What a person looks at in a play: hits, blots and their shots, and points."""

from collections import Counter

from engines.backgammon.board import BAR, PLAYERS, ROLLS, BackgammonPosition
from engines.backgammon.editing import cell_of
from engines.backgammon.plays import legal_plays
from engines.presentation import BETTER, PLAYED, Reason, Spot
from engines.support.translation import tr, translatable

_POINTS = range(1, BAR)
_FEWEST_SHOTS = 4  # that are worth telling of
_REAR = 22  # From this point back a hit costs next to nothing, and splitting is usual.


def shots(position: BackgammonPosition, player: int) -> Counter[int]:
    """Count how many of the other side's 36 rolls can hit each blot of `player`."""
    own = position.side(player)
    counts = Counter[int]()
    blots = [point for point in _POINTS if own[point] == 1]
    for dice in ROLLS if blots else ():
        after = [hit for _, hit in legal_plays((position.side(-player), own), dice)]
        hit = [point for point in blots if any(side[point] == 0 for side in after)]
        counts.update(dict.fromkeys(hit, 2 - (dice[0] == dice[1])))
    return counts


def exposed(position: BackgammonPosition) -> list[Spot]:
    return [spot for player in PLAYERS for spot in _blot_spots(player, shots(position, player))]


def play_reason(
    before: BackgammonPosition, played: BackgammonPosition, best: BackgammonPosition
) -> Reason | None:
    """`played` and `best` are the positions after each play. It names the first two that hold."""
    player = before.turn
    found = list[Reason]()
    old, own, wanted = (position.side(player) for position in (before, played, best))
    if best.side(-player)[BAR] > played.side(-player)[BAR]:
        point = next(p for p in _POINTS if played.side(-player)[p] > best.side(-player)[p])
        text = tr("This misses a hit on the {} point.", BAR - point)
        spot = Spot(cell_of(-player, point, 1), player, BETTER)
        found.append(Reason(text, (spot,), translatable("Missed a hit")))
    has_contact = any(
        old[p] and any(before.side(-player)[BAR - p + 1 :]) for p in range(1, BAR + 1)
    )
    lacking = [p for p in range(1, _REAR) if has_contact and own[p] < 2 <= wanted[p]]
    if point := next((p for p in lacking if old[p] >= 2), 0):
        found.append(
            Reason(
                tr("This gives up the {} point.", point),
                (Spot(cell_of(player, point, 1), player, PLAYED),),
                translatable("Gave up a point"),
            )
        )
    risk = shots(played, player)
    if blots := [p for p in range(1, _REAR) if risk[p] >= _FEWEST_SHOTS and wanted[p] != 1]:
        point = max(blots, key=lambda point: risk[point] * (BAR - point))  # the pips at stake
        text = tr(
            "This leaves a blot on the {} point, which {} of 36 rolls hit.", point, risk[point]
        )
        blot = _blot_spots(player, Counter({point: risk[point]}))
        found.append(Reason(text, blot, translatable("Left a blot")))
    if point := next((p for p in lacking if old[p] < 2), 0):
        text = tr("This fails to make the {} point.", point)
        spot = Spot(cell_of(player, point, 1), player, BETTER)
        found.append(Reason(text, (spot,), translatable("Failed to make a point")))
    spots = tuple(spot for each in found[:2] for spot in each.spots)
    return (
        Reason(" ".join(each.text for each in found[:2]), spots, found[0].kind) if found else None
    )


def _blot_spots(player: int, counts: Counter[int]) -> tuple[Spot, ...]:
    return tuple(Spot(cell_of(player, p, 1), -player, str(counts[p])) for p in _POINTS if counts[p])
