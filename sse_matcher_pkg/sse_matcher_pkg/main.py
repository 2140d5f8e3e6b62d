"""The node's process: its start, its signals and its exit status."""

from __future__ import annotations

import os
import signal
import sys
import threading
import traceback

EXIT_BAD_START = 2
_POLL_SECONDS = 0.1
_GRACE_SECONDS = 1.0
_SWITCH_SECONDS = 0.0002
"""Each step of hearing "stop" waits this long for a thread that is matching. Python's default is 5 ms."""


class _NodeThread(threading.Thread):
    """Runs the node away from the main thread, which stays free to answer Ctrl-C during a long load."""

    def __init__(self) -> None:
        super().__init__(name="node", daemon=True)
        self.stopping = False
        self.status = 1

    def run(self) -> None:
        # Importing ROS takes long enough for a Ctrl-C to arrive, so it waits until the handlers are in place.
        import rclpy
        from rclpy.exceptions import InvalidNamespaceException
        from rclpy.signals import SignalHandlerOptions

        from sse_matcher_pkg.node import MatcherNode
        from sse_matcher_pkg.options import OptionError

        try:
            rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
            node = MatcherNode()
        except (OptionError, InvalidNamespaceException, RuntimeError) as error:
            print(f"The node cannot start: {error}", file=sys.stderr)
            self.status = EXIT_BAD_START
            return
        started = node.start()
        executor = rclpy.get_global_executor()
        executor.add_node(node)
        while started and not self.stopping:
            try:
                executor.spin_once(_POLL_SECONDS)
            except Exception:
                # rclpy raises here for a message that it cannot decode, or a reply to a client that has left.
                node.get_logger().error(traceback.format_exc(), throttle_duration_sec=1.0)
        node.destroy_node()
        rclpy.shutdown()
        self.status = 0 if started else EXIT_BAD_START


def main() -> int:
    """Runs the node until SIGINT or SIGTERM. The exit status is then 0; it is 2 if the node could not start."""
    thread = _NodeThread()
    sys.setswitchinterval(_SWITCH_SECONDS)

    def stop(*_: object) -> None:
        thread.stopping = True

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    thread.start()
    while thread.is_alive() and not thread.stopping:
        thread.join(_POLL_SECONDS)
    # A terminal and `ros2 launch` each send a signal, and the second must not hit an interpreter that is exiting.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    thread.join(_GRACE_SECONDS)
    if thread.is_alive():
        # Loading cannot be interrupted, and finalising the interpreter beneath native code can abort the process.
        os._exit(0)
    return thread.status
