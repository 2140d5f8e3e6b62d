"""Builds the steps of the pipeline for one bank, and leads an utterance through them."""

from __future__ import annotations

import copy
from collections.abc import Collection, Sequence
from dataclasses import replace

from threadpoolctl import threadpool_limits

from sse_matcher.bank.messages import quote
from sse_matcher.bank.model import Bank, Entry, Example
from sse_matcher.decide.briefing import Briefing
from sse_matcher.decide.checker import Checker
from sse_matcher.decide.decision import Decision, plain
from sse_matcher.decide.facts import Facts
from sse_matcher.decide.other_languages import OtherLanguages
from sse_matcher.decide.policy import Policy
from sse_matcher.decide.profile import prepare_profiles
from sse_matcher.decide.ranking import Ranker
from sse_matcher.decide.speech import Echoes
from sse_matcher.decide.urgent import UrgentPhrases
from sse_matcher.decide.verdict import Judge, rejection
from sse_matcher.effort import MOST, Effort, OutOfEffortError
from sse_matcher.errors import BankError, MatcherError
from sse_matcher.files.keeping import Keeper
from sse_matcher.models.loaded import Models
from sse_matcher.result import MatchResult
from sse_matcher.search.samples import StandIns
from sse_matcher.search.shortlist import Search
from sse_matcher.slots.assign import Assigner
from sse_matcher.slots.cube import Cubes
from sse_matcher.slots.entry import IGNORE, PreparedEntry, languages_of
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.head import Heads
from sse_matcher.slots.lists import ListFinder
from sse_matcher.slots.respell import Respeller
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.values import SlotFiller
from sse_matcher.structure.tagger import Tagger
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.normalise import language_of, normalise
from sse_matcher.text.traced import Traced
from sse_matcher.text.words import size_of
from sse_matcher.verify.verifier import Verifier

MAX_CHARACTERS = 1000
MAX_ALTERNATIVES = 10
_SEARCHED_FOR_URGENT_WORDS = 10_000
_SEARCHED_FOR_URGENT_MEANING = 100
_NEAR_URGENT = 0.3
"""No urgent entry wins from further behind the search's best."""
_BATCHED_SIZE = 40
"""A longer text would hold up the batch, and may never be encoded at all."""
_WARM_UP = {"en": "go to the next room", "zh": "去隔壁的房间"}


def prepare_entries(bank: Bank, cleaner: Cleaner, keeper: Keeper | None = None) -> list[PreparedEntry]:
    """The bank's entries, then one for each sentence that it ignores."""
    forms = (form for entry in bank.entries for example in entry.examples for form in example.forms)
    texts, settings = (
        (part for form in forms for part in form if isinstance(part, str)),
        (bank.wake_words, bank.synonyms),
    )
    clean = keeper.values("cleaned", texts, cleaner.written, settings).__getitem__ if keeper else None
    entries = [PreparedEntry(entry, cleaner, clean) for entry in bank.entries]
    for entry in entries:
        if not entry.wordings:
            raise BankError(
                f'entry "{entry.name}" has only punctuation, fillers or wake words in its examples, '
                "and these are dropped from what is heard. Add an example with other words."
            )
    ignored = [PreparedEntry(Entry(IGNORE, "faq", (Example(text, ((text,),)),)), cleaner) for text in bank.ignore]
    return entries + [entry for entry in ignored if entry.wordings]


