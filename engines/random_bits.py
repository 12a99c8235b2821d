"""Random numbers inside kernels (SplitMix64). The state is one word that the caller passes in."""

import numpy as np
from numpy.typing import NDArray

from engines.compiled import Buffer, helper
from engines.compiled.intrinsics import shift_right, wrapping_add, wrapping_multiply

GOLDEN_RATIO = 0x9E3779B97F4A7C15 - 2**64
_FIRST_MIXER = 0xBF58476D1CE4E5B9 - 2**64
_SECOND_MIXER = 0x94D049BB133111EB - 2**64


def kernel_random_state(rng: np.random.Generator) -> NDArray[np.int64]:
    return rng.integers(2**63, size=1, dtype=np.int64)


@helper
def scramble(bits: int) -> int:
    """A one-to-one mix in which every input bit affects every output bit."""
    bits = wrapping_multiply(bits ^ shift_right(bits, 30), _FIRST_MIXER)
    bits = wrapping_multiply(bits ^ shift_right(bits, 27), _SECOND_MIXER)
    mixed: int = bits ^ shift_right(bits, 31)
    return mixed


@helper
def random_word(random_state: Buffer) -> int:
    random_state[0] = wrapping_add(random_state[0], GOLDEN_RATIO)
    return scramble(random_state[0])


@helper
def random_below(random_state: Buffer, limit: int) -> int:
    return ((random_word(random_state) & 0xFFFFFFFF) * limit) >> 32


@helper
def random_fraction(random_state: Buffer) -> float:
    """Uniform in [0, 1)."""
    return (random_word(random_state) & (2**53 - 1)) * 2.0**-53
