// Reads QR codes, and shows the player what the camera sees.

import decodeQR from "qr/decode.js";

const LOOK_MS = 200;
const WIDEST = 960;

export function createCamera(onCode) {
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, hidden: true });
  video.setAttribute("aria-hidden", "true");
  // Were it quite opaque, Chromium could cut its shape out of the canvas upside down, just where the code is.
  video.style.cssText = "position: fixed; object-fit: cover; border-radius: 14px; pointer-events: none; opacity: 0.99";
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  let timer;
  let opened = 0;

  function look() {
    timer = setTimeout(look, LOOK_MS);
    if (!video.videoWidth) return;
    const scale = Math.min(1, WIDEST / Math.max(video.videoWidth, video.videoHeight));
    const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
    Object.assign(context.canvas, { width, height });
    context.drawImage(video, 0, 0, width, height);
    let text;
    try {
      text = decodeQR(context.getImageData(0, 0, width, height));
    } catch {
      // Most pictures hold no code.
      return;
    }
    onCode(text);
  }

  const release = (stream) => stream?.getTracks().forEach((track) => track.stop());

  function close() {
    opened++;
    clearTimeout(timer);
    release(video.srcObject);
    video.srcObject = null;
    video.remove();
  }

  return {
    /** False if it was closed while the browser was asking the player. */
    async open() {
      close();
      const turn = opened;
      const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280 } });
      if (turn !== opened) return release(stream), false;
      video.srcObject = stream;
      document.getElementById("stage").append(video);
      video.play().catch(() => {});
      look();
      return true;
    },
    show(box) {
      video.hidden = !box;
      if (!box) return;
      const [left, top, width, height] = box.map((value) => `${value}px`);
      Object.assign(video.style, { left, top, width, height });
    },
    close,
  };
}
