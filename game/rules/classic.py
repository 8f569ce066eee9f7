"""Classic: a ten-wide well, a seven-piece bag, kicks, hold and line clears."""

from __future__ import annotations

from collections.abc import Sequence

from game.errors import BadInput
from game.language import tr
from game.rules.engine import MOST_COUNTED, Event, EventName, Game
from game.rules.feats import Feats
from game.rules.fields import Fields
from game.rules.pieces import STATES, TETROMINOES, Cells, Piece, kicks, spawned
from game.rules.position import LONGEST_QUEUE, Measure, StartPosition
from game.rules.rng import DEALS, MASK, Rng

WIDTH = 10
VISIBLE_ROWS = 20
EMPTY_ROW = "." * WIDTH
HIGHEST_PILE = 36
"""The most rows that a lost game can have, with garbage under its last piece."""
PREVIEW = 5
TICK_MS = 50
LOCK_MS = 500
CLEAR_POINTS = (100, 300, 500, 800)
COMMANDS = ("left", "right", "cw", "ccw", "down", "drop", "hold")
WITH_FLIP = (*COMMANDS, "flip")


def garbage_row(hole: int) -> str:
    return "#" * hole + "." + "#" * (WIDTH - 1 - hole)


def gravity_ms(level: int) -> int:
    return max(80, 800 - 70 * (level - 1))


def _read_well(rows: Sequence[str], cells: str) -> list[str]:
    for number, row in enumerate(rows, 1):
        if len(row) != WIDTH or row.strip(cells):
            raise BadInput(
                tr("board row {number} must be {width} characters, each . or #", number=number, width=WIDTH)
            )
        if "." not in row:
            raise BadInput(tr("board row {number} is full, which play cannot leave", number=number))
    well = list(reversed(rows))
    while well and well[-1] == EMPTY_ROW:
        well.pop()
    if len(well) > VISIBLE_ROWS:
        raise BadInput(
            tr("the board has blocks in the hidden rows, above the lowest {height}", height=VISIBLE_ROWS)
        )
    return well


