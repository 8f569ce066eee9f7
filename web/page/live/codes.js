// A WebRTC offer, short enough for a QR code. Both players make one, and each takes the other's as its answer.

const MARK = "TW1";
const MOST_PLACES = 4;
const FORM = /^TW1 ([01]) ([\w+/-]{4,256}) ([\w+/-]{22,256}) ([\w+/]{43})((?: [\w.:-]{2,64},\d{1,5}){1,8})$/;

/** Null if the device is on no network. */
export function describe(sdp) {
  const field = (name) => sdp.match(new RegExp(`a=${name}(.+)`))[1].trim();
  const bytes = field("fingerprint:sha-256 ").split(":").map((byte) => parseInt(byte, 16));
  const found = [...sdp.matchAll(/a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gi)].map(([, host, port]) => `${host},${port}`);
  // IPv4 first: it is shorter, and what most home networks route.
  const places = [...new Set(found)].sort((a, b) => a.includes(":") - b.includes(":")).slice(0, MOST_PLACES);
  const print = btoa(String.fromCharCode(...bytes)).slice(0, -1);
  return places.length ? { user: field("ice-ufrag:"), password: field("ice-pwd:"), print, places } : null;
}

export const write = ({ user, password, print, places }, hasScanned) =>
  [MARK, Number(hasScanned), user, password, print, ...places].join(" ");

/** Null for any other code. */
export function read(text) {
  const [, scanned, user, password, print, places] = text.match(FORM) ?? [];
  return user ? { hasScanned: scanned === "1", user, password, print, places: places.trim().split(" ") } : null;
}

export function answerTo(offer, own, theirs) {
  const print = Array.from(atob(theirs.print), (byte) => byte.charCodeAt(0).toString(16).padStart(2, "0"));
  const candidate = (place, index) => `a=candidate:${index + 1} 1 udp ${2122260223 - 256 * index} ${place.replace(",", " ")} typ host`;
  const lines = [
    "v=0",
    "o=- 1 2 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    ...offer.match(/^a=group:BUNDLE.*/gm) ?? [],
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    offer.match(/^a=mid:.*/m)[0],
    `a=ice-ufrag:${theirs.user}`,
    `a=ice-pwd:${theirs.password}`,
    `a=fingerprint:sha-256 ${print.join(":").toUpperCase()}`,
    // ICE settles by itself which of two offerers leads. DTLS has to be told.
    `a=setup:${theirs.print < own.print ? "active" : "passive"}`,
    "a=sctp-port:5000",
    ...theirs.places.map(candidate),
  ];
  return `${lines.join("\r\n")}\r\n`;
}
