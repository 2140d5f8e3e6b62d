import json
import re
from pathlib import Path

import pytest

from sse_matcher.bank import load_bank
from sse_matcher.bank.taught import Taught, following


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


def chatbot(**answers):
    intents = [{"tag": tag, "patterns": [f"{tag} now"], "responses": [answer]} for tag, answer in answers.items()]
    return json.dumps({"intents": intents})


def test_a_tag_names_its_entry_so_that_equal_answers_stay_apart(table):
    read = table(chatbot(start="OK.", halt="OK."))
    assert (read.names, read.left_out) == (["start", "halt"], [])


@pytest.mark.parametrize(
    ("header", "cells", "name"),
    [("id,Tag", "1,hours", "hours"), ("tag,name", "shop,hours", "hours"), ("tags", "shop", "nine_62995814")],
)
def test_a_tag_comes_before_a_number_and_after_a_name_and_tags_are_topics(table, header, cells, name):
    assert table(f"{header},question,answer\n{cells},When?,Nine.").names == [name]


@pytest.mark.parametrize("answer", ["Nine.", "<p>At <b>nine</b>.</p>", {"zh": "<b>九点</b>。", "en": "Nine."}])
def test_a_sentence_taught_before_its_entry_had_a_name_still_finds_it(table, answer):
    (made_up,) = table(json.dumps([{"question": "When?", "answer": answer}])).names
    bank = table(json.dumps([{"tag": "hours", "question": "When?", "answer": answer}])).bank
    assert following(bank, [Taught("are you open", made_up)]) == [Taught("are you open", "hours")]


def test_a_sentence_taught_to_what_is_now_two_entries_is_given_to_neither(table):
    (made_up,) = table("question,answer\nstart now,OK.\nhalt now,OK.").names
    taught = [Taught("enough", made_up), Taught("go on", made_up, beside=("start now", "halt now"))]
    assert following(table(chatbot(start="OK.", halt="OK.")).bank, taught) == taught


@pytest.mark.parametrize(
    ("header", "on", "off"),
    [("enabled", "yes", "no"), ("is_active", "", "FALSE"), ("Disabled", "0", "x"), ("是否启用", "启用", "停用")],
)
def test_a_disabled_row_is_left_out_even_if_it_is_unfinished(table, header, on, off):
    read = table(f"question,answer,{header}\nWhen?,Nine.,{on}\nSale?,Half price.,{off}\nWhy?,,{off}")
    assert read.questions == {"Nine.": ["When?"]}
    assert read.left_out == ['t:3: "Sale?" is disabled, and is left out.', 't:4: "Why?" is disabled, and is left out.']


@pytest.mark.parametrize(("name", "options"), [("sale", {}), ("", {"blanks": "above"})])
def test_a_row_that_borrows_a_disabled_answer_is_disabled_too(table, name, options):
    read = table(f"name,question,answer,enabled\nhours,When?,Nine.,\nsale,Sale?,Yes.,no\n{name},Deals?,,", **options)
    assert read.questions == {"Nine.": ["When?"]}


def test_a_disabled_row_may_keep_an_entrys_old_answer(table):
    read = table("name,question,answer,enabled\nhours,When?,Nine.,yes\nhours,When?,Ten.,no\nhours,Open?,,")
    assert (read.names, read.questions) == (["hours"], {"Nine.": ["When?", "Open?"]})


def test_a_switch_that_is_neither_yes_nor_no_keeps_its_row_with_a_warning(table):
    read = table("text,intent,active\nwave,wave,since May")
    assert (read.names, "neither yes nor no" in read.left_out[0]) == (["wave"], True)


def test_a_table_that_is_all_disabled_is_no_bank_but_does_not_stop_its_folder(refusal):
    sale = "question,answer,enabled\nSale?,Yes.,no"
    assert "every row of the table is disabled" in refusal(sale)
    Path("sale.csv").write_text(sale)
    Path("hours.csv").write_text("name,question,answer\nhours,When?,Nine.")
    assert [entry.name for entry in load_bank(".").entries] == ["hours"]


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ('<p>See <a href="/map?a=1&b=2">the <B>map</B></a>.</p><p>Or&nbsp;ask.</p>', "See the map.\nOr ask."),
        ("一楼<br/>二楼<ul><li>茶<li>咖啡</ul>", "一楼\n二楼\n茶\n咖啡"),
        ("<style>p {top: 0}</style><!-- draft --><![x]><table><tr><td>Tea<td>2 < 3</table>", "Tea 2 < 3"),
        ("Fish &amp; chips: press <Enter>.", "Fish & chips: press <Enter>."),
    ],
)
def test_html_is_not_spoken_and_stays_in_the_data(table, written, spoken):
    (entry,) = table(json.dumps([{"question": "Where?", "answer": written}])).bank.entries
    assert (entry.answer, entry.data) == ({"": (spoken,)}, {"html": written})


@pytest.mark.parametrize(
    "answer", ["Press <A> or <B>.", "If a<b and c>d.", "See x.org/?a=1&copy=2, R&D;", "<speak><p>Hi.</p></speak>"]
)
def test_an_answer_that_only_looks_like_html_stays_as_it_is(table, answer):
    (entry,) = table(json.dumps([{"question": "How?", "answer": answer}])).bank.entries
    assert (entry.answer, entry.data) == ({"": (answer,)}, {})


def test_an_answer_in_html_gives_the_name_that_it_always_gave(table):
    assert table("question,answer\nWhen?,<b>Nine</b>.").names == ["nine_69415780"]
