// Runs in link.js's frame: finds the friend through Nostr relays, and then talks to them over WebRTC.

import { getRelaySockets, joinRoom } from "@trystero-p2p/nostr";

const LARGEST_BYTES = 65_536;
const REPORT_MS = 250;
const FRIEND_MS = 3000;

const post = (message) => parent.postMessage(message, location.origin);
let send = () => {};

function meet({ room: secret, relays, ice }) {
  let trouble = "";
  let friend = { heardAt: -Infinity };
  const settings = {
    appId: "tumblewell",
    password: secret,
    maxReceiveBytes: LARGEST_BYTES,
    // Both replace the library's own lists.
    relayConfig: { urls: relays, warnOnRelayFailure: false },
    rtcConfig: { iceServers: ice },
  };
  const room = joinRoom(settings, secret, { onJoinError: () => (trouble = "blocked") });
  const action = room.makeAction("live");
  room.onPeerJoin = () => (trouble = "");
  // What the library would drop in silence goes to the game as a message that it cannot read.
  action.onReceive = ({ byteLength }) => byteLength <= LARGEST_BYTES || (post({ text: "" }), false);
  action.onMessage = (text, { peerId }) => {
    // While the friend is talking, nobody else who has the link is heard.
    if (peerId !== friend.peerId && performance.now() - friend.heardAt < FRIEND_MS && friend.peerId in room.getPeers()) return;
    friend = { peerId, heardAt: performance.now() };
    post({ text });
  };
  send = (text) => action.send(text).catch(() => {});
  setInterval(() => {
    const relayed = Object.values(getRelaySockets()).some((socket) => socket.readyState === WebSocket.OPEN);
    post({ state: { relayed, trouble } });
  }, REPORT_MS);
}

addEventListener("message", ({ source, origin, data }) => {
  if (source !== parent || origin !== location.origin) return;
  if (data.meeting) meet(data.meeting);
  else send(data.text);
});
post({ loaded: true });
