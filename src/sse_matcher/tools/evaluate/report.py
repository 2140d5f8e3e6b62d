"""An evaluation as one HTML page, with no script and nothing to fetch."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from importlib.resources import files
from pathlib import Path

import jinja2

from sse_matcher.errors import MatcherError
from sse_matcher.files.storage import write_whole
from sse_matcher.tools.evaluate import advice, charts, summary
from sse_matcher.tools.evaluate.evaluation import Evaluation


def check_destination(path: Path, inputs: Iterable[Path]) -> None:
    """Refuses before the long run what would fail after it, or destroy the user's work."""
    try:
        if path.is_dir():
            raise MatcherError(f"{path}: this is a folder. Give --report a file, such as report.html.")
        if path.exists() and not path.is_file():
            raise MatcherError(f"{path}: this is no plain file. Give --report one, such as report.html.")
        if path.exists() and any(each.exists() and path.samefile(each) for each in inputs):
            raise MatcherError(f"{path}: the report would replace the bank or the cases. Give --report another name.")
        if not os.access(path.resolve().parent, os.W_OK):
            raise MatcherError(f"{path}: its folder is missing or may not be written to. Give --report another.")
    except OSError as error:
        raise _unwritable(path, error) from None


def write_report(path: Path, found: Evaluation, setting: Mapping[str, str]) -> None:
    try:
        write_whole(path, render(found, setting).encode(errors="replace"))
    except OSError as error:
        raise _unwritable(path, error) from None


def render(found: Evaluation, setting: Mapping[str, str]) -> str:
    """`setting` names what was measured: the bank, the cases and the options."""
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(percent="{:.1%}".format, basename=os.path.basename)
    template = environment.from_string(files(__package__).joinpath("report.html").read_text("utf-8"))
    wrong = {"wrong actions": lambda own: own.wrong_actions, "wrong answers": lambda own: own.wrong_answers}
    missed = {"asked back": lambda own: own.asked_back, "declined": lambda own: own.missed - own.asked_back}
    return template.render(
        found=found,
        setting=setting,
        suggestion=summary.advice(found),
        costs=advice,
        frame=charts,
        wrong=charts.trade_off(found, wrong),
        missed=charts.trade_off(found, missed),
        reliability=charts.reliability(found.calibration),
    )


def _unwritable(path: Path, error: OSError) -> MatcherError:
    return MatcherError(f"{path}: cannot be written ({error.strerror}). Give --report another path.")
