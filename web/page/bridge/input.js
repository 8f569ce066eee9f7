// Pointers and keys go to the game at once, in order, with the browser's own times.

const WHEEL_LINE = 16;
const MODIFIERS = /^(Control|Alt|Meta|OS)/;
// The keys that edit and select in a text box are its own.
const LEAVES_A_TEXT_BOX = /^(Escape|Enter)$/;

export function listenToInput(stage, tell) {
  const down = new Set();
  const keysDown = new Set();
  const labels = {};

  function point(phase, event, id = event.pointerId) {
    const mouse = event.pointerType === "mouse";
    tell("pointer", phase, id, event.clientX, event.clientY, Math.floor(event.timeStamp), mouse);
  }

  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    down.add(event.pointerId);
    point("down", event);
  });
  addEventListener("pointermove", (event) => {
    if (!down.has(event.pointerId)) return;
    // Browsers send one move a frame; a flick's speed needs the samples in between.
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) point("move", sample, event.pointerId);
  });
  addEventListener("pointerup", (event) => down.delete(event.pointerId) && point("up", event));
  addEventListener("pointercancel", (event) => down.delete(event.pointerId) && point("cancel", event));

  // iOS ignores touch-action for its double-tap zoom, its pinch and its magnifier.
  for (const type of ["touchstart", "touchend", "gesturestart", "contextmenu", "mousedown"]) {
    stage.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  stage.addEventListener("pointerdown", () => window.focus());
  stage.addEventListener(
    "wheel",
    (event) => event.ctrlKey || tell("wheel", event.deltaY * (event.deltaMode ? WHEEL_LINE : 1)),
    { passive: true },
  );

  function key(event) {
    const pressed = event.type === "keydown";
    const time = Math.floor(event.timeStamp);
    if (event.metaKey) {
      // A Mac reports no releases while Command is down.
      for (const code of keysDown) tell("key", code, false, time);
      keysDown.clear();
    }
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !MODIFIERS.test(event.code);
    const typed = event.target instanceof HTMLTextAreaElement && (event.isComposing || !LEAVES_A_TEXT_BOX.test(event.code));
    // Tab moves the browser's own focus, which the game follows.
    if (!event.code || event.code === "Tab" || (pressed && (shortcut || typed))) return;
    if (pressed && event.key?.length === 1 && !event.shiftKey && labels[event.code] !== event.key) {
      labels[event.code] = event.key;
      tell("labels", { [event.code]: event.key });
    }
    keysDown[pressed ? "add" : "delete"](event.code);
    if (tell("key", event.code, pressed, time, event.repeat)) event.preventDefault();
  }
  addEventListener("keydown", key);
  addEventListener("keyup", key);
  // Only Chromium says what is on the keys before they are pressed.
  // eslint-disable-next-line compat/compat
  navigator.keyboard?.getLayoutMap?.().then(
    (layout) => tell("labels", { ...Object.fromEntries(layout), ...labels }),
    () => {},
  );
}
