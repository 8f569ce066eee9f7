"""The toolkit that screens are made of. It knows no game."""
