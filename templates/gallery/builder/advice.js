// @ts-check
// How each rule stands, in words.
"use strict";
/* global DATA, Parts, Rules, State */
/* exported Advice */

const Advice = (() => {
  const { counted, zoneLabel } = Parts;

  /** @param {string[]} words @param {string} last */
  function listed(words, last = "and") {
    const shown = words.length > 12 ? [...words.slice(0, 11), `${words.length - 11} more`] : words;
    return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} ${last} ${shown.at(-1)}` : shown.join();
  }

  /** @param {Figure} figure */
  const isShort = ({ value, least }) => value < least;

  /** @param {Figure} figure */
  function bounds({ least, most }) {
    if (least === most) return `${most}`;
    if (most === Infinity) return least > 0 ? `${least}+` : "";
    return least > 0 ? `${least}–${most}` : `max ${most}`;
  }

  /** "12 / 30–40". @param {Standing} standing */
  function score(standing) {
    const { worst } = standing;
    if (State.awaited(standing)) return standing.rule.tests.length ? "…" : `${worst.value} / …`;
    if (!worst.most) return worst.value ? `${worst.value} too many` : "none";
    return bounds(worst) ? `${worst.value} / ${bounds(worst)}` : `${worst.value}`;
  }

  /** @param {Rule} rule */
  const title = (rule) => (rule.code !== "deck-rule" && rule.fills && rule.zones.length ? zoneLabel(rule.fills) : rule.min === 1 && rule.max === 1 && rule.code !== "deck-rule" ? rule.noun[0] : rule.label);

  /** What to do about a broken rule. @param {Standing} standing */
  function remedy({ rule, worst, crowded }) {
    const [gap, short, name] = [-worst.slack, isShort(worst), worst.entries[0]?.card.name];
    if (crowded.length) return `${rule.label} needs just one card in the ${zoneLabel(crowded[0])}`;
    if (rule.code === "not-in-format") return `${name} is ${rule.noun[0]}`;
    if (rule.code === "copy-limit") return `take out ${gap} ${name}`;
    if (rule.code === "deck-rule") return `${rule.label} ${short ? `needs ${gap} more` : `is ${gap} over`}${rule.each ? ` for ${name}` : ""}`;
    if (rule.zones.length) return short ? `add ${gap} to the ${title(rule)}` : `take ${gap} out of the ${title(rule)}`;
    return `${short ? "add" : "take out"} ${counted(gap, ...rule.noun)}`;
  }

  /** The cards that count toward a rule, the weightiest first, where the remedy leaves that unsaid. @param {Standing} standing */
  function culprits({ rule, worst, figures }) {
    const outside = [...figures.values()].filter(({ slack }) => slack < 0);
    if (rule.each) return outside.length > 1 ? listed(outside.map(({ entries, value }) => `${entries[0].card.name} (${value})`)) : "";
    if (rule.code !== "deck-rule" && (rule.code === "deck-size" || isShort(worst) || worst.entries.length === 1)) return "";
    if (rule.measure === "distinct") {
      const holders = (/** @type {string} */ value) => new Set(worst.entries.filter(({ card }) => Rules.values(rule, card).includes(value)).map(({ card }) => card.name));
      const values = new Set(worst.entries.flatMap(({ card }) => Rules.values(rule, card)));
      return listed([...values].map((value) => `${value} (${holders(value).size > 3 ? counted(holders(value).size, "card") : listed([...holders(value)])})`));
    }
    const shares = worst.entries.map(({ card, count }) => ({ words: `${count} ${card.name}`, share: count * Rules.weight(rule, card) }));
    return listed(shares.filter(({ share }) => share).sort((a, b) => b.share - a.share).map(({ words, share }) => (rule.measure === "sum" ? `${words} (${share})` : words)));
  }

  /** In the order that a deck is best built: its leader, then each kind of card, then the rest. */
  function inOrder() {
    const rank = (/** @type {Standing} */ { rule }) => {
      if (rule.min && DATA.zones.some(({ key, drawn }) => key === rule.fills && !drawn)) return 0;
      const kinds = ["deck-quota", "deck-size", "deck-rule", "not-in-format", "copy-limit"];
      return 1 + kinds.indexOf(rule.code) + (rule.min || rule.code === "deck-rule" ? 0 : kinds.length);
    };
    return State.standings.filter(({ rule, figures }) => figures.size || !rule.namesACard).sort((a, b) => rank(a) - rank(b));
  }

  /** What there is too much of comes first, as that was the last thing done. */
  function broken() {
    const found = inOrder().filter((standing) => !standing.ok && !State.awaited(standing));
    return found.sort((a, b) => Number(isShort(a.worst)) - Number(isShort(b.worst)));
  }

  /** Cards whose abilities nothing in the deck can pay for. */
  function unpaid() {
    const { entries } = State.deck;
    return DATA.zones.flatMap(({ key, label }) => {
      const supplied = new Set(entries.filter(({ zone }) => zone === key).flatMap(({ card }) => card.pays?.[key] ?? []));
      const cards = new Set(entries.map(({ card }) => card).filter((card) => card.priced && card.pays?.[key]?.every((value) => !supplied.has(value))));
      const names = listed([...cards].map((card) => `${card.name} (${listed(card.pays?.[key] ?? [], "or")})`));
      return supplied.size && cards.size ? [`Nothing in the ${label} pays for ${names}.`] : [];
    });
  }

  return { score, title, remedy, culprits, inOrder, broken, unpaid, isShort };
})();
