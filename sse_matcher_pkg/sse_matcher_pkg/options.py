"""The options, described once for the node's parameters, the launch file and the console."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from ament_index_python.packages import get_package_share_directory

PACKAGE = "sse_matcher_pkg"
EXECUTABLE = "matcher_node"
NODE_NAME = "sse_matcher"

PARAMETERS = {
    "bank": "The bank of commands and questions: a file or a folder. By default, the example for a home robot.",
    "encoder": "The sentence encoder: auto (the default), none (needs no download), a Hugging Face name or a folder.",
    "pair_model": "The model that compares sentences: 3dssm (the default), sscnn, none, or a folder from sse-train.",
    "device": "Where the models run: auto (the default), cpu, cuda or cuda:N.",
    "min_confidence": "The least confidence that counts as a match, from 0 to 1. By default 0.6.",
    "active_groups": "Only entries in these groups may match, such as [home, admin]. By default all may.",
    "autostart": "Whether the node configures and activates itself: true (the default) or false.",
}
LAUNCH_ARGUMENTS = {
    **PARAMETERS,
    "namespace": "The namespace of the node, its topics and its services.",
    "params_file": "A parameter file to use in place of matcher.yaml. The other arguments override it.",
}

Value = str | float | bool | list[str]


class OptionError(Exception):
    """An argument or a parameter that cannot be used."""


def installed(path: str) -> str:
    """The full path of a file that is installed with this package."""
    return str(Path(get_package_share_directory(PACKAGE), path))


def parameter_file(arguments: Mapping[str, str]) -> str:
    """The parameter file that the launch arguments choose."""
    path = Path(arguments.get("params_file") or installed("launch/matcher.yaml")).expanduser()
    if not path.is_file():
        raise OptionError(f"params_file:={path}: there is no such file. Give the path of a ROS 2 parameter file.")
    return str(path)


def parameter_overrides(arguments: Mapping[str, str]) -> dict[str, Value]:
    """The parameters that the launch arguments set, typed. The others are left to the parameter file."""
    return {name: _typed(name, arguments[name]) for name in PARAMETERS if arguments.get(name)}


def _typed(name: str, text: str) -> Value:
    if name == "min_confidence":
        try:
            return float(text)
        except ValueError:
            raise OptionError(f"{name}:={text}: this is not a number. Give one from 0 to 1.") from None
    if name == "autostart":
        if text.lower() not in ("true", "false"):
            raise OptionError(f"{name}:={text}: this is not a truth value. Give true or false.")
        return text.lower() == "true"
    if name == "active_groups":
        # ROS cannot pass an empty list on a command line or in a file; the node skips the empty name instead.
        return [group.strip(" '\"") for group in text.strip("[] ").split(",")]
    return text
