"""A sweep as a picture: the first option is the x axis, and the rest make lines or panels.

Only numbers lie on a scale. Listed settings of the same options make a heat map if two of those
tell them apart. Any others, such as presets and bots, each get a row of their own.
"""

import io
import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import ceil, nan
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from playchest.core.errors import OptionError, either, quote
from playchest.core.game import spec_of
from playchest.core.options import write_value
from playchest.extras import extra
from playchest.lab.estimates import Rate
from playchest.lab.results import Results, seats_in
from playchest.lab.settings import BOT_NAME, Layout

SHOWS = ("bots", "seats", "turns")
_FORMATS = (".png", ".svg")
_MAX_PANELS, _PANELS_A_ROW = 24, 3
# Okabe and Ito's colours, which colour-blind readers can tell apart, each with its own marker.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
_MARKERS = "osD^vPX*"
# Text stays text in an SVG and is never read as TeX, and the same data gives the same file.
_STYLE = {"svg.fonttype": "none", "svg.hashsalt": "playchest", "text.parse_math": False}


Setting: TypeAlias = Mapping[str, int | str]


class _Point(NamedTuple):
    x: int
    y: float
    low: float
    high: float


def check_plot(
    settings: Sequence[Setting],
    layout: Layout,
    file: str | os.PathLike[str] | None,
    show: str | None,
) -> None:
    """Raise now whatever would spoil the picture of a long sweep."""
    if file is not None:
        _check_file(Path(file))
    if show not in (None, *SHOWS):
        raise OptionError(f"a plot can show {either(SHOWS)}, not {quote(show)}")
    if layout == "grid" and len({_label(each, list(each)[2:]) for each in settings}) > _MAX_PANELS:
        raise OptionError(f"a plot has room for {_MAX_PANELS} panels; vary fewer options")
    with extra("plot"):
        import matplotlib  # noqa: F401


def _check_file(path: Path) -> None:
    if path.suffix.lower() not in _FORMATS:
        raise OptionError(f"a plot's name ends in {either(_FORMATS)}, unlike {quote(path.name)}")
    if not os.path.isdir(path.parent):  # noqa: PTH112 (which raises nothing for any name)
        raise OptionError(f"there is no folder {quote(str(path.parent))} for the plot")
    was_there = os.path.lexists(path)
    try:
        path.open("ab").close()
    except OSError as error:
        raise OptionError(f"cannot write the plot {quote(str(path))}: {error.strerror}") from None
    if not was_there:
        path.unlink()


def plot(
    settings: Sequence[Setting],
    results: Sequence[Results],
    layout: Layout,
    file: str | os.PathLike[str] | None,
    show: str | None,
) -> Any:
    check_plot(settings, layout, file, show)
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    fullest, varied = max(results, key=lambda each: len(each.bots)), list(settings[0])
    is_mirror = len(set(fullest.bots)) == 1 and not spec_of(fullest.game).is_cooperative
    are_bots_varied = any(map(BOT_NAME.fullmatch, varied))
    show = show or ("seats" if is_mirror and not are_bots_varied else "bots")
    if are_bots_varied:
        places = tuple(f"bot{place}" for place in range(len(fullest.bots)))
        results = [replace(each, bots=places[: len(each.bots)]) for each in results]
        fullest = replace(fullest, bots=places)
    cells = {tuple(each.values())[:2] for each in settings}
    is_map = layout == "map" and len(varied) > 1 and len(cells) == len(settings)
    with rc_context(_STYLE):  # type: ignore[arg-type, unused-ignore]
        figure = Figure(layout="constrained")
        if is_map:
            _draw_heat_map(figure, settings, results, show)
        elif layout == "grid" and not isinstance(settings[0][varied[0]], str):
            _draw_panels(figure, settings, results, show)
        else:
            _draw_rows(figure, settings, results, show)
        figure.suptitle(_title(varied, fullest, not is_map), fontsize="medium")
        if file is not None:
            is_svg = Path(file).suffix.lower() == ".svg"
            figure.savefig(file, dpi=130, metadata={"Date": None} if is_svg else None)
    # A notebook shows a bare figure only once pyplot has been used in it.
    vars(figure)["_repr_png_"] = partial(_as_png, figure)
    return figure


