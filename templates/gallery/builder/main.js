// @ts-check
// The builder's verdict, text box, tabs and keys, and keeping the deck in the address.
"use strict";
/* global Advice, DATA, Names, Parts, Pool, State, Writing */

(() => {
  const { make, byId, counted } = Parts;
  const list = byId("deck-list", HTMLTextAreaElement);
  const [name, file] = ["deck-name", "deck-file"].map((id) => byId(id, HTMLInputElement));
  const format = byId("deck-format", HTMLSelectElement);
  const [undo, fresh, resume, showMe] = ["undo", "new-deck", "resume", "show-me"].map((id) => byId(id, HTMLButtonElement));
  const [builder, verdict, size] = ["builder", "verdict", "deck-size"].map((id) => byId(id, HTMLElement));
  const tabs = [...byId("tabs", HTMLElement).querySelectorAll("button")];

  /** Where each tab was scrolled to. @type {Map<string | undefined, number>} */
  const places = new Map();

  /** On a phone one part is in view at a time. @param {string} tab */
  function showTab(tab) {
    if (builder.dataset.tab === tab || !tabs[0].offsetParent) return;
    places.set(builder.dataset.tab, scrollY);
    builder.dataset.tab = tab;
    for (const each of tabs) each.ariaPressed = String(each.value === tab);
    scrollTo(0, (tab === "pool" && places.get(tab)) || Math.min(scrollY, builder.offsetTop));
  }

  function showVerdict() {
    const { deck, legal } = State;
    const [first] = Advice.broken();
    const within = deck.format === null ? "" : ` in ${DATA.books.find(({ key }) => key === deck.format)?.label}`;
    const why = deck.unread.length ? `${counted(deck.unread.length, "line")} can't be read` : first ? Advice.remedy(first) : "";
    const words = legal ? (Advice.unpaid().length ? ", but not every card can be paid for" : "") : why && `: ${why}`;
    const head = `${legal ? "Legal" : "Not legal"}${within}`;
    // A screen reader says it again whenever it is written.
    if (verdict.textContent !== head + words) verdict.replaceChildren(make("b", {}, head), words);
    builder.classList.toggle("legal", legal);
    showMe.hidden = !words;
    size.textContent = String(deck.entries.reduce((sum, { count }) => sum + count, 0));
  }

  function showFault() {
    const [first] = Advice.broken();
    const isLack = !State.deck.unread.length && first && Advice.isShort(first.worst) && !first.rule.each;
    showTab(isLack ? "pool" : "deck");
    if (isLack) Pool.narrowTo(first.rule);
    else document.querySelector("#deck-unread li, #deck-zones .faulty, #deck-doubts li, #deck-zones")?.scrollIntoView({ block: "nearest" });
  }

  const address = () => Writing.address(State.deck, State.name.trim());
  const KEPT = `cardwright-deck ${location.pathname}`;

  /** The last deck that was worked on here. A browser may refuse storage to a page from disk. @param {string} [hash] */
  function lastDeck(hash) {
    try {
      if (hash) localStorage.setItem(KEPT, hash);
      return localStorage.getItem(KEPT);
    } catch {
      return null;
    }
  }

  // Browsers limit how often the address may change, so a run of changes is written every so often.
  let [resting, isStale] = [false, false];

  function remember() {
    isStale = true;
    if (resting) return;
    const hash = address();
    try {
      // The address has the deck. The text as it was typed, comments and all, is kept for a reload.
      history.replaceState({ hash, text: State.text }, "", hash ? `#${hash}` : location.pathname + location.search);
      isStale = false;
    } catch {
      // It is tried again below.
    }
    if (State.deck.entries.length) lastDeck(hash);
    resting = true;
    setTimeout(() => {
      resting = false;
      if (isStale) remember();
    }, 80);
  }

  function restore() {
    const hash = location.hash.slice(1);
    const given = Writing.fromAddress(hash);
    State.show(history.state?.hash === hash ? history.state.text : given.text, given.name);
  }

  /** Says for a moment what a button has done. @param {HTMLElement} button @param {string} words */
  function flash(button, words) {
    const label = (button.dataset.label ??= button.textContent ?? "");
    button.textContent = words;
    setTimeout(() => (button.textContent = label), 2000);
  }

  /** @param {string} id @param {() => string} text */
  function copies(id, text) {
    const button = byId(id, HTMLElement);
    button.addEventListener("click", async () => {
      // A page that isn't served securely has no clipboard of its own.
      const byCommand = () => {
        const held = make("textarea", { class: "unseen", readonly: "" }, text());
        button.after(held);
        held.select();
        const done = document.execCommand("copy");
        held.remove();
        button.focus();
        return done;
      };
      const copied = await navigator.clipboard?.writeText(text()).then(() => true, () => false);
      flash(button, copied || byCommand() ? "Copied" : "Can't copy");
    });
  }

  function download() {
    const href = URL.createObjectURL(new Blob([State.text], { type: "text/plain;charset=utf-8" }));
    const stem = Names.folded(State.name).replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "deck";
    make("a", { href, download: `${stem}.txt` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  async function openFile() {
    const chosen = file.files?.[0];
    if (!chosen) return;
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    const utf8 = new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
    const text = (utf8.includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : utf8).replace(/\r\n?/g, "\n");
    const deck = Writing.fromCockatrice(text);
    State.change(deck?.text ?? text, deck?.name || chosen.name.replace(/\.\w+$/, ""));
    file.value = "";
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const from = event.target;
    if (!(from instanceof Element) || from.matches("textarea, select, input:not([type=checkbox], [type=radio])")) return;
    const isCommand = event.ctrlKey || event.metaKey;
    const step = { "+": ".more", "=": ".more", "-": ".fewer" }[event.key];
    const button = step && !isCommand && from.closest(".pick, .rows li, .in-zone, dialog")?.querySelector(step);
    if (button instanceof HTMLElement) button.click();
    else if (event.key === "z" && isCommand) State.undo();
    else if (event.key === "/" && !isCommand) {
      showTab("pool");
      Pool.box.focus();
    } else return;
    event.preventDefault();
  }

  State.watch(() => {
    if (list.value !== State.text) list.value = State.text;
    if (name.value !== State.name) name.value = State.name;
    format.value = State.deck.format ?? "";
    undo.disabled = !State.canUndo();
    fresh.disabled = !State.text && !State.name;
    resume.hidden = !fresh.disabled || !lastDeck();
    showVerdict();
    remember();
  });
  list.addEventListener("input", () => {
    const pasted = Writing.fromCockatrice(list.value);
    if (pasted) State.change(pasted.text, pasted.name);
    else State.show(list.value, State.name);
  });
  name.addEventListener("input", () => State.show(State.text, name.value));
  format.addEventListener("change", () => State.change(Writing.withFormat(State.deck, format.value || null)));
  undo.addEventListener("click", State.undo);
  fresh.addEventListener("click", () => {
    State.change("", "");
    undo.focus();
  });
  resume.addEventListener("click", () => {
    const last = Writing.fromAddress(lastDeck() ?? "");
    State.change(last.text, last.name);
    showTab("deck");
  });
  showMe.addEventListener("click", showFault);
  file.addEventListener("change", openFile);
  byId("open-file", HTMLElement).addEventListener("click", () => file.click());
  byId("download", HTMLElement).addEventListener("click", download);
  const play = document.getElementById("play-deck");
  play?.addEventListener("click", () => location.assign(`${play.getAttribute("value")}?${new URLSearchParams({ you: `#${address()}` })}`));
  copies("copy-list", () => State.text);
  copies("copy-link", () => `${location.href.split("#")[0]}#${address()}`);
  for (const tab of tabs) tab.addEventListener("click", () => showTab(tab.value));
  addEventListener("keydown", onKey);
  // A link within the page, such as "Skip to the content", is no deck.
  addEventListener("hashchange", () => (/^#[\w-]+$/.test(location.hash) ? remember() : restore()));

  restore();
  Pool.search();
  if (State.deck.entries.length) showTab("deck");
  setTimeout(Names.prepare, 50);
})();
