// Puts the downloaded parts together and runs main.py.
import { createBridge } from "../bridge/index.js";
import { fetchLater } from "./archives.js";
import { createLanguages } from "./languages.js";
import { unpack } from "./tar.js";
import { updates } from "./updates.js";

export { updates };

export async function start({ downloads, later, languages: packs, memory, sketch, reveal, fail, lostGraphics }) {
  const canvas = document.getElementById("canvas");
  let onStart;
  let onImport;
  const parts = fetchLater(later, new Promise((resolve) => (onStart = resolve)), updates.outdated);
  const languages = createLanguages(packs, new Promise((resolve) => (onImport = resolve)));
  let imported;
  const ready = () => {
    reveal();
    canvas.classList.remove("blank");
    const kept = imported && memory.keep(imported);
    imported = undefined;
    // The worker takes its files from the browser's cache, so it waits until they are all there.
    Promise.all([parts.done, kept]).then(updates.register);
  };
  // The bridge opens WebGL, which can happen while the rest is still on its way.
  const bridge = createBridge({ canvas, fail, lostGraphics, ready, updates, parts, languages });
  const [wasm, { kept, archives }, { default: createRuntime }] = await downloads;
  const runtime = await new Promise((resolve, reject) => {
    createRuntime({
      screen: canvas,
      handle: (text, bytes) => bridge.handle(text, bytes),
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(wasm, imports).then(receive).catch(reject);
      },
    }).then(resolve, reject);
  });
  if (kept) {
    runtime.restoreMemory(kept);
  } else {
    for (const archive of archives) unpack(archive, runtime);
    runtime.runGame();
    imported = runtime.saveMemory();
  }
  onImport(runtime);
  await languages.settled();
  bridge.start(runtime.send, await sketch?.handOver());
  onStart(runtime);
}
