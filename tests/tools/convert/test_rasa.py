import json

import pytest

from sse_matcher import BankError


@pytest.fixture(scope="module")
def trips(converted):
    return converted("""
        version: "3.1"
        nlu:
        - intent: travel
          metadata: {desk: 4}
          examples: |
            - take me to [the big smoke](city:London)
            - from [Oslo]{"entity": "city", "role": "from"} to [Rome]{"entity": "city", "role": "to"}
            - book [2](seats) seats to [oslo](city)
            - book [three](seats) seats
            forgot the dash
        - intent: order
          examples:
          - text: a pizza with [ham](topping) and [olives](topping)
          - text: it's good :-) [really]
        - intent: faq/hours
          examples: |
            - when do you open
        - synonym: Rome
          examples: |
            - the eternal city
        - synonym: Atlantis
          examples: |
            - the sunken city
        - lookup: city
          examples: |
            - Lima
        - regex: postcode
          examples: |
            - \\d{5}
        responses:
          utter_faq/hours: [{text: At nine.}]
          utter_greet: [{text: Hello.}]
        stories:
        - story: one
    """)


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("take me to the big smoke", {"city": "London"}),
        ("take me to the eternal city", {"city": "Rome"}),
        ("from Lima to Oslo", {"city_from": "Lima", "city_to": "Oslo"}),
        ("book seven seats", {"seats": 7}),
    ],
)
def test_entities_come_with_their_synonyms_lookups_roles_and_numbers(trips, text, slots):
    assert trips.heard(text) == ("travel", slots)


def test_an_entity_that_occurs_twice_gives_a_list(trips):
    assert trips.heard("a pizza with ham and olives") == ("order", {"topping": ["ham", "olives"]})


def test_brackets_that_are_no_annotation_stay_text(trips):
    assert r"it's good :-\) \[really\]" in trips.examples("order")


def test_metadata_and_the_response_of_a_retrieval_intent_carry_over(trips):
    assert trips.bank["commands"]["travel"]["data"] == {"desk": 4}
    assert trips.bank["commands"]["faq/hours"]["answer"] == "At nine."


@pytest.mark.parametrize(
    "words",
    [
        ("source:10:", "forgot the dash"),
        ("source:21:", "Atlantis"),
        ("source:27:", "postcode"),
        ["utter_greet"],
        ["stories"],
    ],
)
def test_what_is_left_out_is_listed_with_its_place(trips, words):
    assert trips.noted(*words)


def legacy(*examples, **more):
    def entities(text, named):
        return [
            {"start": text.index(w), "end": text.index(w) + len(w), "value": w, "entity": e} for e, w in named.items()
        ]

    common = [{"text": text, "intent": name, "entities": entities(text, named)} for text, name, named in examples]
    return json.dumps({"rasa_nlu_data": {"common_examples": common, **more}}, indent="\t")


def test_legacy_json_keeps_a_number_and_its_unit_and_never_guesses_the_unit_of_a_bare_number(converted):
    done = converted(
        legacy(
            ("roll 10 feet", "roll", {"distance": "10", "unit": "feet"}),
            ("advance 2 meters", "roll", {"distance": "2", "unit": "meters"}),
            ("wave \N{WAVING HAND SIGN} at Ann", "wave", {"person": "Ann"}),
            entity_synonyms=[{"value": "Ann", "synonyms": ["Annie"]}],
        )
    )
    assert done.heard("roll 4 meters") == ("roll", {"distance": 4, "unit": "meters"})
    assert done.heard("roll 4") == "incomplete"
    assert done.heard("wave at Annie") == ("wave", {"person": "Ann"})
    assert done.noted("risk", "unit")


@pytest.mark.parametrize("start", ["40", "1", "null"])
def test_a_legacy_example_with_a_wrong_offset_is_listed(converted, start):
    text = legacy(("hello", "greet", {}), ("see Ann", "see", {"person": "Ann"})).replace(
        '"start": 4', f'"start": {start}'
    )
    assert converted(text).noted('"see Ann" was left out', '"start"')


def test_sentences_that_differ_only_in_their_values_keep_their_own_intents(converted):
    done = converted("""
        nlu:
        - {intent: heat, examples: "- make it [warm](state)"}
        - {intent: dim, examples: "- make it [dark](state)"}
    """)
    assert [done.heard("make it warm"), done.heard("make it dark")] == [
        ("heat", {"state": "warm"}),
        ("dim", {"state": "dark"}),
    ]


def test_a_project_folder_is_merged_and_its_other_files_are_listed(converted):
    done = converted(
        files={
            "data/a.yml": "nlu:\n- intent: hi\n  examples: |\n    - hello",
            "data/b.yml": "nlu:\n- intent: hi\n  examples: |\n    - good day",
            "config.yml": "language: en\npipeline: []",
        }
    )
    assert done.examples("hi") == ["hello", "good day"]
    assert done.noted("config.yml")


def test_broken_json_is_refused_with_its_line(converted):
    with pytest.raises(BankError, match="source:3: this is not valid JSON"):
        converted('{"rasa_nlu_data":\n{"common_examples": [\n{"text" "hi"}]}}')


def test_a_domain_file_gives_its_responses_and_is_not_taken_for_another_tool(converted):
    domain = "intents: [faq]\nslots:\n  language: {type: text}\nresponses:\n  utter_faq/hours: [{text: At nine.}]"
    done = converted(files={"domain.yml": domain, "nlu.yml": "nlu:\n- intent: faq/hours\n  examples: '- when'"})
    assert done.bank["commands"]["faq/hours"]["answer"] == "At nine."


NAMES = ["Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo"]


def calls(sentences, more=""):
    return "nlu:\n- intent: call\n  examples: |\n" + "".join(f"    - {each}\n" for each in sentences) + more


def test_an_entity_whose_values_seldom_repeat_is_a_text_slot_with_samples(converted):
    done = converted(calls(f"ring [{name}](person) up" for name in NAMES))
    assert done.slots("call") == {"person": {"type": "text", "samples": NAMES}}
    assert done.heard("ring Zed up") == ("call", {"person": "zed"})
    assert done.noted("risk", "person", "any words")


@pytest.mark.parametrize(
    ("wordings", "more"),
    [
        (["ring [{}](person)", "phone [{}](person)"], ""),
        (["[{}](person)"], ""),
        (["ring [{}](person)"], "- lookup: person\n  examples: |\n    - Kim\n"),
        (["ring [{}](person)"], "- synonym: Ada\n  examples: |\n    - the countess\n"),
    ],
    ids=["repeated", "alone", "lookup", "synonym"],
)
def test_an_entity_stays_a_list_if_its_values_are_known_or_said_alone(converted, wordings, more):
    done = converted(calls((wording.format(name) for wording in wordings for name in NAMES), more))
    assert set(NAMES) <= set(done.bank["lists"]["person"])
