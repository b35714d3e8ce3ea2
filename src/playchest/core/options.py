"""A game's options: their ranges, their defaults, and checking them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from playchest.core.errors import OptionError, either, quote
from playchest.core.numbers import plain
from playchest.core.text import tidy

Options: TypeAlias = Mapping[str, int]
"""Every option of a game by name. Switches are `bool`s."""

_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")


@dataclass(frozen=True)
class Option:
    """A switch if its default is a `bool`, else a whole number from `low` to `high`."""

    name: str
    default: int
    low: int = 0
    high: int = 1
    at_most: str | None = None
    """An earlier option that caps both the range and the default."""
    pooled: bool = False
    """A game's pooled options must not all be 0."""
    meaning: str = ""

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def settle(self, given: Mapping[str, object], earlier: Options) -> int:
        """This option's checked value, or its default."""
        high = earlier[self.at_most] if self.at_most else self.high
        value = given.get(self.name, self.default if self.is_switch else min(self.default, high))
        value = plain(value)
        if self.is_switch:
            if isinstance(value, bool):
                return value
            wanted = "true or false"
        else:
            if type(value) is int and self.low <= value <= high:
                return value
            wanted = f"a whole number from {self.low} to {high}"
            if self.at_most:
                wanted += f" (the number of {self.at_most})"
        raise OptionError(f"{self.name} must be {wanted}, not {quote(value)}", self.name)


def settle_options(schema: Sequence[Option], given: Mapping[str, object]) -> dict[str, int]:
    """Check the given options and fill in the rest, in the schema's order."""
    names = [option.name for option in schema]
    for name in given:
        if name not in names:
            raise OptionError(f"there is no option {quote(name)}; choose {either(names)}", name)
    settled: dict[str, int] = {}
    for option in schema:
        settled[option.name] = option.settle(given, settled)
    pool = [option.name for option in schema if option.pooled]
    if pool and not any(settled[name] for name in pool):
        raise OptionError(f"{either(pool)} must be at least 1, but all are 0", pool[-1])
    return settled


def apply_preset(presets: Mapping[str, Options], given: Mapping[str, object]) -> dict[str, object]:
    """With the options that a `preset` among them stands for. The others change those."""
    others = {key: value for key, value in given.items() if key != "preset"}
    if (preset := given.get("preset")) is None:
        return others
    if not isinstance(preset, str) or preset.lower() not in presets:
        choices = f"choose {either(presets)}" if presets else "this game has none"
        raise OptionError(f"there is no preset {quote(preset)}; {choices}", "preset")
    return {**presets[preset.lower()], **others}


def checked_count(name: str, value: object, least: int, most: int) -> int:
    number = plain(value)
    if type(number) is not int or not least <= number <= most:
        wanted = f"a whole number from {least} to {most:,}"
        raise OptionError(f"{name} must be {wanted}, not {quote(value)}")
    return number


def read_option(name: str, value: str) -> tuple[str, object]:
    """Read a typed name and value. A value that is no number or switch stays text."""
    name, value = re.sub("[ -]", "_", tidy(name)), tidy(value)
    if _WHOLE_NUMBER.fullmatch(value):
        return name, int(value)
    return name, _SWITCH_WORDS.get(value, value)


def write_value(value: int | str) -> str:
    return str(value).lower()
