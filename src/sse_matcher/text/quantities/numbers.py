"""A number in any language, and the runs of numbers that add up to none."""

from sse_matcher.text.quantities.chinese import read_chinese
from sse_matcher.text.quantities.digits import UNCLEAR, Number, is_digits
from sse_matcher.text.quantities.english import read_english, scaled
from sse_matcher.text.quantities.tokens import Tokens
from sse_matcher.text.quantities.vocabulary import phrases, units


def read_one(tokens: Tokens, at: int) -> Number | None:
    """The unsigned number that starts here, whatever follows it."""
    if loose := phrases("loose_numbers").match(tokens, at):
        return scaled(tokens, Number(*loose, "loose"))
    return read_chinese(tokens, at) or read_english(tokens, at)


def read_number(tokens: Tokens, at: int) -> Number | None:
    """As `read_one`, but unclear where another number or a word for "roughly" follows: "two three", "3-5", 十几."""
    number = read_one(tokens, at)
    if number is None or number.form == "ordinal" or is_pronoun(tokens, at, number):
        return number
    while (stop := _run_on(tokens, number)) > number.stop:
        number = Number(UNCLEAR, stop)
    return _range(tokens, at, number) or number


def is_pronoun(tokens: Tokens, at: int, number: Number) -> bool:
    return number.value == 1 and not is_digits(tokens[at]) and tokens[at - 1] in phrases("before_pronoun")


def _range(tokens: Tokens, at: int, low: Number) -> Number | None:
    """A choice or span that shares one unit: "two or three metres". After "from", its ends are two values."""
    link = phrases("range_links").match(tokens, low.stop)
    if link is None or tokens[at - 1] in phrases("before_two_values"):
        return None
    high = read_one(tokens, link[1])
    # In "set heater 2 to 20 degrees" the first number is a name; the ends of a span are close together.
    if high and low.value < high.value <= 2 * low.value and units().match(tokens, high.stop):
        return Number(UNCLEAR, high.stop)
    return None


def _run_on(tokens: Tokens, number: Number) -> int:
    at = number.stop
    rough = phrases("roughly").skip(tokens, at)
    if rough > at and (
        tokens[at] in phrases("vague")
        or tokens[rough] in phrases("counters")
        or tokens[rough] in phrases("places")
        or units().match(tokens, rough)
    ):
        return rough
    if tokens[at] == "-" and tokens.touches(at):
        at += 1
    # An article starts a new amount: "make it two a hundred times".
    following = None if tokens[at] in phrases("articles") else read_one(tokens, at)
    return following.stop if following else number.stop
