"""An example recogniser: sound files or a microphone in, utterances out. It is a program, not a library."""
