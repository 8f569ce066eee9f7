// The page's half of live play. It is fetched when the lobby opens, and only carries text: game/live/ judges it.

import { createForm } from "./form.js";
import { createLink } from "./link.js";
import { createNearby } from "./nearby.js";
import { qrCode } from "./qr_code.js";

// Enough to show a flood, and a message that is too long, for what they are.
const MOST_KEPT = 1200;
const LONGEST_KEPT = 8001;

export function createLive() {
  let messages = [];

  function receive(text) {
    messages.push([Math.floor(performance.now()), typeof text === "string" ? text.slice(0, LONGEST_KEPT) : ""]);
    // A hidden page gets no frames. Each message stands for all before it, so old ones can go.
    if (messages.length > MOST_KEPT) messages.shift();
  }

  const [link, nearby, form] = [createLink(receive), createNearby(receive), createForm()];

  return {
    servers: () => SERVERS,
    meet: link.meet,
    scan: nearby.scan,
    stopScanning: nearby.stopScanning,
    code: nearby.code,
    showCamera: nearby.showCamera,
    ask: form.ask,
    qrCode,
    send(text) {
      link.send(text);
      nearby.send(text);
    },
    poll() {
      const report = { messages, hidden: document.hidden, answers: form.answers(), ...nearby.report(), ...link.report() };
      messages = [];
      return report;
    },
    close() {
      link.close();
      nearby.close();
      form.close();
      messages = [];
    },
  };
}
