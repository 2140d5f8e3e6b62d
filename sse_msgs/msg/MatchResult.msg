# The outcome for one utterance, matched or not.

string STATUS_MATCHED="matched"  # Act on `intents`.
string STATUS_AMBIGUOUS="ambiguous"  # Two entries are close, or the best is doubtful.
string STATUS_INCOMPLETE="incomplete"  # The entry is clear, but its values are not: see `reason`.
string STATUS_UNCONFIRMED="unconfirmed"  # The entry has `confirm: true` and needs a yes first.
string STATUS_REJECTED="rejected"  # There is nothing to do: see `reason`.
string STATUS_ERROR="error"  # The node is not active or dropped the utterance, or matching failed.

string REASON_MISSING="missing"  # Incomplete: a required slot has no value.
string REASON_UNKNOWN_VALUE="unknown_value"  # Incomplete: the value is not one that the slot takes.
string REASON_OUT_OF_RANGE="out_of_range"  # Incomplete: the value is beyond the slot's limits.
string REASON_LEFTOVER="leftover"  # Incomplete: no slot took a time, condition, exception or value.
string REASON_OFF_TOPIC="off_topic"  # Rejected: nothing in the bank means this.
string REASON_NEGATED="negated"  # Rejected: the speaker said not to do it.
string REASON_NOT_A_COMMAND="not_a_command"  # Rejected: the command was talked about, not given.
string REASON_NOT_ALLOWED="not_allowed"  # Rejected: the entry is outside the groups that may match.
string REASON_NOISE="noise"  # Rejected: the utterance has no words, or lacks a required wake word.
string REASON_ECHO="echo"  # Rejected: the robot heard its own voice.
string REASON_TOO_LONG="too_long"  # Rejected: the utterance is too long.
string REASON_TOO_MANY="too_many"  # Rejected: it holds more commands than `max_intents`.

std_msgs/Header header  # The stamp is the time at which the node took up the utterance.
string utterance_id  # The same in every message that stems from one utterance.
string speaker  # Who spoke; empty if unknown.
string text  # The utterance.
string language  # The utterance's language, such as "en" or "zh"; empty after an error.
string status  # One of the STATUS_ constants.
string reason  # One of the REASON_ constants if the status is incomplete or rejected; else empty.
Intent[] intents  # In the order to carry out; empty unless the status is matched.
Candidate[] candidates  # The best entries, best first.
string prompt  # What to say if nothing matched; empty if it is best to stay silent.
string pending_intent  # The entry that the prompt is about; may be empty.
string pending_slot  # The slot that the prompt asks for; may be empty.
string extra_json  # A JSON object for additions that must not change this message. After an error, "error" says why.
