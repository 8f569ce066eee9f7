"""What showing any game involves: the base of its view, its layout and its figures."""
