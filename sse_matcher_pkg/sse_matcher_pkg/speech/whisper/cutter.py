"""Cuts a stream of sound into utterances, by loudness."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator

import numpy as np

_FRAME_SECONDS = 0.03
_LEAD_FRAMES = 10
_PAUSE_FRAMES = 27
_BACKGROUND_FRAMES = 100
_MIN_LOUD_FRAMES = 4
# Whisper hears 30 seconds at most.
_MAX_FRAMES = 1000
_TIMES_BACKGROUND = 3


class Cutter:
    """An utterance is a sound that stands out from the background, up to a pause of 0.8 seconds."""

    def __init__(self, rate: int, min_level: float, warn: Callable[[str], None]) -> None:
        self._size = max(1, round(rate * _FRAME_SECONDS))
        self._min_level = min_level
        self._warn = warn
        self._rest = np.zeros(0, np.float32)
        # The background starts as silence, so that a file may begin with a word.
        self._levels = deque([0.0] * _BACKGROUND_FRAMES, maxlen=_BACKGROUND_FRAMES)
        self._lead: deque[np.ndarray] = deque(maxlen=_LEAD_FRAMES)
        self._frames: list[np.ndarray] = []
        self._quiet = 0

    def feed(self, samples: np.ndarray) -> Iterator[np.ndarray]:
        """Takes the next samples of one channel, and gives the utterances that end in them."""
        samples = np.concatenate([self._rest, samples])
        whole = len(samples) - len(samples) % self._size
        self._rest = samples[whole:]
        for frame in samples[:whole].reshape(-1, self._size):
            self._add(frame)
            if self._quiet >= _PAUSE_FRAMES:
                yield from self.finish()

    def finish(self) -> Iterator[np.ndarray]:
        """Gives the utterance that is under way, if there is one."""
        frames, self._frames, self._quiet = self._frames, [], 0
        if len(frames) > _MAX_FRAMES:
            # A part of a sentence can mean the opposite of the whole.
            self._warn("Skipped a sound that went on for over 30 seconds without a pause.")
        elif frames:
            levels = np.std(frames, axis=1)
            if np.sum(levels > self._threshold(levels)) >= _MIN_LOUD_FRAMES:
                yield np.concatenate(frames)

    def _add(self, frame: np.ndarray) -> None:
        level = float(frame.std())
        loud = level > self._threshold(np.array(self._levels))
        self._levels.append(level)
        if self._frames:
            self._quiet = 0 if loud else self._quiet + 1
            if len(self._frames) <= _MAX_FRAMES:
                self._frames.append(frame)
        elif loud:
            self._frames = [*self._lead, frame]
            self._lead.clear()
        else:
            self._lead.append(frame)

    def _threshold(self, levels: np.ndarray) -> float:
        return max(self._min_level, _TIMES_BACKGROUND * float(np.percentile(levels, 10)))
