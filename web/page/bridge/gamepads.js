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

function connectedGamepads() {
  try {
    return [...navigator.getGamepads()].filter(Boolean);
  } catch {
    // Plain HTTP, or a frame that may not use them.
    return [];
  }
}

export function createGamepads(tell, onPress) {
  let held = new Set();
  // One may have been connected while the game was loading.
  let connected = true;

  addEventListener("gamepadconnected", () => {
    connected = true;
    tell("notice", "Gamepad connected");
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
      const gamepads = connectedGamepads();
      const before = held;
      held = new Set(gamepads.flatMap(pressedCodes));
      for (const code of before) if (!held.has(code)) tell("key", code, false, now);
      for (const code of held) {
        if (before.has(code)) continue;
        onPress();
        tell("key", code, true, now);
      }
      connected = gamepads.length > 0;
      return connected;
    },
  };
}
