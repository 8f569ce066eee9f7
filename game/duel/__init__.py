"""The duel: its rivals, its view and its words."""
