"""Turns what people say to a robot into intents and answers.

The names in `__all__` are the public interface. The submodules are not, and may change in any release.
"""

import os
from typing import TYPE_CHECKING, Any

from sse_matcher.errors import BankError, MatcherError
from sse_matcher.result import Candidate, Intent, MatchResult, SlotDetail

if TYPE_CHECKING:
    from sse_matcher.matcher import Matcher

__all__ = ["BankError", "Candidate", "Intent", "MatchResult", "Matcher", "MatcherError", "SlotDetail"]

# ONNX Runtime reports to its maker unless this is set before it is first imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def __getattr__(name: str) -> Any:
    # Importing the engine takes a while, which --help and a bad bank need not wait for.
    if name == "Matcher":
        from sse_matcher.matcher import Matcher

        return Matcher
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
