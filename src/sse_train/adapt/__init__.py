"""Tunes the sentence encoders to banks."""
