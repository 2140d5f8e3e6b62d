import pytest

from sse_matcher import Conversation, Matcher, MatcherError, Turn

BANK = """
lists:
  host:
    E1: {say: [Anna, Anna Berg]}
    E2: {say: [Anna, Anna Costa], data: {team: sales}}
    E3: {say: [张伟], data: {team: 维修部}}
    E4: {say: [张伟], data: {team: 档案部}}
    John:
  drink: {cola: [可乐], tea: [茶]}
commands:
  stop: {urgent: true, examples: [stop]}
  come: {examples: [come back, call me a taxi]}
  call: {examples: ["call {host}", "呼叫{host}"]}
  serve: {examples: ["bring me a {drink}", I am thirsty, "给我拿{drink}", 我渴了]}
  sign_in:
    slots: {name: {type: text, prompt: {en: "What is your name?", zh: 您叫什么名字？}}, host: {optional: true}}
    examples: ["sign me in [for {host}]", "sign in {name}", 我要签到]
  leave_message:
    slots: {message: {type: text}}
    examples: ["leave a message for {host}", "tell {host} that {message}"]
  book:
    slots: {people: {type: integer, max: 8}}
    examples: ["book for {people}"]
faq:
  name: {questions: [what is your name, who are you], answer: I am Pepper.}
"""


@pytest.fixture(scope="module")
def conversation(bank_file):
    return Conversation(bank_file(BANK), encoder="none")


@pytest.fixture
def say(conversation, clock):
    conversation.reset(clock.now)

    def say(*texts, asked=None):
        for text in texts:
            clock.now += 1
            result = conversation.hear(Turn(text, clock.now), asked=asked)
        return result

    return say


@pytest.mark.parametrize(
    ("said", "slots"),
    [
        (["sign me in", "John"], {"name": "john"}),
        (["sign me in for John", "My name is Peter Jones"], {"name": "peter jones", "host": "John"}),
        (["sign me in", "hello, I'm Will"], {"name": "will"}),
        (["我要签到", "我叫刘洋"], {"name": "刘洋"}),
        (["leave a message for John", "call me back"], {"message": "call me back", "host": "John"}),
        (["leave a message for John", "who are you"], {"message": "who are you", "host": "John"}),
        (["leave a message for John", "tell him that I left"], {"message": "i left", "host": "John"}),
        (["I am thirsty", "I think I'll have a tea"], {"drink": "tea"}),
        (["我渴了", "那就可乐吧"], {"drink": "cola"}),
        (["call Anna", "Anna Costa"], {"host": "E2"}),
        (["call Anna", "Berg"], {"host": "E1"}),
        (["call Anna", "the one in sales"], {"host": "E2"}),
        (["呼叫张伟", "档案部的那位"], {"host": "E4"}),
        (["呼叫张伟", "张伟", "第一个"], {"host": "E3"}),
    ],
)
def test_a_reply_in_its_own_words_fills_the_slot(say, said, slots):
    assert [intent.slots for intent in say(*said).intents] == [slots]


@pytest.mark.parametrize(("reply", "done"), [("stop", ["stop"]), ("actually, forget it", []), ("come back", ["come"])])
def test_a_stop_a_take_back_or_an_example_is_no_message(say, reply, done):
    assert [intent.name for intent in say("leave a message for John", reply).intents] == done


def test_a_whole_message_takes_nothing_from_the_request_before_it(say):
    result = say("bring me a cola", "tell John that my train is late")
    assert result.intents[0].slots["message"] == "my train is late"


def test_namesakes_are_told_apart_by_their_names_or_data(say):
    assert say("call Anna").prompt == 'Which "Anna" do you mean, Anna Berg or Anna Costa?'
    assert not say("not the one in sales").matched
    assert "张伟（维修部），或者张伟（档案部）" in say("呼叫张伟").prompt


def test_a_prompt_quotes_an_example_in_its_own_language(bank_file):
    bank = "{lists: {room: {lab: [实验室]}}, commands: {a: {confirm: true, examples: ['flood {room}', '冲洗{room}']}}}"
    matcher = Matcher.from_bank(bank_file(bank), "none", "none")
    asked = matcher.match("flood 实验室")
    assert (asked.language, asked.prompt) == ("zh", "您真的想“冲洗实验室”吗？")


@pytest.mark.parametrize(
    ("question", "replies", "value"),
    [
        ({"expects": "yes_no"}, ["yes, I would"], "yes"),
        ({"expects": "yes_no"}, ["no thanks, I'm fine"], "no"),
        ({"expects": "yes_no"}, ["yes, but tomorrow", "不需要"], "no"),
        ({"expects": "name"}, ["who are you", "it's Maria Garcia"], "maria garcia"),
        ({"expects": "text"}, ["come back"], "come back"),
        ({"expects": "drink"}, ["come back", "which drinks are there?", "pardon?", "a cola would be nice"], "cola"),
        ({"expects": "host"}, ["Anna", "Costa"], "E2"),
        ({"expects": "length"}, ["five", "feet"], 1.524),
        ({"expects": "date"}, ["the day after tomorrow"], "2027-01-07"),
        ({"expects": "book.people"}, ["twelve", "we are six"], 6),
        ({"choices": ["lift|elevator", "stairs"]}, ["not the stairs", "I'll take the elevator"], "lift"),
    ],
)
def test_a_programs_question_gets_its_value_and_nothing_is_carried_out(
    conversation, say, monkeypatch, question, replies, value
):
    monkeypatch.setenv("SSE_MATCHER_TODAY", "2027-01-05")
    asked = conversation.ask("Well?", **question)
    assert [say(reply, asked=asked).intents for reply in replies] == [()] * len(replies)
    assert (asked.outcome, asked.value.value) == ("answered", value)


@pytest.mark.parametrize(
    ("replies", "outcome"),
    [(["never mind"], "declined"), (["beer", "wine"], "not_understood"), (["beer", "stop"], "stopped")],
)
def test_a_programs_question_may_end_without_a_value(conversation, say, replies, outcome):
    asked = conversation.ask("Which drink?", "drink", retries=1)
    say(*replies, asked=asked)
    assert (asked.outcome, asked.value) == (outcome, None)


def test_a_question_of_the_banks_is_answered_and_the_programs_is_asked_again(conversation, say):
    asked = conversation.ask("Which drink?", "drink", retries=0)
    assert (say("who are you", asked=asked).prompt, asked.outcome) == ("I am Pepper. Which drink?", "")


def test_the_last_word_of_a_programs_question_is_no_yes(conversation, say):
    asked = conversation.ask("Is that right?", "yes_no")
    assert (say("right", asked=asked).reason, asked.outcome) == ("echo", "")


@pytest.mark.parametrize(
    ("question", "complaint"),
    [
        ({"expects": "drinks"}, 'Did you mean "drink"'),
        ({}, "either `expects` or `choices`"),
        ({"choices": ["tea|", "cola"]}, "no words"),
        ({"choices": ["tea|brew", "beer|brew"]}, "two choices"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused(conversation, question, complaint):
    with pytest.raises(MatcherError, match=complaint):
        conversation.ask("Well?", **question)
