"""Which reader a file gets, alone and in a folder."""

import json
from pathlib import Path

import pytest
import yaml

from sse_matcher.bank import load_bank
from sse_matcher.bank.load import read_bank
from sse_matcher.errors import BankError

YAML = "commands:\n  go:\n    examples:\n      - go home\n      - (drive|go) back\n"
FAQ = "question,answer\nWhen do you open?,At nine.\n"
CASES = '{"text": "head home", "intent": "go"}\n'


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def files(contents):
        for name, text in contents.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")

    return files


def sentences(bank):
    return [[example.text for example in entry.examples] for entry in bank.entries]


@pytest.mark.parametrize("name", ["bank.txt", "bank.csv", "bank.json", "bank"])
def test_yaml_is_recognised_whatever_the_extension(write, name):
    write({name: "# mine\n" + YAML, "clean.yaml": YAML})
    assert load_bank(name) == load_bank("clean.yaml")


@pytest.mark.parametrize("name", ["faq.yaml", "faq.xls", "faq.json", "faq"])
def test_a_table_is_recognised_whatever_the_extension(write, name):
    write({name: FAQ})
    assert sentences(load_bank(name)) == [["When do you open?"]]


def test_a_title_that_looks_like_yaml_is_still_a_title(write):
    write({"faq.csv": "faq: front desk\n" + FAQ})
    assert sentences(load_bank("faq.csv")) == [["When do you open?"]]


def test_json_in_the_banks_shape_is_a_bank(write):
    text = YAML + "    answer: 好 👍\n    data: {x: 1.5, code: '007', none: null}\n    confirm: true\n"
    write({"bank.json": json.dumps({"$schema": "s.json", **yaml.safe_load(text)}, indent="\t"), "bank.yaml": text})
    assert load_bank("bank.json") == load_bank("bank.yaml")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"commands": {\n"go": {\n"exmples": []}}}', 'bank.json:3: .* Did you mean "examples"'),
        ('{"commands": {\n"go": {},\n}}', r"bank.json:\d: this is not valid JSON"),
        ('// mine\n{"commands": {}}', "bank.json:1: .* no comments"),
        ('{"ignore": ["\\ud800"]}', "half a character"),
    ],
)
def test_a_mistake_in_json_is_named_with_its_line(write, text, said):
    write({"bank.json": text})
    with pytest.raises(BankError, match=said):
        load_bank("bank.json")


@pytest.mark.parametrize(
    ("name", "text", "tool"),
    [
        ("nlu.yml", 'version: "3.1"\nnlu:\n- intent: greet\n  examples: |\n    - hi\n', "Rasa"),
        ("nlu.json", '{"rasa_nlu_data": {"common_examples": [{"text": "hi", "intent": "greet"}]}}', "Rasa"),
        ("data.yaml", "---\ntype: intent\nname: a\n---\ntype: entity\nname: b\n", "Snips"),
        ("on.yaml", "language: en\nintents:\n  On:\n    data: []\nlists:\n  a: {values: [b]}\n", "hassil"),
        ("sentences.ini", "# mine\n[GetTime]\n(what|which) time is it\n", "Rhasspy"),
    ],
)
def test_another_tools_file_is_sent_to_convert(write, name, text, tool):
    write({name: text})
    with pytest.raises(BankError, match=f"a {tool} file.* sse-matcher convert {name} --output BANK"):
        load_bank(name)


def test_entries_and_examples_know_their_places(write):
    write({"b/a.yaml": YAML, "b/faq.csv": "Our FAQ\n\n" + FAQ})
    places = [(entry.place, entry.examples[-1].place) for entry in load_bank("b").entries]
    assert places == [("b/a.yaml:2", "b/a.yaml:5"), ("b/faq.csv:4", "b/faq.csv:4")]


def test_reading_a_bank_hands_back_every_duplicate_and_logs_none(write, caplog):
    examples = [f"do {n}" for n in range(30)]
    write({"a.yaml": f"commands:\n  a: {{examples: {examples}}}\n  b: {{examples: {examples}}}"})
    duplicates = read_bank("a.yaml").duplicates
    assert [each.sentence for each in duplicates] == examples
    assert (duplicates[0].place, duplicates[0].first_place, caplog.text) == ("a.yaml:3", "a.yaml:2", "")


def test_tables_in_a_folder_share_their_entries(write):
    write({"b/a.csv": FAQ, "b/b.tsv": "问题\t答案\n几点开门\tAt nine.\n"})
    assert sentences(load_bank("b")) == [["When do you open?", "几点开门"]]


def test_readmes_hidden_files_and_lock_files_in_a_folder_are_passed_over(write):
    write({"b/faq.csv": FAQ, "b/README.md": "hi", "b/readme.txt": "hi", "b/~$faq.xlsx": "\0", "b/.old.csv": "x"})
    reading = read_bank("b")
    assert (len(reading.bank.entries), reading.left_out) == (1, [])


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("cases.jsonl", CASES.replace('"go"', '"fly"'), "test cases"),
        ("labelled.jsonl", CASES, '"go" is already in b/a.yaml'),
        ("a.json", json.dumps(yaml.safe_load(YAML)), "seems to be a copy"),
        ("a.yaml.taught.json", '{"version": 1, "sentences": [{"text": "x", "intent": "y"}]}', "they are beside"),
        ("notes.txt", "buy milk", "neither a bank nor a table"),
        ("draft.csv", FAQ + "Why?,\n", "has no answer"),
        ("other.json", '{"commands": {"x": 1}}', "only the folder's YAML files count"),
    ],
)
def test_a_stray_file_beside_yaml_changes_nothing_and_gets_a_warning(write, caplog, name, text, said):
    write({"b/a.yaml": YAML, f"b/{name}": text})
    assert load_bank("b") == load_bank("b/a.yaml")
    assert f"b/{name}:" in caplog.text
    assert said in caplog.text


def test_in_a_folder_of_tables_one_that_cannot_be_read_is_an_error(write):
    write({"b/a.csv": FAQ, "b/b.csv": "Frage,Antwort\nWann?,Neun.\n"})
    with pytest.raises(BankError, match=r"b/b\.csv:1: no row is a header"):
        load_bank("b")
