"""What people call their columns, in English and Chinese."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

_WORDS = {
    "question": "question q query faq standardquestion mainquestion userquestion questiontext"
    " 问题 问 提问 问句 问法 标准问 标准问题 标准问法 常见问题 用户问题 问题描述 問題 問 提問 標準問題",
    "similar": "similarquestion alternatequestion alternativequestion otherquestion alternative alternate variant"
    " variation paraphrase phrasing 相似问 相似问题 相似问法 扩展问 扩展问题 扩展问法 其他问法 同义问 相似問題",
    "text": "text sentence utterance example phrase pattern input trainingphrase"
    " 文本 句子 语句 例句 示例 说法 话术 语料 语料文本 語句 說法 語料",
    "answer": "answer a response reply answertext 答案 答 回答 回复 答复 解答 标准答案 回复内容 答案内容 回覆 答覆",
    "intent": "intent intentname label command 意图 意图名 意图名称 标签 指令 命令 意圖 標籤",
    "name": "name id key entry 名称 名稱",
    "category": "category class tag action 类别 分类 类型 動作 动作 類別 分類",
    "groups": "group 分组 分組",
    "confirm": "confirm 确认 需要确认 確認",
    "urgent": "urgent 紧急 緊急",
    "enabled": "enabled enable isenabled active isactive"
    " 启用 是否启用 启用状态 有效 是否有效 生效 是否生效 啟用 是否啟用",
    "disabled": "disabled disable isdisabled inactive 停用 是否停用 禁用 是否禁用 无效 無效",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
_LANGUAGES = {"en": "en|english|英文|英语", "zh": "zh|cn|chinese|中文"}
_LANGUAGE = re.compile("|".join(f"(?<![a-z])(?P<{code}>{words})(?![a-z])" for code, words in _LANGUAGES.items()))
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|【[^【】]*】")
_LONGEST = 60


@lru_cache(maxsize=1024)
def role_of(header: str) -> str:
    """A key of `_WORDS`, or empty. "Questions", "QUESTION 2", "问题（必填）" and "问题/Question" are all one."""
    if len(header) > _LONGEST:
        return ""
    bare = _LANGUAGE.sub("", _REMARK.sub("", _folded(header)))
    words = [re.sub(r"[\W\d_]", "", part) for part in re.findall(r"[\x00-\x7f]+|[^\x00-\x7f]+", bare)]
    roles = [_ROLES.get(word) or _ROLES.get(word.removesuffix("s"), "") for word in words if word]
    return roles[0] if roles and all(roles) else ""


def language_named(header: str) -> str:
    """The language in "answer_en" or "Answer (Chinese)", or else the one that the header is written in."""
    named = _LANGUAGE.search(_folded(header))
    return str(named.lastgroup) if named else "en" if header.isascii() else "zh"


def same_header(one: str, other: str) -> bool:
    return _folded(one).split() == _folded(other).split()


def _folded(header: str) -> str:
    return unicodedata.normalize("NFKC", header).casefold()
