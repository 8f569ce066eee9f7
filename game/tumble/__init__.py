"""Tumble's presentation."""
