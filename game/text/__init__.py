"""Figures and dates as the player reads them."""
