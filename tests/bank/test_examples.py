import pytest

from sse_matcher.bank.model import SlotRef


def bank_with(example):
    return f"""
        lists: {{room: [hall]}}
        commands:
          go:
            slots: {{a: {{type: text}}, b: {{type: text}}}}
            examples:
              - '{example}'
    """


@pytest.mark.parametrize(
    ("example", "sentences"),
    [
        ("(go|drive) [over] there", {"go there", "go over there", "drive there", "drive over there"}),
        ("[please|kindly] wait", {"wait", "please wait", "kindly wait"}),
        ("(go [on]|(run|dash))", {"go", "go on", "run", "dash"}),
        ("light[s]", {"light", "lights"}),
        ("[请]开灯（快）", {"开灯（快）", "请开灯（快）"}),
        (r"say \(a\|b\) \[c\] \{d\} \\ e\f", {r"say (a|b) [c] {d} \ e\f"}),
        ("[a] [a]", {"a", "a a"}),
    ],
)
def test_an_example_stands_for_each_of_its_sentences(bank_of, example, sentences):
    forms = bank_of(bank_with(example)).entries[0].examples[0].forms
    assert sorted(forms) == sorted((sentence,) for sentence in sentences)


def test_an_omitted_part_leaves_no_space_behind(bank_of):
    forms = bank_of(bank_with("go [to] {room} [now]")).entries[0].examples[0].forms
    assert forms[0] == ("go ", SlotRef("room"))


def test_a_huge_expansion_is_sampled_alike_each_time_with_every_alternative(bank_of):
    nested = "(x|(y|(" + "|".join(f"z{n}" for n in range(50)) + ")))"
    example = " ".join(f"(a{n}|b{n}|c{n})" for n in range(40)) + " " + nested
    forms = bank_of(bank_with(example)).entries[0].examples[0].forms
    assert len(set(forms)) == 64
    assert len({word for (sentence,) in forms for word in sentence.split()}) == 120 + 52
    assert bank_of(bank_with(example)).entries[0].examples[0].forms == forms


def test_the_sample_of_a_huge_expansion_has_the_sentence_with_no_optional_part(bank_of):
    example = "stop " + " ".join(f"[w{n}]" for n in range(30))
    assert ("stop",) in bank_of(bank_with(example)).entries[0].examples[0].forms


@pytest.mark.parametrize(
    ("example", "said"),
    [
        ("go to the {rooom}", 'Did you mean "room"?'),
        ("(go|drive there", "never closed"),
        ("(go] there", "no partner"),
        ("go to {room", "no partner"),
        ("go to {}", "no name"),
        ("()", "no words"),
        ("{a}", "only a text slot"),
        ("[get] {a}!", "only a text slot"),
        ("get {a} [and] {b}", "side by side"),
        ("from {room} to {room}", "twice"),
        pytest.param("(" * 2000 + "a" + ")" * 2000, "nests", id="deep"),
    ],
)
def test_an_unusable_example_is_refused_with_its_line(error_of, example, said):
    message = error_of(bank_with(example))
    assert message.startswith("bank.yaml:6: example ")
    assert said in message
