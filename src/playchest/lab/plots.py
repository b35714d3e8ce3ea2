"""A sweep as a picture: the first option is the x axis, and the rest make lines or panels."""

import os
from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from playchest.core.errors import OptionError, either, quote
from playchest.core.game import Game, spec_of
from playchest.core.options import write_value
from playchest.extras import extra
from playchest.lab.results import Rate, Results

SHOWS = ("bots", "seats", "turns")
_FORMATS = (".png", ".svg")
_MAX_PANELS, _PANELS_A_ROW = 24, 3
# Okabe and Ito's colours, which colour-blind readers can tell apart, each with its own marker.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
_MARKERS = "osD^vPX*"
# Text stays text in an SVG and is never read as TeX, and the same data gives the same file.
_STYLE = {"svg.fonttype": "none", "svg.hashsalt": "playchest", "text.parse_math": False}


class _Point(NamedTuple):
    x: int
    y: float
    low: float
    high: float


def check_plot(
    varied: Sequence[str], games: Sequence[Game], file: str | os.PathLike[str], show: str | None
) -> None:
    """Raise now whatever would spoil the picture of a long sweep."""
    path = Path(file)
    if path.suffix.lower() not in _FORMATS:
        raise OptionError(f"a plot's name ends in {either(_FORMATS)}, unlike {quote(path.name)}")
    if not path.parent.is_dir():
        raise OptionError(f"there is no folder {quote(str(path.parent))} for the plot")
    if show not in (None, *SHOWS):
        raise OptionError(f"a plot can show {either(SHOWS)}, not {quote(show)}")
    if len({_label(game, varied[2:]) for game in games}) > _MAX_PANELS:
        raise OptionError(f"a plot has room for {_MAX_PANELS} panels; vary fewer options")
    with extra("plot"):
        import matplotlib  # noqa: F401


def plot(
    varied: Sequence[str],
    results: Sequence[Results],
    file: str | os.PathLike[str],
    show: str | None,
) -> None:
    check_plot(varied, [each.game for each in results], file, show)
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    fullest = max(results, key=lambda each: len(each.bots))
    is_mirror = len(set(fullest.bots)) == 1 and not spec_of(fullest.game).is_cooperative
    show = show or ("seats" if is_mirror else "bots")
    panels = _panels(varied, results, show)
    columns = min(len(panels), _PANELS_A_ROW)
    rows = ceil(len(panels) / columns)
    with rc_context(_STYLE):  # type: ignore[arg-type, unused-ignore]
        figure = Figure(figsize=(3.6 + 3.4 * columns, 0.9 + 3.1 * rows), layout="constrained")
        grid = figure.subplots(rows, columns, sharey=True, squeeze=False).flatten()
        labels = list(dict.fromkeys(label for lines in panels.values() for label in lines))
        for axes, (title, lines) in zip(grid, panels.items(), strict=False):
            _draw_lines(axes, lines, labels)
            _draw_frame(axes, title, varied[0], results, show)
        for axes in grid[len(panels) :]:
            axes.remove()
        if len(labels) > 1:
            drawn = {line.get_label(): line for axes in figure.axes for line in axes.lines}
            handles = [drawn[f" {label}"] for label in labels]
            figure.legend(handles=handles, loc="outside right center", frameon=False)
        figure.suptitle(_title(varied, fullest), fontsize="medium")
        is_svg = Path(file).suffix.lower() == ".svg"
        figure.savefig(file, dpi=130, metadata={"Date": None} if is_svg else None)


def _panels(
    varied: Sequence[str], results: Sequence[Results], show: str
) -> dict[str, dict[str, list[_Point]]]:
    """By panel and line, the points. Where a setting has one figure, the second option's lines."""
    has_one_figure = all(len(_figures(each, show)) == 1 for each in results)
    in_lines = varied[1:2] if has_one_figure else ()
    panels: dict[str, dict[str, list[_Point]]] = defaultdict(lambda: defaultdict(list))
    for each in results:
        lines = panels[_label(each.game, varied[1 + len(in_lines) :])]
        for name, figure in _figures(each, show).items():
            x = each.game.options[varied[0]]
            lines[_label(each.game, in_lines) or name].append(_Point(x, *figure))
    return panels


def _figures(results: Results, show: str) -> dict[str, tuple[float, float, float]]:
    if show == "turns":
        return {"turns": (results.turns.mean, results.turns.low, results.turns.high)}
    rates: dict[str, Rate] = {}
    if spec_of(results.game).is_cooperative:
        rates["the team"] = results.by_bot[0]
    elif show == "seats":
        rates = {f"seat {seat}": each for seat, each in enumerate(results.by_seat)}
        rates = {"seat 0 (starts)": rates.pop("seat 0"), **rates}
    else:
        for name, each in zip(results.bots, results.by_bot, strict=True):
            rates.setdefault(name, each)
    return {name: (each.rate, each.low, each.high) for name, each in rates.items()}


def _draw_lines(axes: Any, lines: dict[str, list[_Point]], labels: list[str]) -> None:
    for label, points in lines.items():
        index = labels.index(label)
        colour, marker = _COLOURS[index % len(_COLOURS)], _MARKERS[index % len(_MARKERS)]
        xs, ys, lows, highs = zip(*sorted(points), strict=True)
        # The space, since a legend drops a label that begins with an underscore.
        axes.plot(xs, ys, color=colour, marker=marker, markersize=5, label=f" {label}")
        axes.fill_between(xs, lows, highs, color=colour, alpha=0.18, linewidth=0)


def _draw_frame(axes: Any, title: str, option: str, results: Sequence[Results], show: str) -> None:
    from matplotlib.ticker import PercentFormatter

    xs = sorted({each.game.options[option] for each in results})
    axes.set_xticks(xs, [write_value(x) for x in xs])
    axes.set_title(title, fontsize="medium")
    axes.set_xlabel(option)
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    if axes.get_subplotspec().is_first_col():
        axes.set_ylabel("turns in a game" if show == "turns" else "games won")
    if show != "turns":
        axes.yaxis.set_major_formatter(PercentFormatter(1))


def _title(varied: Sequence[str], results: Results) -> str:
    game, spec = results.game, spec_of(results.game)
    changed = [
        option.name
        for option in spec.options
        if option.name not in (*varied, "players")
        and game.options[option.name] != option.settle({}, game.options)
    ]
    bots = dict.fromkeys(results.bots) if "players" in varied else results.bots
    details = (_label(game, changed), f"{results.games:,} games a point, with 95% intervals")
    return f"{spec.title}  {', '.join(bots)}\n{'; '.join(filter(None, details))}"


def _label(game: Game, options: Sequence[str]) -> str:
    return ", ".join(f"{name} = {write_value(game.options[name])}" for name in options)
