"""Puzzles that players draw, and the links that carry them."""
