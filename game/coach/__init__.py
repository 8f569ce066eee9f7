"""The coach: hints and reviews, as generators that the caller runs a slice at a time."""
