// Inlined in the page: starts the downloads at once, and can report a failure even if nothing else loads.
import { firstLanguage, packsIn, unzipped } from "./loader/packs.js";
import { createSketch, isNewcomer } from "./loader/sketch.js";

(() => {
  // Repainting the bar for every packet would slow the start that it measures.
  const REPAINT_MS = 200;
  // A return visit is over by then, and is spared a flash of the loading screen and the work of painting it.
  const QUICK_START_MS = 600;
  const STALL_MS = 30000;
  // Marks a message for the catalogues.
  const later = (message) => message;
  const OLD_BROWSER = later(
    "Tumblewell needs WebAssembly and a recent browser: iOS 16.4, Firefox 113, Chrome 97 or later.",
  );
  const NO_DOWNLOAD = later("Tumblewell could not be downloaded. Check your connection and try again.");
  const CRASHED = later(
    "Something went wrong and the game had to stop. What it had saved is still there. If one game keeps doing this, open the menu and discard it under Games.",
  );
  const NO_GRAPHICS = later("The browser has taken the game's graphics away. Your game is saved.");

  const files = document.currentScript.dataset;
  const part = (name) => document.getElementById(`loader-${name}`);
  const screen = document.getElementById("loader");
  const stage = document.getElementById("stage");
  const load = (path) => import(new URL(path, location.href).href);
  const loadStarter = () => load(`${files.scripts}/loader/start.js`);
  const loadBridge = () => load(`${files.scripts}/bridge/index.js`);
  const cacheName = `tumblewell-1:${new URL(".", location.href).pathname}`;
  let failure = "";
  let message = "";
  let words = {};
  let pageLanguage;
  const { fetchPack, fetchWords } = packsIn(files.packs, withCache);
  const tr = (english) => words[english] ?? english;
  let stallTimer;
  let quickTimer;
  let received = 0;
  let shownAt;
  let onArrival;
  // Once the first frame's bytes are all here, the connection is free for the rest.
  const arrived = new Promise((resolve) => (onArrival = resolve));

  /** The runtime's memory once the game is imported. Starting from it saves a return visit a third of its time. */
  const memory = {
    async recall() {
      if (!navigator.serviceWorker?.controller) return undefined;
      const kept = await caches.match(files.memory, { cacheName });
      const bytes = kept && new Uint8Array(await (await kept.blob()).arrayBuffer());
      return kept && bytes.length === Number(kept.headers.get("Content-Length")) ? bytes : undefined;
    },
    keep: (bytes) =>
      withCache((cache) => cache.put(files.memory, new Response(bytes, { headers: { "Content-Length": bytes.length } }))),
    forget: () => withCache((cache) => cache.delete(files.memory)),
  };

  async function withCache(use) {
    try {
      await use(await caches.open(cacheName));
    } catch {
      // Without storage, each visit imports the game again.
    }
  }

  async function speak(code) {
    if (code === pageLanguage) return;
    pageLanguage = code;
    const found = await fetchWords(code);
    if (code !== pageLanguage) return;
    words = found || {};
    screen.lang = found ? code : "en";
    document.querySelector("link[rel=manifest]").href = `manifest${found ? `.${code}` : ""}.webmanifest`;
    if (!window.tumblewell) document.documentElement.lang = screen.lang;
    showWords();
  }

  function showWords() {
    screen.setAttribute("aria-label", tr("Start-up"));
    part("progress").setAttribute("aria-label", tr("Loading"));
    part("message").textContent = tr(message);
    part("retry").textContent = tr("Try again");
    part("menu").textContent = tr("Open the menu");
    part("data").textContent = tr("Export your data");
    screen.querySelector("summary").textContent = tr("Details");
  }

  function fail(reason, error) {
    if (failure) return;
    failure = message = reason;
    console.error(error);
    memory.forget();
    clearTimeout(stallTimer);
    showWords();
    part("details").textContent = error instanceof Error ? error.message : String(error);
    part("progress").hidden = true;
    part("failure").hidden = false;
    part("menu").hidden = part("data").hidden = reason !== CRASHED;
    showFailure();
    part("retry").focus();
    followGamepads(true);
  }

  function showFailure() {
    clearTimeout(quickTimer);
    screen.className = failure ? "failed" : "";
    document.getElementById("sketch")?.remove();
    screen.hidden = !failure;
    stage.inert = Boolean(failure);
  }

  function lostGraphics(lost) {
    if (lost) return fail(NO_GRAPHICS, "The WebGL context was lost.");
    if (failure !== NO_GRAPHICS) return;
    failure = "";
    showFailure();
  }

  /** On the failure screen a gamepad's first button presses, and anything else moves on to the next. */
  function followGamepads(wasHeld) {
    if (!failure) return;
    const held = [...(navigator.getGamepads?.() ?? [])].flatMap((pad) =>
      pad ? pad.buttons.flatMap((button, index) => (button.pressed ? [index] : [])) : [],
    );
    const buttons = [...screen.querySelectorAll("button:not([hidden])")];
    const at = Math.max(0, buttons.indexOf(document.activeElement));
    if (held.length && !wasHeld) held.includes(0) ? buttons[at].click() : buttons[(at + 1) % buttons.length].focus();
    setTimeout(followGamepads, 50, held.length > 0);
  }

  /** The browser may have kept a damaged file, and would go on using it for minutes. */
  async function downloadAfresh() {
    const scripts = ["loader/start.js", "bridge/index.js"].map((name) => `${files.scripts}/${name}`);
    const paths = [files.wasm, files.glue, ...files.game.split(" "), ...scripts];
    const signal = AbortSignal.timeout?.(STALL_MS);
    await Promise.allSettled(paths.map(async (path) => (await fetch(path, { cache: "reload", signal })).blob()));
  }

  async function retry() {
    part("failure").hidden = true;
    message = later("Trying again…");
    showWords();
    if (failure === NO_GRAPHICS) return location.reload();
    await downloadAfresh();
    // A newer release may hold the cure, and a plain reload would never switch to it.
    loadStarter()
      .then(({ updates }) => updates.applyNewest())
      .catch(() => location.reload());
  }

  function showProgress() {
    shownAt = performance.now();
    part("progress").value = received;
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => fail(NO_DOWNLOAD, "The download stopped."), STALL_MS);
  }

  /** The unpacked contents of a gzipped file, as they arrive. */
  async function download(path) {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    // The service worker keeps the runtime unpacked. Only untouched does the browser keep its compiled code.
    if (response.headers.has("X-Unpacked")) return response;
    const counter = new TransformStream({
      transform(chunk, output) {
        received += chunk.length;
        if (received >= part("progress").max) onArrival();
        if (performance.now() - shownAt > REPAINT_MS) showProgress();
        output.enqueue(chunk);
      },
    });
    const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
  }

  const fetched = new Map();
  function fetchPart(path) {
    if (!fetched.has(path)) fetched.set(path, download(path).then((response) => response.arrayBuffer()));
    return fetched.get(path);
  }

  async function downloadGame() {
    const kept = await memory.recall().catch(() => undefined);
    return kept ? { kept } : { archives: await Promise.all(files.game.split(" ").map(fetchPart)) };
  }

  function sketchHome(code, pack) {
    const fetchSketch = async (theme) =>
      new Response(await unzipped(await fetch(`${files.sketch}/${code}.${theme}.json.gzip`))).json();
    return createSketch(screen, fetchSketch, fetchPart(files.game.match(/\S+\.fonts\.\S+/)[0]), pack);
  }

  function boot() {
    const first = firstLanguage(files.languages.split(" "));
    speak(first);
    if (typeof WebAssembly !== "object" || !WebAssembly.compileStreaming || !window.DecompressionStream) {
      fail(OLD_BROWSER, "WebAssembly or DecompressionStream is missing.");
      return;
    }
    showProgress();
    const firstPack = first === "en" ? undefined : fetchPack(first);
    firstPack?.catch(() => {});
    const sketch = isNewcomer() ? sketchHome(first, firstPack) : undefined;
    screen.hidden = Boolean(sketch || navigator.serviceWorker?.controller);
    quickTimer = setTimeout(() => (screen.hidden = false), QUICK_START_MS);
    const runtime = download(files.wasm).then((response) => WebAssembly.compileStreaming(response));
    const starter = Promise.all([loadStarter(), loadBridge()]).then(([module]) => module);
    const downloads = Promise.all([
      runtime,
      downloadGame(),
      load(files.glue),
    ]).then((parts) => {
      if (failure) throw new Error("No game may start behind the failure screen.");
      return parts;
    });
    Promise.all([downloads, starter]).then(
      () => {
        received = part("progress").max;
        showProgress();
        clearTimeout(stallTimer);
      },
      (error) => {
        // Unpacking has checked the WebAssembly, so only the browser can be at fault if it does not compile.
        fail(error instanceof WebAssembly.CompileError ? OLD_BROWSER : NO_DOWNLOAD, error);
      },
    );
    const rest = { paths: files.later.split(" "), size: Number(files.laterSize), after: arrived };
    const languages = { first, firstPack, fetchPack, speak };
    const crash = (error) => fail(CRASHED, error);
    // A failed download ends up here too, but after its own message, and only the first one counts.
    starter
      .then(({ start }) =>
        start({ downloads, later: rest, languages, memory, sketch, reveal: showFailure, fail: crash, lostGraphics }),
      )
      .catch((error) => setTimeout(crash, 0, error));
  }

  // Keys and touches belong to the failure screen, whatever the game is listening for.
  for (const type of ["keydown", "keyup", "touchstart", "touchmove", "touchend"]) {
    addEventListener(type, (event) => failure && event.stopImmediatePropagation(), true);
  }
  part("retry").addEventListener("click", retry);
  for (const button of [part("menu"), part("data")]) {
    button.addEventListener("click", () => location.replace(location.pathname + button.value));
  }
  boot();
})();
