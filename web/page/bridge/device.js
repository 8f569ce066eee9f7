// What only some browsers offer: installing, vibration and keeping the screen on.

export function createDevice(tell) {
  let installPrompt = null;
  let inPlay = false;
  let awake = false;
  let wakeLock = Promise.resolve(null);

  // Only iOS has `standalone`, and it never offers a prompt.
  const report = () => tell("installable", installPrompt ? "prompt" : navigator.standalone === false ? "ios" : "");

  // The browser takes the lock from a hidden page, so it must be asked for again.
  function updateWakeLock() {
    const wanted = inPlay && !document.hidden;
    if (wanted === awake) return;
    awake = wanted;
    wakeLock = wakeLock
      .then((held) => (wanted ? navigator.wakeLock?.request("screen") : held?.release()))
      .catch(() => null);
  }

  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event;
    report();
  });
  addEventListener("appinstalled", () => {
    installPrompt = null;
    report();
  });
  document.addEventListener("visibilitychange", updateWakeLock);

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
      inPlay = wanted;
      updateWakeLock();
    },
  };
}
