"""The menu and its neighbours."""
