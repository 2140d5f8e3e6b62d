import itertools

import pytest

from sse_matcher import BankError, Conversation, Turn
from sse_matcher.bank import load_bank

BANK = """
lists:
  deck: [first, second]
commands:
  book:
    slots:
      day: {type: date, min: today, max: in 200 days}
      at: {type: time, min: "8:00", max: "19:00"}
    examples:
      ["book a room for {day} at {at}", "book a room {day} at {at}", book a room, "订{day}{at}的会议室", 订会议室]
    answer: {en: "Booked for {day} at {at}.", zh: "已订{day}{at}。"}
  dine:
    slots:
      people: {type: integer, default: 2}
      day: {type: date, default: today}
      at: {type: time}
    examples:
      - reserve a table [for {people}] [{day}] [at {at}]
      - reserve a table for {day} [at {at}]
      - 预约{day}[{at}]吃饭
  sweep:
    slots: {day: {type: date}, at: {type: time, default: "9:00"}}
    examples: ["sweep the yard {day} [at {at}]", sweep the yard]
  report:
    slots: {day: {type: date, max: today}}
    examples: ["show the log of {day}", {say: show the latest log, slots: {day: yesterday}}]
  snooze:
    slots: {delay: {type: duration}}
    examples: ["ask me again in {delay}"]
  serve:
    slots: {table: {type: integer}}
    examples: ["送到{table}号"]
  climb:
    examples: ["climb to the {deck}"]
  wave:
    examples: [wave your hand]
faq:
  menu_today: {questions: [what is on the menu today], answer: Soup.}
  menu_tomorrow: {questions: [what is on the menu tomorrow], answer: Stew.}
"""


@pytest.fixture(autouse=True)
def tuesday(monkeypatch):
    monkeypatch.setenv("SSE_MATCHER_TODAY", "2027-01-05")


@pytest.fixture(scope="module")
def conversation(bank_file):
    return Conversation(bank_file(BANK))


@pytest.fixture
def say(conversation, request):
    seconds = itertools.count()
    return lambda text: conversation.answer(Turn(text, next(seconds), request.node.name))


def values(result):
    return [tuple(intent.slots.values()) for intent in result.intents]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("book a room for tomorrow at three", ("2027-01-06", "15:00")),
        ("book a room for the third of May at nine", ("2027-05-03", "09:00")),
        ("please book a room on Friday at 3:30", ("2027-01-08", "15:30")),
        ("book a room tomorrow morning at quarter to ten", ("2027-01-06", "09:45")),
        ("book a room today at twelve", ("2027-01-05", "12:00")),
        ("订下周三三点半的会议室", ("2027-01-13", "15:30")),
        ("订周五一点的会议室", ("2027-01-08", "13:00")),
        ("订后天上午十点的会议室", ("2027-01-07", "10:00")),
        ("reserve a table at seven pm", (2, "2027-01-05", "19:00")),
        ("reserve a table for the 15th at 7 pm", (2, "2027-01-15", "19:00")),
        ("reserve a table for four friday night at eight", (4, "2027-01-08", "20:00")),
        ("reserve a table friday at midnight", (2, "2027-01-09", "00:00")),
        ("预约明晚七点吃饭", (2, "2027-01-06", "19:00")),
        ("预约明天晚上十二点吃饭", (2, "2027-01-07", "00:00")),
        ("show the log of Friday", ("2027-01-01",)),
        ("show the latest log", ("2027-01-04",)),
        ("ask me again in three days", (259200,)),
        ("送到三号", (3,)),
        ("climb to the second", ("second",)),
    ],
)
def test_dates_and_times_fill_slots(say, text, expected):
    assert values(say(text)) == [expected]


@pytest.mark.parametrize("time", ["three am", "03:00", "three in the morning", "half past seven"])
def test_a_time_that_cannot_be_within_the_limits_is_asked_for_again(say, time):
    result = say(f"book a room for tomorrow at {time}")
    assert (result.reason, result.pending_slot) == ("out_of_range", "at")
    assert values(say("at four")) == [("2027-01-06", "16:00")]


