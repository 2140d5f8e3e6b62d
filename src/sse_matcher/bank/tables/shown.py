"""A cell's value as Excel shows it: 007, 15%, $4.50, 9:30 AM. A rarer format gives the plain value."""

from __future__ import annotations

import datetime as dt
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|[#0][#0,]*(?:\.[#0]+)?|.', re.IGNORECASE)
# Excel shows these two built-in formats in the reader's own locale, so the file does not say how they look.
_LOCAL_DATES = ("mm-dd-yy", "m/d/yy", "m/d/yy h:mm")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


def shown(value: object, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, code).strip()
    if isinstance(value, dt.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds or "s" in code else "")
    if isinstance(value, dt.date | dt.time):
        return _moment(value, code).strip()
    return re.sub("\r\n?|\v", "\n", str(value)).replace("\u00a0", " ").strip()


def _literal(token: str) -> str:
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return "" if token[0] in "_*" else token[1:] if token[0] == "\\" else token.strip('"')


def _number(value: float, code: str) -> str:
    sections = code.split(";")
    own_sign = value < 0 and len(sections) > 1
    tokens = _TOKEN.findall(sections[own_sign])
    places = [index for index, token in enumerate(tokens) if token[0] in "#0" or token.lower() == "general"]
    plain = f"{value:.15g}"
    if not places or {"E", "e", "?", "/"} & set(tokens) or re.search(r"\[[<>=]", code):
        return plain
    number = abs(Decimal(plain)) * 100 ** tokens.count("%")
    parts = list(map(_literal, tokens))
    if len(places) == 1:
        parts[places[0]] = _digits(number, tokens[places[0]])
    else:
        # Groups such as 000-0000 are filled from the right.
        digits = _digits(number, "0" * sum(tokens[index].count("0") for index in places))
        for index in reversed(places):
            cut = 0 if index == places[0] else max(len(digits) - len(tokens[index]), 0)
            digits, parts[index] = digits[:cut], digits[cut:]
    return ("-" if value < 0 and not own_sign else "") + "".join(parts)


def _digits(number: Decimal, pattern: str) -> str:
    if pattern.lower() == "general":
        return f"{float(number):.15g}"
    whole, _, fraction = pattern.partition(".")
    with localcontext() as context:
        context.rounding = ROUND_HALF_UP
        left, _, right = f"{number:{',' if ',' in whole else ''}.{len(fraction)}f}".partition(".")
    right = right.rstrip("0").ljust(fraction.count("0"), "0")
    return left.zfill(whole.count("0")) + (f".{right}" if right else "")


def _moment(value: dt.date | dt.time, code: str) -> str:
    if isinstance(value, dt.time):
        moment, plain = dt.datetime.combine(dt.date(1900, 1, 1), value), "h:mm"
    elif isinstance(value, dt.datetime):
        moment, plain = value, "yyyy-mm-dd h:mm"
    else:
        moment, plain = dt.datetime.combine(value, dt.time()), "yyyy-mm-dd"
    if code in _LOCAL_DATES or not re.search("[ydhs]", code, re.IGNORECASE):
        code = plain + (":ss" if moment.second else "")
    tokens = _TOKEN.findall(code.split(";")[0])
    fields = [token.lower() if re.fullmatch("(?i)[ymdhs]+|am/pm", token) else "" for token in tokens]
    parts = []
    for index, (token, field) in enumerate(zip(tokens, fields, strict=True)):
        is_minute = "".join(fields[:index]).endswith("h") or "".join(fields[index + 1 :]).startswith("s")
        parts.append(_field(moment, field, is_minute, "am/pm" in fields) if field else _literal(token))
    return "".join(parts)


def _field(moment: dt.datetime, field: str, is_minute: bool, twelve_hours: bool) -> str:
    if field == "am/pm":
        return "AM" if moment.hour < 12 else "PM"
    if field[0] == "y":
        return str(moment.year)[-4 if len(field) > 2 else -2 :]
    if field[0] in "md" and len(field) > 2:
        name = _MONTHS.split()[moment.month - 1] if field[0] == "m" else _DAYS.split()[moment.weekday()]
        return name[:3] if len(field) == 3 else name
    hour = (moment.hour % 12 or 12) if twelve_hours else moment.hour
    numbers = {"m": moment.minute if is_minute else moment.month, "d": moment.day, "h": hour, "s": moment.second}
    return str(numbers[field[0]]).zfill(len(field))
