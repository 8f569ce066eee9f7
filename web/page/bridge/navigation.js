// The Back button and the address bar. Away from the menu, one extra history entry catches Back.

export function createNavigation(signal) {
  const onGuard = () => history.state?.tumblewell === "guard";
  let address = location.href;
  let wanted = false;
  let leavingGuard = false;

  function settle() {
    if (leavingGuard) return;
    if (wanted && !onGuard()) {
      history.replaceState({ tumblewell: "base" }, "", address);
      history.pushState({ tumblewell: "guard" }, "", address);
    } else if (!wanted && onGuard()) {
      leavingGuard = true;
      history.back();
    } else if (location.href !== address) {
      history.replaceState(history.state, "", address);
    }
  }

  addEventListener("popstate", () => {
    if (leavingGuard) {
      leavingGuard = false;
    } else if (!history.state && location.hash) {
      // A link that differs only in its fragment opens in the running page.
      address = location.href;
      signal("link", address);
    } else if (!onGuard()) {
      signal("back");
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
      if (location.href !== address) history.replaceState(history.state, "", address);
    },
  };
}
