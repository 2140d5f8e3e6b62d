import random

import pytest

from sse_matcher import Matcher
from sse_matcher.bank import load_bank
from sse_matcher.effort import MOST
from sse_matcher.search.index import Index
from sse_matcher.slots.lists import ListFinder
from sse_matcher.teaching.live_bank import LiveBank

BANK = """
    wake_words: [robbie]
    lists:
      room: {kitchen: [厨房], hall: [门厅], tram_stop: []}
      device: {fan: [风扇], pump: [水泵]}
    commands:
      stop: {urgent: true, examples: [stop, halt, 停, 停下]}
      go_to:
        examples: ["go to the {room}", "stop by the {room}", "head off to the {room}", "去{room}", "在{room}停一会儿"]
      resume: {examples: ["don't stop", carry on]}
      switch_off: {examples: ["turn off the {device}", "switch the {device} off", "关掉{device}", "关闭{device}"]}
      fetch:
        slots: {item: {type: text}}
        examples: ["fetch the {item}"]
        answer: Looking for the {item}.
      announce:
        slots: {message: {type: text}}
        examples: ["announce {message}", "广播{message}"]
"""


@pytest.fixture(scope="module")
def home(examples):
    return Matcher.from_bank(examples / "home.yaml")


def meaning(matcher, text):
    return [(intent.name, intent.slots) for intent in matcher.match(text).intents]


@pytest.mark.parametrize(
    "text",
    [
        *("Stop! Watch out!", "No, don't! Stop!", "I want the robot to stop", "come to a stop", "don't stop stop"),
        *(
            "why won't you stop",
            "the brush has to stop before the rug",
            "there's a toddler stop",
            "would you mind stopping",
        ),
        *("hold it the ladder is falling", "we need to stop going so fast", "Never. Stop.", "stop by the door"),
        *(
            "你能停一下吗",
            "不要！停下来！",
            "不，停下",
            "停车",
            "哎呀快停，下面有猫",
            "有风险停下",
            "他要摔了停下别走",
            "怎么还不停",
        ),
    ],
)
def test_a_cry_stops_with_no_network(home, text):
    assert [intent.name for intent in home._engine.surely_urgent(text).intents] == ["stop"]
    assert meaning(home, text) == [("stop", {})]


@pytest.mark.parametrize(
    "text",
    [
        *("please don't stop", "I did not ask you to stop", "meet me at the bus stop", "my uncle will stop smoking"),
        *(
            "tell mum to stop at the chemist",
            "let dad know the lifts stop at nine",
            "I will freeze the leftovers tonight",
        ),
        *("千万别停", "我没让你停", "下午要停水", "空调刚才停了", "停车位都满了", "告诉妈妈先停一下"),
    ],
)
def test_a_word_that_is_clearly_something_else_does_not_stop(home, text):
    assert not any(intent.urgent for intent in home.match(text).intents)


@pytest.mark.parametrize(
    ("text", "name", "slots"),
    [
        ("stop by the kitchen", "go_to", {"room": "kitchen"}),
        ("在厨房停一会儿", "go_to", {"room": "kitchen"}),
        ("go to the tram stop", "go_to", {"room": "tram_stop"}),
        ("don't stop", "resume", {}),
        ("stop the fan", "switch_off", {"device": "fan"}),
        ("announce stop running in the corridor", "announce", {"message": "stop running in the corridor"}),
        ("广播请停止装卸", "announce", {"message": "请停止装卸"}),
    ],
)
def test_an_entry_keeps_its_own_wording_the_thing_that_it_ends_and_its_message(matcher_for, text, name, slots):
    assert meaning(matcher_for(BANK, encoder="auto"), text) == [(name, slots)]


@pytest.mark.parametrize(
    "text",
    [
        *("stop going to the kitchen", "stop heading off to the hall", "stop in the kitchen", "别去厨房了停一会儿"),
        *("Don't! Stop!", "Stop! The fan!", "stop the fan is on fire", "fetch the cup stop right there"),
        *(
            "announce lunch is ready no stop",
            "Announce lunch is ready. Stop!",
            "广播开饭了停",
            "looking for the cat stop",
        ),
    ],
)
def test_no_example_or_answer_takes_a_stop_away_in_other_words(matcher_for, text):
    assert meaning(matcher_for(BANK, encoder="auto"), text) == [("stop", {})]


def test_a_lesson_takes_a_stop_away_in_its_own_wording_only(examples, bank_file):
    live = LiveBank(bank_file((examples / "home.yaml").read_text("utf-8")), encoder="none")
    live.teach("stop by the kitchen", "go_to")
    assert meaning(live.engine, "stop by the bedroom") == [("go_to", {"room": "bedroom"})]
    assert meaning(live.engine, "stop going to the kitchen") == [("stop", {})]


