"""The rules of both games. Pure and in whole numbers, so a record plays the same everywhere."""
