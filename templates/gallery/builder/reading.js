// @ts-check
// Deck lists as people type and paste them. This follows `sources/deck_list.py`, and a test holds it to that.
"use strict";
/* global DATA, Names */
/* exported Reading */

/**
 * @typedef {Entry & {row: number, remark: string}} Line
 * @typedef {object} Unread
 * @property {number} row
 * @property {string} text
 * @property {string} why
 * @property {string | null} zone That of its heading.
 * @property {string} [name] Set if all that is wrong is that no card has this name.
 *
 * @typedef {object} Deck
 * @property {string[]} rows The text's lines.
 * @property {Line[]} lines
 * @property {Entry[]} entries One for each card in each zone.
 * @property {Unread[]} unread
 * @property {string[]} doubts What was read one way, and may mean another.
 * @property {string | null} format
 * @property {number[]} formatRows
 */

const Reading = (() => {
  /** @typedef {{name: string, end: number, count: string | null, under: Heading, card: Card | null}} Way */
  const MOST_COPIES = 10000;
  const LONGEST_LINE = 1000;
  const COUNT = String.raw`(?<count>[-−+]?[0-9]+(?:\.[0-9]+)?)`;
  const FORMS = [
    String.raw`${COUNT}\s*[x×*]\s+(?<name>.+)`,
    String.raw`[x×]\s?${COUNT}\s+(?<name>.+)`,
    String.raw`${COUNT}(?:\s*[,;]\s*|\s+-\s+|\s+)(?<name>.+)`,
    String.raw`(?<name>.+)\s[x×]\s?${COUNT}`,
    String.raw`(?<name>.+)\([x×]?${COUNT}[x×]?\)`,
    String.raw`(?<name>.+)(?:\t|[,;:]\s*)${COUNT}`,
    String.raw`${COUNT}[x×](?<name>.+)`,
  ].map((form) => new RegExp(`^${form}$`, "dis"));
  const BULLET = /^(?:[*•·◦▪‣–—+]|-(?![0-9]))(?![0-9]+\s*$)\s*/;
  const COMMENT = /\s(?:#|\/\/)/g;
  const SET_MARK = /\s(?:\([A-Za-z][\p{L}\p{N}_-]{1,7}\)|\([0-9]+[A-Za-z][\p{L}\p{N}_]*\)|\[[\p{L}\p{N}_-]{2,8}\])(?:\s+[\p{L}\p{N}_-]+)?$/u;
  const HEADING = /^([^:(\d]+)[\s:(-]*(?:[0-9]+(?:\s*[a-z]+)?\)?)?\s*:?$/i;
  const FORMAT = /^[*_]*format[*_]*\s*:[*_]*(.*?)(?:\s(?:#|\/\/).*)?$/i;
  const SET_ASIDE = /^[^a-z]*(?:side[ -]?(?:board|deck)?|sb|maybe[ -]?(?:board)?|considering|extra deck|reserves?)[^a-z]*(?:cards?\W*)?$/i;
  const headings = new Map(Object.entries(DATA.headings));

  /** @param {string} text @param {string} marks */
  function stripped(text, marks) {
    let [start, end] = [0, text.length];
    while (start < end && marks.includes(text[start])) start++;
    while (start < end && marks.includes(text[end - 1])) end--;
    return text.slice(start, end);
  }

  /** @param {string} line */
  function headingOf(line) {
    const text = stripped(line.split(COMMENT)[0], "*_=-[] \t").trim().replace(/\s+/g, " ");
    if (text.length > 100) return undefined;
    const found = HEADING.exec(text);
    return headings.get(Names.wordKey(text.replace(/:$/, ""))) ?? (found ? headings.get(Names.wordKey(stripped(found[1], "*_] \t"))) : undefined);
  }

  /** Each way to take a line as a name and a count. @param {string} text @param {Heading} section @returns {Generator<Way>} */
  function* ways(text, section) {
    const starts = [{ at: 0, under: section }];
    const bullet = BULLET.exec(text)?.[0].length ?? 0;
    if (bullet) starts.push({ at: bullet, under: section });
    const labelEnd = /(?::|\s[-–—]\s)\s*(?=\S)/.exec(text.slice(bullet));
    const label = labelEnd && headings.get(Names.wordKey(stripped(text.slice(bullet, bullet + labelEnd.index), "*_ ")));
    if (label) starts.push({ at: bullet + labelEnd.index + labelEnd[0].length, under: label });

    /** As written, then without quotes round it or a set mark after it. @param {number} start @param {number} end */
    function bare(start, end) {
      const cut = (/** @type {number} */ from, /** @type {number} */ to) => ({ name: text.slice(from, to).trim(), end: from + text.slice(from, to).trimEnd().length });
      const whole = cut(start, end);
      const [from, mark] = [whole.end - whole.name.length, SET_MARK.exec(whole.name)];
      if (/^".+"$/s.test(whole.name)) return [whole, cut(from + 1, whole.end - 1)];
      return mark ? [whole, cut(from, from + mark.index)] : [whole];
    }

    for (const { at, under } of starts) yield* bare(at, text.length).map((name) => ({ ...name, count: null, under, card: null }));
    for (const { at, under } of starts.reverse()) {
      for (const found of FORMS.map((form) => form.exec(text.slice(at)))) {
        const [span, count] = [found?.indices?.groups?.name, found?.groups?.count ?? null];
        if (span) yield* bare(at + span[0], at + span[1]).map((name) => ({ ...name, count, under, card: null }));
      }
    }
  }

  /** The first way that names a card; else the likeliest. @param {string} line @param {Heading} section @returns {Way} */
  function resolve(line, section) {
    /** @type {Way} */
    let likeliest = { name: line, end: line.length, count: null, under: section, card: null };
    // A mark inside quotes is part of the name.
    const cuts = [...line.matchAll(COMMENT)].slice(0, 5).map(({ index }) => index)
      .filter((cut) => !line.endsWith('"') || line.slice(0, cut).split('"').length % 2);
    for (const end of [line.length, ...cuts.reverse()]) {
      let counted = false;
      for (const way of ways(line.slice(0, end).trimEnd(), section)) {
        const { types } = way.under;
        const card = Names.find(way.name) ?? (types.length === 1 ? Names.find(`${way.name} ${types[0]}`) : null);
        if (card) return { ...way, card };
        if (!counted) [likeliest, counted] = [way, way.count !== null];
      }
    }
    return likeliest;
  }

  /** A card may be called "#1 Fan", but a card's name after a comment mark is a comment. @param {string} line */
  function isComment(line) {
    if (!/^(#|\/\/)/.test(line)) return false;
    if (!/^#[\p{L}\p{N}]/u.test(line) || line.length >= LONGEST_LINE) return true;
    const { name, card } = resolve(line, { types: [], zone: null });
    return !card && !Names.isNear(name.slice(1), Names.endings("", "#"));
  }

  /** The name of another card, if what follows this one's is no remark but the rest of that. @param {string} name @param {string} rest */
  function longerName(name, rest) {
    const found = /^\s*(#|\/\/|[([])\s*/.exec(rest);
    if (!found || /^\s*\([x×]?[0-9]+[x×]?\)/.test(rest)) return null;
    const words = rest.slice(found[0].length).split(/\s(?:#|\/\/|\(?[x×]\s?[0-9]+\)?$|\([0-9]+\)$)/)[0].trim();
    const endings = words ? Names.endings(name, found[1]) : [];
    const isName = endings.length && (Names.isNear(words, endings) || (found[1] === "#" && /^[0-9]+[\p{L}_]?$/u.test(words)));
    return isName ? name + found[0] + words : null;
  }

  /** "Skull Gems (10)" is ten cards, unless it heads a line that gives them. @param {Card} card @param {string} line @param {Card | null} below */
  function heads(card, line, below) {
    const [key, name] = [Names.nameKey(line), Names.nameKey(card.name)];
    return key !== name && !key.startsWith(`${name} `) && below?.type === card.type;
  }

  /** Whether the word after a heading's count is a slip for a card's name. @param {string} word */
  const mayBeACard = (word) => !["card", "total", ...headings.keys()].includes(Names.wordKey(word)) && Names.suggestion(word) !== undefined;

  /** Where the reader is among the headings. A type's heading divides a zone, or ends one that came before the main deck. */
  class Section {
    /** @type {Heading} */
    under = { types: [], zone: null };
    /** @type {boolean | null} */
    isDivided = null;
    isAfterMain = false;

    /** @param {Heading} heading @param {string[]} types */
    enter(heading, types = heading.types) {
      this.isDivided = heading.zone === null ? this.isAfterMain || this.isDivided !== false : null;
      this.under = { types, zone: heading.zone ?? (this.isDivided ? this.under.zone : null) };
    }
  }

  /** @param {Deck} deck @param {number} row @param {string} text @param {Way} way */
  function addLine(deck, row, text, way) {
    const remark = text.slice(way.end);
    const longer = way.card && longerName(way.name, remark);
    const [card, name, zone] = [longer ? null : way.card, longer ?? way.name, way.under.zone];
    const count = /^\+?[0-9]+(\.(00?|0{4,}))?$/.test(way.count ?? "1") ? Number(way.count ?? 1) : 0;
    if (count < 1 || count > MOST_COPIES) {
      deck.unread.push({ row, text, zone, why: `A count is a whole number from 1 to ${MOST_COPIES.toLocaleString("en")}.` });
    } else if (!card && DATA.tokens.some((token) => Names.nameKey(token) === Names.nameKey(name))) {
      deck.unread.push({ row, text, zone, why: `“${name}” is a token, and no deck may hold one.` });
    } else if (!card) {
      deck.unread.push({ row, text, zone, name, why: `No card is named “${name}”.` });
    } else {
      const { zones, label } = DATA.types[card.type];
      const fits = zone !== null && zones.includes(zone);
      deck.lines.push({ row, card, count, zone: fits ? zone : zones[0], remark: /\s(#|\/\/).*/.exec(remark)?.[0] ?? "" });
      if (Names.isShared(name, card)) deck.doubts.push(`Several cards are named ${card.name}. Line ${row + 1} is read as ${card.listed}.`);
      if (zone && !fits && zone === DATA.sideboard) deck.doubts.push(`The sideboard takes no ${label}, so ${card.name} counts with the rest.`);
    }
  }

  /** @param {Deck} deck @param {number} row @param {string} text @param {string} name */
  function setFormat(deck, row, text, name) {
    const books = DATA.books.slice(1);
    const isIt = (/** @type {string | null} */ word) => Names.wordKey(word ?? "") === Names.wordKey(name);
    const book = books.find(({ key }) => isIt(key)) ?? books.findLast(({ label }) => isIt(label));
    deck.formatRows.push(row);
    if (!book) deck.unread.push({ row, text, zone: null, why: `“${name}” is not a format of this game.` });
    else if (deck.format !== null && deck.format !== book.key) deck.unread.push({ row, text, zone: null, why: "The deck names a format already." });
    else deck.format = book.key;
  }

  /** @param {string} list @returns {Deck} */
  function read(list) {
    const rows = list.normalize("NFC").split(/\r\n?|\n/);
    /** @type {Deck} */
    const deck = { rows, lines: [], entries: [], unread: [], doubts: [], format: null, formatRows: [] };
    const filled = rows.map((text, row) => ({ row, text: text.trim() })).filter(({ text }) => text)
      .map((line) => ({ ...line, comment: isComment(line.text) }));
    const section = new Section();
    let aside = "";
    filled.forEach(({ row, text, comment }, at) => {
      if (comment) {
        const heading = headingOf(text.replace(/^[#/]+/, "").trim());
        if (heading) section.enter(heading, section.under.types);
        aside = !(heading?.zone && heading.zone === DATA.sideboard) && text.length < 100 && SET_ASIDE.test(text) ? text : heading ? "" : aside;
        return;
      }
      if (aside) deck.doubts.push(`“${aside}” is a comment, so the cards below it count as part of the deck.`);
      aside = "";
      const { zone } = section.under;
      if (text.length > LONGEST_LINE) return void deck.unread.push({ row, text, zone, why: "This line is too long to be a card." });
      const [way, heading, format] = [resolve(text, section.under), headingOf(text), FORMAT.exec(text)];
      const below = () => {
        const next = filled.slice(at + 1).find((line) => !line.comment)?.text;
        return next && next.length <= LONGEST_LINE ? resolve(next, section.under).card : null;
      };
      // "SB: 2 Asp" has a heading's shape, as "Deck: 32 cards" has.
      const isLabelled = /:|\s[-–—]\s/.test(text.slice(0, way.end - way.name.length));
      if (heading && (way.card ? !isLabelled && heads(way.card, text, below()) : !(isLabelled && mayBeACard(way.name)))) section.enter(heading);
      else if (!way.card && format) setFormat(deck, row, text, format[1].trim());
      else if (!way.card && (!/\p{L}/u.test(way.name) || text.endsWith(":"))) deck.unread.push({ row, text, zone, why: "This is not a card, nor a heading." });
      else {
        section.isDivided ??= false;
        addLine(deck, row, text, way);
        section.isAfterMain ||= deck.lines.at(-1)?.zone === DATA.mainZone;
      }
    });
    deck.entries = merged(deck.lines);
    return deck;
  }

  /** @param {Entry[]} lines @returns {Entry[]} */
  function merged(lines) {
    /** @type {Map<string, Entry>} */
    const entries = new Map();
    for (const { card, zone, count } of lines) {
      const key = `${card.at} ${zone}`;
      entries.set(key, { card, zone, count: count + (entries.get(key)?.count ?? 0) });
    }
    return [...entries.values()];
  }

  return { read, merged, MOST_COPIES };
})();
