import os
import sys

import pytest

from playchest.cli import warmup


@pytest.mark.parametrize(("is_terminal", "starts"), [(True, [1, 1, 2]), (False, [0, 0, 0])])
def test_one_compiler_at_a_time_runs_behind_a_persons_command(
    monkeypatch, tmp_path, is_terminal, starts
):
    def starts_so_far():
        monkeypatch.setenv("PLAYCHEST_JIT", "on")
        warmup.never_wait_for_kernels()
        assert os.environ["PLAYCHEST_JIT"] == "off"
        return len(switches)

    switches = []
    monkeypatch.setattr(
        warmup, "Popen", lambda *_, **__: switches.append(os.environ["PLAYCHEST_JIT"])
    )
    monkeypatch.setattr(warmup, "is_warm", lambda: False)
    monkeypatch.setattr(warmup, "kernel_folder", lambda: tmp_path / "kernels")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    found = [starts_so_far(), starts_so_far()]
    monkeypatch.setattr(warmup, "_COMPILING_SECONDS", -1)
    assert [*found, starts_so_far()] == starts
    assert "off" not in switches
