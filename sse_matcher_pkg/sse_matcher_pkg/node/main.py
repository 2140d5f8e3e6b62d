"""The node's process: its start, its signals and its exit status."""

from __future__ import annotations

import os
import signal
import socket
import sys
import threading
import traceback
from collections.abc import Callable

EXIT_BAD_START = 2
_GRACE_SECONDS = 1.0
_SWITCH_SECONDS = 0.0002
"""Each step of hearing "stop" waits this long for a thread that is matching. Python's default is 5 ms."""


class _NodeThread(threading.Thread):
    """Runs the node away from the main thread, which stays free to answer Ctrl-C during a long load."""

    def __init__(self, on_end: Callable[[], object]) -> None:
        super().__init__(name="node", daemon=True)
        self._on_end, self._stopping, self._waking = on_end, False, threading.Lock()
        self._wake: Callable[[], None] | None = None
        self.status = 1

    def stop(self) -> None:
        with self._waking:
            self._stopping = True
            if self._wake:
                self._wake()

    def run(self) -> None:
        try:
            self._serve()
        finally:
            self._on_end()

    def _serve(self) -> None:
        # Importing ROS takes long enough for a Ctrl-C to arrive, so it waits until the handlers are in place.
        import rclpy
        from rclpy.exceptions import InvalidNamespaceException
        from rclpy.signals import SignalHandlerOptions

        from sse_matcher_pkg.node.matcher_node import MatcherNode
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
        self._wake = executor.wake
        while started and not self._stopping:
            try:
                executor.spin_once()
            except Exception:
                # rclpy raises here for a message that it cannot decode, or a reply to a client that has left.
                node.get_logger().error(traceback.format_exc(), throttle_duration_sec=1.0)
        with self._waking:
            self._wake = None
        node.destroy_node()
        rclpy.shutdown()
        self.status = 0 if started else EXIT_BAD_START


def main() -> int:
    """Runs the node until SIGINT or SIGTERM. The exit status is then 0; it is 2 if the node could not start."""
    # A signal may reach any thread, but it always writes to the socket on which this one sleeps.
    asleep, bell = socket.socketpair()
    bell.setblocking(False)
    signal.set_wakeup_fd(bell.fileno(), warn_on_full_buffer=False)
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: None)
    sys.setswitchinterval(_SWITCH_SECONDS)
    thread = _NodeThread(lambda: bell.send(b"."))
    thread.start()
    asleep.recv(1)
    # A terminal and `ros2 launch` each send a signal, and the second must not hit an interpreter that is exiting.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    thread.stop()
    thread.join(_GRACE_SECONDS)
    signal.set_wakeup_fd(-1)
    if thread.is_alive():
        # Loading cannot be interrupted, and finalising the interpreter beneath native code can abort the process.
        os._exit(0)
    return thread.status
