"""Finds an urgent entry's words anywhere in an utterance."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from sse_matcher.decide.guards import is_no_order, negations
from sse_matcher.decide.ranking import Reading
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.slots.sentence import Sentence, Token
from sse_matcher.text import lexicon
from sse_matcher.text.words import split_words

_SURE = 0.5
_LOOK_BACK = 4


class UrgentPhrases:
    def __init__(self, entries: Iterable[PreparedEntry]) -> None:
        self._phrases = {
            phrase: (entry, wording)
            for entry in entries
            if entry.source.urgent
            for wording in entry.wordings
            if not wording.has_slots
            for phrase in (wording.literal, wording.literal.replace("'", ""))
        }
        self._pattern = lexicon.any_of(self._phrases)

    def find(self, sentence: Sentence, best: Reading | None) -> tuple[PreparedEntry, Wording] | None:
        """`best` is what the whole sentence is otherwise taken for."""
        if best and best.is_literal:
            return None
        for phrase, before in self._occurrences(sentence):
            if not _is_disarmed(before) and not (best and _contains(best, phrase)):
                return self._phrases[phrase]
        return None

    def _occurrences(self, sentence: Sentence) -> Iterator[tuple[str, tuple[Token, ...]]]:
        starts = {token.start: place for place, token in enumerate(sentence.tokens)}
        ends = {token.end for token in sentence.tokens}
        for found in self._pattern.finditer(sentence.text):
            before = starts.get(found.start())
            rest = sentence.text[found.end() : found.end() + 1]
            # 停下 is said in 停下来, but 停 is not said in 停车场.
            if before is not None and (found.end() in ends or rest in lexicon.function_words()):
                yield found[0], sentence.tokens[max(0, before - _LOOK_BACK) : before]


def _is_disarmed(before: tuple[Token, ...]) -> bool:
    """Negated ("don't stop"), asked about ("why did you stop") or a noun ("the next bus stop")."""
    words = [token.text for token in before]
    lead = " ".join(words)
    # A bare "no" before it is a cry, not a negation.
    cries = lexicon.any_of(lexicon.words("cries"))
    if any(not scope for scope in negations(lexicon.blank(lead, cries))) or is_no_order(lead):
        return True
    return bool(words) and (words[-1] in lexicon.words("articles") or words[-1] in lexicon.words("noun_makers"))


def _contains(best: Reading, phrase: str) -> bool:
    """Whether another entry accounts for the phrase, like "stop the timer" or "stop following me"."""
    words = set(split_words(phrase))
    if best.entry.source.urgent or best.confidence < _SURE:
        return False
    if words <= best.entry.words and not best.assignment.strange_runs():
        return True
    # "Stop the timer" also fits an entry that only ever says "cancel the timer".
    tokens = best.assignment.sentence.tokens
    opens = lexicon.core(best.assignment.sentence.text).startswith(phrase) and len(tokens) > len(words)
    return opens and not best.entry.words.isdisjoint(lexicon.words("enders"))
