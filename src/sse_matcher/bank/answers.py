"""A table's answers: the name that one gives its entry, and the words to say of one that is HTML."""

from __future__ import annotations

import hashlib
import html
import re
import unicodedata
from collections.abc import Iterable
from html.parser import HTMLParser

HTML_KEY = "html"
"""Under this key an entry's `data` keeps an answer that was HTML, as it was written."""

_NAME_WORD = re.compile(r"[\u4e00-\u9fff]{1,2}|[a-z0-9]{1,20}")
_BLOCKS = "p|div|br|hr|li|ul|ol|dl|dt|dd|tr|table|h[1-6]|pre|blockquote|section|body|html"
_INLINE = "a|b|i|u|s|em|strong|span|font|code|kbd|mark|small|sub|sup|del|ins|center|button|script|style"
# "Press <A>" and "a<b and c>d" are no HTML.
_MARKUP = re.compile(rf"</({_BLOCKS}|{_INLINE})\s*>|<(br|hr|p|li)\s*/?>|<(img|a|p|br)\s[^<>=]*=", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,31};")


def name_for(texts: Iterable[str]) -> str:
    """Of a row's parts only the answer stays the same when questions are added and rows are moved.

    The digits also keep search from taking the name for one more example.
    """
    text = unicodedata.normalize("NFC", " ".join(" ".join(texts).split()))
    words = _NAME_WORD.findall(re.sub(r"<[^<>]*>|['’]", "", text[:500].lower()))[:4]
    start = re.sub(r"(?<=[^\x00-\x7f])_(?=[^\x00-\x7f])", "", "_".join(words)) or "faq"
    return f"{start}_{int(hashlib.sha256(text.encode()).hexdigest(), 16) % 10**8:08}"


def without_html(answer: str) -> str:
    """With a line for each paragraph or item. SSML is meant for the voice, and stays."""
    if answer.startswith("<speak"):
        return answer
    if not _MARKUP.search(answer):
        return _ENTITY.sub(lambda entity: html.unescape(entity[0]), answer).replace("\u00a0", " ").strip()
    parser = _Words()
    parser.feed(answer.replace("<![", "<!"))  # HTMLParser raises on marked sections that it does not know.
    parser.close()
    lines = (" ".join(line.split()) for line in "".join(parser.parts).split("\n"))
    return "\n".join(filter(None, lines))


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._is_shown = True

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._part_at(tag)
        self._is_shown = tag not in self.CDATA_CONTENT_ELEMENTS

    def handle_endtag(self, tag: str) -> None:
        self._part_at(tag)
        self._is_shown = True

    def handle_data(self, data: str) -> None:
        if self._is_shown:
            self.parts.append(data)

    def _part_at(self, tag: str) -> None:
        self.parts.append("\n" if re.fullmatch(_BLOCKS, tag) else " " if tag in ("td", "th") else "")
