"""Utterances that are more than one plain command."""

import pytest

BANK = """
    lists:
      place: {yard: [院子], cellar: [地窖], bay: [马厩], loft: [阁楼]}
      side: {left: [左], right: [右]}
    commands:
      go_to: {examples: ["go to the {place}", "drive to the {place}", "去{place}"]}
      sweep: {examples: ["sweep the {place}", "brush the {place}", "打扫{place}"]}
      lamp_on:
        slots: {place: {optional: true}}
        examples: [turn on the lamp, "turn on the lamp in the {place}", lamp on, 打开台灯, "打开{place}的台灯"]
      pump_on: {examples: [turn on the pump, start the pump, 打开水泵]}
      raise: {examples: [raise the ramp, lift the ramp, 升起坡板]}
      lower: {examples: [lower the ramp, drop the ramp, 降下坡板]}
      turn: {examples: ["turn {side}", "向{side}转"]}
      reverse:
        slots: {distance: {type: length}}
        examples: ["reverse {distance}", "后退{distance}"]
      carry:
        slots: {thing: {type: text}, source: {list: place, optional: true}, target: {list: place}}
        examples:
          - take the {thing} from the {source} to the {target}
          - carry the {thing} to the {target}
          - 把{thing}从{source}送到{target}
      tell:
        slots: {message: {type: text}}
        examples: ["tell the groom [that] {message}", "告诉马夫{message}"]
"""


@pytest.fixture
def done(matcher_for):
    def run(text):
        intents = matcher_for(BANK, encoder="auto").match(text).intents
        return "; ".join(" ".join(map(str, [each.name, *each.slots.values()])) for each in intents)

    return run


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("go to the yard no the cellar", "go_to cellar"),
        ("reverse three metres sorry two", "reverse 2.0"),
        ("reverse two I mean four metres", "reverse 4.0"),
        ("take the hay from the yard to the loft no from the cellar", "carry hay cellar loft"),
        ("carry the hay to the loft no wait the straw", "carry straw loft"),
        ("raise the ramp no wait lower it", "lower"),
        ("turn left and then raise the ramp scratch that start the pump", "turn left; pump_on"),
        ("go to the yard not the cellar", "go_to yard"),
        ("去院子不对去阁楼", "go_to loft"),
        ("后退三米哦不两米", "reverse 2.0"),
        ("升起坡板算了", ""),
        ("sweep the loft, on second thoughts don't bother", ""),
        ("打扫阁楼，就当我没提过", ""),
        ("turn on the lamp in the", ""),
        ("no, raise the ramp", "raise"),
    ],
)
def test_a_correction_replaces_what_it_corrects(done, text, expected):
    assert done(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("raise the ramp turn left start the pump", "raise; turn left; pump_on"),
        ("turn left then turn left then turn left", "turn left; turn left; turn left"),
        ("go to the loft and sweep it", "go_to loft; sweep loft"),
        ("turn on the lamp and the pump", "lamp_on; pump_on"),
        ("sweep the yard and the loft", "sweep yard; sweep loft"),
        ("before you go to the yard lower the ramp", "lower; go_to yard"),
        ("升起坡板打开水泵", "raise; pump_on"),
        ("去院子之前先降下坡板", "lower; go_to yard"),
        ("打开台灯和水泵", "lamp_on; pump_on"),
        ("turn on the lamp and the radio", ""),
        ("bake a pie and raise the ramp", ""),
        ("sweep the yard and the garage", ""),
        ("tell the groom to raise the ramp", "tell to raise the ramp"),
    ],
)
def test_several_commands_count_whole_or_not_at_all(done, text, expected):
    assert done(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("don't raise the ramp start the pump", "pump_on"),
        ("don't go to the yard go to the loft", "go_to loft"),
        ("别向左转 请向右转", "turn right"),
        ("I don't like this mess sweep the yard", "sweep yard"),
        ("the cellar is dark, lamp on", "lamp_on cellar"),
        ("lower the ramp so we don't trip", "lower"),
        ("please do not sweep the yard", ""),
        ("if it is dry sweep the yard", ""),
        ("sweep the yard but don't go to the loft", ""),
    ],
)
def test_bans_and_reasons_are_set_aside_but_conditions_are_not(done, text, expected):
    assert done(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("go to the seller", "go_to cellar"),
        ("go to the celar", "go_to cellar"),
        ("turn write", "turn right"),
        ("去地叫", "go_to cellar"),
        ("向又转", "turn right"),
        ("go to the lift", ""),
        ("tell the groom the seller is here", "tell the seller is here"),
    ],
)
def test_only_a_word_that_sounds_the_same_or_is_misspelt_is_respelled(done, text, expected):
    assert done(text) == expected


def test_a_value_that_the_list_lacks_is_named_in_the_question(matcher_for):
    result = matcher_for(BANK).match("drive to the orchard")
    assert (result.reason, result.pending_intent, result.pending_slot) == ("unknown_value", "go_to", "place")
    assert "orchard" in result.prompt


def test_in_free_talk_a_remark_is_a_part_of_the_topic(matcher_for):
    matcher = matcher_for("""
        commands:
          how_to_pay:
            examples: [how can i pay for my order, i tried to pay, what do i need to pay for my order today]
          declined:
            examples: [why was my payment declined today, my card was declined when i tried to pay,
                       i wanted to pay but it was declined why]
    """)
    assert [intent.name for intent in matcher.match("i tried to pay but it was declined").intents] == ["declined"]
