"""Reading the board from `state()`, for both the headless phone and the browser's player."""


class BoardReading:
    def __getitem__(self, key):
        return self.state()[key]

    def cell_size(self):
        state = self.state()
        return state["controls"]["board"][2] / state.get("size", 10)

    def cell(self, x, y):
        """The centre of a board cell."""
        (left, top, _, height), side = self["controls"]["board"], self.cell_size()
        return left + (x + 0.5) * side, top + height - (y + 0.5) * side

    def column(self):
        return min(x for x, _ in self["piece"])

    def row(self):
        return min(y for _, y in self["piece"])
