// The Back button and the address bar. Away from the menu, an extra history entry catches Back.
// Browsers let Back skip the whole page from an entry that was added without a touch or a key.

export function createNavigation(tell) {
  // How many of this page's entries lie behind the current one. Each entry keeps its own count.
  const storedDepth = () => (Number.isInteger(history.state?.tumblewell) ? history.state.tumblewell : null);
  const touched = () => navigator.userActivation?.isActive ?? true;
  let depth = storedDepth() ?? 0;
  let address = location.href;
  let entryCount = history.length;
  let wanted = false;
  let travelling = false;
  let justWentBack = false;

  function stamp() {
    if (location.href === address && storedDepth() === depth) return;
    history.replaceState({ ...history.state, tumblewell: depth }, "", address);
  }

  function addEntry() {
    history.pushState({ tumblewell: ++depth, skippable: !touched() }, "", address);
    entryCount = history.length;
  }

  function travel(entries) {
    travelling = true;
    history.go(entries);
  }

  function settle() {
    if (travelling) return;
    stamp();
    if (!wanted && depth > 0) travel(-depth);
    // Back is not a touch, so the entry that it left is used again.
    else if (wanted && justWentBack) travel(1);
    else if (wanted && depth === 0) addEntry();
    justWentBack = false;
  }

  // A page that opened straight into a game had no touch to add its entry with.
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => wanted && !travelling && history.state?.skippable && touched() && addEntry());
  }

  addEventListener("popstate", () => {
    const [before, ours] = [depth, travelling];
    travelling = false;
    if (storedDepth() === null) {
      // A link that differs only in its fragment opens in the running page.
      // If it is the link that is open already, some browsers add an entry and some do not.
      if (location.href !== address || history.length !== entryCount) depth += 1;
      address = location.href;
      entryCount = history.length;
      stamp();
      tell("link", address);
    } else {
      depth = storedDepth();
      justWentBack = !ours && depth < before;
      if (justWentBack) tell("signal", "back");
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
