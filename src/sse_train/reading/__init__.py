"""Trains the two shipped networks that read a sentence token by token: the tagger and the verifier."""
