// Joins the page to the Python game: events go in, requests come out, and frames run only on demand.
// Every message, both ways, is a JSON array that starts with its name, except that a bare time asks for a frame.

import { createAccess } from "./access.js";
import { createArchive } from "./archive.js";
import { createAudio } from "./audio.js";
import { createDevice } from "./device.js";
import { createDisplay } from "./display.js";
import { createFiles } from "./files.js";
import { createGamepads } from "./gamepads.js";
import { listenToInput } from "./input.js";
import { createLive } from "./live.js";
import { createNavigation } from "./navigation.js";
import { store } from "./storage.js";
import { createText } from "./text.js";

const clock = () => Math.floor(performance.now());

export function createBridge({ canvas, fail, lostGraphics, ready, updates, parts, languages }) {
  const stage = canvas.parentElement;
  let send = null;
  let frameRequested = false;
  let thinking = false;
  const slices = new MessageChannel();
  let spoken;

  function call(message) {
    if (!send) return "";
    try {
      return send(JSON.stringify(message));
    } catch (error) {
      send = null;
      device.keepAwake(false);
      navigation.catchBack(0);
      audio.playMusic("", 0, 0);
      access.clear();
      fail(error);
      return "";
    }
  }

  function tell(...event) {
    const used = ask(event);
    requestFrame();
    return used;
  }

  // Any answer may add that the game has something to think about.
  function ask(message) {
    const answer = call(message);
    if (answer.endsWith("think") && !thinking) think();
    return answer.startsWith("yes");
  }

  function requestFrame() {
    if (frameRequested || !send) return;
    frameRequested = true;
    requestAnimationFrame(() => {
      frameRequested = false;
      frame();
    });
  }

  function frame() {
    if (display.lost()) return;
    const now = clock();
    const polling = gamepads.poll(now);
    if (ask(now) || polling) requestFrame();
    if (send && !window.tumblewell) announceFirstFrame();
  }

  // Each slice is a task of its own, so that input and frames come between.
  function think() {
    thinking = true;
    slices.port1.postMessage(0);
  }
  slices.port2.onmessage = () => {
    thinking = false;
    if (call(["think"])) think();
    else requestFrame();
  };

  // One timer for midnight would miss a sleep, or a change of zone or clock.
  function watchTheDate() {
    const today = () => new Date(Date.now()).toDateString();
    let date = today();
    setInterval(() => {
      if (date !== today()) requestFrame();
      date = today();
    }, 1000);
  }

  function announceFirstFrame() {
    window.tumblewell = Object.freeze({ state: () => JSON.parse(call(["state"]) || "null") });
    ready();
    parts.done.then(requestFrame);
    updates.watch({ offlineReady: () => signal("offline-ready"), updateReady: () => signal("update-ready") });
  }

  const signal = (name) => tell("signal", name);
  const access = createAccess(stage, tell);
  const audio = createAudio();
  const device = createDevice(tell);
  const display = createDisplay(stage, canvas, tell, lostGraphics);
  const files = createFiles(canvas, tell);
  const gamepads = createGamepads(tell, audio.wake);
  const navigation = createNavigation(tell);

  const requests = {
    ...audio,
    ...files,
    ...createText(),
    store,
    archive: createArchive(tell),
    clock,
    date: () => Date.now(),
    // A date from a file can lie beyond those that the browser can hold.
    utcOffset: (date) => -60_000 * new Date(date).getTimezoneOffset() || 0,
    random: () => crypto.getRandomValues(new Uint32Array(1))[0],
    downloaded: parts.downloaded,
    languages: () => navigator.languages,
    fetchLanguage: (code) => void languages.fetch(code).then((arrived) => tell("language", code, arrived)),
    address: () => [location.href, new URL(".", location.href).href],
    forgetAddress: navigation.forgetAddress,
    forgetLanguage: navigation.forgetLanguage,
    display: display.measure,
    hasWebGL: display.hasWebGL,
    announce: access.announce,
    live: createLive(),
    install: device.install,
    vibrate: device.vibrate,
    applyUpdate() {
      // No game may start while the switch is under way, and the reload must not open the old link's game.
      send = null;
      updates.apply(navigation.forgetAddress);
    },
    present(screen_info) {
      access.present(screen_info);
      document.documentElement.lang = screen_info.language;
      if (screen_info.language !== spoken) languages.speak((spoken = screen_info.language));
      display.setBackground(screen_info.background);
      device.keepAwake(screen_info.awake);
      navigation.catchBack(screen_info.backs);
    },
  };

  return {
    handle(text) {
      const [name, ...values] = JSON.parse(text);
      return JSON.stringify(requests[name](...values) ?? null);
    },
    /** `tapped` is a button of home's that the player pressed while the game was on its way. */
    start(sendToGame, tapped) {
      send = sendToGame;
      call(["start"]);
      if (tapped) call(["control", "activate", tapped]);
      listenToInput(stage, tell);
      display.watch();
      device.report();
      addEventListener("blur", () => signal("blur"));
      addEventListener("focus", () => signal("focus"));
      addEventListener("pagehide", () => signal("hidden"));
      document.addEventListener("visibilitychange", () => {
        signal(document.hidden ? "hidden" : "shown");
        if (!document.hidden) updates.check();
      });
      addEventListener("languagechange", () => tell("language", "", true));
      // A live match is stored many times a second, and is no other tab's business.
      addEventListener("storage", ({ key }) => key?.includes(":live.") || signal("store-changed"));
      if (document.hidden) signal("hidden");
      watchTheDate();
      // The first frame does not wait for the browser's next one.
      frame();
    },
  };
}
