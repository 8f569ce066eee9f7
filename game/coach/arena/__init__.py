"""How the coach thinks about Tumble."""
