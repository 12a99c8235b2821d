"""The ways in which the board can be turned."""

from engines.support.translation import translatable

MIRRORED, TURNED = "backgammon/home_on_the_left", "backgammon/black_at_the_bottom"
SWITCHES = {
    MIRRORED: (translatable("Home boards on the left"), "Shift+L"),
    TURNED: (translatable("Black at the bottom"), "Shift+B"),
}
