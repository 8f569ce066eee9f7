"""The training room: one well under Versus's rules, and openers to build in it."""
