"""Generates labelled sentence pairs for the pair model from model-written, model-labelled templates."""

from sse_train.generate.pairs import generate_pairs, generate_sentences

__all__ = ["generate_pairs", "generate_sentences"]
