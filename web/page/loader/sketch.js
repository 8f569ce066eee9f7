// Bundled into the page with boot.js: shows home to a newcomer, and takes their tap, while the game downloads.
// web/sketch traces the game's own screen for it.
import { preferredTheme } from "../bridge/theme.js";
import { unpack } from "./tar.js";

const NUMBERS_A_SHAPE = 5;
// As long as the game itself ignores a press that is repeated.
const DOUBLE_PRESS_MS = 400;

/** Whether the game will open on home, with nothing to continue. */
export function isNewcomer() {
  const asks = [...new URLSearchParams(location.search).keys()].some((key) => !/^(lang|utm_.*|.*clid)$/.test(key));
  const ours = `tumblewell:${new URL(".", location.href).pathname}:`;
  try {
    const known = navigator.serviceWorker?.controller || Object.keys(localStorage).some((key) => key.startsWith(ours));
    return !(asks || location.hash || known);
  } catch {
    return false;
  }
}

/** The twin of `Window.fit`. */
function zoomFor(width, height) {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  return Math.min(short / 300, Math.max(1, Math.min(short / 430, long / 800, 1.6)));
}

/** Past its ends, a curve goes straight on. */
function along(curve, length) {
  const next = curve.findIndex(([knot], index) => index && (knot >= length || index === curve.length - 1));
  const [[start, from], [end, to]] = curve.slice(next - 1);
  return from + ((to - from) * (length - start)) / (end - start);
}

const laidOut = ([curves, usual, across, down], width, height) =>
  usual.map((number, at) => number + along(curves[across[at]], width) + along(curves[down[at]], height));

function painters(pen) {
  return {
    picture: (x, y, w, h, _, image) => pen.drawImage(image, x, y, w, h),
    panel(x, y, w, h, radius, colour, thickness) {
      const inset = thickness / 2;
      const [left, top, right, bottom] = [x + inset, y + inset, x + w - inset, y + h - inset];
      const r = Math.max(0, Math.min(radius, w / 2, h / 2) - inset);
      pen.beginPath();
      pen.moveTo(left + r, top);
      pen.arcTo(right, top, right, bottom, r);
      pen.arcTo(right, bottom, left, bottom, r);
      pen.arcTo(left, bottom, left, top, r);
      pen.arcTo(left, top, right, top, r);
      Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: thickness });
      thickness ? pen.stroke() : pen.fill();
    },
    text(x, y, w, h, size, colour, text, face, align) {
      const widthAt = (pixels) => {
        pen.font = `bold ${pixels}px ${face}, system-ui, sans-serif`;
        return pen.measureText(text).width;
      };
      const width = widthAt(Math.min(size, (size * w) / widthAt(size)));
      pen.fillStyle = colour;
      pen.fillText(text, x + (w - width) * align, y + (h + pen.measureText("H").actualBoundingBoxAscent) / 2);
    },
  };
}

async function decoded([kind, ...look]) {
  if (kind !== "picture") return [kind, ...look];
  const image = Object.assign(new Image(), { src: `data:image/webp;base64,${look[0]}` });
  await image.decode();
  return [kind, image];
}

/** A face that is added later comes first for the characters that it has, as in the game. */
function addFonts(archive) {
  const addFile = (path, bytes) => {
    const [, name, ofLanguage] = path.match(/([^/]+?)(-\d+)?\.ttf$/) ?? [];
    const faces = ["text", "display"].includes(name) ? [name] : name ? ["text", "display"] : [];
    if (name === "display" && !ofLanguage) faces.push("logo");
    for (const face of faces) document.fonts.add(new FontFace(face, bytes, { weight: "bold" }));
  };
  unpack(archive, { addFile });
  return document.fonts.ready;
}

/** `fetchSketch` takes a theme. `fonts` and any `pack` resolve with those archives. */
export function createSketch(screen, fetchSketch, fonts, pack) {
  const area = Object.assign(document.createElement("div"), { id: "sketch" });
  const canvas = area.appendChild(document.createElement("canvas"));
  canvas.setAttribute("aria-hidden", "true");
  const buttons = new Map();
  let chosen;
  let pressed;
  let giveWay;

  function choose(button) {
    chosen?.removeAttribute("aria-busy");
    (chosen = button).setAttribute("aria-busy", "true");
  }

  function addButton(name, label) {
    const button = area.appendChild(Object.assign(document.createElement("button"), { name }));
    button.setAttribute("aria-label", label);
    // A click would come too late for a finger that lifts once the game is ready.
    button.addEventListener("pointerdown", (event) => (pressed = event.button ? undefined : button));
    button.addEventListener("click", () => giveWay || choose(button));
    buttons.set(name, button);
  }

  function lift(event) {
    if (event.type === "pointerup" && pressed === document.elementFromPoint(event.x, event.y)) choose(pressed);
    pressed = undefined;
    giveWay?.();
  }

  function paint(layouts, shapes) {
    const { clientWidth: width, clientHeight: height } = area;
    if (!width || !height) return;
    const zoom = zoomFor(innerWidth, innerHeight);
    const numbers = laidOut(layouts[Number(width > height)], width / zoom, height / zoom);
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const pen = canvas.getContext("2d");
    const draw = painters(pen);
    pen.scale(zoom * devicePixelRatio, zoom * devicePixelRatio);
    shapes.forEach(([kind, ...look], index) => {
      const place = numbers.slice(NUMBERS_A_SHAPE * index, NUMBERS_A_SHAPE * (index + 1));
      if (kind === "button") {
        const [left, top, across, down] = place.map((number) => `${number * zoom}px`);
        Object.assign(buttons.get(look[0]).style, { left, top, width: across, height: down });
      } else if (place[2] > 1) {
        draw[kind](...place, ...look);
      }
    });
  }

  async function show() {
    const [{ sky, layouts, shapes: coded }, archive] = await Promise.all([fetchSketch(preferredTheme()), fonts]);
    const [shapes] = await Promise.all([Promise.all(coded.map(decoded)), addFonts(archive)]);
    if (giveWay || screen.classList.contains("failed")) return;
    for (const [kind, ...look] of shapes) if (kind === "button") addButton(...look);
    for (const type of ["pointerup", "pointercancel"]) screen.addEventListener(type, lift);
    screen.append(area);
    screen.classList.add("sketched");
    screen.style.setProperty("--sky", `linear-gradient(${sky})`);
    screen.hidden = false;
    new ResizeObserver(() => paint(layouts, shapes)).observe(area);
    buttons.values().next().value.focus({ focusVisible: false });
    // The device's own font stands in until then.
    if (pack) await addFonts(await pack).then(() => paint(layouts, shapes));
  }

  // Without it, the plain loading screen stays.
  show().catch(() => {});

  return {
    /** The game is ready. Resolves once no finger is on a button, with the name of any that was tapped. */
    async handOver() {
      await new Promise((resolve) => {
        giveWay = resolve;
        if (!pressed) resolve();
      });
      if (chosen) shield(chosen);
      return chosen?.name;
    },
  };
}

/** Someone who has been waiting may be about to tap again. */
function shield(button) {
  const { x, y, width, height } = button.getBoundingClientRect();
  const cover = document.body.appendChild(document.createElement("div"));
  cover.style.cssText = `position:fixed;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  setTimeout(() => cover.remove(), DOUBLE_PRESS_MS);
}
