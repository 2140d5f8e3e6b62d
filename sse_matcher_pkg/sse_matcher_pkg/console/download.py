"""Fetches a user's own encoder before the node starts, so that the download has a progress bar."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

import yaml

from sse_matcher_pkg import options


def download_command(arguments: Mapping[str, str]) -> list[str] | None:
    """The command that fetches what the node will need; None if it needs nothing."""
    chosen = {**_parameters_in(options.parameter_file(arguments)), **options.parameter_overrides(arguments)}
    if chosen.get("encoder", "auto") in ("auto", "none"):
        return None
    command = ["sse-matcher", "download"]
    if "bank" in chosen:
        command += ["--bank", str(Path(str(chosen["bank"])).expanduser())]
    return [*command, "--encoder", str(chosen["encoder"])]


def download_encoders(arguments: Mapping[str, str]) -> bool:
    """Whether all that is needed is now on this machine."""
    command = download_command(arguments)
    try:
        return command is None or subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0
    except FileNotFoundError:
        return False


def _parameters_in(path: str) -> dict[str, object]:
    """The parameters that a file gives under a wildcard or the node's name."""
    found: dict[str, object] = {}
    try:
        for node, section in yaml.safe_load(Path(path).read_bytes()).items():
            if node.rpartition("/")[2] in ("**", "*", options.NODE_NAME):
                found.update(section["ros__parameters"])
    except (yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError) as error:
        raise options.OptionError(
            f"{path}: this is not a parameter file ({error}). See {options.installed('launch/matcher.yaml')} for one."
        ) from error
    return found
