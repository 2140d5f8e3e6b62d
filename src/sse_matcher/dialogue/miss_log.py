"""The log of utterances that were not understood, as JSON Lines."""

from __future__ import annotations

import json
import os
import threading
from datetime import datetime, timezone
from pathlib import Path

from sse_matcher.bank.messages import logger
from sse_matcher.errors import MatcherError
from sse_matcher.result import MatchResult

MAX_BYTES = 5 * 2**20


def is_miss(result: MatchResult) -> bool:
    """Refusing a negation or asking for a missing value is no failure to understand."""
    return result.status == "ambiguous" or result.reason in ("off_topic", "unknown_value", "leftover")


def _older(path: Path) -> Path:
    return path.with_name(f"{path.name}.1")


class MissLog:
    """A full log moves to NAME.1, in place of the one before. Only its owner may read it, as it holds speech."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock, self._failing = path, threading.Lock(), False
        try:
            self._append(b"")
        except OSError as error:
            raise MatcherError(
                f"{path}: the log of misses cannot be written ({error.strerror}). Name a file in a folder that exists."
            ) from None

    def note(self, result: MatchResult) -> None:
        """It never raises: a full disk must not stop the robot from listening."""
        if not is_miss(result):
            return
        time = datetime.now(timezone.utc).isoformat(timespec="seconds")
        fields = {"time": time, "text": result.text, "status": result.status, "reason": result.reason}
        try:
            self._append(f"{json.dumps(fields, ensure_ascii=False)}\n".encode(errors="replace"))
            self._failing = False
        except OSError as error:
            if not self._failing:
                logger.warning("%s: misses are not being logged (%s).", self._path, error.strerror)
            self._failing = True

    def _append(self, line: bytes) -> None:
        with self._lock:
            if self._path.is_file() and self._path.stat().st_size > MAX_BYTES:
                self._path.replace(_older(self._path))
            with open(self._path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                # A power cut may have left half a line, which must not spoil this one.
                file.seek(max(0, file.tell() - 1))
                file.write(line if file.read(1) in (b"", b"\n") else b"\n" + line)


def read_misses(path: Path) -> list[str]:
    """The texts, oldest first. A damaged line gets a warning."""
    if not path.is_file():
        raise MatcherError(f"{path}: there is no such file. Give the file that the node's miss_log parameter names.")
    texts, damaged = [], []
    for file in filter(Path.is_file, (_older(path), path)):
        try:
            lines = file.read_bytes().decode("utf-8-sig", "replace").split("\n")
        except OSError as error:
            raise MatcherError(f"{file}: cannot be read ({error.strerror}). Check its permissions.") from None
        for number, line in enumerate(lines, start=1):
            if (text := _text_of(line)) is not None:
                texts.append(text)
            elif line.strip():
                damaged.append(f"{file}:{number}")
    if damaged and not texts:
        raise MatcherError(f'{damaged[0]}: this is no log of misses. Each line must be UTF-8 JSON with a "text".')
    if damaged:
        logger.warning("%s: this line is damaged and was skipped (%d in all).", damaged[0], len(damaged))
    return texts


def _text_of(line: str) -> str | None:
    try:
        text = json.loads(line)["text"]
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    return text if isinstance(text, str) else None
