// Puts the downloaded parts together and runs main.py.
import { createBridge } from "../bridge/index.js";
import { tarFiles } from "./tar.js";
import { updates } from "./updates.js";

// pygbag puts every file under this folder.
const ROOT = "/assets";

export async function start({ wasm, archive, createRuntime, reveal, fail }) {
  const canvas = document.getElementById("canvas");
  const ready = () => {
    reveal();
    updates.register();
  };
  const bridge = createBridge({ canvas, fail, ready, updates });
  const runtime = await new Promise((resolve, reject) => {
    createRuntime({
      screen: canvas,
      handle: (text, bytes) => bridge.handle(text, bytes),
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(wasm, imports).then(receive).catch(reject);
      },
    }).then(resolve, reject);
  });
  unpack(runtime.FS, archive);
  runtime.FS.chdir(ROOT);
  runtime.runMain(runtime.FS.readFile("main.py", { encoding: "utf8" }));
  bridge.start(runtime.send);
}

function unpack(fileSystem, archive) {
  for (const [name, bytes] of tarFiles(archive)) {
    const path = `/${name.replace(/\.bytecode$/, ".pyc")}`;
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, bytes, { canOwn: true });
  }
}
