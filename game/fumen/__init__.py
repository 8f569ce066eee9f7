"""Fumen v115, the text in which forums and wikis share positions in the well."""
