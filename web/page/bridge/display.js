// The canvas's size, the system's display preferences, and the life of the WebGL context.

import { preferredTheme, THEMES } from "./theme.js";

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const MOUSE = matchMedia("(hover: hover) and (pointer: fine)");
// A context that is coming back does so at once.
const RESTORE_MS = 2000;
// Without WebGL every pixel is drawn by the main thread, so there must be fewer of them.
const SOFTWARE_PIXELS = 750_000;

export function createDisplay(stage, canvas, tell, lostGraphics) {
  const corners = ["inset-top-left", "inset-bottom-right"].map((id) =>
    stage.appendChild(Object.assign(document.createElement("div"), { id })),
  );
  // Sized first, because each later change has WebGL make its buffers again while the page waits.
  const room = stage.getBoundingClientRect();
  [canvas.width, canvas.height] = [room.width, room.height].map((side) => Math.round(side * devicePixelRatio));
  // SDL gets this same context when it asks, and so these settings.
  const context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false, stencil: false });
  let lost = false;
  let patience;
  let reported = "";

  function measure() {
    const { width, height } = stage.getBoundingClientRect();
    const [near, far] = corners.map((corner) => corner.getBoundingClientRect());
    const sharpest = context ? Infinity : Math.max(1, Math.floor(Math.sqrt(SOFTWARE_PIXELS / (width * height)) * 2) / 2);
    const values = [
      width,
      height,
      Math.min(devicePixelRatio, sharpest),
      ...[near.height, far.width, far.height, near.width],
      preferredTheme(),
      REDUCED_MOTION.matches,
      !MOUSE.matches,
    ];
    reported = String(values);
    return values;
  }

  function report() {
    const before = reported;
    const values = measure();
    if (reported !== before) tell("display", ...values);
  }

  function watchRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
    report();
  }

  return {
    measure,
    hasWebGL: () => Boolean(context),
    lost: () => lost,
    setBackground(colour) {
      document.documentElement.style.background = document.body.style.background = colour;
      document.querySelectorAll("meta[name=theme-color]").forEach((meta) => (meta.content = colour));
    },
    watch() {
      const observer = new ResizeObserver(report);
      for (const element of [stage, ...corners]) observer.observe(element);
      addEventListener("resize", report);
      for (const query of [...Object.values(THEMES), REDUCED_MOTION]) query.addEventListener("change", report);
      watchRatio();
      canvas.addEventListener("webglcontextlost", (event) => {
        // Without this the browser never restores it.
        event.preventDefault();
        lost = true;
        tell("signal", "hidden");
        patience = setTimeout(lostGraphics, RESTORE_MS, true);
      });
      canvas.addEventListener("webglcontextrestored", () => {
        lost = false;
        clearTimeout(patience);
        lostGraphics(false);
        tell("signal", "graphics-restored");
      });
    },
  };
}
