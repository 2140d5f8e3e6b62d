import pytest

from sse_matcher import Matcher, MatcherError

BANK = """
    synonyms: [[hatch, flap]]
    lists:
      room: {kitchen: [厨房], hall: [门厅]}
    commands:
      go_to:
        groups: [guest]
        examples: ["go to the {room}", "drive to the {room}", "去{room}"]
        answer: Driving to the {room} now.
      lock:
        examples: [lock the hatch, lock the hatch for the night, 锁上舱门]
      lamp_on:
        examples: [turn the lamp on, switch on the lamp, 打开台灯]
      follow:
        examples: [follow me, walk behind me]
      leave_me:
        examples: [do not follow me, stop following me]
      reboot:
        confirm: true
        groups: [admin]
        examples: [reboot your computer]
      stop:
        urgent: true
        groups: [admin]
        examples: [stop, halt, 停, 停下]
    faq:
      parcel:
        questions: [my parcel has not arrived, where is my parcel]
        answer: Ask at the desk.
    ignore: [turn the cooker on]
"""


@pytest.fixture
def match(matcher_for):
    return matcher_for(BANK).match


def names(result):
    return [intent.name for intent in result.intents]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("don't go to the kitchen", "negated"),
        ("dont lock the hatch", "negated"),
        ("不要去厨房", "negated"),
        ("I would rather you did not lock the hatch", "negated"),
        ("never go to the kitchen", "negated"),
        ("我没让你打开台灯", "negated"),
        ("我已经锁上舱门了", "not_a_command"),
        ("Subtitles by the community", "noise"),
        ("did you lock the hatch", "not_a_command"),
        ("the hatch is locked", "not_a_command"),
        ("the lamp is still on", "not_a_command"),
        ("你打开台灯了吗", "not_a_command"),
        ("unlock the hatch", "off_topic"),
        ("turn the lamp off", "off_topic"),
        ("turn the cooker on", "off_topic"),
        ("who invented the telescope", "off_topic"),
        ("这首诗是谁写的", "off_topic"),
        ("Driving to the hall now.", "echo"),
        ("Ask at the desk", "echo"),
        ("[BLANK_AUDIO]", "noise"),
        ("", "noise"),
        ("go to the hall " * 100, "too_long"),
    ],
)
def test_the_robot_does_not_act(match, text, reason):
    result = match(text)
    assert (result.status, result.reason, result.intents) == ("rejected", reason, ())
    assert bool(result.prompt) == (reason not in ("noise", "echo"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("could you lock the flap", ["lock"]),
        ("don't forget to lock the hatch", ["lock"]),
        ("my parcel still has not arrived", ["parcel"]),
        ("go to the hall and then lock the hatch", ["go_to", "lock"]),
        ("go to the hall and the kitchen", ["go_to", "go_to"]),
        ("先去厨房然后打开台灯", ["go_to", "lamp_on"]),
    ],
)
def test_the_robot_acts(match, text, expected):
    assert names(match(text)) == expected


def test_a_ban_matches_an_entry_whose_examples_ban_the_same(matcher_for):
    assert names(matcher_for(BANK, encoder="auto").match("please don't follow me")) == ["leave_me"]


def test_free_text_bears_out_no_respelling(matcher_for):
    bank = """
    commands:
      call: {examples: [call a nurse, page a nurse, get me a nurse]}
      note: {slots: {text: {type: text}}, examples: ["write {text}", "write {text} down", "note {text}"]}
    """
    assert names(matcher_for(bank, encoder="auto").match("could you page a nurse right away")) == ["call"]
    assert names(matcher_for(bank, encoder="auto").match("right ready when you are")) == []


def test_a_bare_value_is_no_command(matcher_for, examples):
    assert not Matcher.from_bank(examples / "home.yaml").match("Um, right.").matched
    bank = 'commands: {timer: {slots: {time: {type: duration}}, examples: ["timer {time}", "计时{time}"]}}'
    assert not any(matcher_for(bank, encoder="auto").match(text).matched for text in ("108分钟", "108 minutes"))


