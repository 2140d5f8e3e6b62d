"""The demo's command line."""

from __future__ import annotations

import argparse
import importlib.util
import math
from pathlib import Path

from sse_matcher_pkg.options import LAUNCH_ARGUMENTS

_PICTURES = (".png", ".svg", ".pdf")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="demo", description="A simulated robot that obeys what you type.", allow_abbrev=False
    )
    parser.add_argument("--play", action="store_true", help="play a scripted conversation, and read no input")
    parser.add_argument("--reception", action="store_true", help="receive guests, with examples/reception.yaml")
    parser.add_argument("--picture", type=_picture, metavar="FILE", help="save a picture of the run when it ends")
    parser.add_argument("--speed", type=_speed, default=1.5, help="the robot's speed in m/s (default: 1.5)")
    parser.add_argument("launch", type=_launch, nargs="*", metavar="NAME:=VALUE", help="as for the launch file")
    return parser.parse_intermixed_args()


def _picture(word: str) -> Path:
    """Checked before the run, which a late error would waste."""
    path = Path(word).expanduser()
    if path.suffix.lower() not in _PICTURES or not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"{word}: give a file in a folder that exists: {', '.join(_PICTURES)}.")
    if importlib.util.find_spec("matplotlib") is None:
        raise argparse.ArgumentTypeError("a picture needs matplotlib. Run `pip install matplotlib`.")
    return path


def _speed(word: str) -> float:
    try:
        speed = float(word)
    except ValueError:
        speed = math.nan
    if not 0 < speed < math.inf:
        raise argparse.ArgumentTypeError(f"{word}: give a number above 0.")
    return speed


def _launch(word: str) -> tuple[str, str]:
    name, separator, value = word.partition(":=")
    if not separator or name not in LAUNCH_ARGUMENTS:
        raise argparse.ArgumentTypeError(f'"{word}" is not an argument. NAME is one of: {", ".join(LAUNCH_ARGUMENTS)}.')
    return name, value
