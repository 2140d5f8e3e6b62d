from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sse_matcher import MatcherError
from sse_matcher.bank.model import Slot
from sse_matcher.decide.value_words import ValueWords
from sse_matcher.result import SlotDetail
from sse_matcher.text.amounts import find_amounts, parse_amount
from sse_matcher.text.dates import day_of, today, with_dates
from sse_matcher.text.normalise import normalise

TUESDAY = "2027-01-05"
DATES = {
    "2027-01-05": "today|tonight|this evening|this tuesday|the fifth|january 5|今天|今晚|这周二|2027-01-05",
    "2027-01-06": "tomorrow|tomorrow morning|wednesday|明天|明早|明天下午|周三|星期三|禮拜三|本周三",
    "2027-01-07": "the day after tomorrow|in two days|in a couple of days|后天|两天后|过两天|2天以后",
    "2027-01-08": "friday|this friday|this coming friday|friday the 8th|friday night|three days from now|"
    "大后天|这个周五",
    "2027-01-10": "sunday|周日|星期天|这周日",
    "2027-01-11": "monday|next monday|monday next week|下周一|下个星期一|下礼拜一|下周的周一|下周1",
    "2027-01-12": "next tuesday|in a week|in a week's time|a week from today|一周后|一个星期以后|下周二",
    "2027-01-13": "wednesday of next week|next week on wednesday|a week from tomorrow|下周三",
    "2027-01-15": "the 15th|the fifteenth|a week from friday|a week on friday|friday january 15th|"
    "十五号|15日|本月15号|1月15号星期五",
    "2027-01-20": "wednesday the week after next|下下周三",
    "2027-02-03": "the third|the third of next month|下个月三号|下月3日",
    "2027-05-03": "the third of May|May third|May the 3rd|3 May|May 3, 2027|2027/5/3|"
    "五月三号|5月3日|五月三|今年五月三号",
    "2027-05-21": "May twenty-first|the twenty first of May|may twenty one|21st May|21/5/2027|5/21/2027|五月二十一号",
    "2027-05-20": "may twenty|may twentieth twenty twenty seven|may twenty twenty twenty seven",
    "2028-01-04": "January fourth|一月四号|明年一月四号|二零二八年一月四日|28年1月4号",
    "2028-02-29": "february 29th two thousand and twenty eight|february 29 next year|2028年2月29日",
    "2027-01-04": "yesterday|last night|a day ago|昨天|这周一",
    "2027-01-01": "last friday|four days ago|上周五|四天前",
}
UNCLEAR = (
    "next friday|tuesday|last monday|next week|next month|this weekend|every friday|on fridays|in june|in a few days|"
    "in two months|february 30th|friday the 9th|5/3/2027|the first monday of may|friday after next|"
    "friday week|for a week from friday|the day after friday|may twenty twenty seven|"
    "下周|下个月|周末|周二|每周五|五月|下个月底|农历五月五号|二月三十号|三个月后|查下周五|周五的前一天"
)


@pytest.fixture(autouse=True)
def tuesday(monkeypatch):
    monkeypatch.setenv("SSE_MATCHER_TODAY", TUESDAY)


def found(text):
    text = normalise(text)
    kinds = ("date", "time", "duration", "number")
    return [
        (text[each.start : each.end], next((each.readings[kind] for kind in kinds if kind in each.readings), None))
        for each in with_dates(text, find_amounts)
    ]


@pytest.mark.parametrize(("text", "day"), [(text, day) for day, texts in DATES.items() for text in texts.split("|")])
def test_a_date_is_read_whole(text, day):
    assert found(text) == [(normalise(text), day)]


@pytest.mark.parametrize("text", UNCLEAR.split("|"))
def test_words_that_name_no_single_day_are_never_guessed(text):
    assert [value for _, value in found(text)] == ["unclear"]


@pytest.mark.parametrize(
    "text",
    [
        "may I go",
        "may one of you come",
        "you may first go there",
        "march five metres",
        "tell June that",
        "the third floor",
        "I sat down",
        "in ten minutes",
        "for three days",
        "三号会议室",
        "然后天气怎么样",
        "目前天气",
        "一周三次",
        "一百零五号",
        "302号",
        "转一周",
        "住三天",
    ],
)
def test_other_words_are_no_date_and_keep_their_numbers(text):
    assert with_dates(normalise(text), find_amounts) == find_amounts(normalise(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("may 3 3 pm", [("may 3", "2027-05-03"), ("3 pm", "15:00")]),
        ("january ninth ten thirty", [("january ninth", "2027-01-09"), ("ten thirty", "10:30")]),
        ("for four may fifth", [("four", "04:00"), ("may fifth", "2027-05-05")]),
        ("at eight tonight", [("eight", "20:00"), ("tonight", TUESDAY)]),
        ("tomorrow evening at six", [("tomorrow evening", "2027-01-06"), ("six", "18:00")]),
        ("明晚七点", [("明晚", "2027-01-06"), ("七点", "19:00")]),
        ("周三三点", [("周三", "2027-01-06"), ("三点", "03:00")]),
        ("15号下午一点", [("15号", "2027-01-15"), ("下午一点", "13:00")]),
        ("查一下周五的", [("周五", "2027-01-08")]),
        ("monday, friday", [("monday", "2027-01-11"), ("friday", "2027-01-08")]),
        ("tomorrow's menu", [("tomorrow", "2027-01-06")]),
        ("for three days from today", [("three days", 259200), ("today", TUESDAY)]),
    ],
)
def test_a_date_takes_only_its_own_words(text, expected):
    assert found(text) == expected


@pytest.mark.parametrize(
    ("now", "text", "day"),
    [
        ("2027-01-09", "next friday", "2027-01-15"),
        ("2027-01-09", "this friday", "2027-01-15"),
        ("2027-01-10", "next monday", "unclear"),
        ("2027-01-10", "这周一", "unclear"),
        ("2027-01-10", "下周一", "2027-01-11"),
        ("2027-02-01", "the 31st", "2027-03-31"),
        ("2027-12-31", "tomorrow", "2028-01-01"),
        ("2027-12-31", "下个月五号", "2028-01-05"),
    ],
)
def test_a_date_depends_on_the_day(monkeypatch, now, text, day):
    monkeypatch.setenv("SSE_MATCHER_TODAY", now)
    assert found(text) == [(text, day)]


def test_today_is_the_local_date_unless_it_is_set(monkeypatch):
    monkeypatch.setenv("SSE_MATCHER_TODAY", "soon")
    with pytest.raises(MatcherError, match=r'SSE_MATCHER_TODAY is "soon".*2027-01-05'):
        today()
    monkeypatch.delenv("SSE_MATCHER_TODAY")
    assert date.today() - today() in (timedelta(0), timedelta(-1))


def test_a_test_case_may_give_a_date_in_words():
    assert parse_amount("Tomorrow", "date") == "2027-01-06"
    with pytest.raises(ValueError, match="2027-01-05"):
        parse_amount("next week", "date")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_date_that_the_robot_says_is_read_back(language):
    for day in (today() + timedelta(count) for count in range(500)):
        said = ValueWords({}, language).detail(SlotDetail("day", "date", str(day)), Slot("day", "date"))
        assert day_of(said).on(today()) == day, said


WORDS = "the of may march 3 31st twenty third 2027 9999999999 next friday week days in from ago tonight 's pm 5/3"
WORDS += " 周 下 三 号 月 年 天 后 明晚 点"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=9))
def test_any_words_give_amounts_in_order(words):
    text = normalise(" ".join(words))
    edges = [edge for each in with_dates(text, find_amounts) for edge in (each.start, each.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)
