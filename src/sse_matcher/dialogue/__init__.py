"""The only state between utterances: open questions, what the robot has just said, and who has woken it."""
