"""Every screen. `router` leads between them, and imports each when it is first shown."""
