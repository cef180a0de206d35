// @ts-check
// The question, and a button for each legal answer. The group holds those and nothing else.
"use strict";
/* global Dom, Board, CloseUp, Picking, Sitting */
/* exported Choices */

const Choices = (() => {
  const { make, get, button } = Dom;
  const group = get("choices");

  /** How many words all the labels start with, and how many they end with. @param {string[][]} labels */
  function shared(labels) {
    const room = Math.min(...labels.map((words) => words.length)) - 1;
    // Names, numbers and quoted text stay whole: only small words such as "to" or "with" may be cut at.
    const joins = (/** @type {string} */ word) => /^(to|at|with|on|of)$|:$/.test(word);
    const agree = (/** @type {number} */ at) => labels.every((words) => words.at(at) === labels[0].at(at));
    let [head, tail] = [0, 0];
    for (let at = 0; at < room && agree(at) && !labels[0][at].startsWith('"'); at++) if (!at || joins(labels[0][at])) head = at + 1;
    for (let at = 1; at <= room - head && agree(-at) && !labels[0].at(-at)?.endsWith('"'); at++) if (joins(labels[0].at(-at) ?? "")) tail = at;
    return [head, tail];
  }

  /** The words that a heading already says are there for those who hear the button. @param {Answer} option @param {number} head @param {number} tail */
  function answer(option, head, tail) {
    const words = option.label.split(" ");
    const made = button("", () => Sitting.choose(option), { value: option.id, class: option.id === Sitting.hint ? "advised" : "" });
    const unseen = (/** @type {string} */ text) => make("span", { class: "unseen" }, text);
    made.append(unseen(words.slice(0, head).map((word) => `${word} `).join("")), words.slice(head, words.length - tail).join(" "), unseen(words.slice(words.length - tail).map((word) => ` ${word}`).join("")));
    for (const name of ["pointerenter", "focus"]) made.addEventListener(name, () => Board.trace(option));
    for (const name of ["pointerleave", "blur"]) made.addEventListener(name, () => Board.trace(null));
    return made;
  }

  /** @param {Answer[]} options */
  function buttons(options) {
    /** A move that needs no card, and is alone of its kind, comes first. @type {Map<string, Answer[]>} */
    const kinds = new Map([["", []]]);
    for (const option of options) {
      // A card with several targets has a heading of its own.
      const hasOwn = option.picks.length > 1 && options.some((other) => other !== option && other.verb === option.verb && other.picks[0]?.[0] === option.picks[0][0]);
      const isPlain = !option.picks.length && !options.some((other) => other !== option && other.verb && other.verb === option.verb);
      const key = isPlain ? "" : `${option.verb} ${hasOwn ? option.picks[0] : ""}`;
      kinds.set(key, [...(kinds.get(key) ?? []), option]);
    }
    return [...kinds].filter(([, alike]) => alike.length).map(([key, alike]) => {
      const labels = alike.map(({ label }) => label.split(" "));
      const [head, tail] = key && alike.length > 1 && alike[0].verb ? shared(labels) : [0, 0];
      const heading = [...labels[0].slice(0, head), ...(tail ? ["…", ...labels[0].slice(-tail)] : [])].join(" ");
      return make("div", { class: key ? "alike" : "alike plain" }, heading ? make("span", { "aria-hidden": "true" }, heading) : null, ...alike.map((option) => answer(option, head, tail)));
    });
  }

  /** What is asked, by what, and the buttons that are no answer. @param {View} view @param {HTMLElement[]} after Those for a match that is over. @returns {[string, string, HTMLElement[]]} */
  function question(view, after) {
    const [pending, picked] = [Sitting.pending(), Board.thing(Picking.first())];
    const chooser = view.players[view.waiting_for ?? 0].name;
    if (Sitting.fault) return ["The match has stopped", Sitting.fault, [button("Try again", Sitting.retry, { class: "primary" })]];
    if (Sitting.busy) {
      const isBots = Boolean(Sitting.setup.bot) && view.waiting_for === 1;
      return isBots ? ["The bot is playing", "", [button("Hurry", Sitting.hurry)]] : [get("prompt").textContent ?? "", "", []];
    }
    if (view.result) return ["The match is over", "To show it to the designer, copy its link or download it.", after];
    if (!pending) return [`${chooser} is next`, "Both hands are hidden while the screen changes hands.", [button(`I am ${chooser}`, Sitting.takeOver, { class: "primary" })]];
    if (picked) {
      const asides = [button("Read", () => CloseUp.read(picked)), button("Back", () => Picking.hold(null))];
      return [Picking.lit().size ? `${picked.name}: pick what is lit` : pending.kind === "move" ? picked.name : pending.prompt, picked.statuses ? "" : picked.abilities.map(({ text }) => text).join(" "), asides];
    }
    const hinted = pending.options.find(({ id }) => id === Sitting.hint);
    const source = Board.thing(pending.source);
    const help = Sitting.answers.length ? "" : `Pick a lit card, or a button. ${matchMedia("(hover: none)").matches ? "Hold" : "Point at"} a card to read it.`;
    // A mode's button says what it does, and on a phone the whole line would leave the buttons no room.
    const isMode = pending.kind === "option";
    const asked = isMode && source ? `${pending.prompt} for ${source.name}` : pending.prompt;
    const prompt = (Sitting.setup.bot ? "" : `${chooser}: `) + asked + (pending.kind === "yes or no" ? "?" : "");
    return [prompt, hinted ? `The bot would choose: ${hinted.label}` : Sitting.remark || (source && !isMode ? `${source.name}: “${pending.text}”` : help), []];
  }

  /** @param {View} view @param {HTMLElement[]} after */
  function draw(view, after) {
    const hadFocus = get("dock").contains(document.activeElement);
    const [prompt, detail, asides] = question(view, after);
    if (get("prompt").textContent !== prompt) get("prompt").textContent = prompt;
    get("asked-by").textContent = detail;
    // The bot's steps follow each other too fast for its button to be made afresh under a finger.
    if (asides[0]?.textContent !== "Hurry" || get("asides").textContent !== "Hurry") get("asides").replaceChildren(...asides);
    Board.trace(null);
    group.replaceChildren(...buttons(Picking.options()));
    group.scrollTop = 0;
    group.querySelector(".advised")?.scrollIntoView({ block: "nearest" });
    // Never on an answer, which a second press of the key would give.
    if ((hadFocus || (Sitting.busy && Sitting.answers.length)) && [document.body, group].some((each) => each === document.activeElement)) {
      /** @type {HTMLElement} */ ((Picking.first() === null && !view.result && asides.length && get("asides").firstChild) || group).focus({ preventScroll: true });
    }
  }

  group.addEventListener("keydown", (event) => {
    const by = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    const all = [...group.querySelectorAll("button")];
    if (!by || event.altKey) return;
    const at = all.findIndex((each) => each === document.activeElement);
    all.at(at < 0 ? Math.min(0, by) : (at + by) % all.length)?.focus();
    event.preventDefault();
  });

  return { draw };
})();
