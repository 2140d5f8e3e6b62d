import math

import pytest

BANK = """
    lists:
      room:
        kitchen: [厨房]
        study: {say: [office, 书房], data: {x: 2}}
        living_room: [客厅]
      direction: {forward: [前], backward: [back, 后]}
      person: [anna, ben]
    commands:
      go_to:
        examples: ["go to the {room}", "drive to the {room}", "去{room}", {say: I am hungry, slots: {room: kitchen}}]
        answer: {en: "Going to the {room}.", zh: "好的，去{room}。"}
      carry:
        slots:
          item: {type: text}
          source: {list: room, optional: true}
          target: {list: room, prompt: "Where should it go?"}
        examples:
          - take the {item} from the {source} to the {target}
          - carry the {item} to the {target}
          - carry the {item}
          - 把{item}从{source}送到{target}
          - 把{item}送到{target}
      move:
        slots: {distance: {type: length, max: 10, default: 0.5}}
        examples: ["move {direction} [{distance}]", "{direction}退{distance}"]
      turn:
        slots: {angle: {type: angle, assume: degrees}}
        examples: ["rotate {angle}"]
      heat:
        slots: {level: {type: integer}}
        examples: ["set the heating to {level} degrees"]
      tell:
        slots: {message: {type: text}}
        examples: ["tell {person} that {message}", "let {person} know {message}"]
      sweep:
        slots: {room: {many: true}}
        examples: ["sweep the {room}"]
"""


@pytest.fixture
def match(matcher_for):
    return matcher_for(BANK, encoder="auto").match


@pytest.mark.parametrize(
    ("text", "name", "slots"),
    [
        ("go to the office", "go_to", {"room": "study"}),
        ("could you drive over to the living room", "go_to", {"room": "living_room"}),
        ("請去書房", "go_to", {"room": "study"}),
        ("I am hungry", "go_to", {"room": "kitchen"}),
        ("carry the red mug to the study please", "carry", {"item": "red mug", "target": "study"}),
        ("carry the kitchen scales to the study", "carry", {"item": "kitchen scales", "target": "study"}),
        (
            "take the mug to the study from the kitchen",
            "carry",
            {"item": "mug", "source": "kitchen", "target": "study"},
        ),
        (
            "carry the mug from the study to the kitchen",
            "carry",
            {"item": "mug", "source": "study", "target": "kitchen"},
        ),
        ("把厨房的剪刀送到书房", "carry", {"item": "剪刀", "source": "kitchen", "target": "study"}),
        ("move back two and a half feet", "move", {"direction": "backward", "distance": 0.762}),
        ("move forward", "move", {"direction": "forward", "distance": 0.5}),
        ("后退两米", "move", {"direction": "backward", "distance": 2}),
        ("rotate 90", "turn", {"angle": pytest.approx(math.pi / 2)}),
        ("set the heating to twenty degrees", "heat", {"level": 20}),
        ("tell Ben that we will not wait", "tell", {"person": "ben", "message": "we will not wait"}),
        ("please let Anna know I lost my gloves", "tell", {"person": "anna", "message": "i lost my gloves"}),
        ("sweep the kitchen and the office", "sweep", {"room": ["kitchen", "study"]}),
    ],
)
def test_slots_get_their_values(match, text, name, slots):
    assert [(intent.name, intent.slots) for intent in match(text).intents] == [(name, slots)]


@pytest.mark.parametrize(
    ("text", "reason", "slot"),
    [
        ("carry the mug", "missing", "target"),
        ("move forward three", "missing", "distance"),
        ("move forward fifty metres", "out_of_range", "distance"),
        ("go to the attic", "unknown_value", "room"),
        ("move forward two or three metres", "missing", "distance"),
    ],
)
def test_a_bad_or_missing_value_is_asked_for(match, text, reason, slot):
    result = match(text)
    assert (result.status, result.reason, result.pending_slot, result.intents) == ("incomplete", reason, slot, ())


