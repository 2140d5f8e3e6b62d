import pytest

from sse_matcher.bank import load_bank
from sse_matcher.pipeline import prepare_entries
from sse_matcher.search.samples import StandIns
from sse_matcher.text.clean import Cleaner
from sse_matcher.tools.check.review import ModelOptions, review
from sse_matcher.tools.check.trials import choose_probes

BANK = """
    commands:
      vacuum: {examples: [vacuum the floor, clean the carpet, sweep the floor, hoover the rug]}
      tidy: {examples: [clean the floor, vacuum the carpet, hoover the floor, sweep the rug]}
      louder: {examples: [turn the volume up, increase the volume, raise the volume, volume up]}
      photo:
        examples:
          - take a photo
          - take a picture
          - snap a photo
          - shoot a picture
          - turn up the volume
      misc: {examples: [tell a joke, order pizza, water the plants, phone my brother]}
      amplify: {examples: [raise your volume]}
      park: {examples: [find somewhere to park]}
"""


@pytest.fixture(scope="module")
def found(bank_file):
    findings = review(bank_file(BANK), ModelOptions("none", "none", "cpu"), 1000).findings
    return lambda kind: [(each.position[1], each.entries) for each in findings if each.kind == kind]


def test_two_entries_that_mean_the_same_are_confused(found):
    assert [set(entries) for _, entries in found("confused")] == [{"vacuum", "tidy"}]


def test_an_example_under_the_wrong_entry_is_named_by_its_line(found):
    assert [each for each in found("stray") if "photo" in each[1]] == [(12, ("photo", "louder"))]


def test_a_lone_example_is_told_of_only_if_another_entry_means_the_same(found):
    owners = [name for _, entries in found("stray") for name in entries]
    assert ("amplify" in owners, "park" in owners) == (True, False)


def test_an_entry_of_unrelated_sentences_is_scattered(found):
    assert found("scattered") == [(13, ("misc",))]


def test_a_good_bank_gets_no_warning(examples):
    found = review(examples / "warehouse.yaml", ModelOptions("none", "none", "cpu"), 1000)
    assert (found.findings, found.tried > 50) == ([], True)


def test_a_large_bank_is_tried_by_whole_entries_from_start_to_end(bank_file):
    rows = (f"  q{n}: {{answer: a, questions: [where is {n}, who has {n}, what is {n}]}}" for n in range(100))
    bank, cleaner = load_bank(bank_file("\n".join(["faq:", *rows]))), Cleaner()
    entries = prepare_entries(bank, cleaner)
    probes = choose_probes(entries, StandIns({}, entries, cleaner), 30)
    assert [probe.entry.name for probe in probes] == [f"q{n}" for n in range(9, 100, 10) for _ in range(3)]
