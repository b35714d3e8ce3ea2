"""Install playchest, editable and without a compiler: python -m tools.install [EXTRA]"""

import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
# playchest is slower without the first four, and lacks one adapter without the last.
DISPENSABLE = ("numba", "httptools", "orjson", "uvloop", "open_spiel")


def pip_install(*args: str, may_fail: bool = False) -> bool:
    flags = ("--quiet", "--disable-pip-version-check", "--no-compile", "--only-binary=:all:")
    command = [sys.executable, "-m", "pip", "install", *flags, *args]
    done = subprocess.run(command, cwd=ROOT, capture_output=may_fail, check=False)
    if done.returncode and not may_fail:
        sys.exit(done.returncode)
    return done.returncode == 0


def requirements_of(extra: str) -> Iterator[str]:
    for requirement in PROJECT["optional-dependencies"][extra]:
        if own := re.fullmatch(r"playchest\[(.*)\]", requirement):
            for name in own[1].split(","):
                yield from requirements_of(name)
        else:
            yield requirement


def main(extra: str = "") -> None:
    if pip_install("-c", "constraints.txt", "-e", f".[{extra}]" if extra else ".", may_fail=True):
        return
    print("The pinned versions could not be installed here, so the newest that fit are tried.")
    wanted = [*PROJECT["dependencies"], *(requirements_of(extra) if extra else ())]
    dispensable = [each for each in wanted if each.startswith(DISPENSABLE)]
    pip_install(*(each for each in wanted if each not in dispensable))
    for requirement in dispensable:
        if not pip_install(requirement, may_fail=True):
            print(f"Going on without {requirement.partition('>')[0]}, which has no wheel for this.")
    pip_install("--no-deps", "-e", ".")


if __name__ == "__main__":
    main(*sys.argv[1:])
