"""The cut step: from an utterance to the clauses that the speaker meant."""
