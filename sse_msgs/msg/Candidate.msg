# An entry that was considered. Never act on one: act on an Intent.

string name  # The entry's name in the bank.
float64 confidence  # The estimated chance that this entry is meant, from 0 to 1.
float64 pair_score  # The pair model's score against the entry's nearest examples; NaN if none ran.
string example  # The entry's nearest example, as the bank writes it.
