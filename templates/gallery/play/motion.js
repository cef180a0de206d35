// @ts-check
// What leads the eye from one view to the next: things glide, attackers lunge, the dead fade, and stats say by how much.
"use strict";
/* global Dom */
/* exported Motion */

const Motion = (() => {
  const board = Dom.get("board");

  /** Where each thing lies just now. */
  const survey = () => new Map([...board.querySelectorAll(".piece[data-spot]")].map((element) => [Number(element.getAttribute("data-spot")), { element, box: element.getBoundingClientRect() }]));

  /** @param {DOMRect} from @param {DOMRect} to @param {number} share */
  const offset = (from, to, share = 1) => `${share * (to.x - from.x + (to.width - from.width) / 2)}px ${share * (to.y - from.y + (to.height - from.height) / 2)}px`;

  /** A picture of a piece that has left the table, where it last stood. @param {{element: Element, box: DOMRect}} was */
  function ghost({ element, box }) {
    const made = Dom.make("div", { class: "piece ghost", "aria-hidden": "true", style: `left:${box.x}px;top:${box.y}px;--wide:${box.width}px;--high:${box.height}px` }, ...element.cloneNode(true).childNodes);
    board.append(made);
    made.animate({ opacity: [1, 1, 0], filter: ["none", "grayscale(1)", "grayscale(1)"] }, 800).onfinish = () => made.remove();
    return made;
  }

  /** @param {Element} element @param {Thing | undefined} was @param {Thing | undefined} now */
  function changes(element, was, now) {
    for (const [key, value] of Object.entries(was?.statuses && now ? now.stats : {})) {
      const by = value - (was?.stats[key] ?? 0);
      if (by) element.querySelector(`[data-stat="${key}"]`)?.append(Dom.make("span", { class: by > 0 ? "change gain" : "change", "data-by": `${by > 0 ? "+" : "−"}${Math.abs(by)}` }));
    }
  }

  /** @param {Told[]} events @param {ReturnType<typeof survey>} earlier @param {Map<Spot, Thing>} before @param {Map<Spot, Thing>} after */
  function show(events, earlier, before, after) {
    if (!events.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const places = survey();
    for (const [id, { element, box }] of places) {
      const from = earlier.get(id)?.box;
      if (!from) element.animate({ opacity: [0, 1], scale: [0.7, 1] }, 200);
      else if (from.x !== box.x || from.y !== box.y) element.animate({ translate: [offset(box, from), "0 0"] }, { duration: 220, easing: "ease-out" });
      changes(element, before.get(id), after.get(id));
    }
    for (const { things: [id] } of events.filter(({ kind }) => kind === "death")) {
      const was = earlier.get(id);
      if (was && !places.has(id)) places.set(id, { element: ghost(was), box: was.box });
    }
    const fighters = events.findLast(({ kind }) => kind === "attack")?.things.map((id) => places.get(id)) ?? [];
    const defender = fighters.pop();
    for (const attacker of fighters) {
      if (attacker && defender) attacker.element.animate({ transform: ["none", `translate(${offset(attacker.box, defender.box, 0.45).replace(" ", ",")})`, "none"], zIndex: [5, 5] }, { duration: 380, easing: "ease-in-out" });
    }
  }

  return { survey, show };
})();
