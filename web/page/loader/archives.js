// The game's parts: tar archives of plain files with short names, as web/site/pack.py writes them.
const BLOCK = 512;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8000;
const STALL_MS = 15000;

function* members(buffer) {
  const bytes = new Uint8Array(buffer);
  const text = (start, length) => new TextDecoder().decode(bytes.subarray(start, start + length)).split("\0")[0];
  for (let header = 0; bytes[header]; ) {
    const [start, size] = [header + BLOCK, parseInt(text(header + 124, 11), 8)];
    const end = start + Math.ceil(size / BLOCK) * BLOCK;
    yield { name: text(header, 100), data: bytes.subarray(start, start + size), whole: bytes.subarray(header, end) };
    header = end;
  }
}

/** One archive of all their members, which is what the runtime starts from. */
export function join(buffers) {
  const joined = new Uint8Array(buffers.reduce((sum, buffer) => sum + buffer.byteLength, 0));
  let offset = 0;
  for (const { whole } of buffers.flatMap((buffer) => [...members(buffer)])) {
    joined.set(whole, offset);
    offset += whole.length;
  }
  return joined;
}

/** Fetches the parts that follow the first frame, and never gives up. Python asks for each module as it imports it. */
export function fetchLater({ paths, size, after }, onReplaced) {
  const files = new Map();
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
      for (const { name, data } of members(await new Response(stream).arrayBuffer())) files.set(name, data);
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
    done: after.then(() => Promise.all(paths.map(fetchPart))).then(() => (complete = true)),
    downloaded: () => (complete ? 1 : Math.min(0.99, [...received.values()].reduce((a, b) => a + b, 0) / size)),
    bytecode(path) {
      const data = files.get(`assets/${path}.bytecode`);
      return data && btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
    },
  };
}
