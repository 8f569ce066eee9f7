// The Back button and the address bar. Away from the menu, an extra history entry catches Back.

export function createNavigation(signal) {
  // How many of this page's entries lie behind the current one. Each entry keeps its own count.
  const storedDepth = () => (Number.isInteger(history.state?.tumblewell) ? history.state.tumblewell : null);
  let depth = storedDepth() ?? 0;
  let address = location.href;
  let entryCount = history.length;
  let wanted = false;
  let travelling = false;
  let justWentBack = false;

  function stamp() {
    if (location.href !== address || storedDepth() !== depth) history.replaceState({ tumblewell: depth }, "", address);
  }

  function travel(entries) {
    travelling = true;
    history.go(entries);
  }

  function settle() {
    if (travelling) return;
    stamp();
    if (!wanted && depth > 0) {
      travel(-depth);
    } else if (wanted && depth === 0) {
      // An entry added without a touch makes browsers skip the whole page, so the old one is used again.
      if (justWentBack) travel(1);
      else history.pushState({ tumblewell: ++depth }, "", address);
    }
    justWentBack = false;
    entryCount = history.length;
  }

  addEventListener("popstate", () => {
    const [before, ours] = [depth, travelling];
    travelling = false;
    if (storedDepth() === null) {
      // A link that differs only in its fragment opens in the running page.
      // If it is the link that is open already, some browsers add an entry and some do not.
      if (location.href !== address || history.length !== entryCount) depth += 1;
      address = location.href;
      stamp();
      signal("link", address);
    } else {
      depth = storedDepth();
      justWentBack = !ours && depth < before;
      if (justWentBack) signal("back");
    }
    // By then the game has drawn its next screen and said whether that one catches Back.
    requestAnimationFrame(settle);
  });

  return {
    catchBack(canGoBack) {
      wanted = canGoBack;
      settle();
    },
    forgetAddress() {
      address = location.origin + location.pathname;
      if (!travelling) stamp();
    },
  };
}
