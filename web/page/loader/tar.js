const BLOCK = 512;

/** The [name, bytes] of each file in a tar archive that has only plain files with short names. */
export function* tarFiles(buffer) {
  const bytes = new Uint8Array(buffer);
  const decoder = new TextDecoder();
  const field = (start, length) => decoder.decode(bytes.subarray(start, start + length)).split("\0")[0];
  for (let header = 0; bytes[header]; ) {
    const size = parseInt(field(header + 124, 12), 8);
    const start = header + BLOCK;
    yield [field(header, 100), bytes.subarray(start, start + size)];
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
}
