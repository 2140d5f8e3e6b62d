"""Codes of rooms, shelves and orders, however they are said: "b12", "bee twelve", "a one oh five", 三零二."""

from sse_matcher.text.quantities.amount import Found
from sse_matcher.text.quantities.chinese import read_digit_run, read_numerals
from sse_matcher.text.quantities.clock import read_clock
from sse_matcher.text.quantities.digits import is_whole
from sse_matcher.text.quantities.english import read_whole
from sse_matcher.text.quantities.measures import read_measure, unit_follows
from sse_matcher.text.quantities.tokens import Tokens
from sse_matcher.text.quantities.vocabulary import phrases

_MOST_LETTERS = 3


def read_code(tokens: Tokens, at: int) -> Found | None:
    """The code that starts here. Numbers that are something else come back with no reading, to be stepped over."""
    letters, doubtful, start = _letters(tokens, at)
    if letters:
        start = phrases("code_joins").skip(tokens, phrases("after_code_letter").skip(tokens, start))
    digits, stop = _digits(tokens, start, after_letter=bool(letters))
    if stop == start:
        return None
    if not letters or doubtful:
        time = read_clock(tokens, start)
        if time and not time.bare:
            return Found(time.stop)
        measure = read_measure(tokens, start)
        # In "12c" and "4 f" the letter is the code's as likely as it is a unit.
        lettered = _is_letter(tokens[stop]) and measure is not None and measure.stop == stop + 1
        if measure and measure.stop > stop and not lettered:
            return Found(measure.stop)
        doubtful = doubtful or unit_follows(tokens, stop)
    code = letters + digits
    while tokens.inside_word(stop):
        code, stop = code + tokens[stop].upper(), stop + 1
    if _is_last_letter(tokens, stop):
        code, stop = code + tokens[stop].upper(), stop + 1
    if "?" in code or not (code.isascii() and code.isalnum()):
        return Found(stop)
    return Found(stop, {"code": code}, weak=doubtful or (code == "1" and not is_whole(tokens[at])))


def _is_letter(word: str) -> bool:
    return len(word) == 1 and "a" <= word <= "z"


def _is_last_letter(tokens: Tokens, at: int) -> bool:
    """Whether a letter after digits ends their code, and is neither a word nor the start of the next code."""
    a_word = tokens[at] in phrases("doubtful_letters") and tokens[at + 1].isascii() and tokens[at + 1] != ""
    return _is_letter(tokens[at]) and not a_word and _group(tokens, at + 1, oh_counts=False) is None


def _letters(tokens: Tokens, at: int) -> tuple[str, bool, int]:
    """The leading letters, whether they may be ordinary words instead, and the index after them."""
    word = tokens[at]
    if word.isalpha() and tokens.inside_word(at + 1):
        return word.upper(), False, at + 1
    letters, doubtful = "", False
    while len(letters) < _MOST_LETTERS and tokens[at] not in phrases("oh"):
        word = tokens[at]
        if named := phrases("letters").match(tokens, at):
            letters, at = letters + named[0], named[1]
        elif word in phrases("doubtful_letters"):
            # Before another letter it is the word: "see b twelve".
            if len(word) > 1 and _letter_follows(tokens, at + 1):
                break
            letters, doubtful, at = letters + phrases("doubtful_letters").get(word), True, at + 1
        elif _is_letter(word):
            letters, at = letters + word.upper(), at + 1
        else:
            break
        # Letters that touch their digits are the whole start of the code: "a b12".
        if tokens.inside_word(at + 1) and tokens[at].isalpha():
            break
    return letters, doubtful, at


def _letter_follows(tokens: Tokens, at: int) -> bool:
    return _is_letter(tokens[at]) or tokens[at] in phrases("letters") or tokens[at] in phrases("doubtful_letters")


def _digits(tokens: Tokens, at: int, after_letter: bool) -> tuple[str, int]:
    """Groups of digits, joined. A group that is no whole number is "?"."""
    groups: list[str] = []
    while True:
        start = phrases("code_joins").skip(tokens, at) if groups else at
        times, start = phrases("code_repeats").match(tokens, start) or (1, start)
        group = _group(tokens, start, oh_counts=after_letter or bool(groups) or times > 1)
        # The 3 of "b 12 3 metres" and of "b 12 3 times" is not the code's.
        if group is None or (groups and _counts_something(tokens, group[1])):
            return "".join(groups), at
        groups.append(group[0] * times)
        at = group[1]


def _counts_something(tokens: Tokens, at: int) -> bool:
    return (unit_follows(tokens, at) and not _is_letter(tokens[at])) or tokens[at] in phrases("tallies")


def _group(tokens: Tokens, at: int, oh_counts: bool) -> tuple[str, int] | None:
    if tokens[at] in phrases("oh"):
        spelled_on = tokens[at + 1] in phrases("oh")
        return ("0", at + 1) if oh_counts or spelled_on else None
    digits, stop = read_digit_run(tokens, at)
    if digits and tokens[stop] not in phrases("places") and tokens[stop] not in phrases("scales"):
        return digits, stop
    number = read_numerals(tokens, at)
    if number is None or (is_whole(tokens[at]) and number.stop == at + 1):
        number = read_whole(tokens, at)
    if number is None:
        return None
    return str(int(number.value)) if number.value % 1 == 0 else "?", number.stop
