// @ts-check
// Finding the card that a line means, as `sources/card_index.py` and `model/spelling.py` do.
"use strict";
/* global DATA */
/* exported Names */

const Names = (() => {
  /** @param {string} name */
  const nameKey = (name) => name.normalize("NFC").replace(/[‘’ʼ´`]/g, "'").toUpperCase().toLowerCase()
    .replaceAll("ς", "σ").trim().replace(/\s+/g, " ");
  /** @param {string} word */
  const wordKey = (word) => nameKey(word).replace(/[\s_\-\u2010-\u2015\u2212]+/g, "") || word.trim();
  /** @param {string} text */
  const folded = (text) => nameKey(text).normalize("NFD").replace(/[\u0300-\u036f]/g, "").normalize("NFC")
    .replace(/[^ -~]/g, (letter) => DATA.plainLetters[letter] ?? letter);
  /** @param {string} name Folded already. */
  const tight = (name) => (name.replace(/['"“”„«»\s_\-\u2010-\u2015\u2212]+/g, "") || name.replace(/['"“”„«»]/g, "").trim()).replaceAll("//", "/");
  /** @param {string} name */
  const looseKey = (name) => tight(folded(name));
  /** @param {string} word */
  const plurals = (word) => [`${word}s`, word.endsWith("y") ? `${word.slice(0, -1)}ies` : `${word}es`];

  /** @template T @param {() => T} make @returns {() => T} */
  function once(make) {
    /** @type {T | undefined} */
    let made;
    return () => (made ??= make());
  }

  /** @type {Map<string, Card[]>} */
  const named = new Map();
  for (const card of DATA.cards) {
    const key = nameKey(card.name);
    named.set(key, [...(named.get(key) ?? []), card]);
  }
  const byId = once(() => new Map(DATA.cards.flatMap((card) => [card.id, `${card.name} (${card.id})`].map((text) => [nameKey(text), card]))));

  // By id, with no accents or quotes, in the plural, or by a short name. Null where two cards would fit.
  const loose = once(() => {
    /** @type {Map<string, Card | null>} */
    const forms = new Map();
    for (const [card] of named.values()) {
      const name = folded(card.name);
      const [, head, tail] = /^(.*?)( of .*)?$/.exec(name) ?? [];
      const irregular = name.replace(/fe?$/, "ves").replace(/man$/, "men");
      for (const key of [name, irregular, ...plurals(name), ...plurals(head).map((form) => form + (tail ?? ""))].map(tight)) {
        forms.set(key, !forms.has(key) || forms.get(key) === card ? card : null);
      }
    }
    /** @type {[string, Card][]} */
    const short = DATA.cards.flatMap((card) => (card.aliases ?? []).flatMap((alias) => [alias, ...plurals(alias)]).map((form) => /** @type {[string, Card]} */ ([form, card])));
    return new Map([...[...short, ...byId()].map(([text, card]) => /** @type {const} */ ([looseKey(text), card])), ...forms]);
  });

  /** @param {string} name @returns {Card | null} */
  function find(name) {
    const key = nameKey(name);
    return named.get(key)?.[0] ?? byId().get(key) ?? loose().get(looseKey(name)) ?? null;
  }

  const marked = once(() => [...named.keys()].flatMap((name) => [...name.matchAll(/\s*(#|\/\/|[([])\s*/g)]
    .map((mark) => ({ before: looseKey(name.slice(0, mark.index)), mark: mark[1], after: name.slice(mark.index + mark[0].length) }))));

  /** How the names go on that start so: "flow", for "Ebb" and "//". @param {string} name @param {string} mark */
  function endings(name, mark) {
    const before = looseKey(name);
    return marked().filter((each) => each.mark === mark && each.before === before).map(({ after }) => after);
  }

  /** How many slips apart two words are, or more than `most`. @param {string} a @param {string} b @param {number} most */
  function slips(a, b, most) {
    if (Math.abs(a.length - b.length) > most) return Infinity;
    const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
    for (let i = 1; i <= a.length; i++) {
      const row = (rows[i] = [i]);
      for (let j = 1; j <= b.length; j++) {
        const exchanged = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] + 1 : Infinity;
        row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]), exchanged);
      }
      if (Math.min(...row) > most) return Infinity;
    }
    return rows[a.length][b.length];
  }

  /** The place of the key that `word` is most likely a slip for, or -1. @param {string} word @param {string[]} keys */
  function nearest(word, keys) {
    const key = wordKey(word.slice(0, 200));
    let [best, most] = [-1, Math.max(1, Math.floor(key.length / 3))];
    keys.forEach((other, at) => {
      const apart = slips(key, other, most);
      if (apart <= most) [best, most] = [at, apart - 1];
    });
    return best;
  }

  const cardKeys = once(() => DATA.cards.map(({ name }) => wordKey(name)));

  return {
    nameKey,
    wordKey,
    folded,
    find,
    endings,
    /** Whether a name that found `card` fits others too. @param {string} name @param {Card} card */
    isShared: (name, card) => (named.get(nameKey(card.name)) ?? []).length > 1 && (named.has(nameKey(name)) || ![card.id, `${card.name} (${card.id})`].map(looseKey).includes(looseKey(name))),
    /** @param {string} word @param {string[]} others */
    isNear: (word, others) => nearest(word, others.map(wordKey)) >= 0,
    /** @param {string} name @returns {Card | undefined} */
    suggestion: (name) => DATA.cards[nearest(name, cardKeys())],
    /** Makes the tables ahead of the first line that needs them. */
    prepare: () => void loose(),
  };
})();
