"""The process of the Whisper node: its start, its signals and its exit status."""

from __future__ import annotations

import signal
import sys

from sse_matcher_pkg.node.main import EXIT_BAD_START


def main() -> int:
    """The exit status is 0 after the last file, SIGINT or SIGTERM, and 2 if a parameter cannot be used."""
    signal.signal(signal.SIGINT, _interrupt)
    signal.signal(signal.SIGTERM, _interrupt)
    try:
        return _run()
    except KeyboardInterrupt:
        return 0


def _interrupt(*_: object) -> None:
    # A terminal and `ros2 launch` each send a signal, and the second must not hit the clean-up.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


def _run() -> int:
    import rclpy
    from rclpy.exceptions import InvalidNamespaceException
    from rclpy.signals import SignalHandlerOptions

    from sse_matcher_pkg.options import OptionError
    from sse_matcher_pkg.speech.whisper.node import WhisperNode

    try:
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
        node = WhisperNode()
    except (InvalidNamespaceException, RuntimeError) as error:
        print(f"The node cannot start: {error}", file=sys.stderr)
        return EXIT_BAD_START
    try:
        node.run()
    except OptionError as error:
        node.get_logger().error(str(error))
        return EXIT_BAD_START
    except ModuleNotFoundError as error:
        node.get_logger().error(f"{error}. Run `pip install '.[speech]'` in the root of the sse-matcher repository.")
        return EXIT_BAD_START
    finally:
        node.destroy_node()
        rclpy.shutdown()
    return 0