@pytest.mark.parametrize(
    "text",
    [
        "lock the hatch at five",
        "lock the hatch if it rains",
        "明天打开台灯",
        "go to the kitchen no wait",
        "等客人走了再锁上舱门",
        "go to the hall and juggle some oranges",
        "go to the hall and reboot your computer",
        "go to the hall and don't lock the hatch",
    ],
)
def test_no_part_of_a_command_is_dropped(match, text):
    result = match(text)
    assert (result.matched, result.intents) == (False, ())


@pytest.mark.parametrize(
    "text",
    [
        "no no stop",
        "go to the kitchen stop",
        "what are you doing stop",
        "not there stop",
        "stop locking the hatch",
        "careful freeze",
        "别动",
        "do not follow me stop",
        "快停下来",
        "你去哪儿 停",
        "la " * 1000 + "stop",
    ],
)
def test_an_urgent_word_wins_over_all_else(match, text):
    result = match(text, groups=["guest"])
    assert [(intent.name, intent.urgent) for intent in result.intents] == [("stop", True)]


@pytest.mark.parametrize(
    "text",
    [
        "don't stop",
        "no need to stop",
        "别停",
        "why did you stop",
        "停车场很大",
        "we might stop by later",
        "he waited at the bus stop",
        "stop following me",
    ],
)
def test_an_urgent_word_yields_where_it_is_no_order(match, text):
    assert "stop" not in names(match(text))


def test_a_question_back_never_loses_a_leftover(match):
    assert match("lock the hatch at five").reason == "leftover"


def test_an_entry_with_confirm_is_asked_about(match):
    result = match("reboot your computer")
    assert (result.status, result.pending_intent, result.intents) == ("unconfirmed", "reboot", ())


def test_groups_refuse_an_entry_and_leave_those_without_groups(match):
    assert match("go to the hall", groups=["admin"]).reason == "not_allowed"
    assert names(match("go to the hall", groups=["admin", "guest"])) == ["go_to"]
    assert names(match("lock the hatch", groups=["admin"])) == ["lock"]


def test_a_group_that_the_bank_lacks_is_refused_with_the_known_ones(matcher_for):
    matcher = matcher_for(BANK)
    for match in (matcher.match, matcher.match_many):
        with pytest.raises(MatcherError, match=r'no group "guests".* guest, admin'):
            match("go to the hall", groups=["guests"])


def test_more_commands_than_the_caller_takes_are_refused(match):
    assert match("go to the hall and lock the hatch", max_intents=1).reason == "too_many"


def test_an_alternative_is_used_only_if_the_alternatives_agree(match):
    assert names(match("lark the hutch", alternatives=["lock the hatch"])) == ["lock"]
    assert names(match("lark the hutch", alternatives=["lock the hatch", "follow me"])) == []
    assert names(match("don't lock the hatch", alternatives=["lock the hatch"])) == []


def test_the_same_sentence_under_two_entries_is_ambiguous(matcher_for):
    result = matcher_for("commands: {wave: {examples: [greet them]}, bow: {examples: [greet them]}}").match(
        "greet them"
    )
    assert (result.status, result.prompt) == ("ambiguous", 'Did you mean "greet them"?')


def test_min_confidence_moves_the_line(matcher_for, match):
    text = "switch the lamp on again"
    assert (match(text).status, matcher_for(BANK, min_confidence=1).match(text).status) == ("matched", "ambiguous")


@pytest.mark.parametrize(
    ("text", "at_once"),
    [
        ("stop", True),
        ("for goodness sake stop", True),
        ("stop the timer", False),
        ("don't stop", False),
        ("stop my timer now", False),
    ],
)
def test_a_stop_that_no_other_entry_could_claim_needs_no_network(matcher_for, text, at_once):
    engine = matcher_for("""
        commands:
          stop: {urgent: true, examples: [stop]}
          end_timer: {examples: [stop the timer, cancel the timer]}
    """)._engine
    assert engine.has_urgent_word(text)
    assert (engine.surely_urgent(text) is not None) == at_once
