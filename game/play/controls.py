"""Commands from fingers, the mouse, keys and the pad, in the order and at the times they came."""

from __future__ import annotations

from collections.abc import Iterable
from math import inf

from game.geometry import Box, nearest
from game.host.events import Pointer
from game.input.gestures import TAP_MS, Stroke
from game.input.pad import REACH
from game.input.repeat import Repeater
from game.play.events import PIECE_ENDS, TURN_ENDS, Aimed, LoopEvent, Pressed
from game.play.late_presses import SEEING_MS
from game.play.steering import Steering, Target
from game.rules.engine import Event

SIDEWAYS = ("left", "right")
DIRECTIONS = (*SIDEWAYS, "down")
GESTURES = {"up": "hold", "long tap": "flip"}
"""Those that are not named after their action."""


class Hold:
    """A finger on a target."""

    def __init__(self, finger: int, target: Target, since: int) -> None:
        self.finger = finger
        self.target = target
        self.since = since
        self.previewing = False


class Controls:
    def __init__(self, steering: Steering) -> None:
        self.steering = steering
        self._loop = steering.loop
        self._settings = steering.settings
        self._repeater = Repeater(steering.settings)
        self.pressed: dict[int, str] = {}
        """The pad button under each finger."""
        self._rolling: set[int] = set()
        """Fingers that came down on a direction, and may slide to another."""
        self.gesturing = False
        """Whether the last touch was on no button."""
        self._strokes: dict[int, Stroke] = {}
        self._hold: Hold | None = None
        self.place(Box(0, 0, 1, 1), {}, 1)
        self._loop.listeners.append(self._notice)

    def place(self, board: Box, pad: dict[str, Box], pixel: float) -> None:
        """`pixel` is the length of a CSS pixel in the boxes' units."""
        self._board, self._pad, self._pixel = board, pad, pixel

    def release_all(self) -> None:
        self._repeater.release_all()
        self.steering.forget()
        self.release_fingers()

    def release_fingers(self) -> None:
        for finger in self.pressed:
            self._repeater.release(finger, self._loop.clock)
        self.pressed.clear()
        self._rolling.clear()
        self._strokes.clear()
        self._let_go()

    def take_up(self, keys: dict[str, str], fingers: Iterable[Pointer], time: int) -> None:
        """Act on the directions that are held already as play begins. `keys` has each key's action."""
        wanted = SIDEWAYS if self.steering.between_pieces else DIRECTIONS
        for code, action in keys.items():
            if action in wanted:
                self.press(code, action, time)
        for finger in fingers:
            if self._button_at(finger) in wanted:
                self._touch(finger._replace(time=time))
            elif self._button_at(finger) is None and not self.steering.between_pieces:
                # A swipe that is under way may steer from here on, but it is no tap and drops nothing.
                self._begin_stroke(finger._replace(time=time - TAP_MS - 1)).sideways_until = inf

    def update(self, now: int) -> None:
        self._loop.sync(now)
        for stroke in list(self._strokes.values()):
            self._follow_stroke(stroke, stroke.rest(now))
        hold = self._hold
        if hold and not hold.previewing and now - hold.since > TAP_MS:
            hold.previewing = True
            self._loop.tell(Aimed(hold.target.command, "hold"))
            # Sliding off a preview only cancels it.
            self._strokes.pop(hold.finger, None)

    def wait_ms(self) -> int | None:
        repeat, last_chance = self._repeater.next_due(), self._last_chance_ms()
        if repeat is None:
            return last_chance
        wait = max(0, repeat[0] - self._loop.clock)
        return wait if last_chance is None else min(wait, last_chance)

    def act(self) -> None:
        """Give a held command at its last chance, or repeat a held direction."""
        if self._hold and self._last_chance_ms() == 0:
            self._commit(self._hold)
        elif repeat := self._repeater.next_due():
            all_the_way = self._repeater.repeated(repeat[1], self._loop.clock)
            while self._loop.apply(repeat[1]) and all_the_way:
                pass

    def _last_chance_ms(self) -> int | None:
        # Until its preview shows, a touch may still turn out to be a swipe.
        hold = self._hold
        return self.steering.last_chance_ms(hold.target.command) if hold and hold.previewing else None

    def press(self, holder: object, action: str, time: int) -> None:
        self._loop.sync(time)
        self._loop.run.count("presses")
        self._loop.tell(Pressed(action))
        # A soft drop that brings on the next piece must not go on to lower it.
        repeats = action in SIDEWAYS or not self.steering.between_pieces
        if self.steering.perform(action) and repeats:
            self._repeater.press(holder, action, time)

    def release(self, holder: object, time: int) -> None:
        self._loop.sync(time)
        self._repeater.release(holder, time)

    def pointer(self, event: Pointer) -> None:
        self._loop.sync(event.time)
        if event.phase == "down":
            self._touch(event)
            return
        if event.phase == "move" and event.id in self._rolling:
            self._roll(event)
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
            self._rolling.discard(event.id)
            self.pressed.pop(event.id, None)
            self.release(event.id, event.time)

    def _button_at(self, finger: Pointer) -> str | None:
        return nearest(
            self._pad, finger.x, finger.y, 0 if self._board.contains(finger.x, finger.y) else REACH
        )

    def _roll(self, finger: Pointer) -> None:
        """The direction under the finger is the one that is held. Other buttons take no sliding finger."""
        held, under = self.pressed.get(finger.id), nearest(self._pad, finger.x, finger.y, 0)
        if under == held or (held and not under and self._pad[held].distance(finger.x, finger.y) <= REACH):
            return
        self.pressed.pop(finger.id, None)
        self.release(finger.id, finger.time)
        if under in DIRECTIONS:
            self.pressed[finger.id] = under
            self.press(finger.id, under, finger.time)

    def _touch(self, event: Pointer) -> None:
        _, finger, x, y, time, _ = event
        steering = self.steering
        button = self._button_at(event)
        self.gesturing = button is None
        if button is not None:
            if button in DIRECTIONS:
                self._rolling.add(finger)
            self.pressed[finger] = button
            self.press(finger, button, time)
            return
        target = steering.target(x, y, self._board)
        self._begin_stroke(event)
        if target and not steering.late.is_late(target.command, time):
            self._hold = Hold(finger, target, time)
            self._loop.tell(Aimed(target.command, "touch"))

    def _begin_stroke(self, finger: Pointer) -> Stroke:
        cell, sensitivity = self._board.w / self.steering.columns, self._settings.sensitivity / 100
        stroke = self._strokes[finger.id] = Stroke(
            finger.x, finger.y, finger.time, cell, self._pixel, sensitivity
        )
        return stroke

    def _follow_hold(self, hold: Hold, event: Pointer, stroke: Stroke | None, actions: list[str]) -> None:
        has_left = stroke.moved if stroke else not hold.target.area.contains(event.x, event.y)
        if has_left or event.phase == "cancel":
            self._let_go()
        elif event.phase == "up":
            actions.clear()
            self._commit(hold)

    def _commit(self, hold: Hold) -> None:
        self._let_go()
        self.steering.carry_out(hold.target.command)

    def _let_go(self) -> None:
        if self._hold:
            self._hold = None
            self._loop.tell(Aimed("", "touch"))

    def _follow_stroke(self, stroke: Stroke, actions: list[str]) -> None:
        settings, steering = self._settings, self.steering
        for action in actions if settings.touch != "pad" else ():
            if action == "tap":
                by_side = "ccw" if stroke.start[0] < self._board.cx else "cw"
                action = steering.tap_action(by_side if settings.tap_turn == "side" else settings.tap_turn)
            self._loop.run.notes |= {"swiped": 1} if action not in ("drop", "down", "up") else {}
            was_between = steering.between_pieces
            counted = steering.perform(GESTURES.get(action, action))
            if not counted or (was_between and action not in SIDEWAYS):
                stroke.spent = True
                return
            if was_between:
                # Thumbs flick in arcs, and the start of one must not fetch a piece for its end to drop.
                stroke.sideways_until = self._loop.clock + SEEING_MS

    def _notice(self, event: LoopEvent) -> None:
        if not isinstance(event, Event):
            return
        if event.name in PIECE_ENDS:
            # A game's own count has pieces from before it was taken up, and lacks those that were undone.
            self._loop.run.count("placed")
        if event.name in (*PIECE_ENDS, "hold") and not self._settings.keep_charge:
            self._repeater.recharge(self._loop.clock)
        if event.name == "skip":
            if self._hold and not self._hold.target.outlasts_skip:
                self._let_go()
        elif event.name in TURN_ENDS:
            self._end_gestures()

    def _end_gestures(self) -> None:
        """A gesture or a held target belongs to the piece that it began on."""
        if self._hold:
            self._strokes.pop(self._hold.finger, None)
        self._let_go()
        for stroke in self._strokes.values():
            stroke.spent = stroke.spent or stroke.moved or self.steering.between_pieces
            stroke.resting = True
        if not self.steering.soft_drop_carries:
            self._repeater.release_all("down")
