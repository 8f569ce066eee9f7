"""The screens of live play. `guide.py` picks the one that fits."""
