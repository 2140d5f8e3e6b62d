"""Asks once, and briefly, whether Hugging Face answers. Its own client would try again for a minute."""

from __future__ import annotations

import threading
import time
from queue import Empty, SimpleQueue

PATIENCE = 2.0
_SILENCE_HOLDS = 30.0
"""Seconds, so that the encoders of one start share one wait."""

_silent_until: dict[tuple[str, float], float] = {}


def reach_hub(seconds: float) -> None:
    """Raises what the hub's client does, or TimeoutError. Any reply will do."""
    from huggingface_hub import constants, get_session

    key, outcome = (constants.ENDPOINT, seconds), SimpleQueue[Exception | None]()

    def ask() -> None:
        try:
            get_session().head(constants.ENDPOINT, timeout=seconds + 1)
            outcome.put(None)
        except Exception as error:  # Its HTTP library differs by version.
            outcome.put(error)

    if time.monotonic() >= _silent_until.get(key, 0):
        # No timeout of a request covers looking up the name.
        threading.Thread(target=ask, daemon=True).start()
        try:
            if error := outcome.get(timeout=seconds):
                raise error
            return
        except Empty:
            _silent_until[key] = time.monotonic() + _SILENCE_HOLDS
    raise TimeoutError(f"no reply in {seconds:g} s; on a slow network, give `sse-matcher download` a longer --wait")
