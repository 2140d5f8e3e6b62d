"""Makes character and word vectors: with Word2Vec, distilled from a sentence encoder, or from GloVe."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import torch
import wordfreq
from gensim.models import Word2Vec
from tokenizers import Tokenizer, models, trainers
from torch import Tensor
from torch.nn.functional import normalize

from sse_matcher.models.encoder.torch_encoder import TorchEncoder
from sse_matcher.models.vectors import UNKNOWN, Vectors, Vocabulary
from sse_matcher.text.normalise import HAN_RUN, normalise
from sse_matcher.text.words import split_words
from sse_train.glove import read_glove
from sse_train.progress import progress_bar
from sse_train.recipe import Recipe, VectorSettings

_CHUNK = 2048
# A piece of a word says less than a word does, so it is weighed like a common one.
_PIECE_FREQUENCY = 4e-3


def embed(recipe: Recipe, sentences: Iterable[str], device: torch.device) -> Vectors:
    """`sentences` must be the training text alone. A distilled table does not use them."""
    if recipe.vectors.encoder:
        return _distil(recipe.vectors, device)
    return _word2vec(recipe.vectors, [split_words(text) for text in dict.fromkeys(sentences)], recipe.seed)


def _quantised(vocabulary: Vocabulary, table: Tensor, frequencies: Tensor) -> Vectors:
    return Vectors.quantised(vocabulary, table.numpy(), frequencies.numpy())


def _vocabulary(words: Sequence[str], pieces: int) -> Vocabulary:
    han = sorted({character for word in words if HAN_RUN.fullmatch(word) for character in word})
    tokenizer = Tokenizer(models.WordPiece(unk_token=UNKNOWN))
    trainer = trainers.WordPieceTrainer(vocab_size=pieces, show_progress=False)
    tokenizer.train_from_iterator([word for word in words if not HAN_RUN.fullmatch(word)], trainer)
    return Vocabulary([*han, *sorted(tokenizer.get_vocab())], words)


def _word2vec(settings: VectorSettings, sentences: list[list[str]], seed: int) -> Vectors:
    words = [word for word, _ in Counter(word for sentence in sentences for word in sentence).most_common()]
    vocabulary = _vocabulary(words, settings.pieces)
    table, frequencies = torch.zeros(len(vocabulary), settings.size), torch.zeros(len(vocabulary))
    with progress_bar() as progress:
        for rows_of in progress.track([vocabulary.character_rows, vocabulary.word_rows], description="Word2Vec"):
            corpus = [[str(row) for word in sentence for row in rows_of(word)] for sentence in sentences]
            # The paper's settings, but for one worker: with more, the seed does not decide the result.
            learned = Word2Vec(
                corpus, vector_size=settings.size, window=5, min_count=1, sg=1, workers=1, seed=seed,
                epochs=settings.epochs,
            ).wv  # fmt: skip
            rows = [int(key) for key in learned.index_to_key]
            counts = torch.tensor([float(learned.get_vecattr(key, "count")) for key in learned.index_to_key])
            vectors, shares = torch.from_numpy(learned.vectors), counts / counts.sum()
            # On little text the vectors stay so short that the network cannot learn from them.
            table[rows], frequencies[rows] = vectors / (shares @ vectors.norm(dim=1)).clamp(max=3) * 3, shares
    return _quantised(vocabulary, table, frequencies)


def from_glove(path: Path, recipe: Recipe) -> Vectors:
    """A piece of a word takes the vector of the word that is spelled like it, or else a random one."""
    known = read_glove(path, recipe.vectors.words)
    vocabulary, words = _vocabulary(list(known), recipe.vectors.pieces), torch.tensor(list(known.values()))
    chance = torch.Generator().manual_seed(recipe.seed)
    pieces = torch.randn(2 + len(vocabulary.characters), words.shape[1], generator=chance)
    for row, piece in enumerate(vocabulary.characters, start=2):
        if piece.removeprefix("##") in known:
            pieces[row] = torch.tensor(known[piece.removeprefix("##")])
    # The file has no counts, but by Zipf's law a word's place in it tells its frequency.
    frequencies = torch.cat([torch.full((len(pieces),), _PIECE_FREQUENCY), 0.1 / torch.arange(1, len(words) + 1)])
    return _quantised(vocabulary, normalize(torch.cat([pieces, words]), dim=1), frequencies)


def _common_words(count: int) -> dict[str, float]:
    words: dict[str, float] = {}
    for language, script in (("en", re.compile("[a-z']+")), ("zh", HAN_RUN)):
        known = wordfreq.get_frequency_dict(language)
        for word in [word for word in wordfreq.top_n_list(language, 2 * count) if script.fullmatch(word)][:count]:
            words.setdefault(normalise(word), known[word])
    return {**words, **{str(number): 1e-4 for number in range(101)}}


def _distil(settings: VectorSettings, device: torch.device) -> Vectors:
    """Encode each token alone, and keep the directions in which they differ most."""
    common = _common_words(settings.words)
    vocabulary = _vocabulary(list(common), settings.pieces)
    tokens = [piece.removeprefix("##") for piece in vocabulary.characters] + vocabulary.words
    distinct = list(dict.fromkeys(tokens))
    encoded = _encode(TorchEncoder(settings.encoder, device), distinct)
    centred = encoded - encoded.mean(0)
    directions = torch.linalg.eigh(centred.T @ centred).eigenvectors.flip(1)[:, : settings.size]
    places = {token: place for place, token in enumerate(distinct)}
    table = normalize(centred @ directions, dim=1)[[places[token] for token in tokens]]
    frequencies = [common.get(t, 0.0) if HAN_RUN.fullmatch(t) else _PIECE_FREQUENCY for t in vocabulary.characters]
    frequencies = [0.0, 0.0, *frequencies, *common.values()]
    return _quantised(vocabulary, torch.cat([torch.zeros(2, table.shape[1]), table]), torch.tensor(frequencies))


def _encode(encoder: TorchEncoder, tokens: list[str]) -> Tensor:
    with progress_bar() as progress:
        starts = progress.track(range(0, len(tokens), _CHUNK), description="Distilling")
        return torch.cat([encoder.encode(tokens[start : start + _CHUNK]).cpu() for start in starts])