def _draw_rows(
    figure: Any, settings: Sequence[Setting], results: Sequence[Results], show: str
) -> None:
    from matplotlib.ticker import PercentFormatter

    points: dict[str, list[_Point]] = defaultdict(list)
    for row, each in enumerate(results):
        for name, values in _figures(each, show).items():
            points[name].append(_Point(row, *values))
    figure.set_size_inches(8, min(1.8 + 0.35 * len(settings), 40))
    axes = figure.subplots()
    for index, (name, found) in enumerate(points.items()):
        rows, values, lows, highs = zip(*found, strict=True)
        axes.plot(values, rows, linestyle="", label=f" {name}", **_style(index))
        axes.hlines(rows, lows, highs, color=_style(index)["color"], alpha=0.4)
    labels = [_label(each, [name for name in each if each[name] != ""]) for each in settings]
    axes.set_yticks(range(len(settings)), labels)
    axes.set(xlabel="turns in a game" if show == "turns" else "games won")
    axes.set_ylim(len(settings) - 0.5, -0.5)
    axes.grid(alpha=0.25)
    if show != "turns":
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    if len(points) > 1:
        figure.legend(loc="outside right center", frameon=False)


def _style(index: int) -> dict[str, str]:
    return {"color": _COLOURS[index % len(_COLOURS)], "marker": _MARKERS[index % len(_MARKERS)]}


def _draw_panels(
    figure: Any, settings: Sequence[Setting], results: Sequence[Results], show: str
) -> None:
    varied = list(settings[0])
    ticks = _ticks([each[varied[0]] for each in settings])
    panels = _panels(settings, results, varied, ticks, show)
    columns = min(len(panels), _PANELS_A_ROW)
    rows = ceil(len(panels) / columns)
    figure.set_size_inches(3.6 + 3.4 * columns, 0.9 + 3.1 * rows)
    grid = figure.subplots(rows, columns, sharey=True, squeeze=False).flatten()
    labels = list(dict.fromkeys(label for lines in panels.values() for label in lines))
    for axes, (title, lines) in zip(grid, panels.items(), strict=False):
        _draw_lines(axes, lines, labels)
        _draw_frame(axes, title, varied[0], ticks, show)
    for axes in grid[len(panels) :]:
        axes.remove()
    if len(labels) > 1:
        drawn = {line.get_label(): line for axes in figure.axes for line in axes.lines}
        handles = [drawn[f" {label}"] for label in labels]
        figure.legend(handles=handles, loc="outside right center", frameon=False)


def _draw_heat_map(
    figure: Any, settings: Sequence[Setting], results: Sequence[Results], show: str
) -> None:
    """Of the first bot or seat, over the first two options."""
    from matplotlib.ticker import PercentFormatter

    across, up = list(settings[0])[:2]
    xs, ys = (
        sorted(ticks := _ticks([each[name] for each in settings]), key=ticks.__getitem__)
        for name in (across, up)
    )
    cells = [[nan] * len(xs) for _ in ys]
    for setting, each in zip(settings, results, strict=True):
        whose, (value, *_) = next(iter(_figures(each, show).items()))
        cells[ys.index(setting[up])][xs.index(setting[across])] = value
    figure.set_size_inches(7, 5.5)
    axes = figure.subplots()
    axes.set(xlabel=across, ylabel=up)
    axes.set_xticks(range(len(xs)), list(map(write_value, xs)))
    axes.set_yticks(range(len(ys)), list(map(write_value, ys)))
    scale = figure.colorbar(axes.imshow(cells, origin="lower", aspect="auto"))
    scale.set_label("turns in a game" if show == "turns" else f"games won by {whose}")
    if show != "turns":
        scale.formatter = PercentFormatter(1)