def test_a_date_beyond_the_limits_is_asked_for_again(say):
    assert "between Tuesday, January 5 and Saturday, July 24" in say("book a room for yesterday at ten").prompt
    assert say("show the log of tomorrow").prompt.count("Tuesday, January 5 or earlier") == 1


@pytest.mark.parametrize("words", ["next Friday", "next month", "every Monday"])
def test_an_unclear_date_is_asked_about_and_gets_no_default(say, words):
    assert (
        say(f"reserve a table {words} at 7 pm").prompt == f'Which date is "{words}"? Please say the month and the day.'
    )
    assert values(say("the fifteenth")) == [(2, "2027-01-15", "19:00")]


@pytest.mark.parametrize("text", ["reserve a table at 7 pm on Christmas Eve", "预约春节晚上七点吃饭"])
def test_a_day_that_is_not_known_gets_no_default(say, text):
    assert not say(text).intents


def test_a_date_is_a_reply_and_is_spoken_in_words(say):
    assert say("订会议室").pending_slot == "day"
    assert say("后天").pending_slot == "at"
    assert say("两点").intents[0].answer == "已订1月7日星期四14:00。"
    assert say("book a room for May 3rd at two").intents[0].answer == "Booked for Monday, May 3 at 14:00."


def test_the_part_of_the_day_holds_for_a_time_in_a_later_reply(say):
    assert say("reserve a table tonight").pending_slot == "at"
    assert values(say("eight")) == [(2, "2027-01-05", "20:00")]
    say("book a room")
    say("tomorrow night")
    assert (result := say("nine")).reason == "leftover"
    assert not result.intents


def test_a_default_time_yields_to_the_part_of_the_day(say):
    assert values(say("sweep the yard tomorrow")) == [("2027-01-06", "09:00")]
    assert say("sweep the yard tomorrow evening").pending_slot == "at"
    assert values(say("six")) == [("2027-01-06", "18:00")]
    say("sweep the yard")
    assert not say("tomorrow evening").intents


def test_the_same_words_are_another_date_after_midnight(say, monkeypatch):
    assert values(say("sweep the yard tomorrow")) == [("2027-01-06", "09:00")]
    monkeypatch.setenv("SSE_MATCHER_TODAY", "2027-01-06")
    assert values(say("sweep the yard tomorrow")) == [("2027-01-07", "09:00")]


def test_a_date_that_no_slot_takes_holds_a_command_back(say):
    assert not say("wave your hand on the third of May").intents


@pytest.mark.parametrize(("day", "answer"), [("today", "Soup."), ("tomorrow", "Stew.")])
def test_a_day_in_an_entrys_own_words_still_tells_it_apart(say, day, answer):
    assert [intent.answer for intent in say(f"so what's on the menu {day}").intents] == [answer]


@pytest.mark.parametrize("text", ["Booked for Friday, January 8 at 15:00.", "已订1月7日星期四14:00。"])
def test_an_answer_with_a_date_is_known_as_an_echo(say, text):
    assert say(text).reason == "echo"


def test_a_bank_with_no_date_slot_finds_no_dates(bank_file):
    engine = Conversation(bank_file("commands: {wave: {examples: [wave]}}"), "none", "none").engine
    tokens = engine.read("wave tomorrow or the 15th").tokens
    assert [(token.text, token.amount.readings) for token in tokens if token.amount] == [("15th", {"number": 15})]


@pytest.mark.parametrize(
    ("slot", "message"),
    [
        ("min: friday", 'is "friday", which is not one date. Write it like 2027-01-05'),
        ("max: 2027-02-30", "not one date"),
        ("default: May 3", "not one date"),
        ("min: tomorrow, max: today", "after its max"),
        ("min: 2027-03-01, default: 2027-02-01", "outside the slot's min and max"),
        ("assume: days", "no unit of date"),
    ],
)
def test_a_bad_date_in_the_bank_is_an_error(bank_file, slot, message):
    with pytest.raises(BankError, match=f"bank.yaml:1: .*{message}"):
        load_bank(bank_file(f"commands: {{a: {{examples: ['go {{d}}'], slots: {{d: {{type: date, {slot}}}}}}}}}"))
