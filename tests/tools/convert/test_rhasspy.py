import pytest

PROFILE = {
    "sentences.ini": """
        # Lights
        [Light]
        state = (on | off){state}
        turn <state> [the] ($lamps){name}
        \\[please] lights out (:){state:off} (:all){name}

        [Volume]
        steps = (0..10){level!int}
          | (loudest:10){level}
        volume (to <steps>)
        volume (0..10){level!decibels}

        [Paint]
        paint it (red:ff0000 | (sky blue):(light blue) | green){colour!upper} and switch <Light.state>
        visit $places
        visit $../secret

        [Loop]
        again = more [<again>]
        do <again>
    """,
    "slots/lamps": "(desk | table) lamp\n(big one):ceiling\n",
    "intents/timer.ini": """
        [Timer]
        wait (1..59){minutes} minutes [and (1..59){seconds} seconds]
        wait (two:2 | three:3){minutes} and (a half){seconds:30} minutes
    """,
    "secret": "password",
}


@pytest.fixture(scope="module")
def profile(converted):
    return converted(files=PROFILE, start="sentences.ini")


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("turn on the table lamp", "Light", {"state": "on", "name": "table lamp"}),
        ("turn off big one", "Light", {"state": "off", "name": "ceiling"}),
        ("please lights out", "Light", {"state": "off", "name": "all"}),
        ("volume to seven", "Volume", {"level": 7}),
        ("volume to loudest", "Volume", {"level": 10}),
        ("paint it sky blue and switch on", "Paint", {"colour": "LIGHT BLUE", "state": "on"}),
        ("wait four minutes and ten seconds", "Timer", {"duration": 250}),
        ("wait two and a half minutes", "Timer", {"duration": 150}),
    ],
)
def test_rules_tags_substitutions_ranges_and_slot_files_carry_over(profile, text, intent, slots):
    assert profile.heard(text) == (intent, slots)


def test_a_range_keeps_its_limits(profile):
    assert profile.heard("volume to eleven") == "incomplete"


@pytest.mark.parametrize(
    "words",
    [("sentences.ini:11:", "!decibels"), ("sentences.ini:15:", "slots/places"), ("sentences.ini:20:", "uses itself")],
)
def test_what_is_left_out_is_listed_with_its_place(profile, words):
    assert profile.noted(*words)


def test_a_slot_name_cannot_read_files_outside_the_slots_folder(profile):
    assert "password" not in profile.path.read_text("utf-8")


def test_values_that_may_now_go_with_other_words_are_named_as_a_risk(converted):
    done = converted("[Do]\n(open | close){action} the door\n(dim | brighten){action} the lamp")
    assert done.noted("risk", "slot action")


def test_numbers_with_gaps_stay_a_list(converted):
    done = converted("[Fan]\nspeed (one:1 | five:5){speed}")
    assert done.bank["lists"] == {"speed": {"1": ["one"], "5": ["five"]}}


def test_a_tag_over_a_huge_expansion_is_refused(converted):
    done = converted(f"[Code]\nd = (a | b | c | d | e | f)\ncode ({'<d> ' * 12}){{code}}\nhello")
    assert done.examples("Code") == ["hello"]
    assert done.noted("over 100,000 values")


def test_a_comment_after_a_sentence_is_not_taken_for_its_words(converted):
    done = converted("[Hi]\nhello # checked")
    assert (done.examples("Hi"), done.noted("source:2:", "comment")) == (["hello"], True)


@pytest.mark.parametrize("written", ["(*){item}", "*{item}", "(<any>){item!lower}"])
def test_a_star_under_a_tag_is_a_text_slot(converted, written):
    done = converted(f"[Shop]\nany = *\nadd {written} to the list\n")
    assert done.heard("add oat flakes to the list") == ("Shop", {"item": "oat flakes"})
    assert done.noted("risk", "item a text slot")


def test_a_star_among_other_signs_is_a_value(converted):
    assert converted("[Sum]\npress (plus | *){sign}\n").bank["lists"] == {"sign": ["plus", "*"]}
