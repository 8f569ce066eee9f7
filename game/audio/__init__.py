"""Sound, vibration and speech."""
