import re

import pytest


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("question,answer\nWhen?,Nine.\nHours?,Nine.\nwhat time,Nine.", {}),
        ("Question 1,Question 2,Question 3,Answer\nWhen?,Hours?,what time,Nine.", {}),
        ("标准问,相似问,答案\nWhen?,Hours?；what time,Nine.", {}),
        ("question,similar questions,,answer\nWhen?,Hours?,what time,Nine.", {}),
        ("question,answer\nWhen?|Hours?|what time|,Nine.", {}),
        ('question,answer\n"When?\nHours?\nwhat time",Nine.', {}),
        ('[{"questions": ["When?", "Hours?", "what time"], "answer": "Nine."}]', {}),
        ("name,question,answer\nhours,When?,Nine.\nhours,Hours?,\nhours,what time,", {}),
        ("question,answer\nWhen?,Nine.\nHours?,\nwhat time,", {"blanks": "above"}),
        ("question,answer\nWhen? / Hours? / what time,Nine.", {"separator": "/"}),
        ("x,y,z,answer\nWhen?,Hours?,what time,Nine.", {"question_column": "x,y,3"}),
    ],
)
def test_several_questions_share_one_answer(table, text, options):
    read = table(text, **options)
    assert (read.questions, read.left_out) == ({"Nine.": ["When?", "Hours?", "what time"]}, [])


def test_a_question_that_only_contains_a_bar_or_a_line_break_stays_whole(table):
    read = table('question,answer\nWhat does a|b mean?,Or.\n"When do\nyou open?",Nine.\nWhy; why?,So.\nx,y\nz,y')
    assert list(read.questions.values())[:3] == [["What does a|b mean?"], ["When do you open?"], ["Why; why?"]]
    assert "--separator '|'" in read.left_out[0]


def test_names_stay_when_rows_are_inserted_and_moved(table):
    before = table("id,question,answer\n1,When?,We open at nine.\n2,几点关门,五点关门。").names
    after = table(
        "id,question,answer\n1,Why?,So.\n2,几点关门,五点关门。\n3,Hours?,We open at nine.\n4,When?,We open at nine."
    )
    assert after.names[:0:-1] == before


def test_a_made_up_name_never_changes_between_releases(table):
    # Taught sentences refer to it. Its digits keep it from counting as an example.
    (name,) = table("question,answer\nWhen?,Nine.").names
    assert name == "nine_62995814"


def test_a_column_of_names_names_the_entries(table):
    assert table("name,question,answer\nhours,When?,Nine.\nprice,How much?,Nine.").names == ["hours", "price"]


def test_a_label_that_spans_answers_is_no_name(table):
    read = table("label,question,answer\nshop,When?,Nine.\nshop,Where?,Here.")
    assert (len(read.names), read.left_out) == (2, ['t:1: the column "label" is left out.'])


def test_a_question_with_two_answers_keeps_the_first_and_lists_the_other(table):
    read = table("question,answer\nWhen?,Nine.\nwhen,Ten.")
    assert read.questions == {"Nine.": ["When?"]}
    assert re.match(r't:3: "when" has another answer at t:2', read.left_out[0])


def test_of_a_list_of_answers_the_first_is_spoken(table):
    read = table('question\tanswer\nWhen?\t["Nine.", "At nine."]')
    assert (read.questions, len(read.left_out)) == ({"Nine.": ["When?"]}, 1)


@pytest.mark.parametrize(
    "text",
    [
        "question,answer,问题,答案\nWhen?,Nine.,几点,九点。",
        "question_en,question_zh,Answer (Chinese),Answer (English)\nWhen?,几点,九点。,Nine.",
        '{"questions": ["When?", "几点"], "answer": {"en": "Nine.", "zh": "九点。"}}',
    ],
)
def test_a_table_may_answer_in_both_languages(table, text):
    (entry,) = table(text).bank.entries
    assert (len(entry.examples), entry.answer) == (2, {"en": ("Nine.",), "zh": ("九点。",)})


@pytest.mark.parametrize("header", ["text,intent", "Sentence,LABEL", "文本,意图", "text,category"])
def test_sentences_with_intents_are_commands_and_literal(table, header):
    sentence = r"set {a} (b|c) [d \ e"
    (entry,) = table(f"{header}\n{sentence},007").bank.entries
    assert (entry.kind, entry.name, entry.examples[0].forms) == ("command", "007", ((sentence,),))


def test_commands_keep_their_answers_groups_and_flags(table):
    rows = "shut down,off,{Bye},Yes,,admin; night\npower off,off,,,,\nstop,stop,,,x,"
    off, stop = table("text,intent,answer,confirm,urgent,groups\n" + rows).bank.entries
    assert (off.answer, off.confirm, off.urgent, off.groups) == ({"": ("{Bye}",)}, True, False, ("admin", "night"))
    assert (stop.confirm, stop.urgent) == (False, True)


def test_a_sentence_with_no_intent_is_never_given_one_unasked(refusal):
    assert refusal("text,intent\nopen up,open\nnice weather,").startswith('t:3: "nice weather" has no intent.')
