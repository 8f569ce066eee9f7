"""Past games: lists, figures, replays and reviews."""
