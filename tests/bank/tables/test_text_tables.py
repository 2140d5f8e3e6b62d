import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sse_matcher.bank import load_bank
from sse_matcher.bank.tables import read_sheets
from sse_matcher.errors import BankError

ROWS = [("When do you open?", 'At nine, "sharp"; ask us.'), ("几点关门？", "五点。\n周一休息。"), ("Code?", "007")]
EXPECTED = {answer: [question] for question, answer in ROWS}
OBJECTS = [{"question": question, "answer": answer} for question, answer in ROWS]


def saved(header=("question", "answer"), **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([header, *ROWS])
    return text.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gb18030"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_a_table_reads_alike_however_it_was_saved(table, encoding, delimiter):
    read = table(saved(delimiter=delimiter).encode(encoding))
    assert (read.questions, read.left_out) == (EXPECTED, [])


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(OBJECTS, indent=2),
        "\n\n".join(map(json.dumps, OBJECTS)),
        json.dumps({"faq": OBJECTS}),
        json.dumps([["question", "answer"], *ROWS]),
        "sep=;\n" + saved(delimiter=";"),
        "\n,\n" + saved(lineterminator="\r\n,\r\n\r\n"),
    ],
)
def test_json_and_empty_rows_give_the_same_bank(table, text):
    assert table(text).questions == EXPECTED
    assert load_bank("t") == table(saved()).bank


@pytest.mark.parametrize(
    "header",
    [
        (" QUESTION ", "Answers"),
        ("Q", "A"),
        ("问题（必填）", "答案"),
        ("標準問題", "回覆"),
        ("问题/Question", "Reply:"),
    ],
)
def test_headers_are_known_in_any_case_and_either_language(table, header):
    assert table(saved(header)).questions == EXPECTED


def test_titles_unused_columns_and_further_headers_are_listed(table):
    read = table("Front desk, 2024\n问题;答案;owner\nquestion;answer;who\nWhen?;Nine.;Kim\n问题;答案;owner\n;Ten.\n")
    assert read.questions == {"Nine.": ["When?"]}
    assert [message.split(": ")[0] for message in read.left_out] == ["t:1", "t:3", "t:5", "t:2", "t:6"]


def test_loading_a_table_warns_of_what_is_left_out(table, caplog):
    table("question,answer,owner\nWhen?,Nine.,Kim")
    load_bank("t")
    assert 't:1: the column "owner" is left out.' in caplog.text


def test_quotes_in_tabs_that_were_written_without_quoting_are_characters(table):
    assert table('question\tanswer\n"Hi" means?\t"Hello\nWhy?\tSo.\n').questions == {
        '"Hello': ['"Hi" means?'],
        "So.": ["Why?"],
    }


def test_spaces_around_quoted_cells_are_no_mistake(table):
    assert table('question , answer\n"Well, when?" , "Nine." \n').questions == {"Nine.": ["Well, when?"]}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("question,answer\nWhen?,Nine, sharp\n", "t:2: this row has 3 cells"),
        ('question,answer\nWhen?,"Nine\nWhy?,So\n', "t:2: a cell in this row opens a quote"),
        ("question,answer\n", "no complete row"),
        ("", "empty"),
        ('[{"question": "a\\u001b", "answer": "b"}]', "U+001B"),
        ('[{"question": "a", "answer": "b"},\n"c"]', "t:2: this row is no JSON object"),
        ("text,intent,confirm\nbye,off,maybe", 't:2: "maybe" under confirm'),
        ("text,intent,answer\nhi,greet,Hello\nyo,greet,Hey", 't:3: "greet" has one answer here and another at t:2'),
    ],
)
def test_a_broken_table_is_refused_with_the_cause(refusal, text, said):
    assert said in refusal(text)


@pytest.mark.parametrize(
    ("content", "flag", "options"),
    [
        ("When?,Nine.", "--no-header", {"no_header": True}),
        ("Frage,Antwort\nWhen?,Nine.", "--question-column", {"question_column": "frage", "answer_column": "2"}),
        ("question,answer,reply\nWhen?,Ten.,Nine.", "--answer-column", {"answer_column": "reply"}),
        ("question~answer\nWhen?~Nine.", "--delimiter", {"delimiter": "~"}),
        ("question,answer\nWhen?,Nine.\nWhy?,", "--blanks", {"blanks": "skip"}),
        ("question,answer,Ті Ѓ\nWhen?,Nine.".encode("cp1251"), "--encoding", {"encoding": "cp1251"}),
    ],
)
def test_an_ambiguous_table_names_the_flag_that_settles_it(table, refusal, content, flag, options):
    message = refusal(content)
    assert "sse-matcher convert t --output BANK" in message
    assert flag in message
    assert table(content, **options).questions == {"Nine.": ["When?"]}


@pytest.mark.parametrize(
    "options", [{"encoding": "rot13"}, {"delimiter": "ab"}, {"blanks": "x"}, {"sheet": "x"}, {"answer_column": "9"}]
)
def test_a_bad_option_is_named(refusal, options):
    assert "--" + next(iter(options)).replace("_", "-") in refusal(saved(), **options)


def test_sheets_keep_their_line_numbers_and_any_header(table, tmp_path):
    (tmp_path / "c").write_text('said;wanted\n\n"one,\ntwo";a\nthree, four;\n')
    (tmp_path / "j").write_text('{"text": "a", "slots": {"n": 1.50}}\n\n{"text": "b", "intent": null}')
    assert [[(row.number, row.cells) for row in read_sheets(name)[0].rows] for name in "cj"] == [
        [(1, ("said", "wanted")), (3, ("one,\ntwo", "a")), (5, ("three, four", ""))],
        [(1, ("text", "slots", "intent")), (1, ("a", '{"n": 1.50}', "")), (3, ("b", "", ""))],
    ]


PIECES = ["question", "answer", "text", "intent", "faq:", "问题", "a", " ", *',;\t\n\n"[]{}|:\\']


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(["", "question,answer\n", "text\tintent\tanswer\n"]), st.lists(st.sampled_from(PIECES)))
def test_any_text_is_a_bank_or_an_error_with_a_place(tmp_path, header, pieces):
    (tmp_path / "t").write_text(header + "".join(pieces), encoding="utf-8")
    try:
        assert load_bank(tmp_path / "t").entries
    except BankError as error:
        assert str(error).startswith(f"{tmp_path / 't'}:")
