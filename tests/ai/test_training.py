"""Making the experts' weights."""

from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from playchest import ai
from playchest.accel import mlp
from training.__main__ import NETWORKS, main
from training.learner import Examples, Learner

INPUTS, OUTCOMES = 6, 3


def test_the_package_reads_weights_as_the_learner_wrote_them_and_they_fit_the_examples():
    examples = Examples.room_for(INPUTS, OUTCOMES)
    wanted = np.random.default_rng(1).dirichlet([2] * OUTCOMES, INPUTS)
    examples.counts[:], examples.values[:, 0], examples.targets[:] = 1, 1, wanted
    examples.active[:, 0] = range(INPUTS)
    learner = Learner(INPUTS, OUTCOMES, np.random.default_rng(1))
    errors = [learner.learn(examples, np.arange(INPUTS), 0.002) for _ in range(400)]
    assert errors[-1] < errors[0] / 100

    network = mlp.new_network(learner.weights, OUTCOMES)
    for index in range(INPUTS):
        mlp.clear_inputs(network)
        mlp.set_input(network, index, 1.0)
        mlp.forward(network, INPUTS)
        assert list(network.output) == pytest.approx(wanted[index], abs=0.02)


@pytest.mark.thorough
@pytest.mark.parametrize("name", NETWORKS)
def test_self_play_learns_and_writes_weights_of_the_shipped_shape(name, tmp_path):
    file = tmp_path / "weights.f16"
    # In this process, so that the self-play is compiled only once.
    main([name, "--rounds", "50", "--examples", "1024", "--output", str(file)])
    trained = np.fromfile(file, "<f2")
    self_play, rng = import_module(f"training.{name}"), np.random.default_rng(2)
    shipped = np.fromfile(Path(ai.__file__).parent / f"weights/{name}.f16", "<f2")
    assert trained.shape == shipped.shape

    # Its own error says little, since its targets move. So the shipped network sets them.
    examples = Examples.room_for(1024, self_play.OUTCOMES)
    self_play.generate_examples(shipped.astype(np.float32), examples, rng)
    learner = Learner(self_play.INPUTS, self_play.OUTCOMES, rng)
    untrained_error = learner.learn(examples, np.arange(1024), 0)
    learner.weights[:] = trained
    assert learner.learn(examples, np.arange(1024), 0) < 0.7 * untrained_error
