"""Turns what people say to a robot into intents and answers.

The names in `__all__` are the public interface. The submodules are not, and may change in any release.
"""

import importlib
import os
from typing import TYPE_CHECKING, Any

from sse_matcher.errors import BankError, MatcherError
from sse_matcher.result import Candidate, Given, Intent, MatchResult, SlotDetail

if TYPE_CHECKING:
    from sse_matcher.bank import load_lists
    from sse_matcher.bank.model import Fact, ListValue
    from sse_matcher.conversation import Conversation
    from sse_matcher.dialogue.dialogue import Turn
    from sse_matcher.dialogue.inquiry import Inquiry
    from sse_matcher.matcher import Matcher
    from sse_matcher.models.runtime.device import choose_device

__all__ = [
    "BankError",
    "Candidate",
    "Conversation",
    "Fact",
    "Given",
    "Inquiry",
    "Intent",
    "ListValue",
    "MatchResult",
    "Matcher",
    "MatcherError",
    "SlotDetail",
    "Turn",
    "choose_device",
    "load_lists",
]
# Importing these takes a while, which --help and a bad bank need not wait for.
_LATE = {
    "Matcher": "matcher",
    "Conversation": "conversation",
    "Turn": "dialogue.dialogue",
    "Inquiry": "dialogue.inquiry",
    "Fact": "bank.model",
    "ListValue": "bank.model",
    "load_lists": "bank",
    "choose_device": "models.runtime.device",
}

# ONNX Runtime reports to its maker unless this is set before it is first imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def __getattr__(name: str) -> Any:
    if name in _LATE:
        return getattr(importlib.import_module(f"{__name__}.{_LATE[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
