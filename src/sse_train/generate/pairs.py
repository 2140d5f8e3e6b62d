"""The stream of pairs: which kinds, in what shares."""

import random
from collections.abc import Iterator
from pathlib import Path

from sse_train.generate.dictionary import chinese_open_words
from sse_train.generate.lexicon import LANGUAGES, Split, load, widened
from sse_train.generate.loosen import loosened
from sse_train.generate.sampler import Sampler
from sse_train.generate.speech import overlap
from sse_train.generate.wordnet import english_words

POSITIVE = {
    "paraphrase": 60,
    "near_paraphrase": 8,
    "same_roles": 7,
    "synonym": 5,
    "wrapper": 6,
    "both_negated": 8,
    "reminder": 4,
    "identical": 2,
}
NEGATIVE = {
    "opposite": 21,
    "negation": 9,
    "swapped_roles": 9,
    "other_object": 8,
    "other_number": 3,
    "question_vs_order": 7,
    "report_vs_order": 5,
    "other_action": 8,
    "other_sense": 3,
    "other_question": 8,
    "unrelated": 19,
}
_ATTEMPTS = 500
# Only pairs that are reworded anyway are loosened, whatever their label. Where one word differs, it must count.
_REWORDED_BELOW = 0.5
_LOOSENED = 0.45


def generate_pairs(
    count: int, seed: int, split: Split = "train", wordnet: Path | None = None
) -> Iterator[tuple[str, str, int, str]]:
    """Yields (sentence1, sentence2, label, kind), in English and Chinese by turns. Label 1 says they mean the same.

    Open resources widen the train split alone, since their labels are less sure than the templates'.
    """
    if split not in ("train", "dev"):
        raise ValueError(f"split must be 'train' or 'dev', not {split!r}")
    rng = random.Random(f"{split} {seed}")
    lexicons = {language: load(language, split) for language in LANGUAGES}
    if split == "train":
        lexicons["zh"] = widened(lexicons["zh"], chinese_open_words(), rng)
    if split == "train" and wordnet:
        lexicons["en"] = widened(lexicons["en"], english_words(wordnet), rng)
    samplers = [Sampler(lexicon, rng) for lexicon in lexicons.values()]
    kinds = POSITIVE | NEGATIVE
    names, weights = list(kinds), list(kinds.values())
    for index in range(count):
        kind = rng.choices(names, weights)[0]
        # The kind stays fixed over the attempts, so that those that often fail keep their share.
        for _ in range(_ATTEMPTS):
            if pair := samplers[index % len(samplers)].draw(kind):
                break
        else:
            raise RuntimeError(f"the {split} data cannot give a pair of kind {kind}")
        if split == "train" and overlap(*pair) < _REWORDED_BELOW and rng.random() < _LOOSENED:
            pair = pair[0], loosened(pair[1], rng)
        yield *pair, int(kind in POSITIVE), kind
