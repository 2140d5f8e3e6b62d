# One command to carry out, or one question that was answered. It exists only for a matched utterance.

string KIND_COMMAND="command"  # An entry under `commands` in the bank.
string KIND_FAQ="faq"  # An entry under `faq` in the bank.

std_msgs/Header header  # The stamp is the time at which the node took up the utterance.
string utterance_id  # The same in every message that stems from one utterance.
uint16 index  # This intent's place among those of the utterance, from 0, in the order to carry out.
uint16 count  # How many intents the utterance has.
string speaker  # Who spoke; empty if unknown.
string text  # The whole utterance.
string name  # The entry's name in the bank.
string kind  # One of the KIND_ constants.
bool urgent  # Whether the entry has `urgent: true`.
float64 confidence  # The estimated chance of being right, from 0 to 1.
string example  # The entry's nearest example, as the bank writes it.
Slot[] slot_values  # The values of the entry's slots; an optional slot that was not said is absent.
string answer  # What to say, with slots filled, in the utterance's language; may be empty.
string data_json  # The entry's `data`, as a JSON object.
string extra_json  # A JSON object for additions that must not change this message. Ignore unknown keys.
