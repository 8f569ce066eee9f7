import encodeQR from "qr";

/** Rows of `#` and `.`, with no margin. */
export function qrCode(text) {
  const rows = encodeQR(text, "raw", { ecc: "low", border: 1 });
  return rows.slice(1, -1).map((row) => row.slice(1, -1).map((dark) => (dark ? "#" : ".")).join(""));
}
