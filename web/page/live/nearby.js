// Meeting in one room: two QR codes, and a connection that involves no server.

import { createCamera } from "./camera.js";
import { answerTo, describe, read, write } from "./codes.js";
import { qrCode } from "./qr_code.js";

const GATHERING_MS = 2000;
const FAREWELL_MS = 500;

function gathered(connection) {
  return new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) => candidate || resolve();
    setTimeout(resolve, GATHERING_MS);
  });
}

export function createNearby(receive) {
  const camera = createCamera(take);
  // A connection that has gone quiet may wake again, so it is kept while the next is being made.
  let calls = [];
  let call = {};
  let codes = 0;
  // The player's own codes, and those of connections that have been.
  const spent = new Set();

  const isOpen = ({ connection, channel }) => channel.readyState === "open" && connection.connectionState === "connected";
  const hangUp = (some) => some.forEach(({ connection }) => connection.close());

  async function offer(own) {
    // With the camera's permission, the browser also stops hiding its local address.
    own.trouble = await camera.open().then((opened) => (opened ? "" : "stopped"), () => "camera");
    if (own.trouble) return;
    const connection = (own.connection = new RTCPeerConnection({ iceServers: [] }));
    own.channel = connection.createDataChannel("live", { negotiated: true, id: 0 });
    own.channel.onopen = () => spent.add(own.theirs.print);
    own.channel.onmessage = ({ data }) => calls.includes(own) && receive(data);
    connection.onconnectionstatechange = () => connection.connectionState === "failed" && (own.trouble = "blocked");
    calls.push(own);
    await Promise.all([gathered(connection), connection.setLocalDescription()]);
    own.description = describe(connection.localDescription.sdp);
    if (own.description) spent.add(own.description.print);
    else own.trouble = "blocked";
    codes++;
  }

  function take(text) {
    const [own, theirs] = [call, read(text)];
    if (!theirs || !own.description || spent.has(theirs.print)) return;
    if (!own.theirs) {
      own.theirs = theirs;
      codes++;
      navigator.vibrate?.(40);
      const sdp = answerTo(own.connection.localDescription.sdp, own.description, theirs);
      own.connection.setRemoteDescription({ type: "answer", sdp }).catch(() => (own.trouble = "blocked"));
    }
    own.bothScanned ||= theirs.hasScanned;
  }

  // Unlike a page that just goes, this tells the other end at once.
  addEventListener("pagehide", () => hangUp(calls));

  return {
    scan() {
      const alive = calls.filter(({ channel }) => channel.readyState === "open").slice(-1);
      hangUp(calls.filter((each) => !alive.includes(each)));
      calls = alive;
      const own = (call = {});
      codes++;
      offer(own).catch(() => (own.trouble = "blocked"));
    },
    stopScanning() {
      camera.close();
      call = {};
    },
    showCamera: camera.show,
    code: () => (call.description ? qrCode(write(call.description, Boolean(call.theirs))) : []),
    send: (text) => calls.filter(isOpen).at(-1)?.channel.send(text),
    report: () => ({
      linked: calls.some(isOpen),
      code: codes,
      scanned: call.theirs ? 1 + call.bothScanned : 0,
      trouble: call.trouble ?? "",
    }),
    close() {
      camera.close();
      setTimeout(hangUp, FAREWELL_MS, calls);
      [calls, call] = [[], {}];
    },
  };
}
