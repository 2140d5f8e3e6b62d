# One value of a list in the bank.

string value  # What a slot is set to, such as "living_room".
string[] say  # Other ways to say it, such as "lounge".
string data_json  # A JSON object that is handed through with the value; may be empty.
