"""Builds the steps of the pipeline for one bank."""

from __future__ import annotations

from collections.abc import Sequence

import torch

from sse_matcher.bank.model import Bank, Entry, Example
from sse_matcher.decide.policy import Policy
from sse_matcher.decide.ranking import Ranker
from sse_matcher.decide.speech import Echoes
from sse_matcher.decide.verdict import Judge
from sse_matcher.errors import BankError
from sse_matcher.models.folder import CONFIGS
from sse_matcher.models.pair import PairModel
from sse_matcher.models.vectors import Vectors
from sse_matcher.search.samples import StandIns
from sse_matcher.search.shortlist import Search
from sse_matcher.shipped import shipped
from sse_matcher.slots.entry import IGNORE, PreparedEntry, languages_of
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.lists import ListFinder
from sse_matcher.slots.respell import Respeller
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.values import SlotFiller
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.words import chinese_words


def prepare_entries(bank: Bank, cleaner: Cleaner) -> list[PreparedEntry]:
    """The bank's entries, then one for each sentence that it ignores."""
    entries = [PreparedEntry(entry, cleaner) for entry in bank.entries]
    for entry in entries:
        if not entry.wordings:
            raise BankError(
                f'entry "{entry.name}" has only punctuation, fillers or wake words in its examples, '
                "and these are dropped from what is heard. Add an example with other words."
            )
    ignored = [PreparedEntry(Entry(IGNORE, "faq", (Example(text, ((text,),)),)), cleaner) for text in bank.ignore]
    return entries + [entry for entry in ignored if entry.wordings]


class Engine:
    @torch.inference_mode()
    def __init__(self, bank: Bank, encoder: str, pair_model: str, device: torch.device, min_confidence: float) -> None:
        self._cleaner = Cleaner(bank.wake_words, bank.synonyms)
        entries = prepare_entries(bank, self._cleaner)
        words = {word for entry in entries if entry.slots for word in entry.words}
        self._finder = ValueFinder(ListFinder(bank.lists, entries, self._cleaner), _has_codes(entries), words)
        pairs = None if pair_model == "none" else PairModel.load(pair_model, device)
        # The search is calibrated for the vectors that both shipped models have, whichever pair model runs.
        vectors = pairs.network.vectors if pairs and pair_model in CONFIGS else Vectors.load(shipped("3dssm"), device)
        search = Search(entries, StandIns(bank.lists, entries, self._cleaner), vectors, encoder)
        if pairs:
            pairs.remember(sample.text for samples in search.samples for sample in samples)
        if "zh" in languages_of(entries):
            chinese_words("v")  # Read now, and not while someone waits for a reply.
        self.ranker = Ranker(entries, search, vectors, pairs)
        filler = SlotFiller(bank.lists, self._cleaner)
        judge = Judge(bank.lists, filler, min_confidence)
        echoes = Echoes(entries, self._cleaner)
        respeller = Respeller(entries, bank.lists, self._cleaner, vectors.vocabulary.words)
        self.policy = Policy(entries, self._finder, self.ranker, judge, filler, echoes, respeller)

    def read(self, text: str) -> Sentence:
        """Clean a text and find its values."""
        return self._finder.read(self._cleaner.utterance(text))


def _has_codes(entries: Sequence[PreparedEntry]) -> bool:
    return any(slot.type == "code" for entry in entries for slot in entry.slots.values())
