"""The `tumblewell` command, and the tuner. None of this is part of the site."""
