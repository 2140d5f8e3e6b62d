"""The console's process: its arguments, its signals and its exit status."""

from __future__ import annotations

import os
import signal
import subprocess
import sys

from sse_matcher_pkg.console.client import Client, connected
from sse_matcher_pkg.console.download import download_encoders
from sse_matcher_pkg.console.process import node_command, running
from sse_matcher_pkg.console.terminal import describe, input_lines
from sse_matcher_pkg.node.main import EXIT_BAD_START
from sse_matcher_pkg.options import LAUNCH_ARGUMENTS, OptionError


class _NodeEnded(Exception):
    """The node's process is gone."""


def main() -> int:
    """Exits with 0 at the end of the input, 2 if the node did not start, and 1 if it died or left a line unanswered."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        arguments = _parse(sys.argv[1:])
        command = node_command(arguments)
        if not download_encoders(arguments):
            _warn("the encoder could not be downloaded; the node will try again.")
        with running(command) as process, connected(arguments.get("namespace", ""), lambda: _watch(process)) as client:
            return _converse(client)
    except OptionError as error:
        _warn(str(error))
        return EXIT_BAD_START
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain when it flushes the output at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE


def _parse(words: list[str]) -> dict[str, str]:
    arguments = {}
    for word in words:
        name, separator, value = word.partition(":=")
        if not separator or name not in LAUNCH_ARGUMENTS:
            raise OptionError(
                f'"{word}" is not an argument. Write NAME:=VALUE, with one of: {", ".join(LAUNCH_ARGUMENTS)}.'
            )
        arguments[name] = value
    return arguments


def _watch(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is not None:
        raise _NodeEnded


def _converse(client: Client) -> int:
    try:
        client.wait_until_active()
    except _NodeEnded:
        _warn("the node did not start.")
        return EXIT_BAD_START
    if client.count_matchers() > 1:
        _warn("another matcher uses the same topics, so a result may be its. Keep them apart with namespace:=NAME.")
    try:
        return _answer_lines(client)
    except _NodeEnded:
        _warn("the node has died.")
        return 1


def _answer_lines(client: Client) -> int:
    status = 0
    for line in input_lines(client.idle):
        result = client.say(line)
        if result is None:
            _warn(f"no result came for {line[:200]!r}. Has the node been deactivated?")
            status = 1
        else:
            print(describe(result), flush=True)
    return status


def _warn(text: str) -> None:
    print(f"sse-matcher: {text}", file=sys.stderr)
