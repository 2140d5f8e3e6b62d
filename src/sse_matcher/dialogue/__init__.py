"""The only state between utterances: open questions, the last requests, what the robot has said, and who woke it."""