class Engine:
    """Its bank never changes, so one thread may match while another builds the next."""

    def __init__(self, bank: Bank, models: Models, min_confidence: float = 0.6, facts: Facts | None = None) -> None:
        self.bank, self.models = bank, models
        self.cleaner = Cleaner(bank.wake_words, bank.synonyms)
        self.entries = entries = prepare_entries(bank, self.cleaner, models.keeper)
        prepare_profiles(entries, models.keeper)
        self.named = {entry.name: entry for entry in entries if entry.name != IGNORE}
        words = {word for entry in entries if entry.slots for word in entry.words}
        slots = [slot for entry in entries for slot in entry.slots.values()]
        self.finder = ValueFinder(ListFinder(bank.lists, entries, self.cleaner), slots, words)
        stand_ins = StandIns(bank.lists, entries, self.cleaner)
        with threadpool_limits(models.threads):
            self.search = search = Search(entries, stand_ins, models)
            self.cubes = Cubes(models.vectors, search.encoder)
            heads = Heads(entries, bank.lists, self.finder.read, self.cubes, models.keeper)
        self.tagger = tagger = Tagger(self.cubes)
        self.assigner = Assigner(heads, lambda sentence: tagger.tags(sentence).texts)
        self.briefing = Briefing(entries, search.samples, self.cubes, models)
        models.is_fresh = False
        # A copy, since the engine before this one still needs its own examples' halves.
        pairs = models.pairs = copy.copy(models.pairs)
        if pairs:
            pairs.remember(sample.text for samples in search.samples for sample in samples)
        self.ranker = Ranker(entries, search, self.assigner, self.briefing.coverage, pairs, models.threads)
        self.filler = SlotFiller(bank.lists, self.cleaner)
        examples, self.facts = self.briefing.examples, facts or Facts()
        self.verifier = verifier = (
            Verifier(examples, self.finder.read, self.cubes, models.keeper) if models.verifies else None
        )
        self.judge = Judge(
            bank.lists, self.filler, Checker(tagger, self.briefing, verifier), self.facts, min_confidence
        )
        echoes = Echoes(entries, bank.lists, self.facts, self.cleaner)
        self.respeller = respeller = Respeller(entries, bank.lists, self.cleaner, models.vectors.vocabulary.words)
        urgent = UrgentPhrases(entries, self.ranker.templates, models.vectors)
        self.policy = Policy(
            entries, self.finder, tagger, self.ranker, self.judge, self.filler, echoes, respeller, urgent
        )
        self.other_languages = OtherLanguages(entries, models.keeper)
        self._urgent = [entry for entry in entries if entry.source.urgent]
        self._groups = dict.fromkeys(group for entry in bank.entries for group in entry.groups)
        self._last_read: Sentence | None = None
        for language in languages_of(entries):
            self.match(_WARM_UP[language])

    def read(self, text: str) -> Sentence:
        """Clean a text and find its values. Several steps ask for the same one."""
        if (last := self._last_read) is None or last.traced.original != text:
            last = self._last_read = self.finder.read(self._cleaned(text))
        return last

    def match(
        self, text: str, groups: Collection[str] = (), alternatives: Sequence[str] = (), max_intents: int = 0
    ) -> MatchResult:
        return plain(self.decide(text, groups, alternatives, max_intents))

    def check_groups(self, groups: Collection[str]) -> None:
        """A misspelt group would bar the very entries that it should allow."""
        for group in groups:
            if group not in self._groups:
                known = f"Its groups are: {', '.join(self._groups)}." if self._groups else "It has no groups."
                raise MatcherError(f"the bank has no group {quote(group)}. {known} Correct it, or give it to an entry.")

    def expect(self, texts: Sequence[str]) -> None:
        """The texts that this thread matches next then share one batch of the encoder."""
        short = [text for text in texts if len(text) <= MAX_CHARACTERS and size_of(text) <= _BATCHED_SIZE]
        self.search.expect([self.read(text) for text in short])

    def has_urgent_word(self, text: str) -> bool:
        """It is quick enough to ask of every utterance in a flood."""
        return self.policy.urgent_phrases.is_mentioned(self.cleaner.written(_ends(text, _SEARCHED_FOR_URGENT_WORDS)))

    def surely_urgent(self, text: str) -> MatchResult | None:
        """The result for a "stop" that no other entry could claim, for which no network need run."""
        if not self.has_urgent_word(text):
            return None
        if is_too_long(text):
            return refusal if (refusal := self._refuse(text, "too_long")).matched else None
        return self.policy.surely_urgent(self.read(text))

    def urgent(self, text: str, alternatives: Sequence[str] = ()) -> Decision | None:
        """The decision if it is urgent, in whatever words. Most other texts cost only a search."""
        may_be_urgent = any(map(self.has_urgent_word, alternatives[:MAX_ALTERNATIVES])) or self._may_be_urgent(text)
        decision = self.decide(text, (), alternatives) if may_be_urgent else None
        return decision if decision and any(intent.urgent for intent in decision.intents) else None

    def _may_be_urgent(self, text: str) -> bool:
        if not self._urgent or is_too_long(text):
            return self.has_urgent_word(text)
        if self.has_urgent_word(text) and self.policy.has_cry(self.read(text)):
            return True
        sentence = self.read(_ends(text, _SEARCHED_FOR_URGENT_MEANING))
        if any(self.policy.has_cry(self.read(each.text)) for each, _ in self.respeller.respellings(sentence)):
            return True
        return self.search.shortfall(sentence, self._urgent) < _NEAR_URGENT

    def similarity(self, first: str, second: str) -> float:
        if self.models.pairs is None:
            raise MatcherError("similarity needs a pair model. Use 3dssm, sscnn or a folder that sse-train wrote.")
        if max(len(first), len(second)) > MAX_CHARACTERS:
            raise MatcherError(f"a sentence is over {MAX_CHARACTERS} characters. Shorten it.")
        return self.models.pairs.score([(normalise(first), normalise(second))])[0]

    def decide(
        self,
        text: str,
        groups: Collection[str] = (),
        alternatives: Sequence[str] = (),
        max_intents: int = 0,
        most_effort: float = MOST,
    ) -> Decision:
        if (too_long := is_too_long(text)) or len(alternatives) > MAX_ALTERNATIVES:
            return self._refuse(text, "too_long" if too_long else "too_many")
        sentence, effort = self.read(text), Effort(most_effort)
        self.models.forget()
        with effort.counted():
            result = self.policy.decide(sentence, groups)
            if result.reason in ("off_topic", "unknown_value") or result.status == "ambiguous":
                result = self._guessed(alternatives, groups) or result
        result = self.other_languages.checked(sentence, result, self.judge)
        if 0 < max_intents < len(result.intents or result.drafts):
            return rejection(text, result.language, "too_many", result.candidates)
        return replace(result, effort_left=effort.left)

    def _cleaned(self, text: str) -> Traced:
        """A recogniser may put a shout in brackets, as it does a noise."""
        return self.cleaner.utterance(text, self.policy.urgent_phrases.is_mentioned)

    def _guessed(self, alternatives: Sequence[str], groups: Collection[str]) -> Decision | None:
        """The first guess that matched, unless another says something else, says not to, or could not be read."""
        guesses = (self.cleaner.utterance(each) for each in alternatives if not is_too_long(each))
        try:
            results = [self.policy.decide(self.finder.read(guess), groups) for guess in guesses]
        except OutOfEffortError:
            return None
        matched = [result for result in results if result.matched]
        meanings = [[(intent.name, intent.slots) for intent in result.intents] for result in matched]
        vetoed = any(result.reason in ("negated", "too_long") for result in results)
        return matched[0] if matched and not vetoed and all(each == meanings[0] for each in meanings) else None

    def _refuse(self, text: str, reason: str) -> Decision:
        """No network runs, but an urgent word still counts."""
        traced = self._cleaned(_ends(text, _SEARCHED_FOR_URGENT_WORDS))
        sentence = Sentence(traced, language_of(traced.text), ())
        return replace(self.policy.any_cry(sentence) or rejection(text, sentence.language, reason), text=text)


def is_too_long(text: str) -> bool:
    """One character may stand for many, as ﷺ does."""
    return len(text) > MAX_CHARACTERS or (not text.isascii() and len(normalise(text)) > MAX_CHARACTERS)


def _ends(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most // 2]} {text[-most // 2 :]}"
