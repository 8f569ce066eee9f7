// Invisible but real controls over the drawn ones, and a live region, for screen readers and the Tab key.

const TAGS = { text: "p", heading: "h2", image: "div", slider: "input", textbox: "textarea" };
const SAME_PRESS_MS = 700;
const LINES_KEPT = 3;

/** The one control that shows, and that keeps its touches: selecting and pasting are the browser's work. */
function textBox(element) {
  for (const type of ["pointerdown", "touchstart", "touchend", "mousedown", "contextmenu"]) {
    element.addEventListener(type, (event) => event.stopPropagation());
  }
  for (const type of ["focus", "click"]) element.addEventListener(type, () => element.select());
  element.spellcheck = false;
  return element;
}

export function createAccess(stage, tell) {
  const layer = stage.appendChild(document.createElement("div"));
  layer.id = "controls";
  const heading = layer.appendChild(document.createElement("h1"));
  const live = stage.appendChild(document.createElement("div"));
  live.id = "announcements";
  live.setAttribute("role", "log");
  live.setAttribute("aria-live", "polite");
  const elements = new Map();
  let lastPointer = -Infinity;
  let presenting = false;
  let refocused = null;

  // The game has already acted on a real pointer; only a screen reader's click is news to it.
  stage.addEventListener("pointerup", (event) => (lastPointer = event.timeStamp));
  addEventListener("keydown", () => (lastPointer = -Infinity));
  // A window that comes back hands the focus to where it was, which is no move of the player's.
  addEventListener("focus", () => (refocused = document.activeElement));

  function create({ name, role, text, longest }) {
    const element = document.createElement(TAGS[role] ?? "button");
    element.dataset.name = name;
    if (role === "image") element.setAttribute("role", "img");
    if (role === "switch") element.setAttribute("role", "switch");
    if (longest) {
      Object.assign(element, { value: text, maxLength: longest, enterKeyHint: "done" });
      element.addEventListener("input", () => tell("typed", element.value));
      // What is pasted here is only text.
      for (const type of ["input", "paste"]) element.addEventListener(type, (event) => event.stopPropagation());
    }
    if (role === "textbox") return textBox(element);
    if (role === "slider") {
      element.type = "range";
      element.addEventListener("input", () => tell("control", "set", name, element.valueAsNumber));
    } else if (!TAGS[role]) {
      element.addEventListener("click", (event) => {
        if (event.timeStamp - lastPointer > SAME_PRESS_MS) tell("control", "activate", name);
      });
      // Some screen readers put a pointer before their click. It would miss a control that is scrolled away.
      for (const type of ["pointerdown", "pointerup"]) {
        element.addEventListener(type, (event) => element.offsetHeight || event.stopPropagation());
      }
    }
    element.addEventListener("focus", () => {
      if (!presenting && element !== refocused) tell("control", "focus", name);
      refocused = null;
    });
    return element;
  }

  function update(element, { role, label, box, on, range, reading, text, longest, lang }) {
    const [left, top, width, height] = box.map((value) => `${value}px`);
    Object.assign(element.style, { left, top, width, height });
    if (["image", "slider", "textbox"].includes(role)) element.setAttribute("aria-label", label);
    else if (element.textContent !== label) element.textContent = label;
    if (lang) element.lang = lang;
    if (text && !longest && element.value !== text) Object.assign(element, { value: text, readOnly: true });
    if (on !== undefined) element.setAttribute(role === "switch" ? "aria-checked" : "aria-pressed", on);
    if (role === "slider") {
      [element.min, element.max, element.step, element.value] = range;
      element.setAttribute("aria-valuetext", reading);
    }
  }

  function keepOnly(keys) {
    for (const [key, element] of elements) {
      if (keys.includes(key)) continue;
      element.remove();
      elements.delete(key);
    }
  }

  return {
    clear: () => layer.remove(),
    announce(text) {
      live.appendChild(document.createElement("p")).textContent = text;
      if (live.childElementCount > LINES_KEPT) live.firstElementChild.remove();
    },
    present({ title, controls, focus, in_play: inPlay }) {
      presenting = true;
      document.title = heading.textContent = title;
      // An application gets the arrow keys that a screen reader would otherwise keep.
      layer.setAttribute("role", inPlay ? "application" : "group");
      layer.setAttribute("aria-label", title);
      const keys = controls.map(({ name, role }) => `${title} ${role} ${name}`);
      keepOnly(keys);
      let previous = heading;
      controls.forEach((control, index) => {
        const isNew = !elements.has(keys[index]);
        if (isNew) elements.set(keys[index], create(control));
        const element = elements.get(keys[index]);
        update(element, control);
        if (previous.nextSibling !== element) previous.after(element);
        const editing = document.activeElement instanceof HTMLTextAreaElement;
        if (control.role === "textbox" ? isNew : control.name === focus && !editing) {
          element.focus({ preventScroll: true });
        }
        previous = element;
      });
      presenting = false;
    },
  };
}
