// @ts-check
// What the page is told of the set, by `publish/gallery/play.py`, and the shape of a view: see docs/clients.md.
"use strict";
/* exported SET */

/**
 * @typedef {{tint: string, icon: string | null}} Look
 * @typedef {Look & {id: string, name: string, type: string, colors: Look[], isPiece: boolean}} SetCard A piece is drawn as a disc.
 * @typedef {Look & {name: string, reminder: string}} Term
 * @typedef {{key: string, name: string, legal?: boolean, cards: Record<string, number>}} PlayedDeck
 *
 * @typedef {object} SetData
 * @property {string} fingerprint
 * @property {string | null} endpoint Under `serve`, where the engine is.
 * @property {string | null} pyodide Otherwise, where Pyodide is,
 * @property {string} payload and the script that holds the engine.
 * @property {SetCard[]} cards
 * @property {PlayedDeck[]} decks
 * @property {string[]} leaders The types of card that stand for a deck.
 * @property {Record<string, Look>} stats
 * @property {Term[]} terms
 * @property {Record<string, string>} icons Paths in a box of 100 by 100.
 */

/**
 * @typedef {number | string} Spot A thing's id, or a place's.
 *
 * @typedef {object} Thing
 * @property {number} id
 * @property {string} card
 * @property {string} name
 * @property {boolean} token
 * @property {Record<string, number>} stats
 * @property {Record<string, number>} printed
 * @property {{text: string, manual: boolean}[]} abilities
 * @property {number} [damage]
 * @property {{name: string, turns: number | null}[]} [statuses]
 * @property {Record<string, number>} [counters]
 * @property {string[]} [keywords]
 * @property {string[]} [states]
 * @property {Thing[]} [attached]
 *
 * @typedef {{name: string, label: string, player: number, shape: string, passing: boolean, count: number, hidden: boolean, things: Thing[]}} Pile
 * @typedef {{id: string | null, label: string, things: number[], gap: boolean}} Place
 * @typedef {{label: string, places: Place[]}} Row
 * @typedef {{name: string, leader: number | null, resources: Record<string, number>, gauges: Record<string, number>, rows: Row[], beside: Row[]}} Seat
 * @typedef {{id: string, label: string, verb: string | null, things: number[], picks: Spot[][]}} Answer
 * @typedef {{kind: string, prompt: string, source: number | null, text: string, options: Answer[], things: Thing[]}} Pending
 * @typedef {{number: number, text: string, turn: number, kind: string, player: number | null, things: number[], cards: string[]}} Told
 *
 * @typedef {object} View
 * @property {string} game
 * @property {number | null} player
 * @property {number} turn
 * @property {number} active
 * @property {string} phase
 * @property {number | null} waiting_for
 * @property {Seat[]} players
 * @property {Pile[]} zones
 * @property {{name: string, text: string}[]} notices
 * @property {Pending | null} pending
 * @property {Told[]} events
 * @property {{kind: string, winner: number | null, reason: string} | null} result
 * @property {Record<string, string>} words
 */

const SET = (() => {
  /** @type {SetData} */
  const data = JSON.parse(document.getElementById("play-data")?.textContent ?? "");
  // The faces come as text, and only those that are shown are built.
  const faces = (document.getElementById("play-faces")?.textContent ?? "").split("<next-card>").slice(1);
  // "Thorns N" is the term for "Thorns".
  const stem = (/** @type {string} */ name) => name.replace(/\b(N|TARGET)\b/g, "").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const terms = new Map(data.terms.map((term) => [stem(term.name), term]));
  return {
    ...data,
    byId: new Map(data.cards.map((card, at) => [card.id, { ...card, face: faces[at] }])),
    term: (/** @type {string} */ name) => terms.get(stem(name)),
  };
})();
