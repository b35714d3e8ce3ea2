"""The settings of a sweep: every combination of some options, or a list of them, or both."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, product
from math import prod
from typing import Literal, NamedTuple, TypeAlias

from playchest.core.errors import OptionError, quote
from playchest.core.numbers import plain
from playchest.lab.match import Match

_MAX_SETTINGS = 10_000
_MAX_SEATS = 64
BOT_NAME = re.compile("bot[0-9]")

Layout: TypeAlias = Literal["grid", "map", "list"]
"""All combinations that the rules allow; some values of the same options; unrelated settings."""


class Plan(NamedTuple):
    varied: tuple[str, ...]
    settings: Sequence[Mapping[str, int | str]]
    """For each match, the value of all that is varied."""
    matches: Sequence[Match]
    layout: Layout

    @property
    def most_demanding(self) -> Match:
        """Workers that suit it suit all: only processes can guard against a user's bot."""
        return max(self.matches, key=lambda each: (not each.runs_in_kernel, len(each.bots)))


def plan_sweep(
    name: object,
    bots: Sequence[object],
    fixed: Mapping[str, object],
    varied: Mapping[str, Iterable[object]],
    listed: object,
    seed: int,
) -> Plan:
    """A combination that the rules forbid is left out, unless that loses a value altogether."""
    axes = _axes(varied, listed)
    names = tuple(dict.fromkeys(key for axis in axes for part in axis for key in part))
    if twice := fixed.keys() & names:
        raise OptionError(f"{min(twice)} is both varied and set", min(twice))
    found: dict[str, tuple[dict[str, object], Match]] = {}
    errors: dict[tuple[int, int], OptionError | None] = {}
    for places in product(*(range(len(axis)) for axis in axes)):
        setting = {k: v for axis, at in zip(axes, places, strict=True) for k, v in axis[at].items()}
        fault = None
        try:
            found[repr(setting)] = (
                setting,
                _match_in({**fixed, **setting}, name, bots, setting.get("players"), seed),
            )
        except OptionError as error:
            where = f"in the setting {quote(setting)}: " if listed is not None else ""
            fault = OptionError(f"{where}{error}", error.option)
        for value in enumerate(places):
            errors[value] = errors.get(value, fault) and fault
    if never_allowed := next(filter(None, errors.values()), None):
        raise never_allowed
    settings = [
        {key: _value_of(key, setting, match) for key in names} for setting, match in found.values()
    ]
    is_grid = listed is None or len(names) == 1 + len(varied)
    named = {frozenset(setting) for setting, _ in found.values()}
    layout: Layout = "grid" if is_grid else "map" if len(named) == 1 else "list"
    return Plan(names, settings, [match for _, match in found.values()], layout)


def _match_in(
    setting: dict[str, object], name: object, bots: Sequence[object], players: object, seed: int
) -> Match:
    """`bot0`, `bot1` and so on take the place of that bot of the line-up."""
    seated = list(_seated(bots, players))
    for key in [key for key in setting if BOT_NAME.fullmatch(key)]:
        if (place := int(key.removeprefix("bot"))) >= len(seated):
            raise OptionError(f"there is no {key}: the bots are bot0 to bot{len(seated) - 1}", key)
        seated[place] = setting.pop(key)
    return Match.arrange(name, seated, setting, seed)


def _value_of(key: str, setting: Mapping[str, object], match: Match) -> int | str:
    if BOT_NAME.fullmatch(key):
        return (*match.names, *[""] * _MAX_SEATS)[int(key.removeprefix("bot"))]
    return match.game.options.get(key, str(setting.get(key, "")).lower())


def _axes(varied: Mapping[str, Iterable[object]], listed: object) -> list[list[dict[str, object]]]:
    """A setting takes one part from each."""
    axes = [] if listed is None else [list(map(_setting, _values("settings", _records(listed))))]
    if twice := {key for axis in axes for part in axis for key in part} & varied.keys():
        raise OptionError(f"{min(twice)} is both varied and in the settings", min(twice))
    axes += [[{key: plain(each)} for each in _values(key, varied[key])] for key in varied]
    if not any(map(any, axes)):
        raise OptionError("a sweep needs an option with several values, such as range(1, 4)")
    if prod(map(len, axes)) > _MAX_SETTINGS:
        raise OptionError(f"a sweep can have {_MAX_SETTINGS:,} combinations at most")
    return axes


def _records(listed: object) -> object:
    """A table of pandas' gives its columns' names when it is looped over, and not its rows."""
    return listed.to_dict("records") if hasattr(listed, "columns") else listed  # type: ignore[attr-defined]


def _values(name: str, given: object) -> list[object]:
    is_list = isinstance(given, Iterable) and not isinstance(given, str | Mapping)
    if values := list(islice(given, _MAX_SETTINGS + 1)) if is_list else []:  # type: ignore[call-overload]
        return values
    raise OptionError(f"{name} needs values to vary over, not {quote(given)}", name)


def _setting(given: object) -> dict[str, object]:
    if isinstance(given, str):
        return {"preset": given}
    if not isinstance(given, Mapping):
        raise OptionError(f"a setting is a dict of options or a preset's name, not {quote(given)}")
    return {key: plain(value) for key, value in given.items()}


def _seated(bots: Sequence[object], players: object) -> Sequence[object]:
    if type(players) is not int or not 0 < players <= _MAX_SEATS:
        return bots
    return [*bots, *list(bots[-1:]) * players][:players]
