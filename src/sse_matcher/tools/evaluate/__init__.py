"""Measures a bank on labelled utterances: `cases` reads them, `sweep` matches them, `summary` and `report` tell."""
