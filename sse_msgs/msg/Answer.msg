# Something for the robot to say: the answer of a matched entry, or a prompt.

std_msgs/Header header  # The stamp is the time at which the node took up the utterance.
string utterance_id  # The same in every message that stems from one utterance.
string speaker  # Who is being answered; empty if unknown.
string text  # The words to say.
string language  # The utterance's language, such as "en" or "zh".
string intent  # The entry that is answered or asked about; empty if there is none.
bool expects_reply  # Whether the text asks the speaker a question.
