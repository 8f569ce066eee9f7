// Hands languages' packs to the runtime. The page has begun to fetch the likeliest one already.
import { unpack } from "./tar.js";

// How long the first frame waits for a language once all else is here.
const PATIENCE_MS = 3000;

export function createLanguages({ first, firstPack, fetchPack, speak }, started) {
  const arrives = (pack) => Promise.all([pack, started]).then((both) => unpack(...both));
  const outcome = (pack) =>
    arrives(pack).then(
      () => true,
      () => false,
    );
  let early = firstPack && outcome(firstPack);

  return {
    speak,
    /** So that the first frame is in the player's language, unless that would keep them waiting. */
    settled: () => early && Promise.race([early, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]),
    /** Resolves with whether the pack has arrived. */
    fetch(code) {
      const begun = code === first && early;
      if (begun) early = undefined;
      return begun || outcome(fetchPack(code));
    },
  };
}
