"""Text as the grammar sees it: numbers in digits, Latin words, and single other characters."""

import re
from collections.abc import Mapping
from typing import Any

_LATIN = "a-zß-öø-ɏ"
_TOKEN = re.compile(rf"\.?[0-9]+(?:[.,:/⁄][0-9]+)*|[{_LATIN}]+(?:['’][{_LATIN}]+)*|\S")
_JOINT = re.compile(rf"[0-9{_LATIN}]\.?[0-9{_LATIN}]")


def split(text: str) -> list[str]:
    return _TOKEN.findall(text)


class Tokens:
    """The tokens of a text. Any index is safe: beyond either end lies the empty string."""

    def __init__(self, text: str) -> None:
        matches = list(_TOKEN.finditer(text))
        self.text = text
        self.words = [match.group().replace("’", "'") for match in matches]
        self.spans = [match.span() for match in matches]

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def touches(self, at: int) -> bool:
        """Whether this token follows the one before with no space."""
        return 0 < at < len(self.words) and self.spans[at - 1][1] == self.spans[at][0]

    def inside_word(self, at: int) -> bool:
        """Whether this token continues a Latin word, like the 3 of "mp3" and the d of "3d"."""
        return self.touches(at) and _JOINT.match(self.text, self.spans[at][0] - 1) is not None


class Phrases:
    """Phrases with a value each, looked up longest first."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = {tuple(split(phrase)): value for phrase, value in values.items()}
        self._longest = max(map(len, self._values), default=0)
        self.first_words = frozenset(words[0] for words in self._values)

    def __contains__(self, word: str) -> bool:
        return (word,) in self._values

    def get(self, word: str) -> Any:
        return self._values.get((word,))

    def match(self, tokens: Tokens, at: int) -> tuple[Any, int] | None:
        """The value of the phrase that starts here, and the index after it."""
        if tokens[at] in self.first_words:
            for stop in range(min(at + self._longest, len(tokens)), at, -1):
                if (words := tuple(tokens.words[at:stop])) in self._values:
                    return self._values[words], stop
        return None

    def skip(self, tokens: Tokens, at: int) -> int:
        """The index after the phrase that starts here, or `at` if none does."""
        found = self.match(tokens, at)
        return found[1] if found else at

    def ends_before(self, tokens: Tokens, stop: int) -> bool:
        return any(tuple(tokens.words[at:stop]) in self._values for at in range(max(0, stop - self._longest), stop))
