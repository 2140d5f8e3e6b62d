"""What FAQ banks of very different shapes, cut from CLINC150, make of off-topic speech, gibberish and typos."""

from __future__ import annotations

import argparse
import logging
import random
import string
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from sse_matcher import Matcher
from sse_train.intent_sets import Row, read_split, write_bank
from sse_train.shared_encoders import shared_encoders

SENTENCES = 300


def banks(train: Sequence[Row], chance: random.Random) -> Iterator[tuple[str, list[Row]]]:
    """An entry's name is its intent, or starts with it and a slash."""
    intents = sorted({row.intent for row in train})
    own = {intent: [row for row in train if row.intent == intent] for intent in intents}
    yield "3 entries of 5", [row for intent in chance.sample(intents, 3) for row in own[intent][:5]]
    uneven = enumerate(chance.sample(intents, 40))
    yield "20 entries of 2, 20 of 80", [row for place, intent in uneven for row in own[intent][: (2, 80)[place % 2]]]
    many = (Row(row.text, f"{intent}/{n // 2}") for intent in intents for n, row in enumerate(own[intent][:40]))
    yield "3,000 entries of 2", list(many)


def gibberish(chance: random.Random) -> str:
    words = (
        "".join(chance.choices(string.ascii_lowercase, k=chance.randint(2, 8))) for _ in range(chance.randint(1, 6))
    )
    return " ".join(words)


def mistyped(text: str, chance: random.Random) -> str:
    """With two neighbouring letters swapped in its longest word."""
    word = max(text.split(), key=len)
    at = chance.randrange(max(1, len(word) - 1))
    return text.replace(word, word[:at] + word[at : at + 2][::-1] + word[at + 2 :], 1)


def matched(matcher: Matcher, texts: Sequence[str]) -> float:
    return 100 * sum(matcher.match(text).matched for text in texts) / len(texts)


def right(matcher: Matcher, rows: Sequence[Row]) -> float:
    found = ([each.name.partition("/")[0] for each in matcher.match(row.text).intents] == [row.intent] for row in rows)
    return 100 * sum(found) / len(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each intent set")
    parser.add_argument("--split", default="test", help="use dev while tuning")
    options, chance = parser.parse_args(), random.Random(0)
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    train, asked, outside = (
        read_split(options.data, "clinc150", each) for each in ("train", options.split, f"oos_{options.split}")
    )
    print("| bank | right % | with a typo % | other intents matched % | out of scope matched % | gibberish matched % |")
    print("|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder, shared_encoders():
        for name, rows in banks(train, chance):
            matcher = Matcher.from_bank(write_bank(rows, Path(folder, "bank.yaml"), "faq"))
            known, shuffled = {row.intent.partition("/")[0] for row in rows}, chance.sample(asked, len(asked))
            on = [row for row in shuffled if row.intent in known][:SENTENCES]
            near = [row.text for row in shuffled if row.intent not in known][:SENTENCES]
            figures = [right(matcher, on), right(matcher, [Row(mistyped(text, chance), intent) for text, intent in on])]
            strangers = (near, [row.text for row in outside[:SENTENCES]], [gibberish(chance) for _ in range(100)])
            cells = [
                *(f"{each:.1f}" for each in figures),
                *(f"{matched(matcher, each):.1f}" if each else "" for each in strangers),
            ]
            print(f"| {name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
