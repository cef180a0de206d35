// @ts-check
// The cards as a search sees them, and in each order. The list of cards and the deck builder share it.
"use strict";
/* global fold, valueKey */
/* exported cardIndex */

/**
 * @typedef {object} SearchField
 * @property {string} key
 * @property {"text" | "number" | "choice"} kind
 * @property {string[]} keywords
 * @property {string[]} values
 * @property {Record<string, string>} synonyms
 * @property {Map<string, string>} [spellings]
 *
 * @typedef {{fields: Record<string, string[]>, address?: string, copies?: Record<string, number>}} SearchRecord
 * @typedef {{fields: SearchField[], cards: SearchRecord[]}} SearchData
 */

class IndexedCard {
  /** @param {SearchRecord} record @param {any} source What the page shows for it. */
  constructor(record, source) {
    this.address = record.address;
    this.fields = new Map(Object.entries(record.fields));
    this.copies = record.copies ?? {};
    this.source = source;
    /** @type {Map<string, string[]>} */
    this.foldedFields = new Map();
  }
  /** @param {string} key */
  values(key) {
    return this.fields.get(key) ?? [];
  }
  /** @param {string} key */
  numbers(key) {
    return this.values(key).filter((value) => /^[-+]?\d+(\.\d+)?$/.test(value)).map(Number);
  }
  /** @param {string} key */
  folded(key) {
    if (!this.foldedFields.has(key)) this.foldedFields.set(key, this.values(key).map(fold));
    return this.foldedFields.get(key) ?? [];
  }
}

/** @param {SearchData} data @param {unknown[]} sources One for each card. */
function cardIndex(data, sources) {
  /** @type {Map<string, SearchField>} */
  const byKeyword = new Map();
  const byKey = new Map(data.fields.map((field) => [field.key, field]));
  for (const field of data.fields) {
    const spellings = [...Object.entries(field.synonyms), ...field.values.map((value) => [value, value])];
    field.spellings = new Map(spellings.map(([form, value]) => [valueKey(form), value]));
    for (const word of field.keywords.map(valueKey)) if (!byKeyword.has(word)) byKeyword.set(word, field);
  }
  const cards = data.cards.map((record, place) => new IndexedCard(record, sources[place]));

  const alphabet = new Intl.Collator("en", { numeric: true });
  /** @type {Map<string, IndexedCard[]>} */
  const orders = new Map();

  /** @param {string} sort A field's key, after a minus for the reverse. */
  function inOrder(sort) {
    const field = byKey.get(sort.replace(/^-/, ""));
    if (field && !orders.has(sort)) {
      /** @type {Record<SearchField["kind"], (card: IndexedCard) => any[]>} */
      const ranks = {
        number: (card) => card.numbers(field.key),
        text: (card) => card.folded(field.key).map((text) => text.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim()),
        choice: (card) => card.values(field.key).map((value) => field.values.indexOf(value)),
      };
      const direction = sort.startsWith("-") ? -1 : 1;
      /** @type {(a: any, b: any) => number} */
      const byOne = (a, b) => direction * (field.kind === "text" ? alphabet.compare(a, b) : a - b);
      // By each card's foremost value, then its next. A card without the field goes last, in either direction.
      /** @type {(a: any[], b: any[]) => number} */
      const byAll = (a, b) => Number(!a.length) - Number(!b.length) || a.reduce((order, one, at) => order || (at < b.length ? byOne(one, b[at]) : 0), 0) || a.length - b.length;
      const ranked = cards.map((card) => ({ card, rank: ranks[field.kind](card).sort(byOne) }));
      orders.set(sort, ranked.sort((a, b) => byAll(a.rank, b.rank)).map(({ card }) => card));
    }
    return orders.get(sort) ?? cards;
  }

  return { cards, fields: data.fields, field: (/** @type {string} */ word) => byKeyword.get(valueKey(word)), byKey, inOrder };
}
