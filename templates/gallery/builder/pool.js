// @ts-check
// The set's cards beside the deck: searched, filtered, and shown a part at a time.
"use strict";
/* global Advice, DATA, Parts, QueryError, State, cardIndex, compileQuery */
/* exported Pool */

const Pool = (() => {
  const { make, byId, button, arrange, counted } = Parts;
  const BATCH = 24;
  const box = byId("pool-search", HTMLInputElement);
  const filters = byId("pool-filters", HTMLFormElement);
  const onlyFitting = byId("only-fitting", HTMLInputElement);
  const unfold = byId("pool-unfold", HTMLButtonElement);
  const [pool, grid, needs, tally, more, clear, targets] = ["pool", "pool-cards", "needs", "pool-count", "pool-more", "pool-clear", "targets"]
    .map((id) => byId(id, HTMLElement));
  const index = cardIndex(DATA.search, DATA.cards);

  /** The rule whose cards alone are shown. @type {Rule | null} */
  let wanted = null;
  /** Those that the search and the filters find, whatever the deck holds. @type {Card[]} */
  let matching = [];
  /** @type {Card[]} */
  let found = [];
  let remark = "";
  let shown = BATCH;
  /** @type {Map<Card, {element: HTMLElement, refresh: () => void}>} */
  const tiles = new Map();

  /** @param {Card} card */
  function tile(card) {
    const [own, note] = [Parts.counter(card, () => State.zoneFor(card)), make("p", { class: "note" })];
    const element = make("li", { class: "pick", "data-card": card.id }, Parts.face(card), own.element, note);
    function refresh() {
      const { held, note: why, isBarred } = own.refresh();
      const elsewhere = State.deck.entries.find((entry) => entry.card === card && entry.zone !== State.zoneFor(card));
      note.textContent = [why, elsewhere && `${elsewhere.count} in the ${Parts.zoneLabel(elsewhere.zone)}`].filter(Boolean).join(" · ");
      element.classList.toggle("held", held > 0);
      element.classList.toggle("barred", isBarred && !held);
    }
    const made = { element, refresh };
    tiles.set(card, made);
    return made;
  }

  // One report may hold several sightings, and only the last is still true.
  const nearEnd = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && showMore(), { rootMargin: "600px" });

  function showMore() {
    const [first, wasPressed] = [shown, document.activeElement === more];
    shown += BATCH;
    draw();
    if (wasPressed) grid.children[first]?.querySelector("a")?.focus({ preventScroll: true });
  }

  function draw() {
    const visible = found.slice(0, shown).map((card) => tiles.get(card) ?? tile(card));
    visible.forEach(({ refresh }) => refresh());
    arrange(grid, visible.map(({ element }) => element));
    more.hidden = shown >= found.length;
    // Watching afresh asks again whether the end is near, as it still may be on a tall screen.
    nearEnd.disconnect();
    nearEnd.observe(more);
  }

  const chosen = () => [...new FormData(filters)].filter(([name, value]) => name.startsWith("by-") && value);

  /** A card that the deck holds stays in view, so that it can be taken out again. */
  function sift() {
    const need = State.standings.find(({ rule }) => rule === wanted);
    const held = new Set(State.deck.entries.map(({ card }) => card));
    const counting = need ? matching.filter((card) => need.counts(card, State.zoneFor(card))) : matching;
    found = onlyFitting.checked ? counting.filter((card) => held.has(card) || !State.barrier(card, State.zoneFor(card))) : counting;
    const [all, hidden] = [counted(DATA.cards.length, "card"), counting.length - found.length];
    const count = found.length === DATA.cards.length ? all : `${found.length.toLocaleString("en")} of ${DATA.cards.length.toLocaleString("en")}`;
    tally.textContent = !matching.length && remark ? remark : [count, hidden && `${hidden.toLocaleString("en")} can't go in`, remark].filter(Boolean).join(". ");
    clear.hidden = !need && !box.value.trim() && !chosen().length;
    draw();
  }

  /** Sorted once for each search, so that no card moves from under a finger. @param {Card[]} cards */
  function fittingFirst(cards) {
    const held = new Set(State.deck.entries.map(({ card }) => card));
    const barred = new Set(cards.filter((card) => !held.has(card) && State.barrier(card, State.zoneFor(card))));
    return [...cards.filter((card) => !barred.has(card)), ...barred];
  }

  function search() {
    const picks = chosen();
    try {
      /** @type {((card: IndexedCard) => boolean) & {notes?: string[]}} */
      const test = compileQuery(box.value, index);
      const fits = (/** @type {IndexedCard} */ card) => picks.every(([name, value]) => card.values(name.slice(3)).includes(String(value)));
      matching = index.inOrder(String(new FormData(filters).get("sort"))).filter((card) => test(card) && fits(card)).map(({ source }) => source);
      remark = test.notes?.join(" ") ?? "";
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      [matching, remark] = [[], error.message];
    }
    unfold.textContent = picks.length ? `Filters (${picks.length})` : "Filters";
    shown = BATCH;
    showNeeds();
    if (wanted) matching = fittingFirst(matching);
    sift();
    if (pool.getBoundingClientRect().top < 0) pool.scrollIntoView();
  }

  /** @type {Map<Rule, HTMLButtonElement>} */
  const chips = new Map();

  function showNeeds() {
    const standings = Advice.inOrder().filter(({ rule }) => !rule.each && rule.max !== 0 && (rule.min || rule.code !== "deck-quota"));
    // Each format has rules of its own.
    wanted = standings.find(({ rule }) => rule === wanted)?.rule ?? standings.find(({ rule }) => rule.label === wanted?.label)?.rule ?? null;
    arrange(needs, standings.map((standing) => {
      const { rule, ok, worst } = standing;
      const chip = chips.get(rule) ?? button("", () => narrowTo(rule === wanted ? null : rule));
      chips.set(rule, chip);
      chip.replaceChildren(make("span", {}, Advice.title(rule)), " ", make("b", {}, Advice.score(standing)));
      chip.className = State.awaited(standing) ? "" : !ok ? (Advice.isShort(worst) ? "" : "over") : worst.least > 0 ? "met" : "";
      chip.title = rule.label;
      chip.style.setProperty("--share", String(Math.min(1, worst.value / (worst.least > 0 ? worst.least : worst.most)) || 0));
      chip.ariaPressed = String(rule === wanted);
      return chip;
    }));
    for (const each of targets.querySelectorAll("input")) each.checked = each.value === (State.target ?? each.dataset.usual);
  }

  /** Show only the cards that count toward a rule. @param {Rule | null} rule */
  function narrowTo(rule) {
    State.target = rule?.zones.length === 1 ? rule.zones[0] : wanted?.zones.length === 1 ? null : State.target;
    wanted = rule;
    box.value = "";
    search();
    const chip = rule && chips.get(rule);
    if (chip) needs.scrollTo({ left: chip.offsetLeft - (needs.clientWidth - chip.offsetWidth) / 2 });
  }

  /** @param {KeyboardEvent} event */
  function moveFocus(event) {
    const from = event.target instanceof HTMLElement && !event.target.matches("input") && event.target.closest(".pick");
    const across = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!from || !step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const to = [...grid.children].indexOf(from) + step;
    if (to < 0) box.focus();
    else focusOn(to);
  }

  /** @param {number} at */
  function focusOn(at) {
    grid.children[at]?.querySelectorAll("button")[1].focus({ preventScroll: true });
    grid.children[at]?.scrollIntoView({ block: "nearest" });
  }

  box.addEventListener("input", search);
  box.addEventListener("keydown", (event) => {
    if (event.key === "ArrowDown") {
      event.preventDefault();
      focusOn(0);
    } else if (event.key === "Enter" && !event.isComposing && box.value.trim()) {
      // On a phone that key only puts the keyboard away.
      if (matchMedia("(pointer: coarse)").matches) return box.blur();
      if (found.length) State.add(found[0], State.zoneFor(found[0]), event.shiftKey ? -1 : 1);
      box.select();
    }
  });
  filters.addEventListener("change", search);
  onlyFitting.addEventListener("change", sift);
  grid.addEventListener("keydown", moveFocus);
  more.addEventListener("click", showMore);
  unfold.addEventListener("click", () => {
    filters.hidden = !filters.hidden;
    unfold.ariaExpanded = String(!filters.hidden);
    if (pool.getBoundingClientRect().top < 0) pool.scrollIntoView();
  });
  clear.addEventListener("click", () => {
    for (const select of filters.querySelectorAll("select")) if (select.name !== "sort") select.value = "";
    narrowTo(null);
  });
  targets.addEventListener("change", ({ target }) => {
    State.target = target instanceof HTMLInputElement ? target.value : null;
    if (wanted?.zones.length && !wanted.zones.includes(State.target ?? "")) wanted = null;
    search();
  });
  State.watch(() => {
    showNeeds();
    sift();
  });

  return { search, narrowTo, box };
})();
