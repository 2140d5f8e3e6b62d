"""Makes one text of an answer's parts."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from sse_matcher.bank.model import Mention, OptionalPart, SlotRef, Speech

# Not after "Dr." or "St.".
_SENTENCE_END = re.compile(r"((?<=[.!?])(?<!\b[A-Z][a-z]\.)(?<!\bMrs\.)\s+|(?<=[。！？])(?![”’）])\s*)")
_GAP = "\ud800"
"""No text that can be spoken has it."""


def compose(speech: Speech, words: Callable[[Mention], str | None], unknown: Callable[[Mention], str]) -> str:
    """`words` gives None for what has no value. That drops an optional part, and elsewhere an empty slot is passed
    over, while `unknown` takes the place of a sentence that needs a fact or a value's data.
    """
    gaps: list[Mention] = []

    def text(parts: Speech) -> Iterator[str]:
        for part in parts:
            if isinstance(part, str):
                yield part
            elif isinstance(part, OptionalPart):
                needed = (each for each in part.parts if not isinstance(each, str | OptionalPart))
                yield from text(part.parts) if all(words(each) is not None for each in needed) else ()
            elif (said := words(part)) is not None:
                yield said.replace(_GAP, "")
            elif not isinstance(part, SlotRef):
                gaps.append(part)
                yield _GAP

    whole = "".join(text(speech)).strip()
    if not gaps:
        return whole
    missing, pieces = iter(gaps), []
    for sentence in _SENTENCE_END.split(whole):
        own = dict.fromkeys(unknown(each) for _, each in zip(range(sentence.count(_GAP)), missing, strict=False))
        pieces.append(" ".join(own) or sentence)
    return "".join(pieces)


def mentions(speech: Speech, optional: bool = False) -> Iterator[tuple[Mention, bool]]:
    """Each, and whether it stands in an optional part."""
    for part in speech:
        if isinstance(part, OptionalPart):
            yield from mentions(part.parts, optional=True)
        elif not isinstance(part, str):
            yield part, optional
