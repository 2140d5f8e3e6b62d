import math

import pytest


def bank_with(slot, example="set it to {x}"):
    return f"""
        lists: {{room: {{kitchen: , living_room: [lounge]}}}}
        commands:
          set:
            slots: {{x: {slot}}}
            examples:
              - {example}
    """


def test_declared_slots_come_first_and_then_those_named_like_a_list(bank_of):
    bank = bank_of("""
        lists: {room: [hall], side: [left]}
        commands:
          go:
            slots: {side: {optional: true}, target: {list: room, many: true}}
            examples: ["from {room} to {target} on the {side}"]
    """)
    assert [(s.name, s.type, s.list_name, s.optional, s.many) for s in bank.entries[0].slots.values()] == [
        ("side", "list", "side", True, False),
        ("target", "list", "room", False, True),
        ("room", "list", "room", False, False),
    ]


@pytest.mark.parametrize(
    ("slot", "expected"),
    [
        ("{type: length, min: 0, max: 10, default: 50 cm}", (0, 10, 0.5)),
        ("{type: angle, max: 180 degrees, default: 180 degrees, assume: degrees}", (None, math.pi, math.pi)),
        ("{type: duration, max: 12 hours}", (None, 43200, None)),
        ("{type: integer, min: -3, default: 0}", (-3, None, 0)),
        ("{type: time, min: 9:00, max: 17:30, default: 12:15}", (540, 1050, "12:15")),
        ("{type: code, default: B 12}", (None, None, "B12")),
        ("{type: text, default: 007}", (None, None, "007")),
        ("{list: room, default: lounge}", (None, None, "living_room")),
    ],
)
def test_limits_and_defaults_are_in_the_types_own_unit(bank_of, slot, expected):
    x = bank_of(bank_with(slot)).entries[0].slots["x"]
    assert (x.minimum, x.maximum, x.default) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("slot", "said"),
    [
        ("{type: lenght}", 'Did you mean "length"?'),
        ("{list: rooms}", 'Did you mean "room"?'),
        ("{optional: true}", "not named like a list"),
        ("{list: room, type: text}", "both"),
        ("{list: room, default: kitchn}", 'Did you mean "kitchen"?'),
        ("{type: text, max: 3}", 'no "max"'),
        ("{list: room, samples: [hall]}", 'no "samples"'),
        ("{type: length, min: 2, max: 50 cm}", "above its max"),
        ("{type: length, max: 1, default: 2}", "above the slot's max of 1 m"),
        ("{type: time, min: 9:00, default: 8:00}", "below the slot's min of 09:00"),
        ("{type: length, max: 3 hours}", "the max of slot x"),
        ("{type: number, max: nan}", "the max of slot x"),
        ("{type: integer, default: 1.5}", "the default of slot x"),
        ("{type: length, assume: degrees}", "no unit of length"),
    ],
)
def test_a_bad_slot_is_refused_with_its_line(error_of, slot, said):
    message = error_of(bank_with(slot))
    assert message.startswith("bank.yaml:4: ")
    assert said in message


def test_a_large_bare_angle_warns_that_it_is_radians(bank_of, caplog):
    bank_of(bank_with("{type: angle, max: 360, assume: degrees}"))
    assert 'write "360 degrees"' in caplog.text


def test_an_example_may_fix_values(bank_of):
    bank = bank_of(bank_with("{type: length}", "{say: a bit, slots: {x: 10 cm, room: kitchen}}"))
    assert bank.entries[0].examples[0].fixed == pytest.approx({"x": 0.1, "room": "kitchen"})
    assert list(bank.entries[0].slots) == ["x", "room"]


@pytest.mark.parametrize(
    ("example", "said"),
    [
        ("{say: far, slots: {x: 9}}", "above the slot's max"),
        ("{say: far, slots: {room: attic}}", "not in list room"),
        ("{say: far, slots: {y: 1}}", "neither a list nor declared"),
        ("{say: 'go {x}', slots: {x: 1}}", "both says and fixes"),
    ],
)
def test_a_fixed_value_must_fit_its_slot(error_of, example, said):
    assert said in error_of(bank_with("{type: length, max: 5}", example))
