"""The node that publishes what Whisper hears."""

from __future__ import annotations

import time
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rclpy.duration import Duration
from rclpy.node import Node
from std_msgs.msg import String

from sse_matcher_pkg.options import OptionError
from sse_matcher_pkg.speech.whisper.sources import Microphone, SoundFile

if TYPE_CHECKING:
    import numpy as np

    from sse_matcher_pkg.speech.whisper.recogniser import Recogniser

_DEFAULTS = {
    "files": "",
    "microphone": "",
    "model": "openai/whisper-base",
    "language": "en",
    "device": "auto",
    "min_level": 0.003,
}
_OF_EVERY_NODE = ("use_sim_time", "start_type_description_service")
_QUEUE_DEPTH = 100
_POLL_SECONDS = 0.1
_DELIVERY_SECONDS = 5


class WhisperNode(Node):
    """Only publishes, so it is never spun, and its parameters are read once."""

    def __init__(self) -> None:
        super().__init__(
            "whisper", start_parameter_services=False, automatically_declare_parameters_from_overrides=True
        )
        self._publisher = self.create_publisher(String, "utterance", _QUEUE_DEPTH)

    def run(self) -> None:
        """Returns when the files are published. With a microphone it never returns."""
        if unknown := set(self.get_parameters_by_prefix("")) - {*_DEFAULTS, *_OF_EVERY_NODE}:
            self._warn(f"Ignored the parameters {', '.join(sorted(unknown))}. This node has: {', '.join(_DEFAULTS)}.")
        # Each source is checked before the model is loaded, which is slow.
        files = [SoundFile(path, self._min_level(), self._warn) for path in self._paths()]
        if files:
            self._play(files)
            return
        microphone = Microphone(str(self._value("microphone")), self._min_level(), self._warn)
        recogniser = self._load()
        self.get_logger().info("Listening to the microphone.")
        self._publish(microphone.utterances(), recogniser)

    def _play(self, files: list[SoundFile]) -> None:
        recogniser = self._load()
        if not self._publisher.get_subscription_count():
            self.get_logger().info(f"Waiting for a subscriber to {self._publisher.topic_name}.")
        while not self._publisher.get_subscription_count():
            time.sleep(_POLL_SECONDS)
        for file in files:
            self._publish(file.utterances(), recogniser)
        self._publisher.wait_for_all_acked(Duration(seconds=_DELIVERY_SECONDS))
        # A best-effort subscriber acknowledges nothing, and drops what it has not read once the publisher is gone.
        time.sleep(1)

    def _load(self) -> Recogniser:
        self.get_logger().info(f"Loading {self._value('model')}.")
        from sse_matcher_pkg.speech.whisper.recogniser import Recogniser

        return Recogniser(*(str(self._value(name)) for name in ("model", "language", "device")))

    def _publish(self, sounds: Iterable[np.ndarray], recogniser: Recogniser) -> None:
        for sound in sounds:
            if text := recogniser.transcribe(sound):
                self.get_logger().info(f"Heard {text!r}.")
                self._publisher.publish(String(data=text))
            else:
                self.get_logger().info("Skipped a sound that is not speech.")

    def _paths(self) -> list[Path]:
        files = self._value("files")
        return [Path(str(name)).expanduser() for name in (files if isinstance(files, list) else [files]) if name != ""]

    def _min_level(self) -> float:
        level = self._value("min_level")
        if not isinstance(level, int | float) or not 0 < level < 1:
            raise OptionError(f"min_level:={level}: this is not a share of full scale. Give a number between 0 and 1.")
        return float(level)

    def _value(self, name: str) -> Any:
        value = self.get_parameter_or(name).value
        return _DEFAULTS[name] if value is None else value

    def _warn(self, text: str) -> None:
        self.get_logger().warning(text)
