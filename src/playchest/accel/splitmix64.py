"""Random numbers for kernels: SplitMix64, as a function of a counter.

Every game has counters of its own. So it comes out the same whichever batch or process plays it,
compiled or not.
"""

from playchest.accel.jit import jit, signed, word

_GOLDEN_GAMMA, _MIX_1, _MIX_2 = map(
    word, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)
_BITS = 52


@jit
def random_fraction(counter: int) -> int:
    """A random fraction, in units of 2 ** -52."""
    bits = word(word(counter) * _GOLDEN_GAMMA)
    bits = word((bits ^ bits >> word(30)) * _MIX_1)
    bits = word((bits ^ bits >> word(27)) * _MIX_2)
    return signed((bits ^ bits >> word(31)) >> word(64 - _BITS))


@jit
def first_counter(key: int, game: int) -> int:
    return random_fraction(key + game) << 10


@jit
def split(fraction: int, ways: int) -> tuple[int, int]:
    """One of fewer than 2,048 ways, and a fraction that is left over for the next choice."""
    return fraction * ways >> _BITS, fraction * ways & (1 << _BITS) - 1
