"""Distils the shipped encoders from larger, tuned ones."""
