"""How the coach thinks about Classic."""
