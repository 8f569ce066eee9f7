// Gamepads have no events for their buttons, so they are read each frame and reported as keys.

const STICK_PRESS = 0.6;
const STICK_RELEASE = 0.4;
// Up has its own code, so that a stick that slips upward never hard-drops.
const STICK = [
  ["Pad14", 0, -1],
  ["Pad15", 0, 1],
  ["StickUp", 1, -1],
  ["Pad13", 1, 1],
];

export function createGamepads(tell) {
  let held = new Set();
  let connected = false;

  addEventListener("gamepadconnected", () => {
    connected = true;
    tell("signal", "notice", "Gamepad connected");
  });
  addEventListener("gamepaddisconnected", () => tell("signal", "blur"));

  function pressedCodes(gamepad) {
    const buttons = gamepad.buttons.flatMap((button, index) => (button.pressed ? [`Pad${index}`] : []));
    const tilts = STICK.filter(
      ([code, axis, sign]) => gamepad.axes[axis] * sign > (held.has(code) ? STICK_RELEASE : STICK_PRESS),
    );
    return [...buttons, ...tilts.map(([code]) => code)];
  }

  return {
    // Returns whether there is still a gamepad to read.
    poll(now) {
      if (!connected) return false;
      const gamepads = [...navigator.getGamepads()].filter(Boolean);
      const before = held;
      held = new Set(gamepads.flatMap(pressedCodes));
      for (const code of before) if (!held.has(code)) tell("key", code, false, now);
      for (const code of held) if (!before.has(code)) tell("key", code, true, now);
      connected = gamepads.length > 0;
      return connected;
    },
  };
}
