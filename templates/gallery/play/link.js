// @ts-check
// A match as an address: `?you=DECK&bot=DECK&seed=N#set=FINGERPRINT&answers=…`.
"use strict";
/* global SET */
/* exported Link */

/** @typedef {{decks: PlayedDeck[], seed: string, bot: string | null}} Setup With no bot, two people play. */

const Link = (() => {
  const CONCEDE = -1;
  // An answer is a letter. A later option than the 52nd is a number and then a letter, and a concession is 0a.
  const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const spelt = (/** @type {number} */ answer) => (answer === CONCEDE ? "0a" : `${Math.floor(answer / 52) || ""}${LETTERS[answer % 52]}`);
  const unspelt = (/** @type {string} */ text) =>
    [...text.matchAll(/(\d{0,5})([a-zA-Z])/g)].map(([, high, low]) => (high === "0" ? CONCEDE : 52 * Number(high) + LETTERS.indexOf(low)));

  /** A published deck by its key, or the builder's address of any deck, from its `#` on. @param {string} key @returns {PlayedDeck} */
  function deck(key) {
    const published = SET.decks.find((each) => each.key === key) ?? SET.decks.find((each) => each.key.toLowerCase() === key.toLowerCase());
    if (published) return published;
    if (!key.startsWith("#")) throw new Error(`This set has no deck called “${key}”.`);
    const decoded = (/** @type {string} */ text) => new URLSearchParams(`_=${text.replaceAll("+", "%2B")}`).get("_") ?? "";
    const part = (/** @type {string} */ name) => new RegExp(`[#&]${name}=([^&]*)`).exec(key)?.[1] ?? "";
    const entries = part("cards").split(",").filter(Boolean).map((entry) => entry.split(":"));
    const cards = Object.fromEntries(entries.map(([id, count = "1"]) => [decoded(id), Number(count)]));
    const lost = Object.keys(cards).find((id) => !SET.byId.has(id));
    if (lost !== undefined) throw new Error(`The set has changed: it has no card “${lost}” for that deck.`);
    if (!entries.length) throw new Error("The deck from the builder is empty.");
    return { key, name: decoded(part("name")) || "Built deck", cards };
  }

  /** The set's, and then the two decks'. @param {Setup} setup */
  function fingerprint({ decks }) {
    const lists = JSON.stringify(decks.map(({ cards }) => Object.entries(cards).sort()));
    const sum = [...lists].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
    return SET.fingerprint + (sum >>> 8).toString(36);
  }

  function read() {
    const [query, hash] = [location.search, location.hash.slice(1)].map((text) => new URLSearchParams(text));
    return {
      keys: [query.get("you"), query.get("bot")],
      seed: query.get("seed") ?? "",
      opponent: query.get("opponent") ?? "greedy",
      fingerprint: hash.get("set"),
      answers: unspelt(hash.get("answers") ?? ""),
    };
  }

  /** @param {Setup} setup @param {number[]} answers */
  function write(setup, answers) {
    const address = new URL(location.href);
    const query = { you: setup.decks[0].key, bot: setup.decks[1].key, seed: setup.seed };
    address.search = String(new URLSearchParams(setup.bot === "greedy" ? query : { ...query, opponent: setup.bot ?? "person" }));
    address.hash = `set=${fingerprint(setup)}&answers=${answers.map(spelt).join("")}`;
    return address.href;
  }

  // Browsers limit how often the address may change, so a run of changes is written every so often.
  let [wanted, resting] = ["", false];

  /** @param {string} address */
  function show(address) {
    wanted = address;
    if (resting || wanted === location.href) return;
    resting = true;
    setTimeout(() => {
      resting = false;
      show(wanted);
    }, 60);
    try {
      history.replaceState(null, "", wanted);
    } catch {
      // It is tried again above.
    }
  }

  /** As a new page in the browser's history. @param {string} address */
  function go(address) {
    history.pushState(null, "", address);
    wanted = location.href;
  }

  const newSeed = () => String(Math.floor(Math.random() * 1e6));

  return { CONCEDE, deck, fingerprint, read, write, show, go, newSeed };
})();
