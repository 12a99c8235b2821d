"""Auto-repeat, gravity and the lock delay, on a clock that the tests move."""

import pytest

from engines.game import Key
from tests.engines.test_blocks import MODERN
from workbench.games.blocks.handling import Handling, Pilot


def steering(text="empty TIO", **times):
    pilot, controller = Pilot(Handling(**times)), MODERN.controller(MODERN.parse(text))
    pilot.take(controller, 0)
    return pilot, controller


def test_a_held_key_waits_and_then_repeats():
    pilot, controller = steering(das=100, arr=20)
    pilot.press(Key.RIGHT, 0)
    columns = [pilot.advance(now) or controller.falling.x for now in (0.099, 0.101, 0.141, 0.5)]
    assert columns == [5, 6, 8, 8]
    pilot.press(Key.LEFT, 0.5)  # The later key wins, and the earlier takes over after it.
    assert pilot.advance(0.611) is None and controller.falling.x == 6
    pilot.release(Key.LEFT, 0.612)
    assert [pilot.advance(now) or controller.falling.x for now in (0.7, 0.72)] == [6, 7]
    pilot.release(Key.RIGHT, 0.72)
    assert pilot.advance(0.79) is None and controller.falling.x == 7


def test_instant_repeats_stay_charged_for_the_next_piece():
    pilot, controller = steering(arr=0, soft_drop=0)
    for key in (Key.LEFT, Key.DOWN):
        pilot.press(key, 0)
    pilot.advance(0.2)
    assert controller.falling[1:3] == (1, 0)
    pilot.release(Key.DOWN, 0.2)
    pilot.take(following := MODERN.controller(MODERN.parse("empty IO")), 0.2)
    assert pilot.advance(0.2) is None and following.falling[1:3] == (1, 19)
    assert pilot.advance(1.01) is None and following.falling.y == 18


@pytest.mark.parametrize(("taps", "locks_at"), [(0, 0.3), (3, 0.6), (40, 1.8)])
def test_each_move_starts_the_lock_delay_again_but_not_for_ever(taps, locks_at):
    pilot, _ = steering(soft_drop=0, lock_delay=300)
    move, tick = pilot.press(Key.DOWN, 0), 0
    while move is None:
        tick += 1
        if tick % 10 == 0 and tick <= 10 * taps:
            move = pilot.press(key := (Key.LEFT, Key.RIGHT)[tick // 10 % 2], tick / 100)
            pilot.release(key, tick / 100)
        move = move or pilot.advance(tick / 100)
    assert tick / 100 == pytest.approx(locks_at, abs=0.011)


def test_a_spin_by_hand_and_a_hold_that_shows():
    pilot, controller = steering("XX________/X___XXXXXX/XX_XXXXXXX ITO", soft_drop=0)
    for key in (Key.HOLD, Key.CLOCKWISE, Key.LEFT, Key.LEFT, Key.DOWN, Key.CLOCKWISE):
        pilot.press(key, 0)
        pilot.release(key, 0)
    assert (controller.position.hold, controller.position.queue) == ("I", "TO")
    assert MODERN.move_text(pilot.press(Key.DROP, 0)) == "T-reverse-2-1-spin"
