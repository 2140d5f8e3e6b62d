"""Draws accuracy against latency."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import cycle
from pathlib import Path

from timed_process import OURS

Points = Mapping[str, tuple[float, float]]
"""For each system: the median in ms, and the percent right."""


def plot(panels: Mapping[str, Points], path: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import LogLocator, NullFormatter

    figure = Figure(figsize=(9, 4), layout="constrained")
    row = figure.subplots(1, len(panels), sharex=True, sharey=True, squeeze=False)[0]
    for axes, (title, points) in zip(row, panels.items(), strict=True):
        # A legend and not labels, since systems with the same encoder lie almost on top of each other.
        for (system, point), marker in zip(points.items(), cycle("osx^Dvp*"), strict=False):
            colour, fill = ("tab:blue", "full") if system.startswith(OURS) else ("0.25", "none")
            axes.plot(*point, marker, color=colour, fillstyle=fill, markersize=8, label=system, clip_on=False)
        axes.set(title=title, xscale="log", xlabel="median ms for one sentence", ylim=(0, 100))
        axes.xaxis.set(major_locator=LogLocator(subs=(1, 3)), minor_formatter=NullFormatter())
        axes.xaxis.set_major_formatter("{x:g}")
        axes.margins(x=0.1)
        axes.grid(color="0.9")
        axes.spines[["top", "right"]].set_visible(False)
    row[0].set_ylabel("top answer right, %")
    figure.legend(*row[0].get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False)
    figure.savefig(path, dpi=110)
