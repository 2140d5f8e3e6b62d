"""The options, described once for the node's parameters, the launch file and the console."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from ament_index_python.packages import get_package_share_directory

PACKAGE = "sse_matcher_pkg"
EXECUTABLE = "matcher_node"
NODE_NAME = "sse_matcher"

Value = str | float | bool | list[str]


class Option(NamedTuple):
    default: Value
    changes: Literal["at any time", "while unconfigured", "never"]
    description: str


def _on_configure(default: Value, description: str) -> Option:
    return Option(default, "while unconfigured", description)


def _at_once(default: Value, description: str) -> Option:
    return Option(default, "at any time", description)


OPTIONS = {
    "bank": _on_configure(
        "", "The bank of commands and questions: a file or a folder. By default, the example for a home robot."
    ),
    "encoder": _on_configure(
        "auto", "The sentence encoder: auto (the shipped ones), none, a Hugging Face name or a folder."
    ),
    "pair_model": _on_configure(
        "3dssm", "The model that compares sentences: 3dssm (the default), sscnn, none, or a folder from sse-train."
    ),
    "device": _on_configure("auto", "Where the models run: auto (the default), cpu, cuda or cuda:N."),
    "threads": _on_configure(
        0, "The most cores that the models keep busy. By default 0: half of them, from two to four."
    ),
    "min_confidence": _at_once(0.6, "The least confidence that counts as a match, from 0 to 1. By default 0.6."),
    "active_groups": _at_once([], "Only entries in these groups may match, such as [home, admin]. By default all may."),
    "require_wake_word": _at_once(False, "Whether an utterance needs one of the bank's wake words. By default false."),
    "reply_timeout": _at_once(10.0, "For how many seconds a question stays open. By default 10."),
    "context_timeout": _at_once(30.0, "For how many seconds a request can be followed up; 0: never. By default 30."),
    "max_delay": _at_once(3.0, "An utterance that has waited for this many seconds is dropped. By default 3."),
    "utterance_type": _on_configure("std_msgs/String", "The message type of `utterance`. By default std_msgs/String."),
    "utterance_field": _on_configure("", "The field that holds the words, such as result.text. Known types need none."),
    "hri_intents": _on_configure(False, "Whether to publish ROS4HRI intents on /intents too. By default false."),
    "voice_action": _on_configure("", "A text-to-speech action that says the answers, such as /say. By default none."),
    "voice_type": _on_configure("audio_common_msgs/TTS", "The type of voice_action. By default audio_common_msgs/TTS."),
    "miss_log": _on_configure("", "A file in which to keep what was not understood. By default nothing is kept."),
    "autostart": Option(
        True, "never", "Whether the node configures and activates itself: true (the default) or false."
    ),
}
PARAMETERS = {name: option.description for name, option in OPTIONS.items()}
LAUNCH_ARGUMENTS = {
    **PARAMETERS,
    "namespace": "The namespace of the node, its topics and its services.",
    "params_file": "A parameter file to use in place of matcher.yaml. The other arguments override it.",
}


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
    default = OPTIONS[name].default
    if isinstance(default, float):
        try:
            return float(text)
        except ValueError:
            raise OptionError(f"{name}:={text}: this is not a number. Give one such as {default}.") from None
    if isinstance(default, bool):
        if text.lower() not in ("true", "false"):
            raise OptionError(f"{name}:={text}: this is not a truth value. Give true or false.")
        return text.lower() == "true"
    if isinstance(default, int):
        if not (text.isascii() and text.isdigit()):
            raise OptionError(f"{name}:={text}: this is not a count. Give a whole number from 0, such as 2.")
        return int(text)
    if isinstance(default, list):
        # ROS cannot pass an empty list on a command line or in a file; the node skips the empty name instead.
        return [group.strip(" '\"") for group in text.strip("[] ").split(",")]
    return text