class Classic(Game):
    """`well` lists rows from the floor up to the highest filled one; a cell is `.` or its piece's letter."""

    causes: tuple[str, ...] = ("blocked", "overflow", "rows", "time")
    can_flip = False
    bag, blank_row, cells = TETROMINOES, EMPTY_ROW, ".#" + TETROMINOES

    def __init__(
        self,
        seed: int,
        *,
        start_level: int = 1,
        row_goal: int = 0,
        time_limit: int = 0,
        well: Sequence[str] = (),
        queue: str = "",
        hold: str = "",
        lines: int = 0,
    ) -> None:
        super().__init__()
        self.start_level = start_level
        self.row_goal = row_goal
        self.time_limit = time_limit
        self.can_hold = True
        self.rest_ms = 0
        """How long the piece has been resting."""
        self.feats = Feats()
        self._chain = 0
        self._gravity_sum = 0
        self._seed, self._well_rows = seed, 0
        self._begin(list(well), queue, hold, lines)

    def _begin(self, well: list[str], queue: str, hold: str, lines: int) -> None:
        self.well, self.hold, self.lines = well, hold, lines
        self._rng = Rng.stream(self._seed, DEALS)
        self._queue = queue
        self._longest_queue = max(len(queue), PREVIEW + len(TETROMINOES))
        self.piece = self.entering(self._deal())

    def arrange(self, position: StartPosition) -> None:
        pieces = Fields({"queue": "".join(position.queue), "hold": position.hold}, tr("a position"))
        queue, hold = (
            pieces.letters("queue", TETROMINOES, 0, LONGEST_QUEUE),
            pieces.letters("hold", TETROMINOES, 0, 1),
        )
        self._well_rows = position.well_rows
        self._begin(_read_well(position.board, self.cells), queue, hold, position.lines)

    def measure(self, what: Measure) -> int:
        return {"rows": self.lines, "empty": int(not self.well)}.get(what, 0)

    def still_to_come(self, queue: tuple[str, ...], moves: int) -> tuple[str, ...]:
        return queue[self.pieces + 1 + bool(self.hold) :]

    @property
    def level(self) -> int:
        return max(self.start_level, 1 + self.lines // 10)

    @property
    def rows_to_go(self) -> int:
        """In a race; otherwise 0."""
        return max(0, self.row_goal - self.lines)

    @property
    def combo(self) -> int:
        """How many locks in a row have cleared."""
        return self._chain

    @property
    def upcoming(self) -> str:
        return self._queue[:PREVIEW]

    @property
    def resting(self) -> bool:
        return self.piece.y <= len(self.well) and not self.fits(self.piece.moved(0, -1))

    def fits(self, piece: Piece) -> bool:
        well, (kind, turns, left, bottom) = self.well, piece
        height = len(well)
        for across, up in STATES[kind][turns]:
            x, y = left + across, bottom + up
            if not 0 <= x < WIDTH or y < 0 or (y < height and well[y][x] != "."):
                return False
        return True

    def landing(self) -> Piece:
        """Where the piece would land."""
        piece = self.piece.moved(0, min(0, len(self.well) - self.piece.y))
        while self.fits(lower := piece.moved(0, -1)):
            piece = lower
        return piece

    def board_rows(self) -> list[str]:
        return ["".join("." if cell == "." else "#" for cell in row) for row in reversed(self.well)]

    def piece_cells(self) -> Cells:
        return () if self.over else self.piece.cells()

    def apply(self, command: str) -> bool:
        if self.over:
            return False
        match command:
            case "left" | "right":
                return self._steer("move", self.piece.moved(1 if command == "right" else -1, 0))
            case "cw" | "ccw":
                return self._turn(1 if command == "cw" else -1)
            case "flip":
                return self.can_flip and self._turn(2)
            case "down":
                return self._soft_drop()
            case "drop":
                return self._hard_drop()
            case "hold":
                return self._swap()
        return False

    def advance(self, ms: int, *, stop_at_lock: bool = False) -> None:
        end = min(self.time + ms, self.time_limit) if self.time_limit else self.time + ms
        while self.time < end and not self.over:
            interval = gravity_ms(self.level)
            ticks_to_fall = max(1, -((self._gravity_sum - interval) // TICK_MS))
            fall_at = (self.time // TICK_MS + ticks_to_fall) * TICK_MS
            now = min(end, fall_at)
            if self.resting:
                now = min(now, self.time + LOCK_MS - self.rest_ms)
                self.rest_ms += now - self.time
            self._gravity_sum += (now // TICK_MS - self.time // TICK_MS) * TICK_MS
            self.time = now
            if now == fall_at:
                self._gravity_sum -= interval
                if not self.resting:
                    self._fall()
            if self.rest_ms == LOCK_MS:
                self._lock("timeout")
                if stop_at_lock:
                    break
        if self.time_limit and self.time >= self.time_limit and not self.over:
            self.end("time")

    def _fall(self) -> None:
        self.piece = self.piece.moved(0, -1)

    def _deal(self) -> str:
        while len(self._queue) <= PREVIEW:
            self._queue += "".join(self._rng.shuffled(self.bag))
        kind, self._queue = self._queue[0], self._queue[1:]
        return kind

    def _steer(self, event: EventName, piece: Piece) -> bool:
        if not self.fits(piece):
            return False
        self._move_to(piece)
        self.feats.forget_turn()
        self.events.append(Event(event))
        return True

    def _move_to(self, piece: Piece) -> None:
        self.piece, self.rest_ms = piece, 0

    def entering(self, kind: str) -> Piece:
        """In a short well it is as low as its top row allows, while the pile leaves room for that."""
        piece, top = spawned(kind), self._well_rows - 2
        if len(self.well) >= top:
            return piece
        return piece.moved(0, min(0, top - max([y for _, y in piece.cells()])))

    def _spawn(self, kind: str) -> None:
        self.piece, self.rest_ms = self.entering(kind), 0
        self.feats.forget_turn()

    def _turn(self, direction: int) -> bool:
        kind, turns, x, y = self.piece
        turned = (turns + direction) % 4
        for tries, (dx, dy) in enumerate(kicks(kind, turns, turned), 1):
            if self._steer("turn", Piece(kind, turned, x + dx, y + dy)):
                self.feats.note_turn(self.piece, tries == 5 and direction != 2)
                return True
        return False

    def _soft_drop(self) -> bool:
        moved = self._steer("soft", self.piece.moved(0, -1))
        self.score += moved
        return moved

    def _hard_drop(self) -> bool:
        landed = self.landing()
        rows = self.piece.y - landed.y
        self.piece = landed
        self.score += 2 * rows
        self.events.append(Event("drop", rows, landed.cells(), landed.kind))
        self._lock("lock")
        return True

    def _swap(self) -> bool:
        if not self.can_hold:
            return False
        self.hold, kind = self.piece.kind, self.hold or self._deal()
        self._spawn(kind)
        self.can_hold = False
        self.events.append(Event("hold"))
        return True

    def _lock(self, event: EventName) -> None:
        kind, cells, lines = self.piece.kind, self.piece.cells(), self.lines
        spin = self.feats.spin_of(self.piece, self.well, WIDTH)
        for x, y in cells:
            self.well += [self.blank_row] * (y + 1 - len(self.well))
            self.well[y] = self.well[y][:x] + kind + self.well[y][x + 1 :]
        self.pieces += 1
        self.events.append(Event(event, 0, cells, kind))
        self._clear_rows()
        self.feats.note_lock(self.lines - lines, spin, self._chain, not self.well)
        self._between_pieces()
        self._spawn(self._deal())
        self.can_hold = True
        if self.row_goal and not self.rows_to_go:
            self.end("rows")
        elif not self.fits(self.piece):
            self.end("blocked")
        elif len(self.well) > VISIBLE_ROWS:
            self.end("overflow")

    def _between_pieces(self) -> None:
        """After a lock and its clear."""

    def _clear_rows(self) -> None:
        full = tuple((y, row) for y, row in enumerate(self.well) if "." not in row)
        self._chain = self._chain + 1 if full else 0
        if not full:
            return
        level = self.level
        points = CLEAR_POINTS[len(full) - 1] * level
        self.well = [row for row in self.well if "." in row]
        while self.well and self.well[-1] == self.blank_row:
            self.well.pop()
        self.score += points
        self.lines += len(full)
        self.clears[len(full) - 1] += 1
        self.longest_chain = max(self.longest_chain, self._chain)
        self.events.append(Event("clear", points, rows=full))
        if self.level > level:
            self.events.append(Event("level", self.level))

    def snapshot(self) -> dict[str, object]:
        feats = self.feats.snapshot()
        return (
            super().snapshot()
            | ({"feats": feats} if feats else {})
            | {
                "well": list(self.well),
                "piece": self.piece._asdict(),
                "queue": self._queue,
                "hold": self.hold,
                "can_hold": self.can_hold,
                "lines": self.lines,
                "rest_ms": self.rest_ms,
                "gravity_sum": self._gravity_sum,
                "chain": self._chain,
                "deals": self._rng.state,
            }
        )

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        self.well = saved.texts("well", HIGHEST_PILE if self.over else VISIBLE_ROWS)
        if any(len(row) != WIDTH or row.strip(self.cells) or "." not in row for row in self.well):
            raise BadInput(tr("the well has a row that play cannot leave"))
        piece = saved.child("piece")
        self.piece = Piece(
            piece.letters("kind", TETROMINOES, 1, 1),
            piece.number("turns", 0, 3),
            piece.number("x", -2, WIDTH),
            piece.number("y", -2, 28),
        )
        self._queue = saved.letters("queue", TETROMINOES, PREVIEW, self._longest_queue)
        self.hold = saved.letters("hold", TETROMINOES, 0, 1)
        self.can_hold = saved.flag("can_hold")
        self.lines = saved.number("lines", 0, MOST_COUNTED)
        self.rest_ms = saved.number("rest_ms", 0, LOCK_MS - 1)
        self._gravity_sum = saved.number("gravity_sum", 0, gravity_ms(1))
        self._chain = saved.number("chain", 0, MOST_COUNTED)
        self._rng = Rng(saved.number("deals", 0, MASK))
        self.feats.restore(Fields(saved.data.get("feats", {}), '"feats"'))
        if not self.over and not self.fits(self.piece):
            raise BadInput(tr("the falling piece overlaps the pile"))
