"""Feeds the bank's facts from the topics that it names."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from rclpy.exceptions import InvalidTopicNameException
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile

from sse_matcher_pkg import convert
from sse_matcher_pkg.node.subscription import TwinSubscription
from sse_matcher_pkg.options import OptionError
from sse_matcher_pkg.speech.foreign_types import load_type

if TYPE_CHECKING:
    from sse_matcher import Conversation, Fact

_LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class FactTopics:
    """Only the node's thread may call it."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._ends: dict[Fact, Callable[[], object]] = {}
        """For each fact, what ends its subscription."""
        self.fault = ""
        """Why a fact gets nothing from its topic."""

    def follow(self, conversation: Conversation | None) -> None:
        """Subscribes for the facts of the bank as it is now. With None, for none."""
        wanted = [fact for fact in conversation.facts.values() if fact.topic] if conversation else []
        for fact in self._ends.keys() - set(wanted):
            self._ends.pop(fact)()
        faults = []
        for fact in (fact for fact in wanted if fact not in self._ends):
            assert conversation
            try:
                self._subscribe(fact, partial(self._take, conversation, fact))
            except OptionError as error:
                faults.append(str(error))
        self.fault = " ".join(faults)

    def _subscribe(self, fact: Fact, take: Callable[[Any], None]) -> None:
        place = f"{fact.place}: fact {fact.name}"
        message_type = load_type(fact.message_type, "msg", f"{place} has the type {fact.message_type}")
        _check_field(fact, message_type(), place)
        try:
            if fact.latched:
                subscription = self._node.create_subscription(message_type, fact.topic, take, _LATCHED)
                self._ends[fact] = partial(self._node.destroy_subscription, subscription)
            else:
                self._ends[fact] = TwinSubscription(self._node, message_type, fact.topic, take).destroy
        except (InvalidTopicNameException, RuntimeError, ValueError) as error:
            raise OptionError(
                f"{place} cannot come from {fact.topic}: {str(error).splitlines()[0]} "
                "Give a valid topic's name, and the one type that it has."
            ) from None

    def _take(self, conversation: Conversation, fact: Fact, message: Any) -> None:
        from sse_matcher import MatcherError  # The node must start without the engine, to say that it is missing.

        value = attrgetter(fact.message_field)(message)
        if conversation.facts.get(fact.name) != fact:  # A reload has just changed it.
            return
        try:
            conversation.set_facts({fact.name: value if fact.scale == 1 else value * fact.scale})
        except MatcherError as error:
            conversation.set_facts({fact.name: None})
            self._node.get_logger().warning(convert.as_text(f"{fact.topic}: {error}"), throttle_duration_sec=10.0)


def _check_field(fact: Fact, message: Any, place: str) -> None:
    fields = _single_values(message)
    if fact.message_field not in fields:
        raise OptionError(
            f"{place} has the field {fact.message_field}, but {fact.message_type} has no such number, text or flag. "
            f'Set "field" to one of: {", ".join(fields) or "(it has none)"}.'
        )
    if fact.scale != 1 and isinstance(fields[fact.message_field], str | bool):
        raise OptionError(f'{place} has a scale, but the field {fact.message_field} is no number. Remove "scale".')


def _single_values(message: Any) -> dict[str, object]:
    """By their dotted paths."""
    found: dict[str, object] = {}
    for name in message.get_fields_and_field_types():
        value = getattr(message, name)
        if isinstance(value, str | int | float):
            found[name] = value
        elif hasattr(value, "get_fields_and_field_types"):
            found.update({f"{name}.{path}": inner for path, inner in _single_values(value).items()})
    return found
