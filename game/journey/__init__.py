"""The stages of the journey, and the lessons in them. Nothing here draws."""
