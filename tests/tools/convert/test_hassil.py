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
        ("_common.yaml:12:", "slot down_unscaled", "multiply it by -1"),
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


CHECKOUT = {
    "intents.yaml": """
        Start:
          slot_combinations:
            name_only: {name_domain_groups: {usual: [light, fan]}}
            here: {context_area: true}
        Louder: {slot_combinations: {default: {}}}
    """,
    "lists/numbers.yaml": """
        lists:
          up: {range: {from: 1, to: 9}}
          down: {range: {from: 1, to: 9, multiplier: -1}}
          pace: {wildcard: true}
    """,
    "lists/en/pace.yaml": "language: en\nlists: {pace: {values: [gently]}}",
    "rules/en/verbs.yaml": "language: en\nexpansion_rules: {start: (start|fire up)}",
    "rules/de/verbs.yaml": "language: de\nexpansion_rules: {start: starte}",
    "sentences/en/Start/name_only.yaml": """
        language: en
        data:
          - {sentences: ["<start> the {name} [{pace}]"], name_domains: usual, example: start the lamp}
          - {sentences: ["start {name}"], name_domains: [light], speech_to_phrase: true}
    """,
    "sentences/en/Start/here.yaml": "language: en\ndata: [{sentences: [<start> everything], inferred_domain: light}]",
    "sentences/en/Louder/default.yaml": """
        language: en
        data: [{sentences: ["volume up by {up:step}", "volume down by {down:step}"], speech_to_phrase: true}]
    """,
}


@pytest.fixture(scope="module")
def checkout(converted):
    return converted(files=CHECKOUT, start="sentences/en")


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("fire up the ceiling fan gently", "Start", {"name": "ceiling fan", "pace": "gently"}),
        ("start everything", "Start", {"domain": "light", "area_from": "context"}),
        ("volume up by 3", "Louder", {"step": 3}),
        ("volume down by 3", "Louder", {"down": 3}),
    ],
)
def test_a_language_takes_rules_lists_and_contexts_from_its_project(checkout, text, intent, slots):
    assert checkout.heard(text) == (intent, slots)


def test_a_group_of_domains_is_looked_up_and_repeats_for_speech_to_phrase_are_passed_over(checkout):
    assert checkout.bank["lists"]["name_light_fan"] == ["ceiling light", "desk lamp", "ceiling fan"]
    assert checkout.bank["lists"]["pace"] == ["gently"]
    assert "start {name}" not in checkout.examples("Start")
    assert not checkout.noted("left out")


@pytest.mark.parametrize("start", ["sentences/en/Start", "sentences/en/Start/here.yaml"])
def test_one_intent_or_file_of_a_project_converts_too(converted, start):
    assert converted(files=CHECKOUT, start=start).heard("fire up everything")[1]["area_from"] == "context"


def test_without_intents_yaml_a_group_is_no_domain_and_the_speakers_area_is_a_risk(converted):
    done = converted(
        files={name: text for name, text in CHECKOUT.items() if name != "intents.yaml"}, start="sentences/en"
    )
    assert done.noted("was left out", 'group of domains, "usual"')
    assert done.noted("risk", "speaker's area")


def test_a_whole_project_is_refused_with_the_folder_to_give(converted):
    with pytest.raises(BankError, match=r"every language.*sentences.en"):
        converted(files=CHECKOUT)


def test_an_optional_word_between_two_units_leaves_them_one_duration(converted):
    done = converted(sentences("定时{1..9:hours}(小时|钟头)[和]{1..59:minutes}分[钟]"))
    assert done.heard("定时1小时10分钟") == ("Do", {"duration": 4200})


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
