"""Turns a wording, its fillers and a frame into a sentence."""

import re

_DOUBLED = re.compile(r"(一下|了|吧|帮我|给我|请)\1")
_CLASHES = (
    ("一点一下", "一点"),
    ("点儿一下", "点儿"),
    ("些一下", "些"),
    ("帮我给我", "给我"),
    ("一下了", "了"),
    ("不用用", "不要用"),
)
_PERSONAL = re.compile(r"\b(me|us|your|yourself|you)\b|[我你]")
_SHORT_VERB = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


def past_tense(phrase: str, irregular: dict[str, str]) -> str:
    """An English verb phrase with its first word in the simple past."""
    verb, space, rest = phrase.partition(" ")
    if verb in irregular:
        verb = irregular[verb]
    elif verb.endswith("e"):
        verb += "d"
    elif verb.endswith("y") and verb[-2] not in "aeiou":
        verb = verb[:-1] + "ied"
    else:
        verb += verb[-1] + "ed" if _SHORT_VERB.fullmatch(verb.removeprefix("un")) else "ed"
    return verb + space + rest


def render(phrase: str, frame: str, language: str, irregular: dict[str, str]) -> str:
    """In a frame, "%" stands for the phrase and "^" for its past tense."""
    text = frame.replace("^", past_tense(phrase, irregular)) if "^" in frame else frame.replace("%", phrase)
    if language == "zh":
        text = _DOUBLED.sub(r"\1", text)
        for clash, smooth in _CLASHES:
            text = text.replace(clash, smooth)
    return text


def is_personal(phrase: str) -> bool:
    """Whether a phrase names the speaker or the robot, and so makes no sense with another subject."""
    return bool(_PERSONAL.search(phrase))


def too_long(sentence: str, language: str) -> bool:
    return len(sentence) > 18 if language == "zh" else sentence.count(" ") >= 13


def units(sentence: str) -> frozenset[str]:
    """The words of an English sentence, or the characters of a Chinese one."""
    return frozenset(sentence.split() if sentence.isascii() else sentence)


def overlap(first: str, second: str) -> float:
    a, b = units(first), units(second)
    return len(a & b) / len(a | b)
