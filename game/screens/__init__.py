"""Every screen. `routes` leads between them, and imports each when it is first shown."""
