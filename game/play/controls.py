"""Routes fingers, the mouse, keys and the pad to a session, in the order and at the times they came."""

from __future__ import annotations

from game.geometry import Box, nearest
from game.host.events import Pointer
from game.input.gestures import TAP_MS, Stroke
from game.input.pad import REACH
from game.play.session import Session
from game.play.steering import Steering, Target
from game.rules.engine import Event


class Hold:
    """A finger on a target."""

    def __init__(self, finger: int, target: Target, since: int) -> None:
        self.finger = finger
        self.target = target
        self.since = since
        self.previewing = False


class Controls:
    def __init__(self, session: Session, steering: Steering) -> None:
        self.session = session
        self.steering = steering
        self.pressed: dict[int, str] = {}
        """The pad button under each finger."""
        self._strokes: dict[int, Stroke] = {}
        self._hold: Hold | None = None
        self.place(Box(0, 0, 1, 1), {}, 1)
        session.listeners.append(self._notice)

    def place(self, board: Box, pad: dict[str, Box], pixel: float) -> None:
        """`pixel` is the length of a CSS pixel in the boxes' units."""
        self._board, self._pad, self._pixel = board, pad, pixel

    def release_all(self) -> None:
        self.session.repeater.release_all()
        self.pressed.clear()
        self._strokes.clear()
        self._let_go()

    def update(self, now: int) -> None:
        self.session.sync(now)
        for stroke in list(self._strokes.values()):
            self._perform(stroke, stroke.rest(now))
        hold = self._hold
        if hold and not hold.previewing and now - hold.since > TAP_MS:
            hold.previewing = True
            self.steering.show_held(hold.target.command, True)
            self._strokes.pop(hold.finger, None)
        self.session.give_feedback()

    def act(self, action: str) -> None:
        self.session.do(self.steering.command(action))

    def press(self, holder: object, action: str, time: int) -> None:
        self.session.sync(time)
        if not self.steering.answering:
            self.session.repeater.press(holder, action, time)
        self.act(action)

    def release(self, holder: object, time: int) -> None:
        self.session.sync(time)
        self.session.repeater.release(holder, time)

    def pointer(self, event: Pointer) -> None:
        self.session.sync(event.time)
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
            self._perform(stroke, actions)
        if event.phase != "move":
            self._strokes.pop(event.id, None)
            self.pressed.pop(event.id, None)
            self.release(event.id, event.time)

    def _touch(self, event: Pointer) -> None:
        _, finger, x, y, time = event
        settings, steering = self.session.settings, self.steering
        button = nearest(self._pad, x, y, 0 if self._board.contains(x, y) else REACH)
        target = None
        if button is None:
            target = steering.target(x, y, self._board)
            step = self._board.w / self.session.view.shape.columns * 100 / settings.sensitivity
            self._strokes[finger] = Stroke(x, y, time, step, self._pixel)
        else:
            self.pressed[finger] = button
            if steering.answering and button in ("left", "right") and not self.session.view.busy:
                target = Target(steering.command(button), self._pad[button].inset(-REACH))
            else:
                self.press(finger, button, time)
        if target:
            self._hold = Hold(finger, target, time)
            steering.show_held(target.command, False)

    def _follow_hold(self, hold: Hold, event: Pointer, stroke: Stroke | None, actions: list[str]) -> None:
        target = hold.target
        swiped = actions not in ([], ["tap"]) or (
            stroke is not None and stroke.moved and not target.is_button
        )
        if swiped or event.phase == "cancel" or not target.area.contains(event.x, event.y):
            self._let_go()
        elif event.phase == "up":
            self._let_go()
            self.session.do(target.command)

    def _let_go(self) -> None:
        if self._hold:
            self._hold = None
            self.steering.show_held("", False)

    def _perform(self, stroke: Stroke, actions: list[str]) -> None:
        settings = self.session.settings
        for action in actions if settings.touch != "pad" else ():
            if action == "tap":
                by_side = "ccw" if stroke.start[0] < self._board.cx else "cw"
                action = self.steering.tap_action(
                    by_side if settings.tap_turn == "side" else settings.tap_turn
                )
            answering = self.steering.answering
            self.act("hold" if action == "up" else action)
            if answering and not self.steering.answering:
                return

    def _notice(self, event: Event) -> None:
        """A gesture or a held target belongs to the piece or question that it began on."""
        if event.name not in ("lock", "timeout", "skip", "cascade"):
            return
        if self._hold:
            self._strokes.pop(self._hold.finger, None)
        self._let_go()
        for stroke in self._strokes.values():
            stroke.spent = stroke.spent or stroke.moved or self.steering.answering
        if not self.steering.soft_drop_carries:
            self.session.repeater.release_all("down")
