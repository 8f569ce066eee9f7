"""Turns the game and a runtime into a static site."""
