// @ts-check
// A deck against the rules. This follows `checks/deck_limits.py`, and a test holds the two to the same verdicts.
"use strict";
/* global DATA */
/* exported Rules */

/**
 * @typedef {object} Figure What a rule makes of some entries, with its bounds as they stand in this deck.
 * @property {Entry[]} entries
 * @property {number} value
 * @property {number} least
 * @property {number} most Each is infinite if there is none.
 * @property {number} slack How far the value is inside them. Below 0, how far outside.
 *
 * @typedef {object} Standing
 * @property {Rule} rule
 * @property {Map<number, Figure>} figures One, or one for each card.
 * @property {Figure} worst
 * @property {boolean} ok
 * @property {string[]} empty The zones that it reads and that have no card.
 * @property {string[]} crowded Those that have several.
 * @property {(card: Card, zone: string) => boolean} counts Whether such a copy would count.
 * @property {(card: Card, zone: string) => boolean} bars Whether one more would be too many.
 */

const Rules = (() => {
  /** @type {WeakMap<Choice, Set<number>>} */
  const exceptions = new WeakMap();

  /** @param {Choice} choice @param {number} item */
  function isChosen(choice, item) {
    if (!exceptions.has(choice)) exceptions.set(choice, new Set(choice.but));
    return choice.all !== exceptions.get(choice)?.has(item);
  }

  /** @param {number} column @param {Card} card */
  const cell = (column, card) => DATA.columns[column][card.at];

  /** What one copy adds to a count or a sum. @param {Rule} rule @param {Card} card @returns {number} */
  const weight = (rule, card) => (rule.measure === "sum" ? cell(rule.column ?? 0, card) : 1);

  /** @param {Rule} rule @param {Card} card @returns {string[]} */
  const values = (rule, card) => (rule.measure === "distinct" ? cell(rule.column ?? 0, card) : []);

  /** Whether a card that a rule counts raises its figure. @param {Rule} rule @param {Card} card */
  const adds = (rule, card) => (rule.measure === "distinct" ? values(rule, card).length : weight(rule, card)) > 0;

  /** @param {Rule} rule @param {Entry[]} entries */
  function measured(rule, entries) {
    if (rule.measure === "distinct") return new Set(entries.flatMap(({ card }) => values(rule, card))).size;
    return entries.reduce((sum, { card, count }) => sum + count * weight(rule, card), 0);
  }

  /** @param {Rule} rule @param {Entry[]} entries @param {Map<string, Card>} leaders @returns {Figure} */
  function figureOf(rule, entries, leaders) {
    /** @param {Bound} bound @returns {number[]} */
    function numbers(bound) {
      if (bound === null || typeof bound === "number") return bound === null ? [] : [bound];
      const cards = bound.of === null ? entries.map(({ card }) => card) : [leaders.get(bound.of)];
      return cards.map((card) => (card ? cell(bound.column, card) : null)).filter((number) => number !== null);
    }
    const [value, least, most] = [measured(rule, entries), Math.max(...numbers(rule.min)), Math.min(...numbers(rule.max))];
    return { entries, value, least, most, slack: value < least ? value - least : Math.min(value - least, most - value) };
  }

  /** For cards of one name, the one whose copy limit holds for all. @param {Book} book @param {Entry[]} entries */
  function strictest({ byName }, entries) {
    if (!byName) return (/** @type {Card} */ card) => card;
    const cards = entries.map(({ card }) => card).sort((a, b) => cell(byName.strictness, b) - cell(byName.strictness, a));
    const found = new Map(cards.map((card) => [cell(byName.names, card), card]));
    return (/** @type {Card} */ card) => {
      const other = found.get(cell(byName.names, card)) ?? card;
      return cell(byName.strictness, other) < cell(byName.strictness, card) ? other : card;
    };
  }

  /** @param {Rule} rule @param {Book} book @param {Entry[]} entries @returns {Standing} */
  function standing(rule, book, entries) {
    const held = (/** @type {string} */ zone) => entries.filter((entry) => entry.zone === zone);
    const leaders = new Map(rule.reads.filter((zone) => held(zone).length === 1).map((zone) => [zone, held(zone)[0].card]));
    const tests = rule.tests.map(({ column, reads, passes }) => {
      const read = reads.map(([zone, classes]) => DATA.columns[classes][leaders.get(zone)?.at ?? -1] ?? -1);
      return { column, passing: passes[read.join()] };
    });
    const judgedAs = rule.code === "copy-limit" ? strictest(book, entries) : (/** @type {Card} */ card) => card;
    const groupOf = (/** @type {Card} */ card) => (!rule.each ? 0 : book.byName ? cell(book.byName.names, card) : card.at);

    /** @param {Card} card @param {string} zone */
    const counts = (card, zone) => (!rule.zones.length || rule.zones.includes(zone))
      && isChosen(rule.cards, judgedAs(card).at) && tests.every(({ column, passing }) => isChosen(passing, cell(column, card)));

    /** @type {Map<number, Entry[]>} */
    const groups = new Map(rule.each ? [] : [[0, []]]);
    for (const entry of entries.filter(({ card, zone }) => counts(card, zone))) {
      const group = groups.get(groupOf(entry.card)) ?? [];
      group.push(entry);
      groups.set(groupOf(entry.card), group);
    }
    const figures = new Map([...groups].map(([key, group]) => [key, figureOf(rule, group, leaders)]));
    const [worst = { ...figureOf(rule, [], new Map()), slack: Infinity }] = [...figures.values()]
      .sort((a, b) => a.slack - b.slack || b.value - a.value);
    const crowded = rule.reads.filter((zone) => held(zone).length > 1);
    const seen = new Set(rule.each ? [] : worst.entries.flatMap(({ card }) => values(rule, card)));

    /** @param {Card} card @param {string} zone */
    function bars(card, zone) {
      if (!counts(card, zone)) return false;
      const before = figures.get(groupOf(card));
      // This is asked of every card in the set, so the figure of a whole deck isn't worked out again.
      const gain = rule.measure === "distinct" ? values(rule, card).filter((value) => !seen.has(value)).length : weight(rule, card);
      const after = rule.each ? figureOf(rule, [...(before?.entries ?? []), { card, count: 1, zone }], leaders) : { value: worst.value + gain, most: worst.most };
      return after.value > after.most && gain > 0;
    }

    const empty = rule.reads.filter((zone) => !held(zone).length);
    return { rule, figures, worst, ok: !crowded.length && worst.slack >= 0, empty, crowded, counts, bars };
  }

  /** @param {Entry[]} entries One for each card in each zone. @param {string | null} format */
  function judge(entries, format) {
    const book = DATA.books.find(({ key }) => key === format) ?? DATA.books[0];
    return book.rules.map((rule) => standing(rule, book, entries));
  }

  return { judge, weight, values, adds };
})();
