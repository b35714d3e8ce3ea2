"""A copy of the package with Pig added, just as docs/new-game.md says."""

import shutil
from pathlib import Path

import playchest

PIG = Path(__file__).parents[1] / "third_game/pig.py"


def environment_with_pig(folder):
    """The variables with which a Python process imports that copy."""
    source, ignored = Path(playchest.__file__).parent, shutil.ignore_patterns("__pycache__")
    games = shutil.copytree(source, folder / "with-pig/playchest", ignore=ignored) / "games"
    shutil.copy(PIG, games)
    registry = (games / "__init__.py").read_text("utf-8")
    registry = registry.replace("import throttle,", "import pig, throttle,")
    registry = registry.replace("treasure.SPEC]", "treasure.SPEC, pig.SPEC]")
    (games / "__init__.py").write_text(registry, "utf-8")
    return {"PYTHONPATH": str(games.parents[1]), "PLAYCHEST_JIT": "off"}
