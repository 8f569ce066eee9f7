"""Classic's presentation, which Sprint and Ultra share."""