def _as_png(figure: Any) -> bytes:
    figure.savefig(buffer := io.BytesIO(), format="png")
    return buffer.getvalue()


def _ticks(values: Sequence[int | str]) -> dict[int | str, int]:
    """Where each value lies on the x axis. Names keep their order."""
    distinct = dict.fromkeys(values)
    return {each: at if isinstance(each, str) else each for at, each in enumerate(distinct)}


def _panels(
    settings: Sequence[Setting],
    results: Sequence[Results],
    varied: Sequence[str],
    ticks: Mapping[int | str, int],
    show: str,
) -> dict[str, dict[str, list[_Point]]]:
    """By panel and line, the points. Where a setting has one figure, the second option's lines."""
    has_one_figure = all(len(_figures(each, show)) == 1 for each in results)
    in_lines = varied[1:2] if has_one_figure else ()
    panels: dict[str, dict[str, list[_Point]]] = defaultdict(lambda: defaultdict(list))
    for setting, each in zip(settings, results, strict=True):
        lines = panels[_label(setting, varied[1 + len(in_lines) :])]
        for name, figure in _figures(each, show).items():
            point = _Point(ticks[setting[varied[0]]], *figure)
            lines[_label(setting, in_lines) or name].append(point)
    return panels


def _figures(results: Results, show: str) -> dict[str, tuple[float, float, float]]:
    if show == "turns":
        return {"turns": (results.turns.mean, results.turns.low, results.turns.high)}
    rates: dict[str, Rate] = {}
    if spec_of(results.game).is_cooperative:
        rates["the team"] = results.by_bot[0]
    elif show == "seats":
        rates = {name.lower(): each for name, each in seats_in(results).items()}
    else:
        for name, each in zip(results.bots, results.by_bot, strict=True):
            rates.setdefault(name, each)
    return {name: (each.rate, each.low, each.high) for name, each in rates.items()}


def _draw_lines(axes: Any, lines: dict[str, list[_Point]], labels: list[str]) -> None:
    for label, points in lines.items():
        style = _style(labels.index(label))
        xs, ys, lows, highs = zip(*sorted(points), strict=True)
        # The space, since a legend drops a label that begins with an underscore.
        axes.plot(xs, ys, label=f" {label}", markersize=5, **style)
        axes.fill_between(xs, lows, highs, color=style["color"], alpha=0.18, linewidth=0)


def _draw_frame(
    axes: Any, title: str, option: str, ticks: Mapping[int | str, int], show: str
) -> None:
    from matplotlib.ticker import PercentFormatter

    axes.set_xticks(list(ticks.values()), list(map(write_value, ticks)))
    axes.set_title(title, fontsize="medium")
    axes.set_xlabel(option)
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    if axes.get_subplotspec().is_first_col():
        axes.set_ylabel("turns in a game" if show == "turns" else "games won")
    if show != "turns":
        axes.yaxis.set_major_formatter(PercentFormatter(1))


def _title(varied: Sequence[str], results: Results, has_intervals: bool) -> str:
    game, spec = results.game, spec_of(results.game)
    changed = [
        option.name
        for option in spec.options
        if option.name not in (*varied, "players")
        and "preset" not in varied
        and game.options[option.name] != option.settle({}, game.options)
    ]
    bots = dict.fromkeys(results.bots) if "players" in varied else results.bots
    details = (
        _label(game.options, changed),
        f"{results.games:,} games a point{', with 95% intervals' * has_intervals}",
    )
    return f"{spec.title}  {', '.join(bots)}\n{'; '.join(filter(None, details))}"


def _label(setting: Setting, options: Sequence[str]) -> str:
    return ", ".join(f"{name} = {write_value(setting[name])}" for name in options)
