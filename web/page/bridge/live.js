// Fetches the page's half of live play when the game first asks for it. Until then each answer is null.

const RETRY_MS = 2000;

export function createLive() {
  let live, loading;

  // A browser remembers an import that failed, so each try has its own address.
  function load(tries) {
    const path = `${document.querySelector("[data-live]").dataset.live}/index.js${tries ? `?${tries}` : ""}`;
    return import(new URL(path, location.href).href).then(
      (module) => (live = module.createLive()),
      () => setTimeout(load, RETRY_MS, tries + 1),
    );
  }

  return (name, ...values) => {
    loading ??= load(0);
    return live?.[name](...values);
  };
}
