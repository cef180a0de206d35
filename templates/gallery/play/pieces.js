// @ts-check
// A thing as it lies on the table: its real face, under its present stats, statuses and whatever is on it.
"use strict";
/* global SET, Dom */
/* exported Pieces */

/** @typedef {{name: string, short: string, look: Look | undefined, reminder: string}} Mark */

const Pieces = (() => {
  const { make, icon } = Dom;
  const MOST_DISCS = 6;

  /** A face with no links. A card that the set doesn't print, such as a token described in place, gets a plain one. @param {string} card @param {Thing} [thing] */
  function face(card, thing) {
    const holder = make("span", { class: "printed" });
    const known = SET.byId.get(card);
    if (!known) {
      const lines = (thing?.abilities ?? []).map(({ text }) => make("span", {}, text));
      holder.append(make("span", { class: "unprinted" }, make("b", {}, thing?.name ?? ""), icon("cards"), ...lines));
      return holder;
    }
    holder.innerHTML = known.face;
    for (const link of holder.querySelectorAll("a")) {
      const plain = make("span", { class: link.className.replace(/\bterm\b/, ""), style: link.style.cssText }, ...link.childNodes);
      if (link.title) plain.dataset.reminder = link.title;
      link.replaceWith(plain);
    }
    return holder;
  }

  /** @param {Look | undefined} look @param {string} text */
  const disc = (look, text = "") => make("span", { class: "disc", style: `--tint:${look?.tint ?? "#566275"}` }, icon(look?.icon), text);

  /** All that is to be said of a thing beside its face. @param {Thing} thing @returns {Mark[]} */
  function marks(thing) {
    /** @type {(word: string, name?: string, short?: string) => Mark} */
    const mark = (word, name = word, short = "") => ({ name, short, look: SET.term(word), reminder: SET.term(word)?.reminder ?? "" });
    return [
      ...(thing.statuses ?? []).map(({ name, turns }) => mark(name, turns ? `${name} (${turns} more ${turns === 1 ? "turn" : "turns"})` : name)),
      ...(thing.keywords ?? []).map((word) => mark(word)),
      ...Object.entries(thing.counters ?? {}).map(([word, count]) => mark(word, `${Dom.capital(word)} counters: ${count}`.trim(), String(count))),
    ];
  }

  /** Like things counted together. @param {Thing[]} things */
  const counted = (things) => [...new Set(things.map(({ name }) => name))].map((name) => {
    const alike = things.filter((thing) => thing.name === name);
    return { thing: alike[0], count: alike.length, text: alike.length > 1 ? `${alike.length} × ${name}` : name };
  });

  const isManual = (/** @type {Thing} */ thing) => thing.abilities.some(({ manual }) => manual);

  /** @param {Thing} thing @param {Record<string, string>} words */
  const statsInWords = (thing, words) => Object.entries(thing.stats).map(([key, value]) => `${value} ${words[key]}`);

  /** @param {Thing} thing @param {Record<string, string>} words */
  function spoken(thing, words) {
    const on = counted(thing.attached ?? []).map(({ text }) => `with ${text}`);
    const manual = isManual(thing) ? ["has an ability that is not played"] : [];
    return [thing.name, ...statsInWords(thing, words), ...marks(thing).map(({ name }) => name), ...(thing.states ?? []), ...on, ...manual].join(", ");
  }

  /** @param {Thing} thing @param {string} key @param {boolean} isLast The last stat is the one that damage takes. */
  function stat(thing, key, isLast) {
    const change = thing.stats[key] - (thing.printed[key] ?? thing.stats[key]);
    const trend = isLast && thing.damage ? "down" : change > 0 ? "up" : change < 0 ? "down" : "";
    const look = SET.stats[key];
    return make("span", { class: `stat ${trend}`, "data-stat": key, style: `--tint:${look?.tint ?? "#566275"}` }, icon(look?.icon), String(thing.stats[key]));
  }

  /** @param {Thing} thing @param {Thing[]} carried What is on it and has no place of its own. */
  function overlay(thing, carried) {
    const keys = Object.keys(thing.stats);
    // A long name is cut short, but not the number that tells its copies apart.
    const [name, number = null] = thing.name.split(/ (?=#\d+$)/);
    const look = (/** @type {Thing} */ other) => SET.byId.get(other.card);
    const discs = carried.length > MOST_DISCS ? counted(carried).map((each) => disc(look(each.thing), String(each.count))) : carried.map((other) => disc(look(other)));
    const states = [...(isManual(thing) ? ["not played"] : []), ...(thing.states ?? []).slice(0, 1)];
    const words = (thing.keywords ?? []).map((word) => make("span", { class: "keyword" }, word));
    return make("span", { class: "over" },
      make("span", { class: "title" }, make("span", {}, name), number, ...(look(thing)?.colors ?? []).map((color) => disc(color))),
      make("span", { class: "notes" }, ...discs, ...states.map((state) => make("span", { "data-state": state }, state)), ...words,
        make("span", { class: "marks" }, ...marks({ ...thing, keywords: [] }).map((mark) => disc(mark.look, mark.short)))),
      make("span", { class: "stats" }, ...keys.map((key, at) => stat(thing, key, at === keys.length - 1))));
  }

  /** Kept from one view to the next, so that a face is built once and can be seen to move. @type {Map<string, HTMLButtonElement>} */
  const made = new Map();

  /** @param {Thing} thing @param {Record<string, string>} words @param {Thing[]} carried */
  function piece(thing, words, carried) {
    const [key, card] = [`${thing.id} ${thing.card}`, SET.byId.get(thing.card)];
    const button = made.get(key) ?? make("button", { type: "button", class: card?.isPiece ? "piece round" : "piece", "data-spot": String(thing.id) }, card?.isPiece ? disc(card) : face(thing.card, thing));
    made.set(key, button);
    button.firstElementChild?.setAttribute("aria-hidden", "true");
    button.querySelector(".over")?.remove();
    if (!card?.isPiece) button.append(overlay(thing, carried));
    button.setAttribute("aria-label", spoken(thing, words));
    button.dataset.states = (thing.states ?? []).join("|");
    return button;
  }

  return { face, disc, marks, counted, statsInWords, piece, forget: () => made.clear() };
})();
