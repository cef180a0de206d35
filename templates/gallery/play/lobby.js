// @ts-check
// Choosing two decks and an opponent.
"use strict";
/* global SET, Dom, Link, Pieces */
/* exported Lobby */

const Lobby = (() => {
  const { make, get, field } = Dom;
  const sides = [get("your-deck"), get("their-deck")];
  /** @type {PlayedDeck[]} */
  let decks = [];

  /** The builder keeps the last deck that was worked on. @returns {string[]} */
  function built() {
    const address = Dom.stored(`cardwright-deck ${new URL("builder.html", location.href).pathname}`);
    return address ? [`#${address}`] : [];
  }

  /** @param {PlayedDeck} deck @param {number} at @param {string} side */
  function choice(deck, at, side) {
    const ids = Object.keys(deck.cards);
    const cover = ids.find((id) => SET.leaders.includes(SET.byId.get(id)?.type ?? "")) ?? ids[0] ?? "";
    const remark = deck.legal === undefined ? "From the builder" : deck.legal ? "" : "Not legal";
    const face = Pieces.face(cover);
    face.setAttribute("aria-hidden", "true");
    return make("label", {}, make("input", { type: "radio", name: side, value: String(at) }), face, make("b", {}, deck.name), remark ? make("small", {}, remark) : null);
  }

  /** @param {{keys: (string | null)[], seed: string, opponent: string}} asked @param {string} fault */
  function show({ keys, seed, opponent }, fault = "") {
    const own = [...new Set([...keys, ...built()])].flatMap((key) => {
      try {
        return key?.startsWith("#") ? [Link.deck(key)] : [];
      } catch {
        return [];
      }
    });
    decks = [...SET.decks, ...own];
    let taken = -1;
    sides.forEach((side, seat) => {
      side.querySelector("div")?.replaceChildren(...decks.map((deck, at) => choice(deck, at, side.id)));
      const named = decks.findIndex(({ key }) => key === keys[seat]);
      taken = named >= 0 ? named : (taken + 1) % decks.length;
      side.querySelectorAll("input")[taken]?.setAttribute("checked", "");
    });
    field("seed").value = seed;
    field("opponent").value = opponent;
    field("opponent").value ||= "greedy";
    get("lobby-fault").textContent = fault || (decks.length ? "" : "This set has no decks yet. Make one in the builder, and press “Play this deck”.");
    get("lobby-fault").hidden = !get("lobby-fault").textContent;
  }

  /** @returns {Setup | null} */
  function chosen() {
    const picked = sides.map((side) => decks[Number(side.querySelector(":checked")?.getAttribute("value") ?? -1)]);
    const opponent = field("opponent").value;
    return decks.length ? { decks: picked, seed: field("seed").value || Link.newSeed(), bot: opponent === "person" ? null : opponent } : null;
  }

  return { show, chosen };
})();
