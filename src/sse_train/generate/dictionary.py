"""Chinese synonyms, opposites and kindred things, from jieba's dictionary and the shipped word vectors."""

from __future__ import annotations

from collections import defaultdict
from functools import cache

import torch

from sse_matcher.models.vectors import Vectors
from sse_matcher.text.dictionary import chinese_words
from sse_train.generate.loosen import shipped_vectors
from sse_train.generate.template import OpenWords, Synonyms

# Two words that differ only in such a pair of characters are opposites: 升温 and 降温.
_OPPOSED = (
    "开关 开闭 上下 进出 入出 进退 增减 加减 升降 涨跌 买卖 装卸 装拆 前后 左右 高低 大小 紧松 收放 收发 内外 "
    "长短 冷热 快慢 多少 强弱 深浅 厚薄 宽窄 轻重 明暗 干湿 软硬 新旧 远近 早晚 正反 顺逆 伸缩 推拉 存取 "
    "接送 合分 启停 聚散 起落"
)
_SAME_MEANING = 0.93


def _synonyms(words: list[str], vectors: Vectors) -> dict[str, Synonyms]:
    """Each word, with its nearest neighbour if they choose each other and are very near."""
    units = torch.from_numpy(vectors.directions(words))
    cosines, nearest = (each.tolist() for each in (units @ units.T).fill_diagonal_(0).max(1))
    return {
        word: (word, words[other]) if cosine >= _SAME_MEANING and words[nearest[other]] == word else (word,)
        for word, cosine, other in zip(words, cosines, nearest, strict=True)
    }


def _with_opposites(synonyms: dict[str, Synonyms]) -> list[tuple[Synonyms, ...]]:
    families: list[tuple[Synonyms, ...]] = []
    swaps = [(pair[side], pair[1 - side]) for pair in _OPPOSED.split() for side in (0, 1)]
    for word, own in synonyms.items():
        opposites = [word.replace(a, b) for a, b in swaps if a in word]
        if other := next((each for each in opposites if each in synonyms), None):
            # Vectors put opposites close together, so here the neighbour is not trusted.
            families.append(((word,), (other,)))
        elif own[1:]:
            families.append((own,))
    return families


@cache
def chinese_open_words() -> OpenWords:
    vectors = shipped_vectors()
    known = [word for word in vectors.vocabulary.words if len(word) in (2, 3)]
    nouns, verbs, adjectives = (_synonyms([w for w in known if w in chinese_words(tag)], vectors) for tag in "nva")
    # A compound's last character names its kind: 电梯 and 楼梯.
    kindred = defaultdict(list)
    for noun, synonyms in nouns.items():
        kindred[noun[-1]].append(synonyms)
    things = [tuple(group) for group in kindred.values() if len(group) > 1]
    return OpenWords(things, _with_opposites(verbs), _with_opposites(adjectives))
