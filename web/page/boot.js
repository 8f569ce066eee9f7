// Inlined in the page: starts the downloads at once, and can report a failure even if nothing else loads.
(() => {
  // Repainting the bar for every packet would slow the start that it measures.
  const REPAINT_MS = 200;
  const STALL_MS = 30000;
  const OLD_BROWSER = "Tumblewell needs WebAssembly and a recent browser. Update this one or try another.";
  const NO_DOWNLOAD = "Tumblewell could not be downloaded. Check your connection and try again.";
  const CRASHED = "Something went wrong and the game had to stop. What it had saved is still there.";

  const files = document.currentScript.dataset;
  const part = (name) => document.getElementById(`loader-${name}`);
  const screen = document.getElementById("loader");
  const stage = document.getElementById("stage");
  const load = (path) => import(new URL(path, location.href).href);
  const loadStarter = () => load(`${files.scripts}/loader/start.js`);
  let failed = false;
  let stallTimer;
  let received = 0;
  let shownAt;
  let onArrival;
  // Once the first frame's bytes are all here, the connection is free for the rest.
  const arrived = new Promise((resolve) => (onArrival = resolve));

  function fail(message, error) {
    if (failed) return;
    failed = true;
    console.error(error);
    clearTimeout(stallTimer);
    part("message").textContent = message;
    part("details").textContent = error instanceof Error ? error.message : String(error);
    part("progress").hidden = true;
    part("failure").hidden = false;
    screen.classList.add("failed");
    screen.hidden = false;
    stage.inert = true;
    // Keys and touches now belong to the button, whatever the game was listening for.
    for (const type of ["keydown", "keyup", "touchstart", "touchmove", "touchend"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
    part("retry").focus();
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

  function boot() {
    if (typeof WebAssembly !== "object" || !WebAssembly.compileStreaming || !window.DecompressionStream) {
      fail(OLD_BROWSER, "WebAssembly or DecompressionStream is missing.");
      return;
    }
    showProgress();
    const starter = loadStarter();
    const downloads = Promise.all([
      download(files.wasm).then((response) => WebAssembly.compileStreaming(response)),
      Promise.all(files.game.split(" ").map(async (path) => (await download(path)).arrayBuffer())),
      load(files.glue),
    ]).then((parts) => {
      if (failed) throw new Error("No game may start behind the failure screen.");
      return parts;
    });
    Promise.all([downloads, starter]).then(
      () => {
        showProgress();
        clearTimeout(stallTimer);
      },
      (error) => {
        const unsupported = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
        fail(unsupported ? OLD_BROWSER : NO_DOWNLOAD, error);
      },
    );
    const later = { paths: files.later.split(" "), size: Number(files.laterSize), after: arrived };
    const crash = (error) => fail(CRASHED, error);
    const reveal = () => {
      screen.hidden = !failed;
    };
    // A failed download ends up here too, but after its own message, and only the first one counts.
    starter
      .then(({ start }) => start({ downloads, later, reveal, fail: crash }))
      .catch((error) => setTimeout(crash, 0, error));
  }

  part("retry").addEventListener("click", () => {
    // A newer release may hold the cure, and a plain reload would never switch to it.
    loadStarter()
      .then(({ updates }) => updates.applyNewest())
      .catch(() => location.reload());
  });
  boot();
})();
