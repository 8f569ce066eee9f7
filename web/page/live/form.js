// Typing is the browser's work: its keyboards, its pasting, and its fonts for any name.

const STYLE = `
#live-form { box-sizing: border-box; width: min(400px, 100vw - 24px); max-width: none; margin-top: 24px; padding: 20px; border: 0;
  border-radius: 24px; background: var(--panel); color: var(--text); font: 600 16px/1.35 system-ui, sans-serif }
#live-form::backdrop { background: #000a }
#live-form h2 { margin: 0 0 12px }
#live-form label { display: block; margin-bottom: 14px }
#live-form input, #live-form button { box-sizing: border-box; height: 48px; border-radius: 14px; font: inherit; color: inherit }
#live-form input { width: 100%; margin-top: 6px; padding: 0 12px; border: 2px solid var(--muted); background: none }
#live-form div { display: flex; gap: 8px }
#live-form button { flex: 1; border: 0; background: var(--button) }
#live-form button[value=done] { background: #ffc53d; color: #12142b }`;
// The game listens for these on the window.
const OWN_EVENTS = ["keydown", "keyup", "paste", "drop", "input"];

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

export function createForm() {
  let dialog;
  let answers = null;

  return {
    ask({ title, fields, done, cancel, colours }) {
      dialog?.remove();
      const own = (dialog = add(document.body, "dialog", { id: "live-form", ariaLabel: title }));
      for (const [name, colour] of Object.entries(colours)) own.style.setProperty(`--${name}`, `rgb(${colour})`);
      add(own, "style", { textContent: STYLE });
      const form = add(own, "form");
      add(form, "h2", { textContent: title });
      const inputs = fields.map(([textContent, value, placeholder, maxLength]) =>
        add(add(form, "label", { textContent }), "input", { value, placeholder, maxLength, spellcheck: false, autocapitalize: "off" }),
      );
      const buttons = add(form, "div");
      add(buttons, "button", { textContent: cancel, type: "button", onclick: () => own.close() });
      add(buttons, "button", { textContent: done, value: "done" });
      form.onsubmit = (event) => {
        event.preventDefault();
        answers = inputs.map((input) => input.value);
        own.close();
      };
      for (const type of OWN_EVENTS) own.addEventListener(type, (event) => event.stopPropagation());
      own.onclose = () => own.remove();
      own.showModal();
      inputs[0].select();
    },
    /** Only once. */
    answers() {
      const taken = answers;
      answers = null;
      return taken;
    },
    close: () => dialog?.close(),
  };
}
