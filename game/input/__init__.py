"""Devices in, actions out. Nothing here knows what an action does."""
