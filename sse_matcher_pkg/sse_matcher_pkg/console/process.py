"""The node as a child process, through `ros2 launch` where that exists."""

from __future__ import annotations

import contextlib
import ctypes
import importlib.util
import json
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from ament_index_python.packages import get_package_prefix

from sse_matcher_pkg import options

_PR_SET_PDEATHSIG = 1
_GRACE_SECONDS = 10


def node_command(arguments: Mapping[str, str]) -> list[str]:
    """The command that starts the node with these launch arguments."""
    parameter_file, overrides = options.parameter_file(arguments), options.parameter_overrides(arguments)
    if shutil.which("ros2") and importlib.util.find_spec("ros2launch"):
        given = [f"{name}:={value}" for name, value in arguments.items() if value]
        return ["ros2", "launch", "--noninteractive", options.PACKAGE, "matcher.launch.py", *given]
    executable = Path(get_package_prefix(options.PACKAGE), "lib", options.PACKAGE, options.EXECUTABLE)
    command = [sys.executable, str(executable), "--ros-args", "--params-file", parameter_file]
    if namespace := arguments.get("namespace", "").strip("/"):
        command += ["--remap", f"__ns:=/{namespace}"]
    for name, value in overrides.items():
        # ROS reads the value as YAML, in which a quoted text stays a text.
        command += ["--param", f"{name}:={json.dumps(value, ensure_ascii=False)}"]
    return command


@contextlib.contextmanager
def running(command: list[str]) -> Iterator[subprocess.Popen[bytes]]:
    """Runs the command for the length of the block, and leaves none of its processes behind."""
    # In a session of its own it gets no signal from the terminal, only the one below.
    process = subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=sys.stderr, start_new_session=True, preexec_fn=_end_with_parent
    )
    try:
        yield process
    finally:
        try:
            process.send_signal(signal.SIGINT)
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(_GRACE_SECONDS)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def _end_with_parent() -> None:
    """Has Linux interrupt the child even if the console is killed outright."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGINT)
