"""Arguments as message fields. rclpy does not check a field, and a value of the wrong type can abort the process."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable
from typing import Any

_MOST_INTENTS = 2**16 - 1


def text_field(text: str, argument: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"{argument} is {text!r}. Give a str.")
    # A ROS string is UTF-8, which has no lone surrogates, and it ends at the first NUL.
    return text.encode(errors="replace").decode().replace("\0", " ")


def seconds(value: float, argument: str) -> float:
    if not 0 <= value < math.inf:
        raise ValueError(f"{argument} is {value!r}. Give a finite number of seconds, 0 or more.")
    return float(value)


def shared_fields(groups: Iterable[str], speaker: str, max_intents: int) -> dict[str, Any]:
    """What a request to `match` and a goal for `listen` have in common."""
    if not 0 <= max_intents <= _MOST_INTENTS:
        raise ValueError(f"max_intents is {max_intents!r}. Give 0 for any number, or a limit up to {_MOST_INTENTS}.")
    return {
        "groups": [text_field(group, "a group") for group in ([groups] if isinstance(groups, str) else groups)],
        "speaker": text_field(speaker, "speaker"),
        "max_intents": operator.index(max_intents),
    }
