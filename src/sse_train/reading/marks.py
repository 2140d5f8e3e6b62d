"""The marks with which training sentences are labelled. data/README.md explains them."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from sse_matcher.errors import MatcherError
from sse_matcher.slots.sentence import Sentence

_PAIRS = dict(zip("([{<~^*«‹", ")]}>~^*»›", strict=True))
_MARKS = re.compile(r"[][(){}<>~^*«»‹›|…]")
_ASIDE = re.compile(r"\{[^}]*\}")


@dataclass(frozen=True)
class Marked:
    text: str
    inside: tuple[frozenset[str], ...]
    """For each character, the opening marks around it. The first after a `|` has that, and an item's first has `1`."""
    is_cut_off: bool

    def of_tokens(self, sentence: Sentence) -> list[set[str]]:
        """The marks that half of each token's characters have. A beginning passes to the next token that was kept."""
        origins, found, done = sentence.traced.origins, [], 0
        for token in sentence.tokens:
            start, end = origins[token.start][0], origins[token.end - 1][1]
            counts = Counter(mark for marks in self.inside[start:end] for mark in marks)
            middle = (start + end + 1) // 2
            begun = {mark for marks in self.inside[done:middle] for mark in marks} & set("|1")
            found.append({mark for mark, count in counts.items() if 2 * count >= end - start} - set("|1") | begun)
            done = middle
        return found


def parse(line: str) -> Marked:
    characters, inside = list[str](), list[frozenset[str]]()
    opened, begun = list[str](), set[str]()
    for character in line.removesuffix("…"):
        if opened and character == _PAIRS[opened[-1]]:
            opened.pop()
        elif character in _PAIRS:
            opened.append(character)
            begun |= {"1"} if character == "[" else set()
        elif character == "|":
            begun.add("|")
        elif character in _PAIRS.values():
            raise ValueError(f"its {character} closes nothing")
        else:
            characters.append(character)
            inside.append(frozenset([*opened, *(begun if character.isalnum() else ())]))
            begun = set() if character.isalnum() else begun
    if opened:
        raise ValueError(f"its {opened[-1]} is not closed")
    return Marked("".join(characters), tuple(inside), line.endswith("…"))


def read_lines(path: Path) -> list[str]:
    """Without comments and empty ones."""
    try:
        lines = path.read_text("utf-8-sig").splitlines()
    except (OSError, ValueError) as error:
        raise MatcherError(f"{path}: cannot be read ({error}). Give a UTF-8 file of marked sentences.") from None
    for number, line in enumerate(lines, start=1):
        try:
            parse("" if line.startswith("#") else line.strip())
        except ValueError as error:
            raise MatcherError(f"{path}:{number}: {error}. Correct the marks.") from None
    return [line.strip() for line in lines if line.strip() and not line.startswith("#")]


def unmarked(text: str) -> str:
    """Any text, with nothing left that could pass for a mark."""
    return _MARKS.sub("", text).strip()


def without_asides(line: str) -> str:
    return _ASIDE.sub("", line).strip(" ,，")
