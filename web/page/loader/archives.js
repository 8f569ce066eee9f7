// The parts of the game that follow its first frame.
import { unpack } from "./tar.js";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8000;
const STALL_MS = 15000;

/** Fetches the parts that follow the first frame, and never gives up. `started` resolves with the runtime. */
export function fetchLater({ paths, size, after }, started, onReplaced) {
  const received = new Map();
  let complete = false;

  async function fetchOnce(path, cache) {
    const stalled = new AbortController();
    let timer;
    const count = (bytes) => {
      received.set(path, bytes);
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL_MS);
    };
    count(0);
    try {
      const response = await fetch(path, { cache, signal: stalled.signal });
      // The site has moved on to another release, which only a reload can reach.
      if (response.status === 404) onReplaced();
      const counter = new TransformStream({
        transform(chunk, output) {
          count(received.get(path) + chunk.length);
          output.enqueue(chunk);
        },
      });
      const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
      return await new Response(stream).arrayBuffer();
    } finally {
      clearTimeout(timer);
    }
  }

  async function fetchPart(path) {
    for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LAST_RETRY_MS)) {
      try {
        // What went wrong may have been cached.
        return await fetchOnce(path, wait === FIRST_RETRY_MS ? "default" : "reload");
      } catch {
        received.delete(path);
        await new Promise((resolve) => setTimeout(resolve, wait));
      }
    }
  }

  return {
    done: Promise.race([after, started])
      .then(() => Promise.all([started, ...paths.map(fetchPart)]))
      .then(([runtime, ...archives]) => {
        // All at once, so that a screen which opens finds everything that it may import later.
        for (const archive of archives) unpack(archive, runtime);
        complete = true;
      }),
    downloaded: () => (complete ? 1 : Math.min(0.99, [...received.values()].reduce((a, b) => a + b, 0) / size)),
  };
}
