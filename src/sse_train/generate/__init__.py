"""Generates labelled sentence pairs from model-written, model-labelled templates and from open word lists."""

from sse_train.generate.pairs import generate_pairs

__all__ = ["generate_pairs"]
