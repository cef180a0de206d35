// @ts-check
// The deck in hand. Its text is the one source: every change edits that, and all else is read from it.
"use strict";
/* global DATA, Reading, Rules, Writing */
/* exported State */

const State = (() => {
  /** @type {(() => void)[]} */
  const watchers = [];
  /** @type {{text: string, name: string}[]} */
  const past = [];

  const state = {
    text: "",
    name: "",
    deck: Reading.read(""),
    /** @type {Standing[]} */
    standings: [],
    legal: false,
    /** The zone that is added to, where a card could go in several. @type {string | null} */
    target: null,
    canUndo: () => past.length > 0,
    /** @param {() => void} watcher */
    watch: (watcher) => void watchers.push(watcher),

    /** @param {string} text @param {string} name */
    show(text, name) {
      Object.assign(state, { text, name, deck: Reading.read(text) });
      state.standings = Rules.judge(state.deck.entries, state.deck.format);
      state.legal = !state.deck.unread.length && state.standings.every(({ ok }) => ok);
      watchers.forEach((watcher) => watcher());
    },

    /** The same, as a step that can be undone. @param {string} text @param {string} [name] */
    change(text, name) {
      past.push({ text: state.text, name: state.name });
      state.show(text, name ?? state.name);
    },

    undo() {
      const before = past.pop();
      if (before) state.show(before.text, before.name);
    },

    /** @param {Card} card @param {string} zone @returns {number} */
    count: (card, zone) => state.deck.entries.find((entry) => entry.card === card && entry.zone === zone)?.count ?? 0,

    /** @param {Card} card @returns {string} */
    zoneFor: (card) => DATA.types[card.type].zones.find((zone) => zone === state.target) ?? DATA.types[card.type].zones[0],

    /** @param {...Entry} counts */
    set(...counts) {
      const kept = counts.map((entry) => ({ ...entry, count: Math.max(0, Math.min(entry.count, Reading.MOST_COPIES)) }));
      const text = kept.reduce((before, entry) => Writing.withCount(Reading.read(before), entry), state.text);
      if (text !== state.text) state.change(text);
    },

    /** A new leader takes the old one's place. @param {Card} card @param {string} zone @param {number} by */
    add(card, zone, by) {
      const old = by > 0 && state.replaced(card, zone);
      state.set(...(old ? [{ ...old, count: 0 }] : []), { card, zone, count: state.count(card, zone) + by });
    },

    /** The one card of a zone that has room for no more, if `card` could stand in for it. @param {Card} card @param {string} zone @returns {Entry | undefined} */
    replaced(card, zone) {
      if (DATA.zones.some(({ key, drawn }) => key === zone && drawn)) return undefined;
      const full = state.standings.find(({ rule, worst, counts }) => rule.fills === zone && worst.most === 1 && worst.value === 1 && counts(card, zone));
      return full?.worst.entries.find((entry) => entry.card !== card && entry.zone === zone);
    },

    /** The zone whose card a rule needs, while the deck still has to get it. @param {Standing} standing @returns {string | undefined} */
    awaited: ({ empty }) => empty.find((zone) => state.standings.some(({ rule, ok }) => rule.fills === zone && !ok)),

    /** The rule that one more copy would break, or break further. @param {Card} card @param {string} zone @returns {Standing | undefined} */
    barrier(card, zone) {
      const barring = state.standings.filter((standing) => standing.bars(card, zone) && !state.awaited(standing));
      // The format says most about a card, and a full deck least.
      return barring.findLast(({ rule }) => rule.code === "not-in-format" || !state.replaced(card, zone));
    },
  };
  return state;
})();
