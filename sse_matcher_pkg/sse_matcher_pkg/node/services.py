"""The node's services. They wait for their lanes without holding up the node's thread."""

from __future__ import annotations

import math
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from rclpy.qos import QoSProfile
from std_srvs.srv import Trigger

from sse_matcher_pkg import convert
from sse_matcher_pkg.node.background import Lane
from sse_matcher_pkg.node.calls import BUSY, MAX_CALLS, NOT_ACTIVE, Calls
from sse_matcher_pkg.node.diagnostics import Health
from sse_matcher_pkg.node.fact_topics import FactTopics
from sse_matcher_pkg.node.urgent_checks import UrgentChecks
from sse_msgs.srv import SetFacts, SetList, Similarity, Teach

if TYPE_CHECKING:
    from sse_matcher_pkg.node.understanding import Understanding

_NO_BANK = "The node is not configured, so it has no bank."


class Services:
    def __init__(
        self, node: Node, health: Health, checks: UrgentChecks, fact_topics: FactTopics, reset: Callable[[], None]
    ) -> None:
        self._node, self._fact_topics, self._on_reset = node, fact_topics, reset
        self._comparisons, self._changes = Lane(node, "similarity"), Lane(node, "changes")
        self.understanding: Understanding | None = None
        """Set while the node is configured."""
        self.active = False
        self.reload_fault = self.taught_fault = ""
        """Why the bank, or the taught sentences, in use are not those on disk."""
        self.calls = Calls(node, health, checks, lambda: self.understanding if self.active else None)
        group = ReentrantCallbackGroup()
        # With the default depth of 10, calls that come at once would push one another out.
        qos = QoSProfile(depth=MAX_CALLS)
        for service_type, name, callback in (
            (Similarity, "~/similarity", self._similarity),
            (Teach, "~/teach", self._teach),
            (SetList, "~/set_list", self._set_list),
            (SetFacts, "~/set_facts", self._set_facts),
            (Trigger, "~/reload", self._reload),
            (Trigger, "~/reset", self._reset),
        ):
            node.create_service(service_type, name, callback, qos_profile=qos, callback_group=group)

    def close(self) -> None:
        self.calls.close()
        self._comparisons.close()
        self._changes.close()

    def catch_up(self) -> None:
        """Takes up what `sse-matcher teach` has stored."""

        def finish(outcome: Any) -> None:
            self.taught_fault = str(outcome.exception() or "")
            if self.taught_fault:
                self._node.get_logger().error(self.taught_fault)
            elif self.reload_fault.startswith(str(live.taught_file)):  # It was all that held that reload up.
                self._changes.run(live.reload, finish_reload)

        def finish_reload(outcome: Any) -> None:
            self.reload_fault = str(outcome.exception() or "")
            self._follow_facts()

        if self.understanding and not self._changes.pending and (live := self.understanding.conversation).is_behind:
            self._changes.run(live.catch_up, finish)

    async def _similarity(self, request: Similarity.Request, _: Similarity.Response) -> Similarity.Response:
        if not (understanding := self.understanding) or not self.active or self._comparisons.pending >= MAX_CALLS:
            cause: object = BUSY if self.active else NOT_ACTIVE
        else:
            outcome = await self._comparisons.outcome(
                lambda: understanding.conversation.similarity(request.first, request.second)
            )
            if not (cause := outcome.exception()):
                return Similarity.Response(score=float(outcome.result()))
        self._node.get_logger().error(f"There is no similarity to give: {cause}", throttle_duration_sec=1.0)
        return Similarity.Response(score=math.nan)

    async def _teach(self, request: Teach.Request, reply: Teach.Response) -> Teach.Response:
        return await self._change(lambda understanding: understanding.teach(request), reply)

    async def _set_list(self, request: SetList.Request, reply: SetList.Response) -> SetList.Response:
        return await self._change(lambda understanding: understanding.set_list(request), reply)

    async def _reload(self, _: Trigger.Request, reply: Trigger.Response) -> Trigger.Response:
        await self._change(lambda understanding: understanding.conversation.reload(), reply)
        self.reload_fault = "" if reply.success or not self.understanding else reply.message
        if reply.success and (fault := self._follow_facts()):
            reply.message += f" A fact stays unknown: {fault}"
        return reply

    def _follow_facts(self) -> str:
        self._fact_topics.follow(self.understanding.conversation if self.understanding else None)
        if fault := convert.as_text(self._fact_topics.fault):
            self._node.get_logger().error(fault)
        return fault

    def _set_facts(self, request: SetFacts.Request, _: SetFacts.Response) -> SetFacts.Response:
        """It is quick, so it does not wait behind a change of the bank."""
        refusal = self.understanding.set_facts(request) if self.understanding else _NO_BANK
        done = f"Set {', '.join(fact.name for fact in request.facts) or 'nothing'}."
        return SetFacts.Response(success=not refusal, message=convert.as_text(refusal or done))

    def _reset(self, _: Trigger.Request, reply: Trigger.Response) -> Trigger.Response:
        self._on_reset()
        return Trigger.Response(success=True, message="No question is open, and no request can be followed up.")

    async def _change(self, change: Callable[[Understanding], str], reply: Any) -> Any:
        if not (understanding := self.understanding) or self._changes.pending >= MAX_CALLS:
            reply.message = BUSY if understanding else _NO_BANK
            return reply
        understanding.apply_settings()
        outcome = await self._changes.outcome(lambda: change(understanding))
        error = outcome.exception()
        reply.success, reply.message = error is None, convert.as_text(error or outcome.result())
        if error is None:
            self._node.get_logger().info(reply.message)
        else:
            details = error if understanding.is_users(error) else "".join(traceback.format_exception(error))
            self._node.get_logger().error(f"The bank stays as it was: {convert.as_text(details)}")
        return reply
