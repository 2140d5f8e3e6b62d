"""The demo's process: the node beside it, its signals and its exit status."""

from __future__ import annotations

import argparse
import contextlib
import os
import signal
import sys
from collections.abc import Iterator
from pathlib import Path

import rclpy
from rclpy.exceptions import InvalidNamespaceException
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from sse_matcher import MatcherError
from sse_matcher_pkg.console.download import download_encoders
from sse_matcher_pkg.console.process import node_command, running
from sse_matcher_pkg.demo.arguments import parse_arguments
from sse_matcher_pkg.demo.session import DemoFailed, Session
from sse_matcher_pkg.demo.talk import converse, play
from sse_matcher_pkg.demo.transcript import Transcript
from sse_matcher_pkg.demo.world import Flat, Robot
from sse_matcher_pkg.node.main import EXIT_BAD_START
from sse_matcher_pkg.options import OptionError, installed


def main() -> int:
    """Exits with 0 at the end of the conversation, 2 if it could not start, and 1 if it broke off."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        _run(parse_arguments())
    except (OptionError, MatcherError, InvalidNamespaceException, DemoFailed) as error:
        print(f"sse-matcher: {error}", file=sys.stderr)
        return 1 if isinstance(error, DemoFailed) else EXIT_BAD_START
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain when it flushes the output at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    return 0


def _run(arguments: argparse.Namespace) -> None:
    bank = installed("examples/reception.yaml" if arguments.reception else "examples/demo.yaml")
    # A namespace of its own keeps the demo's commands from a real robot on the same network.
    launch = {"bank": bank, "namespace": f"sse_demo_{os.getpid()}"}
    launch.update((name, value) for name, value in arguments.launch if value)
    flat, robot = Flat.from_bank(str(Path(launch["bank"]).expanduser())), Robot(arguments.speed)
    transcript = Transcript(robot)
    try:
        with _session(launch, robot, flat, transcript) as session:
            if arguments.play:
                play(session, arguments.reception)
            else:
                converse(session, transcript, flat, arguments.reception)
    finally:
        if arguments.picture and transcript.lines:
            _save(arguments.picture, flat, robot, transcript)


@contextlib.contextmanager
def _session(launch: dict[str, str], robot: Robot, flat: Flat, transcript: Transcript) -> Iterator[Session]:
    def watch() -> None:
        if process.poll() is not None:
            raise DemoFailed("the node has died.")

    command = node_command(launch)
    if not download_encoders(launch):
        print("sse-matcher: the encoder could not be downloaded; the node will try again.", file=sys.stderr)
    with contextlib.ExitStack() as cleanup:
        process = cleanup.enter_context(running(command))
        rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
        cleanup.callback(rclpy.shutdown)
        node = Node("demo_robot", namespace=launch["namespace"].strip("/"), start_parameter_services=False)
        cleanup.callback(node.destroy_node)
        session = cleanup.enter_context(contextlib.closing(Session(node, robot, flat, transcript, watch)))
        try:
            session.wait_until_listening()
        except DemoFailed as error:
            raise OptionError("the node did not start.") from error
        yield session


def _save(path: Path, flat: Flat, robot: Robot, transcript: Transcript) -> None:
    # matplotlib is slow to import, and only a picture needs it.
    from sse_matcher_pkg.demo.picture import save_picture

    try:
        save_picture(path, flat, robot.trail, transcript.lines)
    except OSError as error:
        raise DemoFailed(f"{path}: the picture could not be written ({error.strerror}). Choose another.") from error
