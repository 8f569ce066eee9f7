"""Commands from fingers, the mouse, keys and the pad, in the order and at the times they came."""

from __future__ import annotations

from game.geometry import Box, nearest
from game.host.events import Pointer
from game.input.gestures import TAP_MS, Stroke
from game.input.pad import REACH
from game.input.repeat import Repeater
from game.play.events import PIECE_ENDS, TURN_ENDS, Aimed, LoopEvent
from game.play.steering import Steering, Target
from game.rules.engine import Event
from game.settings import Settings

DROP_GUARD_MS = 180
"""A hard drop this soon after a piece locked by itself was meant for that piece."""


class Hold:
    """A finger on a target."""

    def __init__(self, finger: int, target: Target, since: int) -> None:
        self.finger = finger
        self.target = target
        self.since = since
        self.previewing = False


class Controls:
    def __init__(self, steering: Steering, settings: Settings) -> None:
        self.steering = steering
        self._loop = steering.loop
        self._settings = settings
        self._repeater = Repeater(settings)
        self._timed_out_at = self._loop.clock - DROP_GUARD_MS
        self.pressed: dict[int, str] = {}
        """The pad button under each finger."""
        self._strokes: dict[int, Stroke] = {}
        self._hold: Hold | None = None
        self.place(Box(0, 0, 1, 1), {}, 1)
        self._loop.listeners.append(self._notice)

    def place(self, board: Box, pad: dict[str, Box], pixel: float) -> None:
        """`pixel` is the length of a CSS pixel in the boxes' units."""
        self._board, self._pad, self._pixel = board, pad, pixel

    def release_all(self) -> None:
        self._repeater.release_all()
        self.pressed.clear()
        self._strokes.clear()
        self._let_go()

    def update(self, now: int) -> None:
        self._loop.sync(now)
        for stroke in list(self._strokes.values()):
            self._follow_stroke(stroke, stroke.rest(now))
        hold = self._hold
        if hold and not hold.previewing and now - hold.since > TAP_MS:
            hold.previewing = True
            self._loop.tell(Aimed(hold.target.command, "hold"))
            self._strokes.pop(hold.finger, None)

    def wait_ms(self) -> int | None:
        repeat = self._repeater.next_due()
        return None if repeat is None else max(0, repeat[0] - self._loop.clock)

    def act(self) -> None:
        """Repeat a held direction."""
        if repeat := self._repeater.next_due():
            all_the_way = self._repeater.repeated(repeat[1], self._loop.clock)
            while self._give(repeat[1]) and all_the_way:
                pass

    def _give(self, command: str) -> bool:
        too_soon = self._settings.drop_guard and self._loop.clock - self._timed_out_at < DROP_GUARD_MS
        return not (command == "drop" and too_soon) and self._loop.apply(command)

    def perform(self, action: str) -> None:
        self._give(self.steering.command(action))

    def press(self, holder: object, action: str, time: int) -> None:
        self._loop.sync(time)
        if not self.steering.answering:
            self._repeater.press(holder, action, time)
        self.perform(action)

    def release(self, holder: object, time: int) -> None:
        self._loop.sync(time)
        self._repeater.release(holder, time)

    def pointer(self, event: Pointer) -> None:
        self._loop.sync(event.time)
        if event.phase == "down":
            self._touch(event)
            return
        stroke = self._strokes.get(event.id)
        actions: list[str] = []
        if stroke and event.phase != "cancel":
            actions = (stroke.move if event.phase == "move" else stroke.lift)(event.x, event.y, event.time)
        if self._hold and self._hold.finger == event.id:
            self._follow_hold(self._hold, event, stroke, actions)
        if stroke:
            self._follow_stroke(stroke, actions)
        if event.phase != "move":
            self._strokes.pop(event.id, None)
            self.pressed.pop(event.id, None)
            self.release(event.id, event.time)

    def _touch(self, event: Pointer) -> None:
        _, finger, x, y, time = event
        settings, steering = self._settings, self.steering
        button = nearest(self._pad, x, y, 0 if self._board.contains(x, y) else REACH)
        target = None
        if button is None:
            target = steering.target(x, y, self._board)
            step = self._board.w / steering.columns * 100 / settings.sensitivity
            self._strokes[finger] = Stroke(x, y, time, step, self._pixel)
        else:
            self.pressed[finger] = button
            if steering.answering and button in ("left", "right") and not self._loop.busy:
                target = Target(steering.command(button), self._pad[button].inset(-REACH))
            else:
                self.press(finger, button, time)
        if target:
            self._hold = Hold(finger, target, time)
            self._loop.tell(Aimed(target.command, "touch"))

    def _follow_hold(self, hold: Hold, event: Pointer, stroke: Stroke | None, actions: list[str]) -> None:
        target = hold.target
        swiped = actions not in ([], ["tap"]) or (
            stroke is not None and stroke.moved and not target.is_button
        )
        if swiped or event.phase == "cancel" or not target.area.contains(event.x, event.y):
            self._let_go()
        elif event.phase == "up":
            self._let_go()
            self._give(target.command)

    def _let_go(self) -> None:
        if self._hold:
            self._hold = None
            self._loop.tell(Aimed("", "touch"))

    def _follow_stroke(self, stroke: Stroke, actions: list[str]) -> None:
        settings = self._settings
        for action in actions if settings.touch != "pad" else ():
            if action == "tap":
                by_side = "ccw" if stroke.start[0] < self._board.cx else "cw"
                action = self.steering.tap_action(
                    by_side if settings.tap_turn == "side" else settings.tap_turn
                )
            answering = self.steering.answering
            self.perform("hold" if action == "up" else action)
            if answering and not self.steering.answering:
                return

    def _notice(self, event: LoopEvent) -> None:
        if not isinstance(event, Event):
            return
        if event.name == "timeout":
            self._timed_out_at = self._loop.clock
        if event.name in (*PIECE_ENDS, "hold") and not self._settings.keep_charge:
            self._repeater.recharge(self._loop.clock)
        if event.name in TURN_ENDS:
            self._end_gestures()

    def _end_gestures(self) -> None:
        """A gesture or a held target belongs to the piece or question that it began on."""
        if self._hold:
            self._strokes.pop(self._hold.finger, None)
        self._let_go()
        for stroke in self._strokes.values():
            stroke.spent = stroke.spent or stroke.moved or self.steering.answering
        if not self.steering.soft_drop_carries:
            self._repeater.release_all("down")
