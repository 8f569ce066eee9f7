// The game's parts: tar archives of plain files with short names, as web/site/pack.py writes them.
const BLOCK = 512;
// pygbag puts every file under it.
const ROOT = "assets/";

/** Hands an archive's files to the runtime. */
export function unpack(buffer, runtime) {
  const bytes = new Uint8Array(buffer);
  const text = (start, length) => String.fromCharCode(...bytes.subarray(start, start + length)).split("\0", 1)[0];
  for (let header = 0; bytes[header]; ) {
    const [start, size] = [header + BLOCK, parseInt(text(header + 124, 11), 8)];
    runtime.addFile(text(header + ROOT.length, 100 - ROOT.length), bytes.subarray(start, start + size));
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
}
