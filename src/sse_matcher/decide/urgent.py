"""Finds an urgent entry's words anywhere in an utterance. In doubt they count: a needless stop is cheap."""

from __future__ import annotations

from collections.abc import Sequence

from sse_matcher.decide.ranking import Reading
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon
from sse_matcher.text.mood import question_marks
from sse_matcher.text.normalise import normalise
from sse_matcher.text.stance import undoes
from sse_matcher.text.words import split_words

_SURE = 0.5
_LOOK_BACK = 6


class UrgentPhrases:
    def __init__(self, entries: Sequence[PreparedEntry]) -> None:
        self._phrases = {
            phrase: (entry, wording)
            for entry in entries
            if entry.source.urgent
            for wording in entry.wordings
            if not wording.has_slots
            for phrase in (wording.literal, wording.literal.replace("'", ""))
        }
        halts = lexicon.pattern("halts")
        stopping = next((found for phrase, found in self._phrases.items() if halts.search(phrase)), None)
        if stopping:
            others = [w.literal for entry in entries if not entry.source.urgent for w in entry.wordings]
            used = {found for literal in others for found in halts.findall(literal)} - lexicon.words("stops")
            self._phrases = {**dict.fromkeys(lexicon.words("halts") - used, stopping), **self._phrases}
        self._pattern = lexicon.any_of(self._phrases)
        rivals = [entry for entry in entries if not entry.source.urgent] if self._phrases else []
        self._claimed = {wording.literal for entry in rivals for wording in entry.wordings}
        self._claimants = [
            (entry, said)
            for entry, said in ((each, "\n".join(w.literal for w in each.wordings)) for each in rivals)
            if any(phrase in said for phrase in self._phrases)
            or (entry.is_command and any(map(undoes, said.split("\n"))))
        ]

    def is_mentioned(self, text: str) -> bool:
        return bool(self._pattern.search(text))

    def stand_alone(self, text: str) -> bool:
        """Whether a cleaned text has nothing else but cries and courtesies, so that no other entry could claim it."""
        rest = lexicon.blank(text, self._pattern, lexicon.pattern("courtesy"), lexicon.pattern("cries"))
        return not rest.strip() and text not in self._claimed

    def plainly_meant(self, sentence: Sentence) -> PreparedEntry | None:
        """The urgent entry, if the sentence is its words as an order and names nothing else: "stop it right now"."""
        found = self.find(sentence, None)
        if found is None:
            return None
        rest = lexicon.blank(sentence.text, self._pattern, *map(lexicon.pattern, ("urgings", "courtesy", "cries")))
        return found[0] if lexicon.idle_words().issuperset(split_words(rest)) else None

    def may_be_claimed(self, sentence: Sentence) -> bool:
        """Whether it has some sign of an entry that could account for its urgent word."""
        words = {token.text for token in sentence.tokens} - lexicon.function_words()
        has_value = any(token.listed or token.amount for token in sentence.tokens)
        for phrase in set(self._pattern.findall(sentence.text)):
            for entry, said in self._claimants:
                named = entry.texts or (entry.slots and has_value) or not entry.words.isdisjoint(words - {phrase})
                if phrase in lexicon.words("stops") and entry.is_command:
                    claims = named and _governs(phrase, sentence)
                else:
                    claims = phrase in said and bool(named or question_marks(sentence.text))
                if claims:
                    return True
        return False

    def find(self, sentence: Sentence, best: Reading | None) -> tuple[PreparedEntry, Wording] | None:
        """`best` is what the whole sentence is otherwise taken for."""
        words = [token.text for token in sentence.tokens]
        starts = {token.start: place for place, token in enumerate(sentence.tokens)}
        harmless = [found.span() for found in lexicon.expression("not_urgent").finditer(sentence.text)]
        for found in self._pattern.finditer(sentence.text):
            if any(start <= found.start() < end for start, end in harmless):
                continue
            first = starts.get(found.start())
            # 停 is said in 停下来, but not in 停车场.
            if first is None or not set(words[first][len(found[0]) :]) <= lexicon.function_words():
                continue
            before = words[max(0, first - _LOOK_BACK) : first]
            after = [token.text for token in sentence.tokens[first : first + _LOOK_BACK] if token.start >= found.end()]
            if not _is_disarmed(before, after) and not (best and _accounts_for(best, found[0])):
                return self._phrases[found[0]]
        return None


def _is_disarmed(before: list[str], after: list[str]) -> bool:
    """A noun ("the next bus stop"), asked about ("why did you stop", 停了吗) or negated ("no need to stop")."""
    if before and before[-1] in lexicon.words("noun_makers"):
        return True
    if len(after) < 3 and question_marks(_joined(after)) and not _joined(after).isascii():
        return True
    if before and before[-1] in lexicon.words("before_verbs") and question_marks(_joined(before)):
        return True
    while before and not _ends_in_negator(_joined(before)) and before[-1] in lexicon.words("before_verbs"):
        before = before[:-1]
    return _ends_in_negator(_joined(before))


def _joined(words: Sequence[str]) -> str:
    return normalise(" ".join(words))


def _ends_in_negator(text: str) -> bool:
    text = lexicon.blank(text, lexicon.pattern("not_negators"))
    found = [each for each in lexicon.pattern("negators").finditer(text) if each.end() == len(text)]
    return bool(found) and found[0][0] not in lexicon.words("cries")


def _governs(phrase: str, sentence: Sentence) -> bool:
    """Chinese may put the object first (风扇停了), but a bare last word is a cry."""
    return lexicon.core(sentence.text).startswith(phrase) or not (phrase.isascii() or sentence.text.endswith(phrase))


def _accounts_for(best: Reading, phrase: str) -> bool:
    """Whether another entry contains the phrase, like "stop following me" or a question on where the bus stops."""
    entry = best.entry
    if entry.source.urgent or best.confidence < _SURE:
        return False
    assignment = best.assignment
    text = lexicon.core(assignment.sentence.text)
    known = any(phrase in wording.literal for wording in entry.wordings)
    rest = [token for token in assignment.sentence.tokens if token.text not in phrase]
    named = bool(assignment.taken) or not entry.words.isdisjoint({t.text for t in rest} - lexicon.function_words())
    if phrase in lexicon.words("stops") and entry.is_command:
        # "Stop the timer" also fits an entry that only ever says "cancel the timer".
        ends_something = known or best.profile.undoing >= 0.5
        return ends_something and named and _governs(phrase, assignment.sentence) and text.count(phrase) == 1
    return known and text != phrase and not (entry.is_command and assignment.strange_runs())
