"""Behaviours for py_trees. docs/behaviour_trees.md is the guide."""

from sse_matcher_pkg.behaviours.ask import Ask
from sse_matcher_pkg.behaviours.is_intent import IsIntent
from sse_matcher_pkg.behaviours.listen import Listen
from sse_matcher_pkg.behaviours.match_text import MatchText

__all__ = ["Ask", "IsIntent", "Listen", "MatchText"]
