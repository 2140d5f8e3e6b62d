"""Self-corrections: the sentence as the speaker meant it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from sse_matcher.decide.ellipsis import with_antecedent
from sse_matcher.decide.opposites import contradicts
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.phrases import are_alike, role_of, says_something, things
from sse_matcher.slots.sentence import Sentence, Token
from sse_matcher.text import lexicon
from sse_matcher.text.amounts import find_amounts
from sse_matcher.text.mood import negations
from sse_matcher.text.pauses import first_pause
from sse_matcher.text.sides import stance
from sse_matcher.text.traced import Span, Traced, joined


class Repairer:
    def __init__(self, finder: ValueFinder) -> None:
        self._finder = finder

    def repaired(self, sentence: Sentence, thing: Span | None) -> Traced | None:
        """With its first correction made; None if it has none. `thing` is where a text slot's value lies."""
        text = sentence.text
        marks = [(found, True) for found in lexicon.expression("retractions").finditer(text)]
        marks += [(found, False) for found in lexicon.expression("hesitations").finditer(text)]
        for found, firm in sorted(marks, key=lambda mark: (mark[0].start(), not mark[1])):
            before, after = self._part(sentence, 0, found.start()), self._part(sentence, found.end(), len(text))
            if not before.tokens and _is_new_order(sentence, found, after):
                return after.traced
            if before.tokens and lexicon.core(before.text) not in lexicon.words("courtesy"):
                mended = (
                    _with_value(before, after)
                    or _with_opposite(before, after)
                    or _with_thing(before, after, thing, firm)
                )
                if mended or (firm or _starts_afresh(found, after)):
                    return mended or _afresh(before, after)
        return _without_ruled_out(sentence)

    def _part(self, sentence: Sentence, start: int, end: int) -> Sentence:
        return self._finder.read(sentence.traced.part(start, end).stripped())


def _adds_nothing(tokens: Sequence[Token], before: Sentence) -> bool:
    return all(token.text in lexicon.function_words() or token.text in before.text for token in tokens)


def _with_value(before: Sentence, after: Sentence) -> Traced | None:
    """ "To the kitchen, no, the study": the new value takes the place of the last one that is like it."""
    for place, new in enumerate(after.tokens):
        if not _adds_nothing(after.tokens[max(0, place - 1) : place], before):
            break
        if not (new.listed or new.amount):
            continue
        role = role_of(after.tokens, place)
        olds = [n for n, old in enumerate(before.tokens) if are_alike(old, new) and old.text != new.text]
        olds = [n for n in olds if role_of(before.tokens, n) == role] or olds
        if not olds:
            continue
        old, rest = before.tokens[olds[-1]], after.tokens[place + 1 :]
        value = after.traced.part(new.start, new.end)
        if _adds_nothing(rest, before) and not any(token.is_value for token in rest):
            return before.traced.splice(old.start, old.start + _replaced_length(old, new), value)
        if _adds_nothing(before.tokens[olds[-1] + 1 :], after):
            return before.traced.splice(old.start, len(before.text), after.traced.part(new.start, len(after.text)))
    return None


def _replaced_length(old: Token, new: Token) -> int:
    """In "three metres, no, two", the unit stays."""
    if old.amount and new.amount and new.amount.bare and not old.amount.bare and old.amount.number is not None:
        numbers = (stop for stop in range(len(old.text) - 1, 0, -1) if _is_number(old.text[:stop], old.amount.number))
        return next(numbers, len(old.text))
    return len(old.text)


def _is_number(text: str, number: float) -> bool:
    found = find_amounts(text)
    return len(found) == 1 and found[0].bare and found[0].number == number and found[0].end == len(text)


def _with_opposite(before: Sentence, after: Sentence) -> Traced | None:
    """ "Turn it up, I mean down"."""
    olds = [token for token in before.tokens if contradicts(stance(token.text), stance(after.text))]
    return before.traced.splice(olds[-1].start, olds[-1].end, after.traced) if olds and len(after.tokens) == 1 else None


def _with_thing(before: Sentence, after: Sentence, thing: Span | None, firm: bool) -> Traced | None:
    """ "Bring the cup, no, the plate"."""
    named, earlier = things(after), things(before)
    if named and earlier and named[0][0] == 0 and _adds_nothing(after.tokens[named[0].stop :], before):
        spans = [(before.tokens[each[0]].start, before.tokens[each[-1]].end) for each in earlier]
        start, end = next((span for span in spans if thing and span[0] <= thing[0] < span[1]), spans[-1])
        return before.traced.splice(start, end, after.traced.part(0, after.tokens[named[0][-1]].end))
    bare = all(t.text not in lexicon.function_words() | lexicon.words("actions") for t in after.tokens)
    if firm and thing and thing[0] < len(before.text) and bare and 0 < len(after.tokens) <= 2:
        return before.traced.splice(thing[0], min(thing[1], len(before.text)), after.traced)
    return None


def _is_new_order(sentence: Sentence, mark: re.Match[str], after: Sentence) -> bool:
    """ "No, open the door". Without the comma it could be a ban."""
    is_set_off = first_pause(sentence.traced, len(mark[0].rstrip()) - 1, len(sentence.text)) <= mark.end()
    return (
        is_set_off
        and bool(negations(mark[0]))
        and any(not token.is_value and token.text not in lexicon.idle_words() for token in after.tokens)
    )


def _starts_afresh(mark: re.Match[str], after: Sentence) -> bool:
    """ "Open it, no, close it"."""
    verbs = lexicon.words("actions") | lexicon.words("verbs")
    opposed = any(token.text in lexicon.words("pronouns") for token in after.tokens)
    return (
        (bool(negations(mark[0])) or opposed)
        and len(after.tokens) > 1
        and after.tokens[0].text in verbs
        and after.text.isascii()
    )


def _afresh(before: Sentence, after: Sentence) -> Traced:
    """The last command gives way to the new one. If there is none, all is taken back."""
    joins = list(lexicon.pattern("sequencers").finditer(before.text))
    kept = before.traced.part(0, joins[-1].end() if joins and after.tokens else 0)
    return joined(kept, with_antecedent(after, before))


def _without_ruled_out(sentence: Sentence) -> Traced | None:
    """ "To the study, not the kitchen"."""
    tokens = sentence.tokens
    for place, token in enumerate(tokens):
        mark = lexicon.expression("ruling_out").search(sentence.text, 0, token.start) if token.listed else None
        if mark is None or says_something(tokens[place + 1 :]):
            continue
        if any(are_alike(other, token) and other.end <= mark.start() for other in tokens):
            return sentence.traced.without(mark.start(), token.end).stripped()
    return None
