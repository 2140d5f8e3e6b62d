"""A node whose services do no work: what ROS itself costs. Its argument is the namespace."""

import contextlib
import sys

import rclpy
from rclpy.executors import ExternalShutdownException, SingleThreadedExecutor
from rclpy.qos import QoSProfile
from std_srvs.srv import Empty

from sse_msgs.msg import Candidate, Intent, MatchResult
from sse_msgs.srv import Match


def main() -> None:
    rclpy.init()
    node, executor = rclpy.create_node("bare", namespace=sys.argv[1]), SingleThreadedExecutor()
    node.create_service(Empty, "empty", lambda _, reply: reply, qos_profile=QoSProfile(depth=1000))
    ready = Match.Response(result=MatchResult(intents=[Intent()], candidates=[Candidate()] * 5))
    node.create_service(Match, "ready", lambda *_: ready)
    executor.add_node(node)
    with contextlib.suppress(KeyboardInterrupt, ExternalShutdownException):
        executor.spin()


if __name__ == "__main__":
    main()
