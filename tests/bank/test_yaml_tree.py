import pytest
import yaml

from sse_matcher.bank import yaml_tree


@pytest.fixture(autouse=True, params=["CSafeLoader", "SafeLoader"])
def with_and_without_libyaml(request, monkeypatch):
    monkeypatch.setattr(yaml_tree, "_Loader", getattr(yaml, request.param, yaml.SafeLoader))


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("      - {room} lights on", "starts with {slot} needs quotes"),
        ("      - {room}开灯", "starts with {slot} needs quotes"),
        ("      - {room}", "Put quotes"),
        ("      - [please] stop", "starts with [ needs quotes"),
        ("      - note: this", "Put quotes"),
        ("      - {say: go to {room}}", "needs quotes"),
        ("    groups: [go to the {room}]", "needs quotes"),
        ("    answer: {room} it is", "starts with {slot} needs quotes"),
        ("    answer: {room}", "Put quotes"),
        ("    answer: hours: nine to five", 'contains ": "'),
        ("    answer： 好的", "full-width"),
        ('    answer: "open', "closed"),
        ("    groups: [a, b", "closed"),
        ("\t- wait", "tab"),
        ("```", "code fence"),
        (r'      - "a \( b"', "single quotes"),
        ("      - *wow", "Quote"),
        ("      - !!python/name:os.getcwd", "tag"),
        ("    examples: [again]", "also at bank.yaml:3"),
    ],
)
def test_a_yaml_slip_is_explained_at_its_line(error_of, line, said):
    message = error_of(f"commands:\n  go:\n    examples:\n      - go\n{line}\n    urgent: true\n")
    assert message.startswith("bank.yaml:5: ")
    assert said in message


def test_aliases_and_merges_are_followed(bank_of):
    bank = bank_of("""
        commands:
          reset: &guarded {examples: [reset], confirm: true}
          wipe: {<<: *guarded, examples: [wipe]}
    """)
    assert (bank.entries[1].confirm, bank.entries[1].examples[0].text) == (True, "wipe")


def test_an_alias_bomb_is_refused(error_of):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 20)]
    assert "aliases expand" in error_of("\n".join(["a0: &a0 [x]", *levels]))


def test_a_recursive_alias_is_refused(error_of):
    assert "inside its own anchor" in error_of("ignore: &all [*all]")


def test_extreme_nesting_is_refused(error_of):
    assert "nested more than" in error_of("ignore: " + "[" * 100_000)


def test_extreme_nesting_through_aliases_is_refused(error_of):
    levels = [f"a{n}: &a{n} [*a{n - 1}]" for n in range(1, 100)]
    assert "nested more than" in error_of("\n".join(["a0: &a0 [x]", *levels]))


def test_a_second_document_is_not_dropped_silently(error_of):
    assert error_of("ignore: [a]\n---\nignore: [b]").startswith("bank.yaml:3: a second YAML document")
