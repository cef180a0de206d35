// @ts-check
// A card large enough to read, with its reminders: beside the pointer, or in a dialog. Piles open there too.
"use strict";
/* global Dom, Pieces, Sitting */
/* exported CloseUp */

const CloseUp = (() => {
  const { make, get } = Dom;
  const [glance, dialog] = [get("glance"), /** @type {HTMLDialogElement} */ (get("closer"))];

  /** @param {Thing} thing */
  function reading(thing) {
    const face = Pieces.face(thing.card, thing);
    /** @type {Map<string, string>} */
    const notes = new Map();
    const stats = Pieces.statsInWords(thing, Sitting.view?.words ?? {});
    if (thing.statuses && stats.length) notes.set("Now", [...stats, ...(thing.states ?? []), ...(thing.token ? ["a token"] : [])].join(", "));
    for (const { text } of thing.abilities.filter(({ manual }) => manual)) notes.set(`Not played: “${text}”`, "This ability is resolved by hand, so nothing runs it here.");
    for (const { name, reminder } of Pieces.marks(thing)) notes.set(name, reminder);
    for (const { thing: other, text } of Pieces.counted(thing.attached ?? [])) {
      notes.set(text, other.abilities.map((line) => (line.manual ? `${line.text} (not played)` : line.text)).join(" "));
    }
    const own = notes.size;
    for (const term of face.querySelectorAll("[data-reminder]")) {
      const [name, ...text] = (term.getAttribute("data-reminder") ?? "").split(": ");
      if (!notes.has(name)) notes.set(name, text.join(": "));
    }
    const items = [...notes].map(([name, text], at) => make("li", { class: at < own ? "own" : "" }, make("b", {}, name), " ", text));
    return make("div", { class: "reading" }, face, make("ul", {}, ...items));
  }

  /** @param {string} title @param {...Node} content */
  function open(title, ...content) {
    glance.hidden = true;
    dialog.setAttribute("aria-label", title);
    dialog.replaceChildren(make("div", { class: "closing" }, make("h2", {}, title), Dom.button("Close", () => dialog.close())), ...content);
    if (!dialog.open) dialog.showModal();
  }
  dialog.addEventListener("click", ({ target }) => /** @type {Element} */ (target).matches("dialog, .reading .printed *") && dialog.close());

  /** On whichever side has the room. @param {Thing} thing @param {Element} beside */
  function glanceAt(thing, beside) {
    glance.replaceChildren(reading(thing));
    glance.hidden = false;
    const { left, right, top, height } = beside.getBoundingClientRect();
    const isLeft = right + glance.offsetWidth + 20 > innerWidth;
    const above = beside.closest(".fan") ? top - glance.offsetHeight - 16 : top + (height - glance.offsetHeight) / 2;
    glance.classList.toggle("leftward", isLeft);
    glance.style.left = `${Math.max(4, isLeft ? left - glance.offsetWidth - 12 : right + 12)}px`;
    glance.style.top = `${Math.max(4, Math.min(above, innerHeight - glance.offsetHeight - 4))}px`;
  }

  return {
    glanceAt,
    lookAway: () => void (glance.hidden = true),
    read: (/** @type {Thing} */ thing) => open(thing.name, reading(thing)),
    /** Newest first. @param {string} title @param {Thing[]} things */
    spread: (title, things) => open(title, make("div", { class: "heap" }, ...things.toReversed().map((thing) => Pieces.face(thing.card, thing)))),
    /** @param {string} address */
    offer(address) {
      const box = make("input", { readonly: "", value: address, "aria-label": "The link" });
      open("Copy this link", box);
      box.select();
    },
  };
})();
