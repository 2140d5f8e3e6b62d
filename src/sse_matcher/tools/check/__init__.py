"""Finds what is wrong or weak in a bank, from the bank alone. `review` runs each check."""
