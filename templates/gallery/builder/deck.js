// @ts-check
// The deck's cards zone by zone, its unread lines, and the standing of each rule.
"use strict";
/* global Advice, DATA, Names, Parts, Rules, State */

(() => {
  const { make, byId, button, arrange, zoneLabel } = Parts;
  const MOST_UNREAD_SHOWN = 20;
  const [zones, empty, unread, rules, doubts, preview] = ["deck-zones", "deck-empty", "deck-unread", "rule-list", "deck-doubts", "preview"]
    .map((id) => byId(id, HTMLElement));

  /** @type {Map<string, {element: HTMLElement, refresh: () => unknown}>} */
  const rows = new Map();

  /** @param {Entry} entry */
  function row({ card, zone }) {
    const own = Parts.counter(card, () => zone);
    const name = button("", () => Parts.showCloseUp(card), { class: "name" });
    const cost = card.cost === undefined ? [] : [make("small", {}, make("span", { class: "unseen" }, "cost "), String(card.cost))];
    name.append(make("img", { src: card.art, alt: "" }), make("span", { dir: "auto" }, card.listed ?? card.name), " ", ...cost);
    const places = DATA.types[card.type].zones;
    const other = places[(places.indexOf(zone) + 1) % places.length];
    const move = () => State.set({ card, zone, count: State.count(card, zone) - 1 }, { card, zone: other, count: State.count(card, other) + 1 });
    const words = `Move one ${card.name} to the ${zoneLabel(other)}`;
    const mover = other === zone ? [] : [button(zone === places[0] ? "↓" : "↑", move, { class: "move", "aria-label": words, title: words })];
    const element = make("li", {}, name, ...mover, own.element);
    const tints = (card.colors ?? []).map((color) => DATA.tints[color]).filter(Boolean);
    if (tints.length) element.style.setProperty("--stripe", `linear-gradient(${tints.map((tint, at) => `${tint} ${(100 * at) / tints.length}% ${(100 * (at + 1)) / tints.length}%`)})`);
    name.addEventListener("pointerenter", ({ pointerType }) => pointerType === "mouse" && showPreview(card, element));
    name.addEventListener("pointerleave", () => (preview.hidden = true));
    const made = { element, refresh: own.refresh };
    rows.set(`${card.at} ${zone}`, made);
    return made;
  }

  /** @param {Card} card @param {Element} beside */
  function showPreview(card, beside) {
    preview.replaceChildren(Parts.face(card));
    const { left, top } = beside.getBoundingClientRect();
    preview.hidden = false;
    preview.style.left = `${left - preview.offsetWidth - 24}px`;
    preview.style.top = `${Math.max(8, Math.min(top - 80, innerHeight - preview.offsetHeight - 8))}px`;
  }

  const sections = DATA.zones.map((zone) => {
    const [size, list] = [make("small"), make("ul", { class: "rows" })];
    return { zone, size, list, element: make("div", {}, make("h3", { tabindex: "-1" }, `${zone.label} `, size), list) };
  });
  const typeOrder = Object.keys(DATA.types);

  function showZones() {
    const focused = document.activeElement?.closest("#deck-zones li");
    const neighbour = focused?.nextElementSibling ?? focused?.previousElementSibling;
    const over = Advice.broken().filter(({ rule }) => rule.code !== "deck-size" && !rule.fills)
      .flatMap(({ rule, figures }) => [...figures.values()].filter(({ value, most }) => value > most).map(({ entries }) => ({ rule, entries })));
    const faulty = new Set(over.flatMap(({ rule, entries }) => entries.filter(({ card }) => Rules.adds(rule, card))));
    for (const { zone, size, list } of sections) {
      const entries = State.deck.entries.filter((entry) => entry.zone === zone.key).sort(({ card: a }, { card: b }) => typeOrder.indexOf(a.type) - typeOrder.indexOf(b.type)
        || (a.cost ?? -1) - (b.cost ?? -1) || a.at - b.at);
      size.textContent = String(entries.reduce((sum, { count }) => sum + count, 0));
      arrange(list, entries.map((entry) => {
        const { element, refresh } = rows.get(`${entry.card.at} ${entry.zone}`) ?? row(entry);
        refresh();
        element.classList.toggle("faulty", faulty.has(entry));
        return element;
      }));
    }
    arrange(zones, sections.filter(({ list }) => list.children.length).map(({ element }) => element));
    empty.hidden = State.deck.entries.length > 0;
    if (focused && !focused.isConnected) {
      preview.hidden = true;
      (neighbour?.querySelector("button") ?? byId("deck", HTMLElement)).focus({ preventScroll: true });
    }
  }

  /** @type {Map<string, Card | undefined>} */
  const suggestions = new Map();

  /** @param {Unread} line */
  function unreadLine({ row: at, text, why, name }) {
    /** @param {string[]} instead */
    function rewrite(...instead) {
      State.change([...State.deck.rows.slice(0, at), ...instead, ...State.deck.rows.slice(at + 1)].join("\n"));
      byId("deck", HTMLElement).focus({ preventScroll: true });
    }
    const item = make("li", { class: "problem error" }, make("code", {}, text.slice(0, 200)), make("small", {}, `Line ${at + 1}. ${why.slice(0, 300)}`));
    const remove = button("Remove the line", () => rewrite());
    item.append(remove);
    // A search through a large set's names can wait until the verdict is shown.
    const suggest = (/** @type {string} */ wrong) => {
      if (!suggestions.has(wrong)) suggestions.set(wrong, Names.suggestion(wrong));
      const card = suggestions.get(wrong);
      if (card) remove.before(button(`Make it ${card.name}`, () => rewrite(text.replace(wrong, () => card.listed ?? card.name))), " ");
    };
    if (name && suggestions.has(name)) suggest(name);
    else if (name) setTimeout(() => item.isConnected && suggest(name), 150);
    return item;
  }

  /** @param {Standing} standing */
  function ruleRow(standing) {
    const { rule, ok } = standing;
    const awaited = State.awaited(standing);
    const [mark, word, look] = awaited ? ["…", "Waiting", "muted"] : ok ? ["✓", "Kept", "kept"] : ["✗", "Broken", "broken"];
    const cards = ok ? "" : Advice.culprits(standing);
    const remedy = Advice.remedy(standing).replace(/^./, (letter) => letter.toUpperCase());
    const detail = awaited ? `This depends on the ${zoneLabel(awaited)}.` : ok ? "" : `${remedy}${cards && `. Counted: ${cards}`}.`;
    const heading = make("th", { scope: "row" }, make("span", { class: look, role: "img", "aria-label": word }, mark), ` ${Advice.title(rule)}`, make("small", {}, detail));
    return make("tr", {}, heading, make("td", {}, Advice.score(standing)));
  }

  State.watch(() => {
    const lines = State.deck.unread;
    const rest = lines.length > MOST_UNREAD_SHOWN ? [make("li", {}, `And ${lines.length - MOST_UNREAD_SHOWN} more.`)] : [];
    showZones();
    unread.replaceChildren(...lines.slice(0, MOST_UNREAD_SHOWN).map(unreadLine), ...rest);
    rules.replaceChildren(...Advice.inOrder().map(ruleRow));
    doubts.replaceChildren(...[...State.deck.doubts.slice(0, MOST_UNREAD_SHOWN), ...Advice.unpaid()].map((text) => make("li", { class: "problem" }, text)));
  });
})();
