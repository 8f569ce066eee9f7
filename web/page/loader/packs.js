// Bundled into the page with boot.js: picks the first language, and fetches and keeps languages' files.
const STALL_MS = 30000;

export const unzipped = (file) => new Response(file.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** The twin of `best_match` in game/language.py. */
function ourVariety(tag, codes) {
  const [stem, ...rest] = String(tag).trim().toLowerCase().split(/[-_.@]/);
  const traditional = !rest.includes("hans") && rest.some((part) => ["hant", "tw", "hk", "mo"].includes(part));
  if (stem === "zh") return traditional ? "zh-TW" : "zh-CN";
  return codes.find((code) => code.split("-")[0] === stem);
}

/** As the game will choose it: by the address, the player's setting, or the browser. */
export function firstLanguage(codes) {
  let chosen = "";
  try {
    chosen = JSON.parse(localStorage[`tumblewell:${new URL(".", location.href).pathname}:settings`]).values.language;
  } catch {
    // Nothing is stored, or nothing can be.
  }
  const tags = [new URLSearchParams(location.search.toLowerCase()).get("lang"), chosen, ...navigator.languages];
  return tags.map((tag) => ourVariety(tag, codes)).find(Boolean) ?? "en";
}

export function packsIn(folder, withCache) {
  /** It is kept for offline play once `read` has accepted it. */
  async function download(name, read) {
    const path = `${folder}/${name}`;
    const attempt = async (cache) => {
      const response = await fetch(path, { cache, signal: AbortSignal.timeout?.(STALL_MS) });
      const [copy, contents] = [response.clone(), await read(response)];
      await withCache(async (kept) => (await kept.match(path)) || kept.put(path, copy));
      return contents;
    };
    return attempt("default").catch(async (error) => {
      if (error.name === "TimeoutError") throw error;
      await withCache((kept) => kept.delete(path));
      return attempt("reload");
    });
  }

  return {
    fetchPack: (code) => download(`${code}.tar.gzip`, unzipped),
    /** The loading page's own messages; nothing for English, or if they cannot be had. */
    fetchWords: async (code) => code !== "en" && download(`${code}.json`, (file) => file.json()).catch(() => false),
  };
}
