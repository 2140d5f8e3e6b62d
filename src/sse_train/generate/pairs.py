"""The stream of pairs: which kinds, in what shares."""

import random
from collections.abc import Iterator

from sse_train.generate.lexicon import LANGUAGES, Split, load
from sse_train.generate.sampler import Sampler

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


def generate_pairs(count: int, seed: int, split: Split = "train") -> Iterator[tuple[str, str, int, str]]:
    """Yields (sentence1, sentence2, label, kind), in English and Chinese by turns. Label 1 says they mean the same."""
    if split not in ("train", "dev"):
        raise ValueError(f"split must be 'train' or 'dev', not {split!r}")
    rng = random.Random(f"{split} {seed}")
    samplers = [Sampler(load(language, split), rng) for language in LANGUAGES]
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
        yield *pair, int(kind in POSITIVE), kind


def generate_sentences(count: int, seed: int) -> Iterator[str]:
    """Yields single sentences of the train split."""
    return (pair[0] for pair in generate_pairs(count, seed, "train"))
