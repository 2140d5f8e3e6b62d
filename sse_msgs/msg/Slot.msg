# One value of one of an intent's slots. A slot with `many: true` appears once for each value.

string name  # The slot's name in the bank.
string type  # The slot's type in the bank, such as "list", "text" or "length".
string value  # The value as text, for every type: "kitchen", "0.762", "17:30".
float64 number  # The value of a numeric slot, in `unit`; NaN if the value is not a number.
string unit  # The unit of `number`, such as "m" or "rad"; empty if it has none.
string text  # The words that were heard; empty if the value is a default or an example fixed it.
bool defaulted  # Whether the value is the slot's default, because none was said.
string data_json  # The `data` of the list value, as a JSON object.
