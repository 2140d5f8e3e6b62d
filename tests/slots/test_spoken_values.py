import pytest

BANK = """
    lists:
      item: {battery: [], box: [], shelf: [], cushion: [靠垫], scissors: [], crate_1: []}
      place: {loading_bay_1: [1号月台], loading_bay_3: [3号月台], yard: []}
    commands:
      fetch:
        slots: {count: {type: integer, default: 1}}
        examples: ["fetch [the] {item}", "fetch {count} {item}", "拿{count}[个]{item}"]
      go_to: {examples: ["drive to [the] {place}", "开到{place}"]}
      visit:
        slots: {door: {type: integer}}
        examples: ["knock at door {door}", "ride to the {door} floor", "下到{door}楼"]
      fan:
        slots: {level: {type: integer, min: 1, max: 7}}
        examples: ["set the fan to {level}", "fan speed {level}", "风速调到{level}"]
      dim:
        slots: {level: {type: percent}}
        examples: ["dim the lamp to {level}"]
      extend:
        slots: {time: {type: duration}}
        examples: ["add {time} to the countdown", "add {time} countdown"]
      erase: {examples: [delete the recording, erase the recording]}
"""


@pytest.mark.parametrize(
    ("text", "name", "slots"),
    [
        ("fetch three batteries", "fetch", {"count": 3, "item": "battery"}),
        ("fetch two boxes", "fetch", {"count": 2, "item": "box"}),
        ("fetch the shelves", "fetch", {"count": 1, "item": "shelf"}),
        ("fetch a couple of cushions", "fetch", {"count": 2, "item": "cushion"}),
        ("fetch a pair of cushions", "fetch", {"count": 2, "item": "cushion"}),
        ("拿一对靠垫", "fetch", {"count": 2, "item": "cushion"}),
        ("knock at door fourteen oh nine", "visit", {"door": 1409}),
        ("knock at door five double seven", "visit", {"door": 577}),
        ("knock at door triple four", "visit", {"door": 444}),
        ("knock at door thirteen twenty one", "visit", {"door": 1321}),
        ("ride to the thirty second floor", "visit", {"door": 32}),
        ("下到地下三楼", "visit", {"door": -3}),
        ("drive to the third loading bay", "go_to", {"place": "loading_bay_3"}),
        ("drive to loading bay number one", "go_to", {"place": "loading_bay_1"}),
        ("开到第三月台", "go_to", {"place": "loading_bay_3"}),
        ("set the fan to the maximum", "fan", {"level": 7}),
        ("fan speed lowest", "fan", {"level": 1}),
        ("风速调到最大", "fan", {"level": 7}),
        ("dim the lamp to max", "dim", {"level": 100}),
        ("add five minutes to countdown", "extend", {"time": 300}),
        ("delete my recording", "erase", {}),
        ("No, drive to the yard.", "go_to", {"place": "yard"}),
        ("不，开到1号月台", "go_to", {"place": "loading_bay_1"}),
    ],
)
def test_a_value_is_read_as_people_say_it(matcher_for, text, name, slots):
    assert [(each.name, each.slots) for each in matcher_for(BANK, encoder="auto").match(text).intents] == [
        (name, slots)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "fetch a pair of scissors",
        "fetch one crate",
        "knock at door ten fifteen",
        "knock at door maximum",
        "dim the lamp to minimum",
        "drive to the second loading bay",
        "no drive to the yard",
        "No, don't drive to the yard.",
    ],
)
def test_what_could_be_another_value_or_a_ban_is_not_guessed(matcher_for, text):
    assert matcher_for(BANK, encoder="auto").match(text).intents == ()
