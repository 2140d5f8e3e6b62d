"""The node's parameters: their defaults, and which changes are accepted when."""

from __future__ import annotations

import math
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rcl_interfaces.msg import ParameterDescriptor, SetParametersResult
from rclpy.exceptions import InvalidParameterTypeException, InvalidParameterValueException
from rclpy.node import Node
from rclpy.parameter import Parameter

from sse_matcher_pkg.options import OPTIONS, PARAMETERS, OptionError, installed

if TYPE_CHECKING:
    from sse_matcher_pkg.node.understanding import Understanding

_NEVER_EMPTY = ("bank", "encoder", "pair_model", "device", "utterance_type", "voice_type")


class Parameters:
    """Declares the parameters on a node, and refuses any change that would not take effect."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self.understanding: Understanding | None = None
        """What has been built from the present values."""
        node.add_on_set_parameters_callback(self._check)
        for name, option in OPTIONS.items():
            self._declare(name, installed("examples/home.yaml") if name == "bank" else option.default)
        if not self.active_groups:
            node.set_parameters([Parameter("active_groups", Parameter.Type.STRING_ARRAY, [])])

    def __getitem__(self, name: str) -> Any:
        return self._node.get_parameter(name).value

    @property
    def bank(self) -> Path:
        # The shell does not expand the tilde in `bank:=~/bank.yaml`.
        return Path(self["bank"]).expanduser()

    @property
    def active_groups(self) -> list[str]:
        return [group for group in self["active_groups"] if group]

    def _declare(self, name: str, default: object) -> None:
        changes = OPTIONS[name].changes
        descriptor = ParameterDescriptor(
            description=PARAMETERS[name],
            additional_constraints="Can change only while unconfigured." if changes == "while unconfigured" else "",
            read_only=changes == "never",
            # A fixed type would refuse 1 in place of 1.0, and an empty list, which has no type of its own.
            dynamic_typing=isinstance(default, float | list),
        )
        try:
            self._node.declare_parameter(name, default, descriptor)
        except (InvalidParameterTypeException, InvalidParameterValueException) as error:
            raise OptionError(f"{error}\n{name}: {PARAMETERS[name]}") from error

    def _check(self, changes: list[Parameter]) -> SetParametersResult:
        for change in changes:
            if reason := self._objection(change.name, change.value):
                return SetParametersResult(successful=False, reason=reason)
        return SetParametersResult(successful=True)

    def _objection(self, name: str, value: Any) -> str:
        if name not in OPTIONS:
            return ""
        if OPTIONS[name].changes == "while unconfigured" and self.understanding and value != self[name]:
            return f"{name} is read when the node is configured. Deactivate and clean up the node, then set it."
        if name == "min_confidence" and not 0 <= _number(value) <= 1:
            return "min_confidence must be a number from 0 to 1."
        if name in ("reply_timeout", "max_delay") and not _number(value) > 0:
            return f"{name} must be a number of seconds above 0."
        if name == "context_timeout" and not _number(value) >= 0:
            return "context_timeout must be a number of seconds, or 0 for no follow-ups."
        if name == "threads" and not _number(value) >= 0:
            return "threads must be a whole number from 1, or 0 for half of the cores."
        if name == "active_groups" and not _is_list_of_names(value):
            return "active_groups must be a list of group names, such as [home, admin]."
        if name == "active_groups" and self.understanding:
            return self.understanding.objection_to(value)
        lacks_wake_words = self.understanding and not self.understanding.conversation.has_wake_words
        if name == "require_wake_word" and value and lacks_wake_words:
            return "the bank has no wake_words, so nothing could match. Add some, and call ~/reload."
        if value is None or (name in _NEVER_EMPTY and value == ""):
            return f"{name} must not be empty."
        return ""


def _number(value: object) -> float:
    return value if isinstance(value, int | float) and not isinstance(value, bool) else math.nan


def _is_list_of_names(value: Any) -> bool:
    is_array = hasattr(value, "__iter__") and not isinstance(value, str)
    return is_array and all(isinstance(name, str) for name in value)
