// Reloads the page when `cardwright serve` has a newer build. It asks, rather than holding a connection
// open, because a browser allows one host only a few of those, and a designer keeps many tabs.
(() => {
  "use strict";
  const shown = document.currentScript.dataset.build;

  // The switch keeps its setting through each reload.
  addEventListener("DOMContentLoaded", () => {
    const outlines = document.querySelector("#outlines input");
    if (!outlines) return;
    // A picture's own outline would be hidden under the frame.
    for (const picture of document.querySelectorAll(".face :is(.art, .layer)")) {
      const box = Object.assign(document.createElement("i"), { className: "picture-box" });
      box.style.cssText = picture.style.cssText;
      picture.parentNode.append(box);
    }
    outlines.checked = JSON.parse(sessionStorage.getItem("outlines")) ?? outlines.checked;
    outlines.addEventListener("change", () => sessionStorage.setItem("outlines", outlines.checked));
  });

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
