// Prints the text of the QR code in a picture: its size as arguments, and its RGB bytes as input.

import { readFileSync } from "node:fs";
import decodeQR from "qr/decode.js";

const [width, height] = process.argv.slice(2).map(Number);
console.log(JSON.stringify(decodeQR({ width, height, data: readFileSync(0) })));
