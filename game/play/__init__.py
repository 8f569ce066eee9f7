"""A game in real time: input becomes commands, and commands become pictures and sound."""
