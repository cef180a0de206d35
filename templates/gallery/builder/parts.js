// @ts-check
// The pieces that the builder's views share: elements, card faces, counters, and a card's close-up.
"use strict";
/* global DATA, Reading, State */
/* exported Parts */

const Parts = (() => {
  /** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Record<string, string>} attributes @param {...(Node | string)} children */
  function make(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  /** @template {Element} T @param {string} id @param {new () => T} kind */
  function byId(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new TypeError(`builder.html has no #${id}`);
    return found;
  }

  /** @param {string} text @param {() => void} act @param {Record<string, string>} attributes */
  function button(text, act, attributes = {}) {
    const made = make("button", { type: "button", ...attributes }, text);
    made.addEventListener("click", act);
    return made;
  }

  /** As `replaceChildren`, but those that stay aren't moved, so they keep the focus. @param {Element} parent @param {Element[]} children */
  function arrange(parent, children) {
    const wanted = new Set(children);
    for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
    let next = parent.firstElementChild;
    for (const child of children) {
      if (child === next) next = child.nextElementSibling;
      else parent.insertBefore(child, next);
    }
  }

  // The faces come as text, and only those that are shown are built.
  const faces = (document.getElementById("builder-faces")?.textContent ?? "").split("<next-card>").slice(1);

  /** @param {Card} card */
  function face(card) {
    const holder = make("div", { class: "holder", "data-at": String(card.at) });
    holder.innerHTML = faces[card.at];
    return holder;
  }

  /** @param {string} key */
  const zoneLabel = (key) => DATA.zones.find((zone) => zone.key === key)?.label ?? key;

  /** Why no more of a card fit. @param {Standing} standing @param {Card} card @param {string} zone */
  function reason({ rule, worst }, card, zone) {
    if (rule.code === "not-in-format") return rule.noun[0][0].toUpperCase() + rule.noun[0].slice(1);
    if (rule.code === "copy-limit") return worst.most ? `Limit ${worst.most}` : "Not allowed";
    if (rule.code === "deck-rule") return `${State.count(card, zone) ? "No more:" : "Breaks"} ${rule.label}`;
    return rule.fills && rule.zones.length ? `${zoneLabel(rule.fills)} is full` : `No more ${rule.noun[1]}`;
  }

  /** Fewer, the count, and more. `zoneOf` is asked each time, as a card may go in several. @param {Card} card @param {() => string} zoneOf */
  function counter(card, zoneOf) {
    const fewer = button("−", () => State.add(card, zoneOf(), -1), { class: "fewer" });
    const more = button("+", () => State.add(card, zoneOf(), 1), { class: "more" });
    const count = make("input", { type: "number", min: "0", max: String(Reading.MOST_COPIES), inputmode: "numeric", placeholder: "0" });
    const typed = () => State.set({ card, zone: zoneOf(), count: Math.floor(count.valueAsNumber) || 0 });
    // An empty box is on its way to a number, and a row that went at once would take the box along.
    count.addEventListener("input", () => count.valueAsNumber >= 1 && typed());
    count.addEventListener("change", () => count.valueAsNumber >= 1 || typed());
    count.addEventListener("blur", () => refresh());
    count.addEventListener("focus", () => count.select());
    count.addEventListener("keydown", ({ key }) => key === "Enter" && more.focus());
    const element = make("div", { class: "counter" }, fewer, count, more);

    function refresh() {
      const zone = zoneOf();
      const [held, barrier] = [State.count(card, zone), State.barrier(card, zone)];
      const what = (card.listed ?? card.name) + (zone === DATA.types[card.type].zones[0] ? "" : ` (${zoneLabel(zone)})`);
      fewer.ariaLabel = `Remove ${what}`;
      more.ariaLabel = `Add ${what}`;
      count.ariaLabel = `Copies of ${what}`;
      fewer.ariaDisabled = String(!held);
      fewer.tabIndex = held ? 0 : -1;
      count.value = held ? String(held) : "";
      more.title = barrier ? reason(barrier, card, zone) : "";
      element.classList.toggle("held", held > 0);
      element.classList.toggle("full", Boolean(barrier));
      // In a full deck every card is one too many, and none is the worse for it.
      return { held, note: more.title, isBarred: barrier !== undefined && !/^deck-(size|quota)$/.test(barrier.rule.code) };
    }
    return { element, refresh };
  }

  const closeUp = byId("close-up", HTMLDialogElement);
  /** @type {(() => void)[]} */
  let inCloseUp = [];

  /** @param {Card} card */
  function showCloseUp(card) {
    const drawn = face(card);
    const reminders = new Set([...drawn.querySelectorAll(".term")].map((term) => term.getAttribute("title") ?? ""));
    const page = drawn.querySelector(".opener")?.getAttribute("href");
    // A reminder's own tip would lie behind the dialog, so they are listed.
    for (const link of drawn.querySelectorAll("a")) {
      link.removeAttribute("href");
      link.removeAttribute("aria-label");
      link.classList.remove("term");
    }
    const zones = DATA.types[card.type].zones.map((zone) => {
      const [own, note] = [counter(card, () => zone), make("small")];
      return { row: make("div", { class: "in-zone" }, make("span", {}, zoneLabel(zone), note), own.element), refresh: () => void (note.textContent = own.refresh().note) };
    });
    inCloseUp = zones.map(({ refresh }) => refresh);
    inCloseUp.forEach((refresh) => refresh());
    const ends = [...(page ? [make("a", { href: page }, "The card's page")] : []), button("Done", () => closeUp.close(), { autofocus: "" })];
    const notes = [...reminders].map((text) => make("p", { class: "aside" }, text));
    closeUp.ariaLabel = card.name;
    closeUp.replaceChildren(make("div", {}, drawn, ...zones.map(({ row }) => row), make("div", { class: "ends" }, ...ends), ...notes));
    closeUp.showModal();
  }

  State.watch(() => closeUp.open && inCloseUp.forEach((refresh) => refresh()));
  closeUp.addEventListener("click", ({ target }) => target === closeUp && closeUp.close());
  addEventListener("click", (event) => {
    const holder = event.target instanceof Element && event.target.closest(".opener")?.closest(".holder");
    if (!holder || closeUp.open || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showCloseUp(DATA.cards[Number(holder.getAttribute("data-at"))]);
  });

  /** @param {number} number @param {string} one @param {string} many */
  const counted = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

  return { make, byId, button, arrange, face, zoneLabel, counter, showCloseUp, counted };
})();
