"""Tumble's turn: hover, fall, lock, resolve, and the rotate step."""

from __future__ import annotations

from game.errors import BadInput
from game.language import tr
from game.rules.bricks import (
    BAND_ROWS,
    DEFAULT_SIZE,
    RESTING_BRICKS,
    Board,
    clusters,
    fallen,
    from_rows,
    stuck,
    to_rows,
)
from game.rules.cascade import CLEAN_POINTS, Cascade, Merge, tapped_bomb
from game.rules.dealer import Dealer
from game.rules.engine import MOST_COUNTED, Event, EventName, Game
from game.rules.fields import Fields
from game.rules.measures import measured
from game.rules.pieces import TETROMINOES, Cells
from game.rules.position import Measure, StartPosition
from game.rules.rng import DEALS, MASK, SWEEPS, Rng

PIECES_PER_LEVEL = 15
LONGEST_STREAK = 3
COMMANDS = ("left", "right", "cw", "ccw", "down", "drop", "skip")
"""There is also `tap X Y`."""
ANSWERS = ("skip", "cw", "ccw")


def level_of(piece_number: int) -> int:
    return 1 + piece_number // PIECES_PER_LEVEL


def hover_ms(level: int) -> int:
    return max(600, 3000 - 100 * (level - 1))


def step_ms(level: int) -> int:
    # The floor is reached long before the cap, which only keeps the powers small.
    k = min(level - 1, 50)
    return max(20, int(700 * 9**k // 10**k))


def countdown_ms(level: int) -> int:
    return 4000 if level < 10 else 3000 if level < 20 else 2000


def shifted(piece: Board, dx: int, dy: int) -> Board:
    return {(x + dx, y + dy): brick for (x, y), brick in piece.items()}


def _at_rest(board: Board, size: int) -> Board:
    if stuck(board, size):
        raise BadInput(tr("the board has bricks in the band, above the lowest {size} rows", size=size))
    if floating := fallen(board)[1]:
        raise BadInput(tr("the board has a floating brick at {cell}", cell=min(floating)))
    if found := clusters(board):
        raise BadInput(tr("the board has a cluster at {cell}, which would have merged", cell=found[0][0]))
    return board


def _read_piece(text: str, size: int) -> Board:
    rows = text.split("/")
    piece = from_rows(rows, size, bottom=size)
    grounded = any(y == size for _, y in piece)
    if len(piece) != 4 or not grounded or len(rows) > BAND_ROWS or max(piece)[0] - min(piece)[0] >= 4:
        raise BadInput(
            tr("each piece of the queue must be four bricks within four columns, from the lowest row up")
        )
    return piece


class Tumble(Game):
    """`phase` is `hover`, `fall` or `rotate`; `timer` counts down to that phase's next happening."""

    causes: tuple[str, ...] = ("stuck",)
    known_bricks = RESTING_BRICKS
    can_tap = True
    longest_streak = LONGEST_STREAK
    clean_points = CLEAN_POINTS
    _dealer_type = Dealer
    piece: Board
    phase: str
    timer: int

    def __init__(self, seed: int, size: int = DEFAULT_SIZE) -> None:
        super().__init__()
        self.size = size
        self.board: Board = {}
        self.streak = 1
        self.cascade = None
        self._queue: list[Board] = []
        """A start position's pieces, each where it appears."""
        self._dealer = self._dealer_type(Rng.stream(seed, DEALS))
        self._sweeps = Rng.stream(seed, SWEEPS)
        self.upcoming = self._deal(0)
        self._appear()

    @property
    def level(self) -> int:
        return level_of(self.pieces)

    def arrange(self, position: StartPosition) -> None:
        self.board = _at_rest(from_rows(position.board, self.size, known=self.known_bricks), self.size)
        self._queue = [_read_piece(text, self.size) for text in position.queue]
        if self._queue:
            self.upcoming = self._deal(0)
        if position.rotate_step:
            self.piece, self.phase, self.timer = {}, "rotate", countdown_ms(1)
        elif self._queue:
            self._appear()

    def measure(self, what: Measure) -> int:
        return measured(what, self.board, self.cascade, sum(self.clears))

    def fits(self, piece: Board) -> bool:
        return all(0 <= x < self.size and y >= 0 and (x, y) not in self.board for x, y in piece)

    def landing(self) -> Board:
        """Where a hard drop would lock the piece, before it comes apart."""
        piece = self.piece
        while piece and self.fits(lower := shifted(piece, 0, -1)):
            piece = lower
        return piece

    def streak_after(self, command: str) -> int:
        """What the streak would be after `skip`, `cw`, `ccw`, `tap X Y` or `drop`. It changes nothing."""
        if command == "skip":
            return min(self.longest_streak, self.streak + 1)
        return 1 if command in ("cw", "ccw") else self.streak

    def bonus_for(self, command: str) -> int:
        """What would multiply that command's points, besides the level and the streak. It changes nothing."""
        return 1

    def answers_after(self, pieces: int) -> tuple[str, ...]:
        """What the rotate step takes, once that many have locked."""
        return ANSWERS

    def board_rows(self) -> list[str]:
        return to_rows(self.board, self.size)

    def piece_cells(self) -> Cells:
        return tuple(sorted(self.piece))

    def apply(self, command: str) -> bool:
        if self.over:
            return False
        if self.can_tap and tapped_bomb(self.board, command):
            self.streak = self.streak_after(command)
            self.resolve(self.board, command)
            return True
        if self.phase == "rotate":
            return self._answer(command)
        match command:
            case "left" | "right":
                return self._steer("move", 1 if command == "right" else -1, 0)
            case "down":
                return self._soft_drop()
            case "drop":
                return self._hard_drop()
        return False

    def advance(self, ms: int, *, stop_at_lock: bool = False) -> None:
        while ms > 0 and not self.over:
            passed = min(ms, self.timer)
            ms -= passed
            self.time += passed
            self.timer -= passed
            if self.timer:
                break
            if self.phase == "rotate":
                self._answer("skip")
            elif self.fits(lower := shifted(self.piece, 0, -1)):
                self.piece, self.phase, self.timer = lower, "fall", step_ms(self.level)
            else:
                self._lock("timeout")
                if stop_at_lock:
                    break

    def _deal(self, number: int) -> Board:
        if number < len(self._queue):
            return shifted(self._queue[number], -min(self._queue[number])[0], -self.size)
        return self._dealer.deal(level_of(number))

    def _appear(self) -> None:
        if self.pieces < len(self._queue):
            self.piece = self._queue[self.pieces]
        else:
            width = 1 + max(x for x, _ in self.upcoming)
            self.piece = shifted(self.upcoming, self._dealer.rng.below(self.size - width + 1), self.size)
        self.upcoming = self._deal(self.pieces + 1)
        self.phase = "hover"
        self.timer = hover_ms(self.level)

    def _steer(self, event: EventName, dx: int, dy: int) -> bool:
        moved = shifted(self.piece, dx, dy)
        if not self.fits(moved):
            return False
        self.piece = moved
        self.events.append(Event(event))
        return True

    def _soft_drop(self) -> bool:
        hovered = self.phase == "hover"
        if hovered:
            self.phase, self.timer = "fall", step_ms(self.level)
        return self._steer("soft", 0, -1) or hovered

    def _hard_drop(self) -> bool:
        start, self.piece = self.piece_cells(), self.landing()
        self.events.append(Event("drop", start[0][1] - self.piece_cells()[0][1], self.piece_cells()))
        self._lock("lock")
        return True

    def _lock(self, event: EventName) -> None:
        self.events.append(Event(event, 0, self.piece_cells()))
        self.streak = self.streak_after("drop")
        self.resolve(self.board | self.piece, "lock")
        self.piece = {}
        self.pieces += 1
        self.phase, self.timer = "rotate", countdown_ms(self.level)
        if stuck(self.board, self.size):
            self.end("stuck")
        elif self.pieces % PIECES_PER_LEVEL == 0:
            self.events.append(Event("level", self.level))

    def _answer(self, command: str) -> bool:
        if command not in self.answers_after(self.pieces):
            return False
        bonus, self.streak = self.bonus_for(command), self.streak_after(command)
        if command == "skip":
            self.events.append(Event("skip"))
        else:
            self.resolve(self.board, command, bonus)
        self._appear()
        return True

    def resolve(self, start: Board, trigger: str, bonus: int = 1) -> None:
        cascade = self.cascade = Cascade(
            start, self.size, trigger, self._sweeps, self.level * self.streak * bonus, self.clean_points
        )
        self.board = cascade.board
        self.score += cascade.points
        self.longest_chain = max(self.longest_chain, cascade.waves)
        for step in cascade.steps:
            for group in step.groups if isinstance(step, Merge) else ():
                self.clears[min(len(group.cells), 6) - 3] += 1
        self.events.append(Event("cascade", cascade.points))

    def snapshot(self) -> dict[str, object]:
        cascade = self.cascade
        return super().snapshot() | {
            "board": self.board_rows(),
            "piece": to_rows(self.piece, self.size),
            "upcoming": to_rows(self.upcoming, 4),
            "phase": self.phase,
            "timer": self.timer,
            "streak": self.streak,
            "bag": self._dealer.bag,
            "deals": self._dealer.rng.state,
            "sweeps": self._sweeps.state,
            # Its causes are enough to work out its steps again, so a resumed game can finish showing it.
            "cascade": cascade
            and {
                "start": to_rows(cascade.start, self.size),
                "trigger": cascade.trigger,
                "sweeps": cascade.first_draw,
                "multiplier": cascade.multiplier,
            },
        }

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        self.board = self._read_board(saved, "board")
        self.piece = self._read_board(saved, "piece")
        self.upcoming = from_rows(saved.texts("upcoming", BAND_ROWS), 4)
        self.phase = saved.choice("phase", ("hover", "fall", "rotate"))
        self.timer = saved.number("timer", 1, countdown_ms(1))
        self.streak = saved.number("streak", 1, self.longest_streak)
        self._dealer = self._dealer_type(
            Rng(saved.number("deals", 0, MASK)), saved.letters("bag", TETROMINOES, 0, len(TETROMINOES))
        )
        self._sweeps = Rng(saved.number("sweeps", 0, MASK))
        self.cascade = (
            None if saved.data.get("cascade") is None else self._read_cascade(saved.child("cascade"))
        )
        if len(self.upcoming) != 4 or len(self.piece) != (0 if self.phase == "rotate" else 4):
            raise BadInput(tr("a piece does not have four bricks"))
        if (
            fallen(self.board)[1]
            or clusters(self.board)
            or (self.cascade and self.cascade.board != self.board)
            or not self.fits(self.piece)
            or (self.cause != "goal" and bool(stuck(self.board, self.size)) != (self.cause == "stuck"))
        ):
            raise BadInput(tr("the board is not one that play can leave"))

    def _read_board(self, saved: Fields, key: str) -> Board:
        return from_rows(saved.texts(key, self.size + BAND_ROWS), self.size, known=self.known_bricks)

    def _read_cascade(self, saved: Fields) -> Cascade:
        return Cascade(
            self._read_board(saved, "start"),
            self.size,
            saved.text("trigger", len("tap 10 10")),
            Rng(saved.number("sweeps", 0, MASK)),
            saved.number("multiplier", 1, MOST_COUNTED),
            self.clean_points,
        )
