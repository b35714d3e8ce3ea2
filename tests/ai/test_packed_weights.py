import numpy as np
import pytest

from playchest.accel.packed_weights import PackedWeights


@pytest.mark.parametrize("spread", [1e-4, 0.1, 8])
def test_its_sums_are_those_of_floats_for_small_large_and_negative_weights(spread):
    rng = np.random.default_rng(1)
    first, second = (rng.normal(0, spread, shape).astype("<f2") for shape in ((9, 16), (17, 5)))
    packed = PackedWeights(first.tobytes() + second.tobytes())
    for inputs in ([], [(7, 1.0)], [(0, -0.37), (3, 2.5), (3, 1.0), (7, 1e-3)]):
        rows = first.astype(float)
        hidden = rows[0] + sum(value * rows[1 + index] for index, value in inputs)
        wanted = second[0] + np.maximum(hidden, 0) @ second[1:]
        scores = packed.scores(inputs, [(0, 16), (first.size, 5)])
        assert scores == pytest.approx(wanted, abs=1e-5 * spread)
