import pytest

from sse_matcher import BankError

COMMON = """
    language: en
    skip_words: [please, kindly now do]
    expansion_rules:
      the: (the|my|our)
      room: "[<the>] {area}"
    lists:
      level: {range: {type: percentage, from: 0, to: 80}}
      extreme: {values: [{in: "(max|full [power])", out: 80}]}
      hours: {range: {from: 1, to: 9}}
      minutes: {range: {from: 1, to: 59}}
      item: {wildcard: true}
      down: {range: {from: 1, to: 9, multiplier: -1}}
      unused: {values: [spare]}
"""
SENTENCES = """
    language: en
    responses: {intents: {Shop: {default: Noted.}, Dim: {default: "{{ slots.level }}"}}}
    intents:
      Dim:
        data:
          - sentences: ["dim (in <room>;to {level}[ percent])", "dim <room> to {extreme:level}", "lower by {down}"]
          - sentences: ["dim here to {level}"]
            requires_context: {area: {slot: true}}
      Clean:
        data:
          - sentences: ["send out <the> {name}"]
            requires_context: {domain: vacuum}
            slots: {mode: quiet}
      Timer:
        data:
          - sentences: ["wait [{hours} hour[s] [and]] {minutes} minute[s]"]
      Shop:
        data:
          - sentences: ["add {item} to <the> list", "[buy] {item}"]
            excludes_context: {user: child}
"""


@pytest.fixture(scope="module")
def home(converted):
    return converted(files={"_common.yaml": COMMON, "all.yaml": SENTENCES})


def sentences(*templates, more=""):
    return f"language: en\nintents: {{Do: {{data: [{{sentences: {list(templates)!r}}}]}}}}\n{more}"


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("dim in the kitchen to 30 percent", "Dim", {"area": "kitchen", "level": 30}),
        ("dim to 30% in our bedroom", "Dim", {"area": "bedroom", "level": 30}),
        ("dim the kitchen to full power", "Dim", {"area": "kitchen", "level": 80}),
        ("dim here to 5", "Dim", {"area_from": "context", "level": 5}),
        ("send out my robot vacuum", "Clean", {"name": "robot vacuum", "mode": "quiet"}),
        ("wait 2 hours and 5 minutes", "Timer", {"duration": 7500}),
        ("wait 5 minutes", "Timer", {"duration": 300}),
        ("add oat milk to the list", "Shop", {"item": "oat milk"}),
    ],
)
def test_rules_lists_ranges_orders_wildcards_and_fixed_slots_carry_over(home, text, intent, slots):
    assert home.heard(text) == (intent, slots)


@pytest.mark.parametrize("text", ["dim the kitchen to 95 percent", "send out the desk lamp"])
def test_a_range_keeps_its_limits_and_a_name_its_domain(home, text):
    assert home.heard(text) in ("incomplete", "rejected", "ambiguous")


@pytest.mark.parametrize(
    "words",
    [
        ("_common.yaml:13:", "unused"),
        ("_common.yaml:2:", "kindly now do"),
        ("all.yaml:6:", "lower by {down}", "multiplier"),
        ("list area", "set_list"),
        ("risk", "area_from"),
        ("risk", "Shop", '"user"'),
        ("[buy] {item}", "in part"),
        ("Timer", "in place of hours, minutes"),
        ("response default of Dim",),
    ],
)
def test_what_is_left_out_or_changed_is_listed(home, words):
    assert home.noted(*words)


def test_a_plain_response_becomes_the_answer(home):
    assert home.bank["commands"]["Shop"]["answer"] == "Noted."


def test_one_file_takes_the_rules_that_lie_beside_it(converted, home):
    assert converted(files={"_common.yaml": COMMON, "all.yaml": SENTENCES}, start="all.yaml").bank == home.bank


def test_a_list_keeps_only_the_values_whose_context_fits(converted):
    done = converted("""
        intents:
          Open: {data: [{sentences: ["open {name}"], requires_context: {domain: cover}}]}
        lists:
          name:
            values:
              - {in: blind, out: b1, context: {domain: cover}}
              - {in: lamp, out: l1, context: {domain: light}}
    """)
    assert done.bank["lists"] == {"name_cover": {"b1": ["blind"]}}


def test_lists_that_give_one_word_two_meanings_are_spelled_out(converted):
    lists = "lists: {a: {values: [{in: open, out: 'on'}]}, b: {values: [{in: open, out: opened}]}}"
    done = converted(sentences("is the door {a:state}", "is the blind {b:state}", more=lists))
    assert [done.heard(f"is the {thing} open")[1] for thing in ("door", "blind")] == [
        {"state": "on"},
        {"state": "opened"},
    ]


@pytest.mark.parametrize(("other", "synonyms"), [("stop", [["the", "my"]]), ("call my doctor", None)])
def test_a_possessive_is_a_synonym_only_if_it_never_means_more_than_the_article(converted, other, synonyms):
    done = converted(sentences("(a|b|c|d|e) (the|my) (f|g|h|i|j) (k|l|m)", other))
    assert done.bank.get("synonyms") == synonyms


def test_the_short_sentences_of_a_large_template_get_an_example_of_their_own(converted):
    done = converted(sentences("[a|b|c|d|e|f|g|h] (i|j|k) (l|m|n)"))
    assert done.examples("Do") == ["(a|b|c|d|e|f|g|h) (i|j|k) (l|m|n)", "(i|j|k) (l|m|n)"]


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        ("{r0: 'x <r1>', r1: '[<r0>]'}", "uses itself"),
        ("{" + ", ".join(f"r{n}: '<r{n + 1}> <r{n + 1}>'" for n in range(50)) + ", r50: x}", "expand to over"),
        ("{" + ", ".join(f"r{n}: '<r{n + 1}>'" for n in range(3000)) + "}", "too deeply"),
        ("{r0: '(x'}", "never closed"),
        ("{}", "no file defines the rule"),
    ],
    ids=["cycle", "doubling", "chain", "bracket", "unknown"],
)
def test_a_rule_that_cannot_be_expanded_costs_only_its_own_sentence(converted, rules, why):
    done = converted(sentences("go <r0>", "halt", more=f"expansion_rules: {rules}"))
    assert done.examples("Do") == ["halt"]
    assert done.noted('"go <r0>" was left out', why)


def test_a_huge_expansion_is_sampled(converted):
    rules = ", ".join(f"r{n}: '(a{n} <r{n + 1}>|b{n} <r{n + 1}>)'" for n in range(12))
    done = converted(sentences("go <r0>", more=f"expansion_rules: {{{rules}, r12: x}}"))
    assert 30 < len(done.examples("Do")) <= 64
    assert done.noted("sample")


def test_with_no_usable_sentence_it_refuses_and_says_why(converted):
    with pytest.raises(BankError, match=r"(?s)no sentence can be carried over.*source:2:.*<nowhere>"):
        converted(sentences("go <nowhere>"))
