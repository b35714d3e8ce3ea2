import os
import subprocess
import sys

import pytest

from playchest.accel.jit import COMPILED

KERNEL = """
from playchest.accel.cache import is_warm, mark_warm
from playchest.accel.jit import jit

@jit
def triple(number):
    return 3 * number

print(triple(14), sum(triple.stats.cache_hits.values()), is_warm())
mark_warm()
"""
HINT = """
import playchest
view = playchest.load("throttle").start().play("deal red blue").play("deal green yellow")
print(playchest.hint(view.play("roll").play("dice red blue green").view(0)).best)
"""


def run(script, **env):
    done = subprocess.run(
        [sys.executable, script], env=os.environ | env, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def one_bit_wrong(content):
    return content[:1000] + bytes([content[1000] ^ 1]) + content[1001:]


@pytest.mark.skipif(not COMPILED, reason="without Numba there is no cache")
@pytest.mark.thorough
def test_a_damaged_cache_is_rebuilt(tmp_path):
    (script := tmp_path / "kernel.py").write_text(KERNEL)
    env = {"PLAYCHEST_CACHE_DIR": str(tmp_path / "cache")}
    assert run(script, **env) == "42 0 False"
    for pattern, damage in (("*.nb?", lambda _: b""), ("*.nbc", one_bit_wrong)):
        for file in tmp_path.rglob(pattern):
            file.write_bytes(damage(file.read_bytes()))
        assert run(script, **env) == "42 0 False"
        assert run(script, **env) == "42 1 True"


def test_numbas_own_switch_turns_compiling_off(tmp_path):
    (script := tmp_path / "hint.py").write_text(HINT)
    assert run(script, NUMBA_DISABLE_JIT="1") == run(script, PLAYCHEST_JIT="off") != ""