def test_the_banks_own_prompt_asks_for_the_slot(match):
    assert match("carry the mug").prompt == "Where should it go?"


def test_a_value_is_never_part_of_another_word(match):
    assert [intent.slots for intent in match("然后去厨房").intents] == [{"room": "kitchen"}]


def test_details_hold_the_words_heard_and_the_values_data(match):
    (detail,) = match("Go to the OFFICE!").intents[0].slot_details
    assert (detail.text, detail.data, detail.defaulted) == ("OFFICE", {"x": 2}, False)


def test_a_caller_cannot_change_the_bank_through_a_result(match):
    match("go to the office").intents[0].slot_details[0].data.clear()
    assert match("go to the office").intents[0].slot_details[0].data == {"x": 2}


def test_the_answer_follows_the_utterances_language(match):
    assert [match(text).intents[0].answer for text in ("go to the living room", "去客厅")] == [
        "Going to the living room.",
        "好的，去客厅。",
    ]


def test_a_list_value_that_starts_with_an_ordinal_is_found_after_an_article(matcher_for):
    matcher = matcher_for("""
        lists: {floor: [first floor, second floor]}
        commands: {ride: {examples: ["go up to [the] {floor}"]}}
    """)
    for text in ("go up to first floor", "go up to the first floor", "go up to the 1st floor"):
        assert matcher.match(text).intents[0].slots == {"floor": "first floor"}


def test_every_form_of_a_huge_example_counts_word_for_word(matcher_for):
    matcher = matcher_for("""
        lists: {room: [hall, loft]}
        commands:
          warm:
            examples:
              - (heat|warm|toast) [up] [the|my] {room} (now|today|tonight) (gently|fast|hard) [if you like] [with it]
    """)
    for verb, when, how in [("toast", "tonight", "hard"), ("warm", "today", "fast"), ("heat", "tonight", "gently")]:
        [intent] = matcher.match(f"please {verb} up my loft {when} {how} if you like with it").intents
        assert (intent.slots, intent.confidence >= 0.99) == ({"room": "loft"}, True)
    assert not matcher.match("toast up my loft tomorrow hard").matched


@pytest.mark.parametrize(
    ("slot", "said", "value"),
    [
        ("type: length, max: 2 m", "minus fifty metres", None),
        ("type: length", "负五十米", None),
        ("type: duration", "minus five minutes", None),
        ("type: speed, max: 1", "minus two metres per second", None),
        ("type: percent", "minus ten percent", None),
        ("type: angle, max: 90 degrees", "minus 100 degrees", None),
        ("type: integer, max: 5", "minus six", None),
        ("type: number, max: 5", "minus five", -5),
        ("type: number", "minus fifty", -50),
        ("type: number, max: -5", "minus fifty", -50),
        ("type: length, min: -3, max: 2", "minus three metres", -3),
        ("type: length, max: 2, default: -1", "", -1),
        ("type: temperature, max: 8", "minus eighteen degrees", -18),
    ],
)
def test_without_a_min_a_minus_sign_does_not_escape_the_limits(matcher_for, slot, said, value):
    result = matcher_for(f"commands: {{set: {{slots: {{x: {{{slot}}}}}, examples: ['adjust [{{x}}]']}}}}").match(
        f"adjust {said}"
    )
    expected = ("out_of_range", []) if value is None else ("", [{"x": value}])
    assert (result.reason, [intent.slots for intent in result.intents]) == expected


def test_values_that_differ_as_written_need_no_question(matcher_for):
    match = matcher_for("""
        lists: {dish: [cous, cous cous, flat bread, flatbread]}
        commands: {serve: {examples: ["serve the {dish}"]}}
    """).match
    for dish in ("cous", "flat bread", "flatbread"):
        assert [intent.slots for intent in match(f"serve the {dish}").intents] == [{"dish": dish}]
