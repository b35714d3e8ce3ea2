"""Write the trails' files: python -m tools.puzzles

Progress is stored by id, so a puzzle that has been released must come out the same every time. Add
new ones at the end of a stage, or as a new stage.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean

import playchest.puzzles
from playchest.core.json_type import Json
from playchest.puzzles.puzzle import TooManyWays
from tools.puzzles import throttle, treasure
from tools.puzzles.stage import Stage, Survey

_MOST_TRIES = 40_000


def find_trail(stages: list[Stage]) -> Iterator[Json]:
    seen: set[object] = set()
    for stage in stages:
        shares = []
        for number, wish in enumerate(stage.wishes, start=1):
            name = f"{stage.name}-{number}"
            rng = Random(name)
            for _ in range(_MOST_TRIES):
                try:
                    survey = (puzzle := stage.propose(wish, rng)) and Survey.of(puzzle)
                except TooManyWays:
                    continue
                if not (survey and survey.suits(wish) and stage.has_idea(survey)):
                    continue
                if seen.isdisjoint(looks := stage.looks(stage.name, survey)):
                    break
            else:
                raise SystemExit(f"found nothing for {name}")
            seen.update(looks)
            shares.append(survey.blind_share)
            yield {"id": name, "stage": stage.name, **survey.puzzle.as_json()}
        print(f"{stage.name:8}{fmean(shares):6.1%} by blind play", flush=True)


def main() -> None:
    folder = Path(playchest.puzzles.__file__).parent
    for game, stages in {"throttle": throttle.STAGES, "treasure": treasure.STAGES}.items():
        lines = ",\n".join(map(json.dumps, find_trail(stages)))
        (folder / f"{game}.json").write_text(f"[\n{lines}\n]\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
