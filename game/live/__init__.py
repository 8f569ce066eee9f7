"""Live play, without its screens: two devices, one match."""
