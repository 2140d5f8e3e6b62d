"""Carries the engine's log into the ROS log."""

from __future__ import annotations

import logging

from rclpy.impl.rcutils_logger import RcutilsLogger


class _RosHandler(logging.Handler):
    def __init__(self, logger: RcutilsLogger) -> None:
        super().__init__()
        self._logger = logger

    def emit(self, record: logging.LogRecord) -> None:
        text = self.format(record)
        # rclpy allows each line of source only one severity.
        if record.levelno >= logging.ERROR:
            self._logger.error(text)
        elif record.levelno >= logging.WARNING:
            self._logger.warning(text)
        else:
            self._logger.info(text)


def forward_engine_log(logger: RcutilsLogger) -> None:
    engine = logging.getLogger("sse_matcher")
    engine.handlers = [_RosHandler(logger)]
    engine.setLevel(logging.INFO)
    engine.propagate = False
