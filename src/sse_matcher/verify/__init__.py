"""The verify step: whether a clause is the same request as an entry's examples, and which words are left over."""