@pytest.mark.parametrize("text", ["stop going to the kitchen", "please stop there's a child", "停止前进", "freeze"])
def test_an_example_with_free_text_or_another_sense_owns_no_stop(matcher_for, text):
    matcher = matcher_for("""
        commands:
          halt: {urgent: true, examples: [stop, 停]}
          end: {slots: {what: {type: text}}, examples: ["stop {what}", "停止{what}"]}
          suspend: {examples: [freeze my membership]}
    """)
    assert meaning(matcher, text) == [("halt", {})]
    assert meaning(matcher, "freeze my membership") == [("suspend", {})]


def test_a_question_about_parking_takes_no_cry(examples):
    desk = Matcher.from_bank(examples / "service_desk.yaml")
    assert [meaning(desk, text)[0][0] for text in ("快停车有小孩", "停车，要撞了", "停车费多少")] == [
        "停止",
        "停止",
        "停车",
    ]


def test_an_entry_with_the_same_phrase_takes_it_only_when_verified(matcher_for):
    bank = """
        commands:
          stop: {urgent: true, examples: [stop, 停]}
          pause_music: {examples: [pause the music, pause the song, 暂停音乐, 把歌暂停]}
          lights_on: {examples: [turn on the lights, 开灯, 把灯打开]}
    """
    matcher = matcher_for(bank, encoder="auto")
    assert meaning(matcher, "暂停吧，这首歌") == [("pause_music", {})]
    for text in ("暂停", "快暂停要撞了", "把灯打开暂停", "暂停音乐停下", "please turn the lights on stop"):
        assert meaning(matcher, text) == [("stop", {})], text


def test_a_negated_stop_is_no_order_when_the_rest_is_cut_off(home):
    assert not any(intent.urgent for intent in home.match("直接去卧室，中途不用停。").intents)


@pytest.mark.parametrize("text", ["[Stop!]", "（停）", "Don't - stop", "不要 停下来", "不要不要停下"])
def test_brackets_dashes_spaces_and_stammers_hide_no_cry(home, text):
    assert meaning(home, text) == [("stop", {})]


def test_a_bare_cry_stops_after_any_command_of_another_trade(home, examples):
    commands = (entry for entry in load_bank(examples / "warehouse.yaml").entries if not entry.urgent)
    texts = [f"{each.text} stop" for entry in commands for each in entry.examples if not set(each.text) & set("{([")]
    assert len(texts) > 20
    assert [text for text in texts if meaning(home, text) != [("stop", {})]] == []


def test_a_word_that_two_entries_have_stops(matcher_for):
    matcher = matcher_for("commands: {pause: {examples: [stop]}, halt: {urgent: true, examples: [stop]}}")
    assert meaning(matcher, "stop") == [("halt", {})]


def test_a_stop_in_other_words_is_found_out_of_turn(home):
    assert home._engine.urgent("that's far enough").intents[0].name == "stop"
    assert home._engine.urgent("go to the kitchen") is None


def shuffled(characters, seed):
    return "".join(random.Random(seed).choices(characters, k=1000))


@pytest.mark.parametrize(
    "characters", ["去厨房把门锁上拿给我再向左转两米不对和", ["go ", "and ", "no ", "kitchen ", "mop "], "ﷺ"]
)
def test_the_work_on_any_legal_input_is_bounded_and_nothing_half_read_is_done(home, characters, monkeypatch):
    work = {"search": 0, "find": 0}

    def count(owner, name, size):
        real = getattr(owner, name)

        def counted(self, first, *rest):
            work[name] += size(first)
            return real(self, first, *rest)

        monkeypatch.setattr(owner, name, counted)

    count(Index, "search", len)
    count(ListFinder, "find", len)
    text, *alternatives = (shuffled(characters, seed)[:1000] for seed in range(11))
    result = home.match(text, alternatives=alternatives)
    assert not result.intents
    assert work["search"] <= MOST / 4
    assert work["find"] <= 30_000


def test_a_stop_is_heard_in_an_utterance_that_is_too_involved_to_read(home):
    assert meaning(home, shuffled("去厨房把门锁上拿给我再", 0)[:990] + "，停下") == [("stop", {})]


def test_a_long_dictated_message_still_goes_out_whole(home):
    message = "the man with the parcel still wants a signature " * 15 + "today"
    assert meaning(home, f"tell dad {message}") == [("pass_message", {"person": "dad", "message": message})]
