// What only some browsers offer: installing, vibration and keeping the screen on.

export function createDevice(signal) {
  let installPrompt = null;
  let wantAwake = false;
  let wakeLock = Promise.resolve(null);

  // Only iOS has `standalone`, and it never offers a prompt.
  const report = () => signal("installable", installPrompt ? "prompt" : navigator.standalone === false ? "ios" : "");

  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event;
    report();
  });
  addEventListener("appinstalled", () => {
    installPrompt = null;
    report();
  });

  return {
    report,
    install() {
      installPrompt?.prompt();
      // A prompt can be used only once.
      installPrompt = null;
      queueMicrotask(report);
    },
    vibrate(ms) {
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(ms);
    },
    keepAwake(wanted) {
      if (wanted === wantAwake) return;
      wantAwake = wanted;
      wakeLock = wakeLock
        .then((held) => (wanted ? navigator.wakeLock?.request("screen") : held?.release()))
        .catch(() => null);
    },
  };
}
