// npm's own reader and writer, as a filter: {"decode": [text]} or {"encode": [pages]} in, a list out.

import { readFileSync } from "node:fs";
import library from "tetris-fumen";

const { decoder, encoder, Field } = library;
const { decode, encode } = JSON.parse(readFileSync(0, "utf8"));
const written = ({ field, ...page }) => ({ ...page, ...(field && { field: Field.create(field.slice(0, -10), field.slice(-10)) }) });
const read = (page) => ({
  field: page.field.str({ reduced: false, separator: "" }),
  piece: page.operation ? [page.operation.type, page.mino().positions().map(({ x, y }) => [x, y])] : null,
  comment: page.comment,
  flags: page.flags,
});

console.log(JSON.stringify(decode?.map((text) => decoder.decode(text).map(read)) ?? encode.map((pages) => encoder.encode(pages.map(written)))));
