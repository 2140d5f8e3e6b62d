"""Negation is read in English and Chinese only, so a command in another language must be said word for word."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from sse_matcher.decide.decision import Decision, decided
from sse_matcher.decide.ranking import Reading
from sse_matcher.decide.verdict import Judge, rejection
from sse_matcher.files.keeping import Keeper
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon
from sse_matcher.text.mood import question_marks
from sse_matcher.text.normalise import HAN, HAN_RUN
from sse_matcher.text.sounds import english_sound

# A lone Greek letter is a symbol, as in μl.
_OTHER_SCRIPT = re.compile(rf"[^\W\d_a-z\u00c0-\u03ff{HAN}]|[α-ω]{{2}}")
_LATIN_WORD = re.compile(r"(?<![a-z0-9'])[a-z\u00c0-\u024f']+(?![a-z0-9'])")
_ENOUGH = 0.1
"""With fewer signs for each example, they come from names and a trade's jargon."""
_WORDS_PER_SIGN = 4
"""In a longer example, one unknown word is a name."""
_LONE_WORD = 0.7
_MOST_NAMED = 5
_ONLY_EXAMPLES = "It is neither English nor Chinese, and no example word for word."
_FREE_TEXT = "Its text slot has several words of another language, and one may be a negation."


class OtherLanguages:
    def __init__(self, entries: Sequence[PreparedEntry], keeper: Keeper | None = None) -> None:
        commands = [entry for entry in entries if entry.is_command]
        texts = (wording.literal for entry in commands for wording in entry.wordings)
        signs_of = keeper.values("signs", texts, _signs).__getitem__ if keeper else _signs
        signs = {entry: [signs_of(text) for text in {w.literal for w in entry.wordings}] for entry in commands}
        throughout = _are_enough([each for own in signs.values() for each in own])
        self._entries = dict.fromkeys(entry for entry in commands if throughout or _are_enough(signs[entry]))
        """The commands that have examples in another language, in the bank's order."""

    @property
    def warning(self) -> str:
        """Empty if the commands are all in English or Chinese."""
        if not (names := [entry.name for entry in self._entries if not entry.source.urgent]):
            return ""
        example = next(w.example.text for entry in self._entries for w in entry.wordings if _signs(w.literal))
        return (
            f'examples such as "{example}" are neither English nor Chinese, and negation is read in no other language. '
            "So in other languages these commands match only word for word: "
            f"{', '.join(names[:_MOST_NAMED])}{', ...' * (len(names) > _MOST_NAMED)}. "
            "Give an example for each way to say them."
        )

    def checked(self, said: Sentence, decision: Decision, judge: Judge) -> Decision:
        """`said` is the whole utterance, before any part of it was corrected, respelled or set aside."""
        doubted = [readings[0] for readings in decision.clauses if self._may_hide_negation(said, readings[0])]
        if not doubted or not decision.drafts:
            return decision
        assignment, text = doubted[0].assignment, said.traced.original
        if not assignment.repeat or assignment.sentence.text != said.text:
            return rejection(text, said.language, "off_topic", decision.candidates, _ONLY_EXAMPLES)
        draft = decision.drafts[0]
        if not any(" " in detail.text for detail in draft.details if detail.type == "text"):
            return decision
        draft = replace(draft, doubtful=True)
        asked = judge.outcome(draft, text, said.language)
        return decided(asked, candidates=decision.candidates, drafts=(draft,), rule=_FREE_TEXT)

    def _may_hide_negation(self, said: Sentence, best: Reading) -> bool:
        """Whether a command was found in words that are not plainly English or Chinese. Its values may be any."""
        if not best.entry.is_command or best.entry.source.urgent:
            return False
        rest = said.text
        for _, places in best.assignment.taken:
            tokens = best.assignment.sentence.tokens
            rest = rest.replace(best.assignment.sentence.text[tokens[places[0]].start : tokens[places[-1]].end], " ", 1)
        is_plainly_other = _OTHER_SCRIPT.search(rest) or lexicon.pattern("other_negators").search(rest)
        return bool(is_plainly_other) or (best.entry in self._entries and not _is_readable(rest, best.entry))


def _are_enough(signs: Sequence[float]) -> bool:
    return sum(signs) >= max(2, _ENOUGH * len(signs))


def _signs(example: str) -> float:
    """How plainly a cleaned example is in another language, from 0 to 2."""
    if _OTHER_SCRIPT.search(example):
        return 2
    words = _LATIN_WORD.findall(example)
    has_article = len(words) > 2 and not lexicon.words("other_articles").isdisjoint(words)
    if has_article and not _has_english_grammar([w for w in words if w in lexicon.idle_words()]):
        return 1 + (not all(map(_is_english, words)))
    if HAN_RUN.search(example) or _has_english_grammar(words):
        return 0
    unknown = sum(not _is_english(word) for word in words)
    if len(words) < 2:
        return _LONE_WORD * unknown
    return min(unknown, 2) if len(words) <= _WORDS_PER_SIGN * unknown else 0


def _is_readable(text: str, entry: PreparedEntry) -> bool:
    """A word of the entry's own hides nothing, so jargon that was taken for another language still matches."""
    words = _LATIN_WORD.findall(text)
    return all(map(_is_english, set(words) - entry.words)) and (
        _has_english_grammar(words) or bool(HAN_RUN.search(text))
    )


def _has_english_grammar(words: Sequence[str]) -> bool:
    """Or a common verb of orders. One short word, such as "a" or "in", could be any language's."""
    found = [word for word in words if word in lexicon.function_words() or word in lexicon.words("actions")]
    return len("".join(found)) > 2 or bool(question_marks(" ".join(words)))


def _is_english(word: str) -> bool:
    return any(english_sound(word.removeprefix(each)) for each in ("", "re", *lexicon.listed("reversing_prefixes")))
