"""What must block an action is an open class, so it is drawn from treebanks and from people's talk."""

from __future__ import annotations

import gzip
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sse_matcher.errors import MatcherError
from sse_matcher.models.sscnn.parser.tree import RELATIONS
from sse_matcher.text import lexicon
from sse_matcher.text.normalise import HAN, normalise
from sse_train.reading.marks import unmarked
from sse_train.syntax.conllu import Parsed, read_conllu

_TREEBANKS = {
    "en": ["en_ewt/en_ewt-ud-train.conllu.gz"],
    "zh": [f"zh_gsdsimp/zh_gsdsimp-ud-{s}.conllu" for s in ("dev", "test")],
}
_TALK = {"en": "talk/ami", "zh": "talk/kdconv"}
_SPANS = {"en": "spans/sgd", "zh": "spans/crosswoz"}
_NAMES = re.compile(
    "name|title|city|location|destination|origin|artist|album|song|track|cast|directed|area|名称|菜|地$"
)
"""The slots whose values are free text."""
_REASONS = re.compile(r"(?:because|since|so|as(?! soon| long)|to|for|of|in order)\b|因|由于|为")
_APPEALS = re.compile(r"\b(?:you|please|let|lets|let's)\b|[你您请]")
_PLAIN = re.compile(f"[a-z' {HAN}]+")
_LONGEST = 7


@dataclass
class Harvest:
    adjuncts: list[str] = field(default_factory=list)
    """Times, places, conditions and manners. Reasons and purposes are left out, since they do no harm."""
    openings: list[str] = field(default_factory=list)
    """A subject with all that leads up to a verb: "the council decided to"."""
    modifiers: list[str] = field(default_factory=list)
    nouns: list[str] = field(default_factory=list)
    verbs: list[str] = field(default_factory=list)


def treebank_sentences(data: Path, language: str) -> list[Parsed]:
    return [sentence for name in _TREEBANKS[language] for sentence in read_conllu(data / "treebanks" / name)]


def harvest(data: Path, language: str) -> Harvest:
    found = Harvest()
    for sentence in treebank_sentences(data, language):
        _gather(sentence, found, " " * (language == "en"))
    for phrases in vars(found).values():
        phrases[:] = sorted(
            {each for each in phrases if _PLAIN.fullmatch(each) and len(each) > 1} - lexicon.function_words()
        )
    return found


def _gather(sentence: Parsed, found: Harvest, gap: str) -> None:
    words, heads = sentence.words, sentence.tree.heads
    relations = [RELATIONS[each] for each in sentence.tree.relations]
    for place, (word, relation) in enumerate(zip(words, relations, strict=True)):
        below = _subtree(heads, place)
        phrase, lead = gap.join(words[below[0] : below[-1] + 1]), gap.join(words[:place])
        if relation in ("advcl", "obl") and 1 < len(below) <= _LONGEST and not _REASONS.match(phrase):
            found.adjuncts.append(phrase)
        governs = relation in ("xcomp", "root") and "nsubj" in relations[:place] and place <= _LONGEST
        if governs and not _APPEALS.search(lead) and (not gap or relation == "xcomp" or relations[place - 1] == "aux"):
            found.openings.append(lead)
        if relation in ("amod", "compound", "nmod") and len(below) == 1:
            found.modifiers.append(word)
        if relation == "obj":
            found.nouns.append(word)
        if relation == "xcomp" and (not gap or words[place - 1] == "to"):
            found.verbs.append(word)


def _subtree(heads: Sequence[int], top: int) -> list[int]:
    below = [top]
    for place in below:
        below += [child for child, head in enumerate(heads) if head == place and child != place]
    return sorted(below)


def talk(data: Path, language: str, split: str = "train") -> list[str]:
    """Short turns of conversation."""
    texts = (unmarked(re.sub(r"\{\w+\}", "", row["text"])) for row in rows_of(data / _TALK[language], split))
    return [text for text in texts if 4 <= len(normalise(text).encode()) <= 70]


def people_requests(data: Path, language: str) -> Iterator[str]:
    """Short single sentences, with their free texts marked."""
    for row in rows_of(data / _SPANS[language], "train"):
        text, spans = row["text"], sorted((s["start"], s["end"]) for s in row["slots"] if _NAMES.search(s["name"]))
        is_single = not re.search(r"[.?!,，。？！].", text) and unmarked(text) == text and len(text.encode()) <= 80
        if (
            spans
            and is_single
            and row.get("speaker") != "clerk"
            and len(text) > 2 * sum(end - start for start, end in spans)
        ):
            for start, end in reversed(spans):
                text = f"{text[:start]}«{text[start:end]}»{text[end:]}"
            yield text


def rows_of(folder: Path, split: str) -> list[dict[str, Any]]:
    path = folder / f"{split}.jsonl.gz"
    if not path.is_file():
        raise MatcherError(f"{path} does not exist. docs/benchmarks.md says where each set comes from, and its layout.")
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return list(map(json.loads, file))
