"""The journey's map, and the end of a stage."""
