import dataclasses
import inspect
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sse_matcher import MatcherError
from sse_matcher.bank import load_bank
from sse_matcher.bank.tables import TableOptions
from sse_matcher.cli.convert import convert as command
from sse_matcher.tools.convert import convert
from sse_matcher.tools.convert.write import as_bank

RASA = """
nlu:
- intent: "no"
  examples: |
    - yes
    - call [007](code) at [1:30](when)
    - call [null](code)
- regex: "a\\e[2Jb\\nfaq: {}"
"""


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "anything.txt"
    path.write_text(RASA, "utf-8")
    return path


def test_the_command_lists_notes_on_standard_error_and_in_the_bank_without_loading_torch(source, tmp_path):
    script = "import sys; sys.modules['torch'] = None; from sse_matcher.cli import main; main()"
    output = tmp_path / "bank.yaml"
    done = subprocess.run([sys.executable, "-c", script, "convert", source, "--output", output], capture_output=True)
    assert (done.returncode, b"(Rasa)" in done.stdout) == (0, True)
    assert f"{source}:8: regex a [2Jb faq: {{}} was left out".encode() in done.stderr
    assert "# - anything.txt:8: regex a [2Jb faq: {} was left out" in output.read_text("utf-8")


def test_each_option_of_the_table_reader_is_a_flag():
    assert {field.name for field in dataclasses.fields(TableOptions)} <= inspect.signature(command).parameters.keys()


def test_words_that_look_like_other_values_stay_text_for_any_yaml_reader(converted):
    done = converted(RASA)
    assert done.bank["lists"] == {"code": ["007", "null"], "when": ["1:30"]}
    assert done.examples("no")[0] == "yes"


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.text("a0 \n\t\"'\\#:-[{|>~\x85\xa0\u2028好", min_size=1).map(str.strip).filter(bool))
def test_any_text_is_read_back_as_it_was_written(text):
    entry = as_bank({"faq": {text: {"questions": [text], "answer": text}}}).entries[0]
    assert (entry.name, entry.examples[0].text, entry.answer[""]) == (text, text, (text,))


def test_a_table_gives_the_bank_that_it_is_itself(converted, tmp_path):
    table = 'question;answer\nwhen (roughly)?;"At 9.\nOr {later}."\n007;no\n'
    (tmp_path / "faq.csv").write_text(table, "utf-8")

    def content(path):
        return [(entry.name, entry.examples[0].forms, entry.answer) for entry in load_bank(path).entries]

    assert content(converted(table).path) == content(tmp_path / "faq.csv")


def test_flags_reach_the_table_reader_and_are_refused_for_other_files(converted):
    options = TableOptions(question_column="b", intent_column="a")
    assert converted("a,b\nstop,halt now\n", options=options).examples("stop") == ["halt now"]
    with pytest.raises(MatcherError, match="--question-column is for tables"):
        converted(RASA, options=options)


@pytest.mark.parametrize(("name", "why"), [("old.yaml", "exists"), ("anything.txt", "is the file to convert")])
def test_a_file_is_replaced_only_with_force(source, tmp_path, name, why):
    output = tmp_path / name
    output.write_text(RASA, "utf-8")
    with pytest.raises(MatcherError, match=f"{why}.*--force"):
        convert(source, output)
    assert output.read_text("utf-8") == RASA
    convert(source, output, force=True)
    assert [entry.name for entry in load_bank(output).entries] == ["no"]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("nlu:\n- intent: a\n examples: [", "anything.txt:3: this is not valid YAML"),
        ("nlu:\n- intent: a\n  examples: '- um'", "no sentence can be carried over"),
        ("commands:\n  a: {examples: [hi]}", "a bank already"),
        ("## intent:greet\n- hello\n", "Markdown"),
    ],
)
def test_a_refusal_leaves_the_old_output_as_it_was(source, tmp_path, text, why):
    source.write_text(text, "utf-8")
    (output := tmp_path / "bank.yaml").write_text("old", "utf-8")
    with pytest.raises(MatcherError, match=why):
        convert(source, output, force=True)
    assert output.read_text("utf-8") == "old"


@pytest.mark.parametrize(("name", "why"), [(".", "is a folder"), ("missing/bank.yaml", "cannot be written")])
def test_an_output_that_cannot_be_a_file_is_refused(source, tmp_path, name, why):
    with pytest.raises(MatcherError, match=why):
        convert(source, tmp_path / name, force=True)


def test_a_folder_with_the_files_of_two_tools_is_refused(converted):
    with pytest.raises(MatcherError, match="one tool's file or folder at a time"):
        converted(files={"nlu.yml": RASA, "sentences.ini": "[Hi]\nhello"})


@pytest.mark.parametrize(
    "table",
    [
        'question,answer\nformat?,"Write\nsentences: one\ndata: two"\n',
        '[{"question": "format?", "answer": "so", "type": "intent", "name": "x"}]',
        "[Our FAQ]\nquestion,answer\nformat?,so\n",
    ],
)
def test_a_table_that_looks_a_little_like_another_format_is_a_table(converted, table):
    assert [entry["questions"] for entry in converted(table).bank["faq"].values()] == [["format?"]]
