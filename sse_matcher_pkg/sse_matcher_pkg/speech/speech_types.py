"""Reads what was said out of a recogniser's message, of any type."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from sse_matcher_pkg.options import OptionError
from sse_matcher_pkg.speech.foreign_types import load_type, short_name, text_fields

__all__ = ["Heard", "SpeechType"]

_LIVE_SPEECH = "hri_msgs/LiveSpeech"
_CANDIDATES = "speech_recognition_msgs/SpeechRecognitionCandidates"
_USUAL_FIELDS = {_LIVE_SPEECH: "final", _CANDIDATES: "transcript", "whisper_msgs/Transcription": "text"}
# REP-155 gives each voice a topic of its own.
_VOICE_TOPIC = re.compile(r"/humans/voices/([^/]+)/speech$")
# The engine refuses an utterance that has more.
_MAX_ALTERNATIVES = 10


@dataclass(frozen=True)
class Heard:
    """One finished utterance."""

    text: str
    alternatives: tuple[str, ...] = ()
    """The recogniser's other guesses, best first."""
    speaker: str = ""


class SpeechType:
    """The type of the messages on the input topic, and where the words are in them."""

    def __init__(self, type_name: str, field: str, topic: str) -> None:
        self.message_type = load_type(type_name, "msg", f"utterance_type:={type_name}")
        self._name = short_name(self.message_type)
        self._field = self._checked(field or _USUAL_FIELDS.get(self._name, ""))
        voice = _VOICE_TOPIC.search(topic)
        self._speaker = voice[1] if voice else ""

    def read(self, message: Any) -> Heard | None:
        """What was said, or None while the recogniser has not finished."""
        guesses = _strings(message, self._field.split("."))
        if self._name == _LIVE_SPEECH and not guesses[0].strip():
            return None
        # A recogniser may leave `confidence` empty, and one ROS 2 port of this type does not have it.
        if self._name == _CANDIDATES and len(getattr(message, "confidence", ())) == len(guesses) > 0:
            ranked = sorted(zip(message.confidence, guesses, strict=True), key=lambda pair: -pair[0])
            guesses = [guess for _, guess in ranked]
        # An empty best guess stays first: the recogniser thinks that nothing was said.
        text, *others = dict.fromkeys(guesses or [""])
        return Heard(text, tuple(other for other in others if other.strip())[:_MAX_ALTERNATIVES], self._speaker)

    def _checked(self, field: str) -> str:
        fields = text_fields(self.message_type, arrays=True)
        if not fields:
            raise OptionError(
                f"utterance_type:={self._name}: this type has no string field. Give the type that the recogniser "
                "publishes its words in."
            )
        if field in fields or (not field and len(fields) == 1):
            return field or fields[0]
        cause = (
            f"utterance_field:={field}: {self._name} has no such string field"
            if field
            else f"utterance_type:={self._name}: this type has several string fields"
        )
        raise OptionError(f"{cause}. Set utterance_field to one of: {', '.join(fields)}.")


def _strings(value: Any, path: list[str]) -> list[str]:
    if isinstance(value, list | tuple):
        return [text for item in value for text in _strings(item, path)]
    return _strings(getattr(value, path[0]), path[1:]) if path else [value]
