// Meeting through a link. Only meet.html may reach a relay, and it is loaded only once the player has agreed.
// Removing its frame closes all that it opened, so a new frame is also the way to start afresh.

const FAREWELL_MS = 500;
const WAKING_MS = 1000;
const SILENCE_MS = 10_000;

export function createLink(receive) {
  let frame, meeting, watchdog;
  let heardAt = 0;
  let state = {};

  function open() {
    frame?.remove();
    frame = Object.assign(document.createElement("iframe"), { hidden: true, src: new URL("meet.html", import.meta.url) });
    document.body.append(frame);
    state = {};
    heardAt &&= performance.now();
  }

  const post = (message) => frame?.contentWindow?.postMessage(message, location.origin);

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame?.contentWindow || origin !== location.origin) return;
    if (data.loaded) post({ meeting });
    if (data.state) state = data.state;
    if ("text" in data) {
      heardAt = performance.now();
      receive(data.text);
    }
  });

  // Phones drop a hidden page's sockets without a word, and that is just when the link is being sent.
  function wake() {
    const wokeAt = performance.now();
    setTimeout(() => frame && !document.hidden && heardAt < wokeAt && open(), WAKING_MS);
  }
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  addEventListener("online", wake);

  return {
    meet(room, relays, ice) {
      meeting = { room, relays, ice };
      heardAt = 0;
      open();
      clearInterval(watchdog);
      // The two ends differ in patience, or each could keep breaking off the other's call.
      const patience = SILENCE_MS * (1 + Math.random() / 2);
      watchdog = setInterval(() => heardAt && !document.hidden && performance.now() - heardAt > patience && open(), 1000);
    },
    send: (text) => post({ text }),
    report: () => state,
    close() {
      const last = frame;
      setTimeout(() => last?.remove(), FAREWELL_MS);
      clearInterval(watchdog);
      [frame, state] = [undefined, {}];
    },
  };
}
