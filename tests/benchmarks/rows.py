"""What a benchmark module's measure() returns."""

from typing import NamedTuple


class Row(NamedTuple):
    """One figure. `at_most` or `at_least` is its target, in the same unit."""

    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def reached(self):
        too_high = self.at_most is not None and self.value > self.at_most
        too_low = self.at_least is not None and self.value < self.at_least
        return not (too_high or too_low)
