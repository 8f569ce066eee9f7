// Puts the downloaded parts together and runs main.py.
import { createBridge } from "../bridge/index.js";
import { updates } from "./updates.js";

export { updates };

export async function start({ downloads, reveal, fail }) {
  const canvas = document.getElementById("canvas");
  const ready = () => {
    reveal();
    updates.register();
  };
  // The bridge opens WebGL, which can happen while the rest is still on its way.
  const bridge = createBridge({ canvas, fail, ready, updates });
  const [wasm, archive, { default: createRuntime }] = await downloads;
  const runtime = await new Promise((resolve, reject) => {
    createRuntime({
      screen: canvas,
      handle: (text, bytes) => bridge.handle(text, bytes),
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(wasm, imports).then(receive).catch(reject);
      },
    }).then(resolve, reject);
  });
  runtime.runGame(new Uint8Array(archive));
  bridge.start(runtime.send);
}
