"""Sentences that have a command's words and values, and mean something else."""

import pytest

BANK = """
    lists:
      room: {kitchen: [厨房], hall: [门厅]}
      load: {towels: [毛巾]}
    commands:
      go_to:
        examples: ["go to the {room}", "drive to the {room}", "去{room}"]
      deliver:
        examples: ["take the {load} to the {room}", "把{load}送到{room}"]
      heat:
        slots: {level: {type: temperature, min: 4, max: 60}}
        examples: ["set the oven to {level}", "make the oven {level}", "oven {level}",
          "把烤箱调到{level}", "烤箱{level}"]
      blend:
        slots: {time: {type: duration, min: 10 s, max: 30 minutes}}
        examples: ["run the blender for {time}", "blender for {time}", "搅拌{time}"]
      forks:
        slots: {height: {type: length}}
        examples: ["set the forks to {height}", "move the forks to {height}"]
      reverse:
        slots: {distance: {type: length, max: 50 cm}}
        examples: ["reverse {distance}"]
      stop:
        urgent: true
        examples: [stop, 停]
    faq:
      too_hot:
        questions: [the fridge is at 12 degrees what now]
        answer: Close its door.
"""

BANK_THAT_SPEAKS_SO = """
    lists:
      room: {kitchen: [厨房]}
    commands:
      warmer:
        slots: {step: {type: temperature}}
        examples: ["raise the temperature by {step}", "raise the heating {step}"]
      remind:
        slots: {delay: {type: duration}}
        examples: ["remind me in {delay}", "give me a reminder in {delay}"]
      wait:
        slots: {time: {type: duration}}
        examples: ["wait here for {time}", "stay here for {time}", "pause for {time}"]
      guide:
        examples: ["我想去{room}", "带我去{room}"]
      note:
        slots: {level: {type: percent}}
        examples: ["the tank is at {level}", "log the tank at {level}"]
"""


@pytest.fixture(params=["auto", "none"])
def encoder(request):
    return request.param


@pytest.fixture
def match(matcher_for):
    return matcher_for(BANK, encoder="auto").match


@pytest.mark.parametrize(
    "text",
    [
        "make the oven five degrees warmer",
        "set the oven down 5 degrees",
        "raise the oven by twelve degrees",
        "烤箱调高五度",
        "把烤箱降低十度",
        "move the forks up ten centimetres",
        "run the blender in five minutes",
        "run the blender five minutes from now",
        "五分钟后搅拌",
        "take half of the towels to the hall",
        "把部分毛巾送到门厅",
        "go to the hall sometime",
    ],
)
def test_a_change_a_delay_or_a_part_is_not_dropped(matcher_for, text, encoder):
    assert not matcher_for(BANK, encoder=encoder).match(text).matched


@pytest.mark.parametrize(
    "text",
    [
        "the oven is at 37 degrees",
        "oven 37 degrees is too high",
        "烤箱现在37度",
        "烤箱37度太高了",
        "the towels are in the hall",
        "tell Bob to go to the kitchen",
        "Bob should go to the kitchen",
        "小王去厨房了",
        "让小王去厨房",
        "我去厨房",
    ],
)
def test_a_report_or_what_someone_else_does_is_no_command(matcher_for, text, encoder):
    assert not matcher_for(BANK, encoder=encoder).match(text).matched


def test_a_pause_does_not_run_the_thing_for_that_long(match):
    assert not match("pause the blender for five minutes").matched


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("set the oven down to 5 degrees", "heat"),
        ("把烤箱调低到五度", "heat"),
        ("reverse by ten centimetres", "reverse"),
        ("你该去厨房了", "go_to"),
        ("tell Bob to stop", "stop"),
        ("the fridge is at 14 degrees what now", "too_hot"),
    ],
)
def test_like_words_that_change_nothing_are_no_obstacle(match, text, name):
    assert [intent.name for intent in match(text).intents] == [name]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("raise the heating by five degrees", "warmer"),
        ("remind me in about five minutes", "remind"),
        ("pause here for five minutes", "wait"),
        ("我去厨房", "guide"),
        ("the tank is now at 20 percent", "note"),
    ],
)
def test_each_guard_yields_where_the_examples_speak_that_way(matcher_for, text, name):
    assert [intent.name for intent in matcher_for(BANK_THAT_SPEAKS_SO, encoder="auto").match(text).intents] == [name]


@pytest.mark.parametrize(
    ("text", "limits"),
    [
        ("run the blender for two hours", "between 10 seconds and 30 minutes"),
        ("reverse two metres", "between 0 and 50 centimetres"),
        ("把烤箱调到九十度", "4度到60度"),
    ],
)
def test_a_value_out_of_range_is_answered_with_the_range(match, text, limits):
    assert limits in match(text).prompt


def test_a_command_that_is_taken_back_is_answered_in_its_language(match):
    assert match("去厨房算了").language == "zh"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("go to the hall on my birthday", "on my birthday"),
        ("take the towels to the hall without folding them", "without folding them"),
        ("放假以后去门厅", "放假以后"),
    ],
)
def test_the_prompt_names_the_words_that_nothing_accounts_for(matcher_for, text, words):
    matcher = matcher_for(BANK, encoder="auto")
    result = matcher.match(text)
    assert result.reason == "leftover"
    assert words in result.prompt


@pytest.mark.parametrize(
    "text", ["drive to the hall, there's a good robot", "I'm in a rush so go to the hall", "师傅，辛苦跑一趟门厅"]
)
def test_harmless_words_block_nothing(match, text):
    assert [(intent.name, intent.slots) for intent in match(text).intents] == [("go_to", {"room": "hall"})]


def test_only_no_pair_model_turns_the_check_off(matcher_for):
    text = "go to the hall on my birthday"
    acts = [matcher_for(BANK, encoder="auto", pair_model=name).match(text).matched for name in ("sscnn", "none")]
    assert acts == [False, True]


def test_another_question_about_the_same_subject_gets_no_answer(matcher_for):
    match = matcher_for(
        """
        faq:
          sauna: {questions: [when does the sauna open, what are the sauna's hours], answer: At nine.}
          keys: {questions: [where do I return my key, who takes the keys], answer: At the desk.}
        """,
        encoder="auto",
    ).match
    assert match("what time does the sauna open").matched
    assert not match("how hot is the sauna").matched
