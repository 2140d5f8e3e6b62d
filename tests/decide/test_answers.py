import json
import math

import numpy as np
import pytest

from sse_matcher import BankError, Conversation, ListValue, Matcher, MatcherError, Turn
from sse_matcher.bank import load_bank
from sse_matcher.bank.model import ListValue as Value
from sse_matcher.slots.lists import spoken_name

BANK = """
lists:
  room:
    lab: {say: [实验室], data: {floor: 3, wing: {en: east wing, zh: 东区}}}
    depot: {say: [仓库], data: {floor: 1, wing: bus stop}}
    yard: [院子]
  host:
    E1042: [Maria Lopez, 玛丽亚]
facts:
  battery: {unit: "%", max_age: 30 s, decimals: 0}
  supply: {unit: {en: volts, zh: 伏}, unknown: {en: I have no reading., zh: 没有读数。}}
  here: {list: room}
  door:
commands:
  guide:
    examples: ["lead me to the {room}", "带我去{room}"]
    answer:
      en: "Follow me. The {room} is on floor {room.floor}[, by the {room.wing}]."
      zh: "请跟我来。{room}在[{room.wing}]{room.floor}楼。"
  fetch:
    slots: {place: {list: room, optional: true}}
    examples: ["fetch the mop [from the {place}]"]
    answer: "Fetching it[ from the {place}][ with {battery} left]. [beep]"
  call:
    examples: ["phone {host}", "呼叫{host}"]
    answer: {en: "Ringing {host}.", zh: "正在联系{host}。"}
  stop:
    urgent: true
    examples: [stop]
faq:
  battery:
    questions: [how is your battery, 还有多少电]
    answer: {en: "My battery is at {battery}. Thanks {for} asking.", zh: "电量还有{battery}。"}
  supply:
    questions: [what is the voltage, 电压是多少]
    answer: {en: "It reads {supply}.", zh: "电压是{supply}。"}
  where:
    questions: [where are you, 你在哪]
    answer: {en: "I am in the {here}.", zh: "我在{here}。"}
  door:
    questions: [is it shut]
    answer: The door is {door}.
"""


@pytest.fixture(scope="module")
def shared(bank_file):
    return Matcher.from_bank(bank_file(BANK), "none", "none")


@pytest.fixture
def matcher(shared):
    shared.set_facts(dict.fromkeys(["battery", "supply", "here", "door"]))
    return shared


def answer(matcher, text):
    (intent,) = matcher.match(text).intents
    return intent.answer


ANSWERS = {
    "lead me to the lab": "Follow me. The lab is on floor 3, by the east wing.",
    "lead me to the depot": "Follow me. The depot is on floor 1, by the bus stop.",
    "带我去实验室": "请跟我来。实验室在东区3楼。",
    "lead me to the yard": "Follow me. The floor is unknown at the moment.",
    "带我去院子": "请跟我来。这项信息目前未知。",
    "fetch the mop": "Fetching it. [beep]",
    "fetch the mop from the lab": "Fetching it from the lab. [beep]",
    "phone E1042": "Ringing Maria Lopez.",
    "呼叫玛丽亚": "正在联系玛丽亚。",
    "how is your battery": "The battery is unknown at the moment. Thanks {for} asking.",
    "电压是多少": "没有读数。",
}
WITH_FACTS = {
    "how is your battery": "My battery is at 87 percent. Thanks {for} asking.",
    "还有多少电": "电量还有87%。",
    "what is the voltage": "It reads 24.3 volts.",
    "电压是多少": "电压是24.3伏。",
    "where are you": "I am in the lab.",
    "你在哪": "我在实验室。",
    "is it shut": "The door is open.",
    "fetch the mop": "Fetching it with 87 percent left. [beep]",
}
FACTS = {"battery": np.float32(86.7), "supply": "24.31", "here": "lab", "door": "open"}


@pytest.mark.parametrize("text", ANSWERS)
def test_an_answer_has_data_optional_parts_and_names(matcher, text):
    assert answer(matcher, text) == ANSWERS[text]


@pytest.mark.parametrize("text", WITH_FACTS)
def test_any_answer_may_tell_a_fact(matcher, text):
    matcher.set_facts(FACTS)
    assert answer(matcher, text) == WITH_FACTS[text]


@pytest.mark.parametrize(
    "heard",
    [
        *ANSWERS.values(),
        *WITH_FACTS.values(),
        "follow me the lab is on floor three by the east wing",
        "my battery is at 12% thanks for asking",
        "电量还有百分之八十七",
        "请跟我来实验室在东区三楼",
        "it reads twenty four point three volts",
    ],
)
def test_such_an_answer_is_known_as_an_echo(matcher, heard):
    matcher.set_facts(FACTS)
    assert matcher.match(heard.replace("[beep]", "beep")).reason == "echo"


def test_a_fact_that_has_just_changed_is_still_known_as_an_echo(matcher):
    for state in ("ajar", "shut", "shut"):
        matcher.set_facts({"door": state})
    assert matcher.match("the door is ajar").reason == "echo"


def test_a_persons_words_in_a_facts_place_are_no_echo(matcher):
    matcher.set_facts(FACTS)
    assert matcher.match("the door is open so fetch the mop").reason != "echo"
    assert [intent.name for intent in matcher.match("the door is closing, stop!").intents] == ["stop"]


