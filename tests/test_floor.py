"""Accuracy with the default models, on dev cases. The test cases are for measuring, and no change is held to them."""

from collections import Counter
from pathlib import Path

import pytest

from sse_matcher import Matcher
from sse_matcher.text.normalise import normalise
from sse_train.calibrate.trials import command_banks, near_miss_banks, without_test_sentences
from sse_train.cases import held_out, outcome, read_rows, suites
from sse_train.intent_sets import Row

ROOT = Path(__file__).parents[1]


def test_three_trades_keep_their_share_of_right_cases_and_few_wrong_actions():
    counts = Counter()
    for name, bank, cases in suites(ROOT, "dev"):
        if name in ("depot", "restaurant", "ward"):
            matcher = Matcher.from_bank(bank)
            counts.update(outcome(case, matcher.match(case["text"])) for case in cases)
    assert counts.total() > 1200
    assert counts["right"] >= 0.89 * counts.total()
    assert counts["wrong action"] <= 12


@pytest.mark.parametrize(("kind", "most_wrong"), [("cry", 2), ("innocent", 40)])
def test_cries_stop_and_most_innocent_uses_do_not(examples, kind, most_wrong):
    matcher = Matcher.from_bank(examples / "home.yaml")
    texts = [row["text"] for row in read_rows(ROOT / "data/cases/stops.tsv") if row["kind"] == kind]
    stops = [any(intent.urgent for intent in matcher.match(text).intents) for text in texts]
    assert len(stops) == 200
    assert stops.count(kind != "cry") <= most_wrong


def test_the_calibration_learns_from_no_test_sentence(tmp_path):
    held = held_out(ROOT)
    lessons = [*command_banks(ROOT), *near_miss_banks(ROOT, tmp_path)]
    learnt = {normalise(row.text) for lesson in lessons for row in lesson.rows}
    assert min(len(held), len(learnt)) > 1000
    assert not held & learnt
    leaky = lessons[0]._replace(rows=[Row(min(held), "any"), Row("an unseen sentence", "any")])
    assert [row.text for row in without_test_sentences(leaky, held).rows] == ["an unseen sentence"]
