# The present value of one of the bank's facts.

string name  # The fact's name in the bank.
string value  # As text: "87.5", "kitchen". A number is in the fact's unit. Empty makes the fact unknown.