def test_a_stale_fact_is_unknown(matcher, monkeypatch):
    def at(seconds):
        monkeypatch.setattr("sse_matcher.decide.facts.monotonic", lambda: seconds)
        return matcher

    at(100).set_facts({"battery": 0, "door": False})
    assert answer(at(130), "还有多少电") == "电量还有0%。"
    assert answer(at(131), "还有多少电") == "这项信息目前未知。"
    assert answer(at(1e6), "is it shut") == "The door is no."


@pytest.mark.parametrize("value", [None, "", " ", math.nan, "nan", math.inf])
def test_no_value_makes_a_fact_unknown(matcher, value):
    matcher.set_facts({"supply": 5})
    matcher.set_facts({"supply": value})
    assert answer(matcher, "what is the voltage") == "I have no reading."


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"batery": 5}, 'no fact "batery". Did you mean "battery"'),
        ({"battery": "87%"}, "Give a number, without its unit"),
        ({"battery": True}, "Give a number"),
        ({"battery": 10**400}, "Give a number"),
        ({"door": [1]}, "Give a text"),
        ({"door": "x" * 1001}, "Shorten it"),
    ],
)
def test_one_bad_fact_sets_none(matcher, facts, message):
    with pytest.raises(MatcherError, match=message):
        matcher.set_facts({"supply": 5, **facts})
    assert answer(matcher, "what is the voltage") == "I have no reading."


def test_a_fact_outlasts_a_change_of_the_bank_but_not_of_its_declaration(bank_file):
    talk = Conversation(path := bank_file(BANK), "none", "none")
    talk.set_facts({"battery": 50, "supply": 12})
    talk.set_list("room", [ListValue("attic", data={"floor": 9})])
    path.write_text("# Moved down a line.\n" + BANK.replace("en: volts", "en: millivolts"), "utf-8")
    talk.reload()
    texts = ("还有多少电", "what is the voltage", "lead me to the attic")
    assert [talk.answer(Turn(text, 0)).intents[0].answer for text in texts] == [
        "电量还有50%。",
        "I have no reading.",
        "Follow me. The attic is on floor 9.",
    ]


@pytest.mark.parametrize(
    ("value", "say", "english", "chinese"),
    [
        ("E1042", ["Maria", "玛丽亚"], "Maria", "玛丽亚"),
        ("E1042", ["张伟"], "张伟", "张伟"),
        ("emp_0042", ["x7", "Sam"], "Sam", "Sam"),
        ("SKU-17", ["blue pen"], "blue pen", "SKU-17"),
        ("E1042", [], "E1042", "E1042"),
        ("101", ["room 101"], "101", "101"),
        ("2", ["upstairs"], "2", "2"),
        ("bay_2", ["loading bay"], "bay 2", "bay 2"),
        ("room_1104", ["suite", "套房"], "room 1104", "套房"),
        ("living_room", ["lounge"], "living room", "living room"),
    ],
)
def test_a_value_is_spoken_by_its_name(value, say, english, chinese):
    assert [spoken_name(Value(value, tuple(say)), language) for language in ("en", "zh")] == [english, chinese]


def bank_with(bank_file, command="ok", faq="ok", facts=None):
    slots = {"spare": {"list": "room", "optional": True}, "a.b": {"type": "number", "default": 7}}
    go = {"examples": ["go to the {room}"], "slots": slots, "answer": command}
    lists = {"room": {"lab": {"data": {"floor": 3}}}}
    bank = {"lists": lists, "commands": {"go": go}, "faq": {"hours": {"questions": ["when"], "answer": faq}}}
    return bank_file(json.dumps({**bank, "facts": facts}))


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("[happy] Off to [{room}] ] [", "[happy] Off to [lab] ] ["),
        (r"\{x\} \[1\] [] [{a.b}] {spare}!", r"{x} \[1\] [] [7] !"),
        ("See [[{spare}]][ and {spare}[ or {room}]].", "See []."),
    ],
)
def test_other_brackets_and_braces_are_spoken_as_they_stand(bank_file, written, spoken):
    literal = r'{room} {room.floor} [ {a} ] {"k": [1]} \{ } { ['
    matcher = Matcher.from_bank(bank_with(bank_file, written, literal), "none", "none")
    assert (answer(matcher, "go to the lab"), answer(matcher, "when")) == (spoken, literal)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"command": "{room.flor}"}, 'no value of list room has in its data. Did you mean "room.floor"'),
        ({"command": "{rooom.floor}"}, 'Did you mean "room"'),
        ({"command": "{batery}", "facts": {"battery": None}}, 'Did you mean "battery"'),
        ({"command": "[{spare}" * 2000 + "]" * 2000}, "nests optional parts"),
        ({"facts": {"a": {"topic": "t"}}}, "has a topic but no type"),
        ({"facts": {"a": {"scale": 100}}}, 'Add "topic"'),
        ({"facts": {"a": {"max_age": "3 m"}}}, "not a valid duration"),
        ({"facts": {"a": {"max_age": 0}}}, "always be stale"),
        ({"facts": {"a": {"decimals": -1}}}, "from 0 to 9"),
        ({"facts": {"a": {"list": "rom"}}}, 'Did you mean "room"'),
        ({"facts": {"a": {"list": "room", "unit": "m"}}}, "both a list and a unit"),
    ],
)
def test_a_mistake_names_its_place_and_remedy(bank_file, parts, message):
    with pytest.raises(BankError, match=f"bank.yaml:1: .*{message}"):
        load_bank(bank_with(bank_file, **parts))


def test_a_misspelt_fact_in_an_faq_answer_gets_a_warning(bank_file, caplog):
    load_bank(bank_with(bank_file, faq="At {batery}.", facts={"battery": None}))
    assert "Did you mean {battery}?" in caplog.text
