"""The node's parameters: their defaults, and which changes are accepted when."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from rcl_interfaces.msg import ParameterDescriptor, SetParametersResult
from rclpy.exceptions import InvalidParameterTypeException, InvalidParameterValueException
from rclpy.node import Node
from rclpy.parameter import Parameter

from sse_matcher_pkg.options import PARAMETERS, OptionError, installed

_READ_ON_CONFIGURE = ("bank", "encoder", "pair_model", "device", "min_confidence")


class Parameters:
    """Declares the parameters on a node, and refuses any change that would not take effect."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self.configured = False
        """Whether a matcher has been built from the present values."""
        node.add_on_set_parameters_callback(self._check)
        self._declare("bank", installed("examples/home.yaml"))
        self._declare("encoder", "auto")
        self._declare("pair_model", "3dssm")
        self._declare("device", "auto")
        self._declare("autostart", True)
        # A fixed type would refuse 1 in place of 1.0, and an empty list, which has no type of its own.
        self._declare("min_confidence", 0.6, dynamic_typing=True)
        self._declare("active_groups", [], dynamic_typing=True)
        if not self.active_groups:
            node.set_parameters([Parameter("active_groups", Parameter.Type.STRING_ARRAY, [])])

    @property
    def autostart(self) -> bool:
        return bool(self._value("autostart"))

    @property
    def bank(self) -> Path:
        # The shell does not expand the tilde in `bank:=~/bank.yaml`.
        return Path(self._value("bank")).expanduser()

    @property
    def active_groups(self) -> list[str]:
        return [group for group in self._value("active_groups") if group]

    @property
    def matcher_options(self) -> dict[str, Any]:
        """The keyword arguments of `Matcher.from_bank`."""
        return {name: self._value(name) for name in _READ_ON_CONFIGURE if name != "bank"}

    def _value(self, name: str) -> Any:
        return self._node.get_parameter(name).value

    def _declare(self, name: str, default: object, dynamic_typing: bool = False) -> None:
        descriptor = ParameterDescriptor(
            description=PARAMETERS[name],
            additional_constraints="Can change only while unconfigured." if name in _READ_ON_CONFIGURE else "",
            read_only=name == "autostart",
            dynamic_typing=dynamic_typing,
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

    def _objection(self, name: str, value: object) -> str:
        if name in _READ_ON_CONFIGURE and self.configured and value != self._value(name):
            return f"{name} is read when the node is configured. Deactivate and clean up the node, then set it."
        if name == "min_confidence" and not _is_fraction(value):
            return "min_confidence must be a number from 0 to 1."
        if name == "active_groups" and not _is_list_of_names(value):
            return "active_groups must be a list of group names, such as [home, admin]."
        if name in _READ_ON_CONFIGURE and value in ("", None):
            return f"{name} must not be empty."
        return ""


def _is_fraction(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= 1


def _is_list_of_names(value: Any) -> bool:
    is_array = hasattr(value, "__iter__") and not isinstance(value, str)
    return is_array and all(isinstance(name, str) for name in value)
