"""What is imported when, and when compiled kernels count as stale."""

import shutil
import subprocess
import sys
from pathlib import Path

import grimp
import pytest

import playchest
from playchest.accel.cache import source_stamp

PACKAGE = Path(playchest.__file__).parent
WITHOUT_THINKING = """
import sys, playchest, playchest.lab
from playchest.tables.catalogue import catalogue
for entry in catalogue()["games"]:
    game = playchest.load(entry["name"])
    for level in entry["bots"]:
        playchest.bot(game, level)
assert "numba" not in sys.modules and "numpy" not in sys.modules
"""


def test_listing_and_making_bots_loads_no_numba():
    subprocess.run([sys.executable, "-c", WITHOUT_THINKING], check=True)


@pytest.fixture
def package(tmp_path):
    return shutil.copytree(PACKAGE, tmp_path / "copy", ignore=shutil.ignore_patterns("__pycache__"))


def test_a_change_to_anything_that_a_kernel_imports_gives_a_new_cache(package):
    graph = grimp.build_graph("playchest", cache_dir=None)
    kernels = graph.find_modules_that_directly_import("playchest.accel.jit")
    used = kernels.union(*map(graph.find_upstream_modules, kernels))
    stamps = {source_stamp(package)}
    for module in used:
        place = package.joinpath(*module.split(".")[1:])
        file = place / "__init__.py" if place.is_dir() else place.with_suffix(".py")
        file.write_bytes(file.read_bytes() + b"\n")
        stamps.add(source_stamp(package))
    assert len(stamps) == 1 + len(used) > 20


def test_moving_a_kernel_gives_a_new_cache(package):
    before = source_stamp(package)
    (package / "accel/bits.py").rename(package / "accel/bitsets.py")
    assert source_stamp(package) != before
