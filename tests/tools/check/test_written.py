"""What can be seen without the models."""

import pytest

from sse_matcher.tools.check.review import ModelOptions, review


def told(findings):
    return [(each.position[1], each.entries) for each in findings]


def test_a_sentence_under_two_entries_is_told_once_with_both_lines(check):
    (found,) = check(
        """
        commands:
          dock: {examples: [go home]}
          leave: {examples: ["Go [straight] home!"]}
        """,
        "duplicate",
    )
    assert told([found]) == [(4, ("leave", "dock"))]
    assert "bank.yaml:3" in found.message


def test_a_way_to_say_two_values_of_one_list_is_told_with_its_line(check):
    bank = """
        lists:
          place:
            pharmacy: [front desk, bay two]
            reception: [Front-Desk]
            bay_2: []
          other: [front desk]
        commands:
          go: {examples: ["go to the {place}"]}
    """
    found = check(bank, "duplicate")
    assert told(found) == [(5, ()), (6, ())]
    assert "both pharmacy and reception" in found[0].message


def test_sentences_that_are_only_heard_alike_are_duplicates_too(check):
    bank = """
        synonyms: [[tote, crate]]
        lists: {room: [hall], tool: [mop]}
        commands:
          lift: {examples: [lift the tote, 关灯, "find the {room}"]}
          hoist: {examples: [lift the crate]}
          dark: {examples: [關燈]}
          seek: {slots: {place: {list: room}}, examples: ["find the {place}"]}
          fetch: {examples: ["find the {tool}", "well, well"]}
        ignore: [well well]
    """
    assert told(check(bank, "duplicate")) == [
        *((6, ("hoist", "lift")), (7, ("dark", "lift")), (8, ("seek", "lift")), (9, ("fetch",)))
    ]


def test_alternatives_count_towards_enough_examples(check):
    bank = """
        commands:
          dock: {examples: [dock, Dock!, recharge]}
          wave: {examples: ["(wave|lift|raise) your hand"]}
    """
    assert told(check(bank, "few")) == [(3, ("dock",))]


def test_one_example_in_a_language_is_few_where_the_others_have_more(check):
    bank = """
        commands:
          dock: {examples: [dock, recharge, go home, 充电]}
          wave: {examples: [wave, say hello, greet them, 挥手, 打招呼, 招招手]}
          sing: {examples: [sing, give us a song, hum a tune, 唱歌, 来首歌, 哼一曲]}
    """
    assert [each.message[:31] for each in check(bank, "few")] == ["dock has only 1 Chinese example"]


def test_courtesies_do_not_make_examples_differ_but_short_verbs_do(check):
    bank = """
        lists: {room: [厨房]}
        commands:
          open: {examples: [open the door, please open that door, could you open the door]}
          go: {examples: ["去{room}", "到{room}来", "往{room}走"]}
    """
    assert told(check(bank, "alike")) == [(4, ("open",))]


def test_each_part_that_lacks_a_language_is_named_at_its_own_line(check):
    bank = """
        lists:
          room:
            kitchen: [厨房]
            attic: [loft]
            B12: []
        commands:
          go_to:
            examples: ["go to the {room}", "去{room}"]
            slots:
              room:
                list: room
                prompt: {zh: 去哪里？}
            answer: On my way.
          dock: {examples: [dock, 充电], answer: {en: Docking., zh: 好的。}}
          wave: {examples: [wave]}
    """
    assert [(each.position[1], each.message.split(",")[0]) for each in check(bank, "language")] == [
        (5, "list room is used in Chinese examples"),
        (13, "the prompt for room of go_to is not in English"),
        (14, "the answer of go_to is not in Chinese"),
        (16, "wave has no Chinese example"),
    ]


def test_a_few_latin_words_do_not_make_a_chinese_bank_english(check):
    bank = """
        faq:
          wifi: {questions: [wifi, 无线网密码], answer: Library}
          site: {questions: [网址是什么], answer: "https://example.org/opening/hours"}
          hours: {questions: [几点开门], answer: "9:00-17:00"}
    """
    assert check(bank, "language") == []


def test_an_entry_that_could_never_be_heard_is_an_error(check):
    assert told(check("wake_words: [pico]\ncommands:\n  hello: {examples: [pico]}", "error")) == [(3, ("hello",))]


def test_the_readers_warnings_are_findings(check):
    bank = "commands:\n  turn:\n    examples: ['turn {a}']\n    slots: {a: {type: angle, max: 360}}"
    (found,) = check(bank, "reading")
    assert (found.position[1], "360 degrees" in found.message) == (4, True)


def test_a_table_is_checked_by_its_rows(tmp_path):
    (tmp_path / "faq.csv").write_text("question,answer\n\nwhen do you open,At nine.\n")
    (found,) = review(tmp_path / "faq.csv", ModelOptions(), 0).findings
    assert (found.kind, found.place) == ("few", f"{tmp_path / 'faq.csv'}:3")


@pytest.mark.parametrize("name", ["home", "service_desk", "warehouse"])
def test_the_example_banks_are_clean(examples, name):
    assert review(examples / f"{name}.yaml", ModelOptions(), 0).findings == []
