"""The beam's weights, each found by `benchmarks/orb_weights.py` on seeded boards."""

from agents.knowledge.orbs.puzzle import Weights

# By whether orbs cascade.
SHORT = {
    True: Weights(54, 41, 32, 14, 7, 3, 3, 2, 3, 9),
    False: Weights(50, 0, 40, 12, 11, 0, 2, 0, 0, 8),
}
# For boards on which hardly an orb can be spared.
THOROUGH = {
    True: Weights(155, 127, 94, 13, 6, 19, 7, 10, 5, 21),
    False: Weights(58, 0, 46, 16, 14, 0, 3, 0, 0, 8),
}
# For few turns.
EASY = {
    True: Weights(51, 36, 30, 17, 7, 0, 3, 0, 0, 14),
    False: Weights(50, 0, 40, 12, 11, 0, 2, 0, 0, 8),
}
