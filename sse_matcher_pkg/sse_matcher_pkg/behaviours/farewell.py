"""Sees cancelled goals to their end when a tree shuts down."""

from __future__ import annotations

import time
import uuid
from collections.abc import Sequence

from rclpy.action import ActionClient
from rclpy.context import Context
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node

from sse_matcher_pkg.behaviours.goal import Goal

LONGEST_SECONDS = 1.0
_STEP_SECONDS = 0.01


def see_off(goals: Sequence[Goal], client: ActionClient, context: Context) -> None:
    """Waits until the goals are over, for a moment at most.

    A request that is still on its way is lost with its client, and the goal would then swallow the next command. By
    now the tree's node may no longer be spun, so a hidden node with an executor of its own takes the client over.
    """
    name = f"_listen_{uuid.uuid4().hex}"
    host = Node(name, context=context, use_global_arguments=False, enable_rosout=False, start_parameter_services=False)
    executor = SingleThreadedExecutor(context=context)
    try:
        host.add_waitable(client)
        executor.add_node(host)
        deadline = time.monotonic() + LONGEST_SECONDS
        while (goals := [goal for goal in goals if goal.advance()]) and time.monotonic() < deadline:
            executor.spin_once(_STEP_SECONDS)
    finally:
        executor.shutdown()
        host.destroy_node()
