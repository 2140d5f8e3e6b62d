"""Utterances as sound, from a file or from a microphone."""

from __future__ import annotations

import importlib
import queue
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType

import numpy as np

from sse_matcher_pkg.options import OptionError
from sse_matcher_pkg.speech.whisper.cutter import Cutter

RATE = 16_000
"""The samples per second of every utterance, which is what Whisper takes."""
_STALE_SECONDS = 10.0
_POLL_SECONDS = 0.2


def _library(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError:
        raise OptionError(
            f"The Python package {name} is missing. Install the extra `speech`: "
            "run `pip install '.[speech]'` in the root of the sse-matcher repository."
        ) from None
    except OSError as error:
        raise OptionError(
            f"{name} cannot load its library: {error}. On Debian or Ubuntu: sudo apt install libportaudio2 libsndfile1"
        ) from None


class SoundFile:
    """A recording of any rate, sample width and number of channels."""

    def __init__(self, path: Path, min_level: float, warn: Callable[[str], None]) -> None:
        self._soundfile, self._soxr = _library("soundfile"), _library("soxr")
        self._path = path
        self._warn = warn
        if not path.is_file():
            raise OptionError(f"files: {path}: there is no such file. Give the path of a WAV file.")
        try:
            self._rate = self._soundfile.info(path).samplerate
        except RuntimeError as error:
            raise self._unreadable(error) from None
        self._cutter = Cutter(self._rate, min_level, warn)

    def utterances(self) -> Iterator[np.ndarray]:
        silent = True
        for sound in self._cut():
            silent = False
            yield self._soxr.resample(sound, self._rate, RATE)
        if silent:
            self._warn(f"Found no utterance in {self._path}. If the recording is very quiet, lower min_level.")

    def _cut(self) -> Iterator[np.ndarray]:
        try:
            for block in self._soundfile.blocks(self._path, self._rate, dtype="float32", always_2d=True):
                yield from self._cutter.feed(np.nan_to_num(block, posinf=0, neginf=0).mean(axis=1))
        except RuntimeError as error:
            raise self._unreadable(error) from None
        yield from self._cutter.finish()

    def _unreadable(self, error: Exception) -> OptionError:
        return OptionError(f"files: {self._path}: this cannot be read as sound ({error}). Give a WAV file.")


class Microphone:
    """A recording device, by its number or a part of its name; the system's default if the name is empty."""

    def __init__(self, name: str, min_level: float, warn: Callable[[str], None]) -> None:
        self._sounddevice, self._soxr = _library("sounddevice"), _library("soxr")
        self._name = name
        self._device = int(name) if name.isdecimal() else name or None
        self._warn = warn
        try:
            self._rate = round(self._sounddevice.query_devices(self._device, "input")["default_samplerate"])
        except (ValueError, self._sounddevice.PortAudioError) as error:
            raise self._unusable(error) from None
        self._cutter = Cutter(self._rate, min_level, warn)
        self._heard: queue.SimpleQueue[tuple[float, np.ndarray]] = queue.SimpleQueue()

    def utterances(self) -> Iterator[np.ndarray]:
        """Goes on recording while the caller is busy with an utterance."""
        try:
            with self._sounddevice.InputStream(
                self._rate, self._rate // 10, self._device, channels=1, dtype="float32", callback=self._record
            ) as stream:
                while stream.active:
                    yield from self._next()
        except self._sounddevice.PortAudioError as error:
            raise self._unusable(error) from None
        raise self._unusable("it has stopped")

    def _record(self, block: np.ndarray, *_: object) -> None:
        for sound in self._cutter.feed(block[:, 0]):
            self._heard.put((time.monotonic(), sound))

    def _next(self) -> Iterator[np.ndarray]:
        try:
            ended, sound = self._heard.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return
        if time.monotonic() - ended > _STALE_SECONDS:
            self._warn("Skipped an utterance that is over 10 seconds old. Choose a smaller model, or a GPU.")
        else:
            yield self._soxr.resample(sound, self._rate, RATE)

    def _unusable(self, cause: object) -> OptionError:
        devices = enumerate(self._sounddevice.query_devices())
        inputs = ", ".join(f"{number} ({device['name']})" for number, device in devices if device["max_input_channels"])
        place = f"microphone:={self._name}" if self._name else "The default microphone"
        remedy = f"Set microphone to one of: {inputs}" if inputs else "Connect one, or give recordings in files"
        return OptionError(f"{place} cannot be used: {cause}. {remedy}.")
