// @ts-check
// A deck as a list that reads back the same, and as an address.
"use strict";
/* global DATA, Names, Reading */
/* exported Writing */

/** @typedef {{entries: Entry[], unread: {text: string, zone: string | null}[], format: string | null}} Contents */

const Writing = (() => {
  const home = (/** @type {Card} */ card) => DATA.types[card.type].zones[0];
  // A line that wasn't read needs its heading only where a heading can move a card.
  const reachedByHeading = new Set(Object.values(DATA.types).flatMap(({ zones }) => zones.slice(1)));
  const placeOf = (/** @type {string | null} */ zone) => (zone !== null && reachedByHeading.has(zone) ? zone : null);

  /** @type {Map<string, string>} */
  const written = new Map();

  /** The plainest that reads back: "300 Spears" won't do for 300 of Spears if it is a card itself. @param {Card} card @param {number} count */
  function line(card, count) {
    const [name, key] = [card.listed ?? card.name, `${count} ${card.at}`];
    if (!written.has(key)) {
      const readsBack = (/** @type {string} */ form) => Reading.read(form).lines.some((found) => found.card === card && found.count === count);
      written.set(key, [`${count} ${name}`, `${count}x ${name}`].find(readsBack) ?? `${count} "${name}"`);
    }
    return written.get(key) ?? "";
  }

  /** @param {Contents} deck */
  function list({ entries, unread, format }) {
    const strangers = (/** @type {string | null} */ zone) => unread.filter((each) => placeOf(each.zone) === zone).map(({ text }) => text);
    const zones = DATA.zones.map(({ key, label }) => {
      const lines = [...entries.filter(({ zone }) => zone === key).map(({ card, count }) => line(card, count)), ...strangers(key)];
      return lines.length ? [`${label}:`, ...lines] : [];
    });
    const blocks = [format === null ? [] : [`Format: ${format}`], strangers(null), ...zones];
    return blocks.filter((block) => block.length).map((block) => `${block.join("\n")}\n`).join("\n");
  }

  /** @param {Contents} deck */
  const gist = ({ entries, unread, format }) => JSON.stringify([entries.map(({ card, zone, count }) => [card.at, zone, count].join()).sort(), unread.length, format]);

  /** The text with so many of a card in a zone. Someone's own order and comments are kept. @param {Deck} deck @param {Entry} change */
  function withCount(deck, change) {
    const { card, zone, count } = change;
    const isIt = (/** @type {Entry} */ entry) => entry.card === card && entry.zone === zone;
    const entries = deck.entries.some(isIt) ? deck.entries.map((entry) => (isIt(entry) ? change : entry)) : [...deck.entries, change];
    const wanted = { ...deck, entries: entries.filter((entry) => entry.count) };
    if (list(deck).trim() === deck.rows.join("\n").trim()) return list(wanted);

    const heading = DATA.zones.find(({ key }) => key === zone)?.label;
    const [first, ...repeats] = deck.lines.filter(isIt);
    const kin = deck.lines.filter((each) => each.zone === zone);
    const after = (kin.findLast((each) => each.card.type === card.type) ?? kin.at(-1))?.row;
    const edited = (/** @type {string} */ text) => deck.rows.flatMap((row, at) => {
      if (at === first?.row) return count ? [text + first.remark] : [];
      if (repeats.some((each) => each.row === at)) return [];
      return !first && count && at === after ? [row, text] : [row];
    }).join("\n");
    const own = line(card, count || 1);
    const tries = [edited(own), edited(`${heading}: ${own}`), `${deck.rows.join("\n").trimEnd()}\n\n${heading}:\n${own}\n`];
    return tries.find((text) => gist(Reading.read(text)) === gist(wanted)) ?? list(wanted);
  }

  /** @param {Deck} deck @param {string | null} format */
  function withFormat(deck, format) {
    const rest = deck.rows.filter((_, row) => !deck.formatRows.includes(row)).join("\n").trimStart();
    return format === null ? rest : `Format: ${format}\n${rest && "\n"}${rest}`;
  }

  /** Cards go by id, so the address outlives a change of name. @param {Contents} deck @param {string} name */
  function address({ entries, unread, format }, name) {
    // Half of a surrogate pair can be pasted, and can't be encoded.
    const encoded = (/** @type {string} */ text) => encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"));
    /** @type {Map<string, string[]>} */
    const parts = new Map();
    const add = (/** @type {string} */ key, /** @type {string} */ value) => parts.set(key, [...(parts.get(key) ?? []), value]);
    if (name) add("name", encoded(name));
    if (format !== null) add("format", encoded(format));
    for (const { card, zone, count } of entries) add(zone === home(card) ? "cards" : `cards-${zone}`, `${encoded(card.id)}:${count}`);
    for (const { text, zone } of unread) add(placeOf(zone) === null ? "unread" : `unread-${zone}`, encoded(text));
    return [...parts].map(([key, values]) => `${encoded(key)}=${values.join()}`).join("&");
  }

  const byId = new Map(DATA.cards.map((card) => [card.id, card]));

  /** What the set no longer has becomes an unread line. @param {string} hash */
  function fromAddress(hash) {
    /** @type {Contents} */
    const deck = { entries: [], unread: [], format: null };
    // This decodes what it can of an address that was cut short.
    const decoded = (/** @type {string} */ text) => (new URLSearchParams(`_=${text.replaceAll("+", "%2B")}`).get("_") ?? "").replace(/[\r\n]/g, " ");
    let name = "";
    for (const [, key, values] of hash.matchAll(/([^#&=]+)=([^&]*)/g)) {
      const [, kind, zone = null] = /^([^-]*)(?:-(.*))?$/.exec(decoded(key)) ?? [];
      for (const value of values.split(",").filter(Boolean)) {
        const [, id, count = "1"] = /^(.*?)(?::([1-9][0-9]{0,5}))?$/.exec(value) ?? [];
        const card = byId.get(decoded(id));
        if (kind === "name") name = decoded(value);
        else if (kind === "format") deck.format = decoded(value);
        else if (kind === "unread") deck.unread.push({ text: decoded(value), zone });
        else if (kind === "cards" && !card) deck.unread.push({ text: `${count} ${decoded(id)}`, zone });
        else if (kind === "cards" && card) deck.entries.push({ card, count: Number(count), zone: zone !== null && DATA.types[card.type].zones.includes(zone) ? zone : home(card) });
      }
    }
    return { name, text: list({ ...deck, entries: Reading.merged(deck.entries) }) };
  }

  /** A Cockatrice deck as a list, or null if the text is none. @param {string} text */
  function fromCockatrice(text) {
    if (!/^\s*<[^]*<\/cockatrice_deck>\s*$/.test(text)) return null;
    const xml = new DOMParser().parseFromString(text.trim(), "application/xml");
    if (xml.querySelector("parsererror")) return null;
    /** @type {Contents} */
    const deck = { entries: [], unread: [], format: null };
    for (const element of xml.querySelectorAll('zone:not([name="tokens"]) > card')) {
      const [name, count] = [element.getAttribute("name") ?? "", element.getAttribute("number") ?? "1"];
      const zone = element.parentElement?.getAttribute("name") === "side" ? DATA.sideboard : DATA.mainZone;
      const card = /^[1-9][0-9]{0,3}$/.test(count) ? Names.find(name) : null;
      if (card) deck.entries.push({ card, count: Number(count), zone: DATA.types[card.type].zones.find((each) => each === zone) ?? home(card) });
      else deck.unread.push({ text: `${count} ${name}`, zone });
    }
    return { name: xml.querySelector("deckname")?.textContent?.trim() ?? "", text: list({ ...deck, entries: Reading.merged(deck.entries) }) };
  }

  return { withCount, withFormat, address, fromAddress, fromCockatrice };
})();
