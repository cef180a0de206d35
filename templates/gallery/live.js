// Reloads the page when `cardwright serve` has a newer build. It asks, rather than holding a connection
// open, because a browser allows one host only a few of those, and a designer keeps many tabs.
(() => {
  "use strict";
  const shown = document.currentScript.dataset.build;

  async function ask() {
    try {
      const answer = await fetch("/.cardwright/build", { cache: "no-store" });
      if (answer.ok && (await answer.text()) !== shown) return location.reload();
    } catch {
      // The server is stopped, and may be started again.
    }
    setTimeout(ask, document.hidden ? 2000 : 300);
  }
  setTimeout(ask, 300);
})();
