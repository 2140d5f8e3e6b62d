import json
import math

import openpyxl
import pytest

from sse_matcher import MatcherError
from sse_matcher.tools.evaluate.cases import read_cases

CLEAN = [
    ("well, off to the kitchen", [("go_to", {"room": "kitchen"})]),
    ("几点开门", [("hours", {})]),
    ("nice day", []),
]


@pytest.fixture
def read(tmp_path, bank):
    def read(content, name="cases.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(content.encode(encoding))
        return read_cases(tmp_path / name, bank)

    return read


def plain(cases):
    return [(case.text, [(each.name, each.slots) for each in case.intents]) for case in cases]


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


SIMPLE = [
    {"text": "well, off to the kitchen", "intent": "go_to", "slots": {"room": "kitchen"}},
    {"text": "几点开门", "intent": "hours"},
    {"text": "nice day", "intent": None},
]
FULL = [{"text": text, "intents": [{"name": n, "slots": s} for n, s in own], "note": "x"} for text, own in CLEAN]


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (lines(*FULL), "utf-8"),
        (lines(*SIMPLE), "utf-8-sig"),
        (lines(FULL[0], *SIMPLE[1:]), "utf-8"),
        (json.dumps(SIMPLE, indent=2), "utf-8"),
        (json.dumps({"cases": FULL}), "utf-8"),
        ('text,intent,slots\n"well, off to the kitchen",go_to,room=kitchen\n几点开门,hours,\nnice day\n', "utf-8"),
        (
            "```csv\ntext;intent;slots\nwell, off to the kitchen;go_to;room=ｋｉｔｃｈｅｎ\n"
            "几点开门;hours\nnice day\n```",
            "utf-8",
        ),
        (
            "测试\r\n\r\n句子;期望意图;槽位\r\n"
            "well, off to the kitchen;go_to;room：厨房\r\n几点开门;hours;\r\nnice day;;",
            "gb18030",
        ),
        (
            "ID\tUtterance\tIntent\tExpected intent\tSlots\n"
            '1\twell, off to the kitchen\tx\tgo_to\t{"room": "Kitchen"}\n'
            "2\t几点开门\tx\thours\t\n3\tnice day\tx\t\t\n",
            "utf-16",
        ),
    ],
    ids=["full", "simple", "mixed", "array", "wrapped", "csv", "pasted", "chinese", "unicode text"],
)
def test_each_form_gives_the_same_cases(read, content, encoding):
    assert plain(read(content, encoding=encoding)) == CLEAN


def test_in_an_faq_workbook_the_answer_stands_for_the_entry(tmp_path, bank, caplog):
    book = openpyxl.Workbook()
    for row in [("问题", "答案"), ("几点开门", "九点到五点。"), ("are you open", "nine to  five."), ("nice day", None)]:
        book.active.append(row)
    book.create_sheet("Notes").append(["collected in May"])
    book.save(tmp_path / "cases.xlsx")
    cases = read_cases(tmp_path / "cases.xlsx", bank)
    assert [[each.name for each in case.intents] for case in cases] == [["hours"], ["hours"], []]
    assert "[Notes]:1: this sheet has no header" in caplog.text


def test_an_answer_that_two_entries_give_allows_both(read):
    (expected,) = read("question,answer\ncan my cat come,No.\n")[0].intents
    assert [expected.allows(name) for name in ("pets", "smoking", "hours")] == [True, True, False]


def test_values_may_be_written_as_in_a_bank(read):
    turn, mop, absent = read(
        'text,intent,slots\nspin,turn,angle=90 degrees\nmop both,mop,"room=lounge, 厨房"\ngo,go_to,room=\n'
    )
    assert turn.intents[0].slots["angle"] == pytest.approx(math.pi / 2)
    assert (mop.intents[0].slots, absent.intents[0].slots) == ({"room": ["living_room", "kitchen"]}, {"room": None})


def test_the_bank_says_which_cases_are_urgent_or_need_a_yes(read):
    stop, shut_down = read("text,intent\nfreeze,stop\nswitch off,shut_down\n")
    assert (stop.intents[0].urgent, stop.status, shut_down.status) == (True, "", "unconfirmed")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ('{"text": "go", "intent": "goto"}', 'no entry "goto". Did you mean "go_to"?'),
        ('{"text": "go", "intnet": "go_to"}', "the row has no intent"),
        ('{"intent": "go_to"}', "the row has no text"),
        ('{"text": null, "intent": "go_to"}', "the row has no text"),
        ('"go"', "no JSON object"),
        ('{"text": "go" "intent": ""}', "not valid JSON"),
        ('{"text": "go", "answer": "Maybe."}', 'has the answer "Maybe."'),
        ('{"text": "go", "intent": "go_to", "slots": {"rom": "kitchen"}}', 'Did you mean "room"?'),
        ('{"text": "go", "intent": "go_to", "slots": {"room": "attic"}}', "not in list room"),
        ('{"text": "go", "intent": "go_to", "slots": {"room": ["kitchen"]}}', "Give one text or number"),
        ('{"text": "go", "intent": "go_to", "slots": "kitchen"}', "Write name=value"),
        ('{"text": "go", "intent": "turn", "slots": {"angle": "wide"}}', "not a valid angle"),
        ('{"text": "go", "intent": "turn", "slots": {"angle": 1e999}}', "a number of a usual size"),
        ('{"text": "go", "intent": "", "slots": {"room": "kitchen"}}', "not one intent"),
        ('{"text": "go", "intents": [{"name": "go_to", "slot": {}}]}', 'unknown key "slot"'),
        ('{"text": "go", "intents": [[]]}', "not in the right shape"),
        ('{"text": "go", "intents": [], "status": "incomplet"}', 'Did you mean "incomplete"?'),
        ('{"text": "go", "intent": "go_to", "status": "incomplete"}', "only with no intent"),
    ],
)
def test_a_bad_row_is_named_by_file_and_line(read, row, message):
    with pytest.raises(MatcherError, match=r"cases\.txt:3: ") as error:
        read('{"text": "halt", "intent": "stop"}\n\n' + row)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", ":1: the file has no cases"),
        ("text,intent\n", ":1: the file has no cases"),
        ("halt,stop\nhello,\n", ":1: no row is a header"),
        ("text,intent,label\nhalt,stop,stop\n", ':1: "intent" and "label" could each hold the intent'),
        ("text,intent\n,stop\n", ":2: the row has no text"),
        ("text,intent\nnow,,stop\n", ":2: the row has more cells"),
    ],
)
def test_a_table_that_is_unclear_is_refused(read, content, message):
    with pytest.raises(MatcherError, match=message):
        read(content)


def test_several_bad_rows_are_told_at_once_but_not_hundreds(read):
    with pytest.raises(MatcherError) as error:
        read("text,intent\n" + "go,nowhere\n" * 200)
    assert len(str(error.value).splitlines()) == 11
