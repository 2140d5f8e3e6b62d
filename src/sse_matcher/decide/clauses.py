"""Finds the best way to read an utterance as several clauses: commands, and the asides around them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from sse_matcher.decide.ellipsis import with_antecedent
from sse_matcher.decide.ranking import Reading
from sse_matcher.decide.verdict import Verdict
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.phrases import role_of, says_something, things
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon
from sse_matcher.text.mood import has_condition, is_prohibition, is_remark, is_wish, question_marks
from sse_matcher.text.sides import stance
from sse_matcher.text.split import Cut, is_verb

# What a clause is worth, beside a command's confidence.
_ASIDE, _UNKNOWN = 0.85, 0.05
# A command is worth this share if it has the form of a remark, needs a question, or spans a joining word.
_REMARK_AS_COMMAND, _UNFINISHED, _JOINED = 0.6, 0.7, 0.8
_MIXED = 0.6
"""And this share if it spans a cut and has a word that only other commands have."""
_SURE_ALONE, _RECOGNISED = 0.75, 0.25
_MOST_PAUSES = 7
_LONGEST = 5
"""A clause that is matched spans at most this many cuts."""

Judged = Callable[[Sentence, Mapping[str, str]], Verdict]
"""Decides about a clause, given for each list a value that it may borrow."""


@dataclass(frozen=True)
class Clause:
    sentence: Sentence
    kind: Literal["command", "aside", "unknown"]
    worth: float
    cut: Cut | None
    """The one before it."""
    verdict: Verdict | None = None
    earlier: Mapping[str, str] = field(default_factory=dict)
    """For each list, the last value that was said before it."""
    banned: Reading | None = None
    """What an aside says not to do."""


class Parser:
    """For one utterance."""

    def __init__(
        self,
        sentence: Sentence,
        cuts: Sequence[Cut],
        finder: ValueFinder,
        judged: Judged,
        names_another: Callable[[Reading], bool],
        repeats: Callable[[Sentence], object],
    ) -> None:
        """`repeats` is true of a clause that may be an example word for word."""
        self._names_another, self._repeats = names_another, repeats
        pauses = [cut for cut in cuts if cut.kind == "pause"][:_MOST_PAUSES]
        self._cuts: list[Cut | None] = [None, *(cut for cut in cuts if cut.kind != "pause" or cut in pauses), None]
        self._sentence, self._finder, self._judged = sentence, finder, judged

    def parse(self) -> list[Clause]:
        """Two or more clauses whose worths have the greatest product; none if there is no such reading."""
        last = len(self._cuts) - 1
        # For each cut, the best way to reach it with no command so far, and with one.
        best: list[dict[bool, tuple[float, list[Clause]]]] = [{} for _ in self._cuts]
        best[0][False] = (1.0, [])
        for stop in range(1, last + 1):
            for first in range(stop - 1, -1, -1):
                if best[first] and (first, stop) != (0, last):
                    # No clause is worth more than 1.
                    may_win = max(worth for worth, _ in best[first].values()) > best[stop].get(True, (0,))[0]
                    for clause in self._readings(first, stop, may_win):
                        for acted, (worth, clauses) in best[first].items():
                            state = acted or clause.kind == "command"
                            if _may_follow(clauses, clause) and worth * clause.worth > best[stop].get(state, (0,))[0]:
                                best[stop][state] = (worth * clause.worth, [*clauses, clause])
        return best[last].get(True, (0.0, []))[1]

    def _readings(self, first: int, stop: int, may_win: bool) -> list[Clause]:
        """The models run only where the clause could be taken as a command, or is a ban."""
        before, after = self._cuts[first], self._cuts[stop]
        start = before.end if before else 0
        said = self._read(start, after.start if after else len(self._sentence.text))
        inner = [cut for cut in self._cuts[first + 1 : stop] if cut]
        stands_for = any(token.text in lexicon.words("pronouns") for token in said.tokens[1:])
        if not says_something(said.tokens) and not stands_for:
            joined = any(cut and cut.kind != "pause" for cut in (before, after))
            return [Clause(said, "aside", _ASIDE, before)] if joined else []
        readings = [Clause(said, "unknown", _UNKNOWN ** (1 + len(inner) / 4), before)]
        is_ban = is_prohibition(said.text)
        named = [token for token in said.tokens if token.listed or not token.amount]
        has_words = stands_for or says_something(named) or any(is_verb(token.text) for token in named)
        verdict = None
        if has_words and len(inner) < _LONGEST:
            earlier = self._read(0, start)
            clause = self._finder.read(with_antecedent(said, earlier))
            values = {name: value for token in earlier.tokens for name, value in token.listed.items()}
            values = {} if is_prohibition(earlier.text) else values
            if is_ban or (may_win and (self._may_stand(said, before, after) or self._repeats(clause))):
                verdict = self._judged(clause, values)
            if verdict and (worth := self._worth(said, verdict, before, after, inner)):
                readings.append(Clause(clause, "command", worth, before, verdict, values))
        if self._is_aside(said, before, after, inner):
            # A long aside could swallow a command, so each cut inside it counts against it.
            worth = _ASIDE / (1 + sum(0.1 if cut.kind == "pause" else 1 for cut in inner))
            if not is_ban or after is None:
                readings.append(Clause(said, "aside", worth, before))
            elif verdict and self._is_whole_ban(said, verdict.best, after):
                readings.append(Clause(said, "aside", worth, before, banned=verdict.best))
        return readings

    def _worth(
        self, said: Sentence, verdict: Verdict, before: Cut | None, after: Cut | None, inner: Sequence[Cut]
    ) -> float:
        """Nothing, if it is too doubtful to be a command of its own. A pause is only a guess, so it takes more."""
        best = verdict.best
        if not verdict.is_understood or best.entry.source.urgent:
            return 0.0
        added = all(cut is None or cut.kind == "and" for cut in (before, after))
        if not best.is_literal:
            if not best.entry.is_command and (not added or not question_marks(said.text)):
                return 0.0
            doubtful = _is_guessed(before, after) and best.confidence < _SURE_ALONE
            if doubtful or not self._may_stand(said, before, after):
                return 0.0
        worth = best.confidence * (1 if verdict.result.matched else _UNFINISHED)
        worth *= _JOINED ** sum(cut.kind != "pause" for cut in inner)
        if inner and self._names_another(best):
            worth *= _MIXED
        remark = is_remark(said.text) and not is_wish(said.text)
        return worth * _REMARK_AS_COMMAND if remark and not self._adds(before) and not self._adds(after) else worth

    def _is_whole_ban(self, said: Sentence, best: Reading, after: Cut) -> bool:
        """Whether it names what not to do, and the words after it are not the rest of that."""
        has_verb = any(is_verb(token.text) or is_verb(token.text[0]) for token in said.tokens)
        new_order = has_verb and bool(lexicon.pattern("orders_start").match(self._sentence.text, after.end))
        return new_order or best.confidence >= _RECOGNISED or bool(things(said))

    def _may_stand(self, said: Sentence, before: Cut | None, after: Cut | None) -> bool:
        """Beside a pause, a fragment is no clause."""
        if not _is_guessed(before, after):
            return True
        fragment = _is_one_word(said) or not (_has_action(said) or is_remark(said.text))
        return not fragment and self._may_open(said, before)

    def _may_open(self, said: Sentence, before: Cut | None) -> bool:
        """An English clause does not begin with a preposition, nor with a determiner unless it is a statement."""
        first = said.tokens[0].text
        if before is None or not first.isascii():
            return True
        return first not in lexicon.roles() and (first not in lexicon.words("determiners") or is_remark(said.text))

    def _is_aside(self, clause: Sentence, before: Cut | None, after: Cut | None, inner: Sequence[Cut]) -> bool:
        """A reason, or the first half of "don't do A, do B". A condition is never one."""
        if has_condition(clause.text):
            return False
        if any(cut and cut.kind in ("then", "swap") for cut in (before, after)):
            return False
        if before and before.words in lexicon.words("purposes") and is_remark(clause.text):
            return True
        if is_prohibition(clause.text):
            return after is not None and all(cut.kind == "pause" for cut in inner)
        # "I already" and "the doctor" are only the beginnings of remarks.
        whole = len(clause.tokens) > 1 and (after is None or not lexicon.expression("unfinished").search(clause.text))
        whole = whole and (before is None or not is_verb(clause.tokens[0].text) or clause.text.isascii())
        return whole and is_remark(clause.text) and says_something(clause.tokens)

    def _adds(self, cut: Cut | None) -> bool:
        """Whether it joins equals, as "and" does and "so" does not."""
        return cut is not None and cut.words not in {"", *lexicon.words("reasons")}

    def _read(self, start: int, end: int) -> Sentence:
        return self._finder.read(self._sentence.traced.part(start, end).stripped())


def _is_guessed(*cuts: Cut | None) -> bool:
    return any(cut and cut.kind == "pause" for cut in cuts)


def _is_one_word(clause: Sentence) -> bool:
    """开门 is a verb and its object, though it is written as one word."""
    return len(clause.tokens) < 2 and (clause.text in lexicon.words("actions") or not is_verb(clause.text[0]))


def _has_action(clause: Sentence) -> bool:
    """Chinese puts a thing first, too, so "the lamp" may only be the beginning of a command."""
    named = [token.text for token in clause.tokens if not token.is_value]
    verb = any(is_verb(word) or word in lexicon.roles().keys() - lexicon.words("clause_goes_on") for word in named)
    return clause.text.isascii() or verb or bool(stance(clause.text))


def _may_follow(clauses: Sequence[Clause], clause: Clause) -> bool:
    if not clauses or clause.cut is None:
        return True
    previous = clauses[-1]
    if previous.banned:  # Otherwise the cut may have split the one command that is banned.
        if clause.verdict is None:
            return clause.kind == "aside"
        own, banned = clause.verdict.best, previous.banned
        return own.entry is not banned.entry or bool(own.assignment.taken and banned.assignment.taken)
    if clause.cut.kind != "pause":
        return True
    if clause.kind == "unknown":  # Words that are not understood stand alone only where they surely are an order.
        return previous.kind == "command" and bool(lexicon.pattern("orders_start").match(clause.sentence.text))
    return previous.kind != "unknown"


def offered_values(clauses: Sequence[Clause]) -> dict[str, str]:
    """The lists of which the remarks name one value: "the study is dark, lights on"."""
    named = [
        (name, value)
        for clause in clauses
        if clause.kind == "aside" and not is_prohibition(clause.sentence.text)
        for place, token in enumerate(clause.sentence.tokens)
        if role_of(clause.sentence.tokens, place) in ("", "place")
        for name, value in token.listed.items()
    ]
    return {name: value for name, value in named if all(other == value for key, other in named if key == name)}


def in_order(clauses: Sequence[Clause], opens_with_later: bool) -> list[Clause]:
    """The commands and unknown clauses, in the order to carry out."""
    ordered = [clause for clause in clauses if clause.kind != "aside"]
    for place, (_, clause) in enumerate(pairwise(list(ordered))):
        if (clause.cut and clause.cut.kind == "swap") or (opens_with_later and place == 0):
            ordered[place : place + 2] = clause, ordered[place]
    return ordered
