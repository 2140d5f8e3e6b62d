import pytest

from sse_matcher.bank import files, json_tree, limits, yaml_tree


def test_a_file_over_the_size_limit_is_refused(error_of):
    assert "the file is over 32 MB" in error_of(b"#" * (files.MAX_FILE_BYTES + 1))


def test_too_many_entries_are_refused_at_the_first_one_too_many(error_of, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 2)
    bank = "commands:\n" + "".join(f"  c{n}: {{examples: [do {n}]}}\n" for n in range(5))
    assert error_of(bank).startswith("bank.yaml:4: the bank has over 2 entries")


def test_a_table_with_too_many_answers_is_refused_at_its_header(error_of, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 2)
    assert error_of("question,answer\nx,1\ny,2\nz,3").startswith("bank.yaml:1: the table has over")


@pytest.mark.parametrize(("limit", "value"), [("MAX_SENTENCES", 10), ("MAX_CHARACTERS", 50)])
def test_alternatives_count_as_the_sentences_that_they_stand_for(error_of, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    bank = "commands:\n  a:\n    examples:\n      - (a|b) (c|d) (e|f)\n      - (g|h) (i|j) (k|l)"
    assert error_of(bank).startswith("bank.yaml:5: here the bank passes")


@pytest.mark.parametrize("bank", ["ignore: [a, b, c, d, e, f]", '{"ignore": ["a", "b", "c", "d", "e", "f"]}'])
def test_too_many_values_in_one_file_are_refused(error_of, monkeypatch, bank):
    monkeypatch.setattr(yaml_tree, "MAX_VALUES", 5)
    monkeypatch.setattr(json_tree, "MAX_VALUES", 5)
    assert "keys and values. Split it" in error_of(bank)


@pytest.mark.parametrize("depth", [50, 50_000])
def test_deeply_nested_json_is_refused(error_of, depth):
    assert "nested more than" in error_of('{"faq": ' + "[" * depth + "]" * depth + "}")
