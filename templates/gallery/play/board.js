// @ts-check
// Draws a view's two halves from the rows and zones that the game describes, and lights what can be picked.
"use strict";
/* global Dom, Pieces, CloseUp, Motion, Picking, Sitting */
/* exported Board */

const Board = (() => {
  const { make, get } = Dom;
  const MOST_PIPS = 12;
  const board = get("board");
  /** Every thing of the view on show. @type {Map<Spot, Thing>} */
  let things = new Map();
  /** @type {View | null} */
  let drawn = null;
  /** The player at the bottom. */
  let near = 0;

  /** @returns {HTMLElement[]} */
  const spotted = () => [...board.querySelectorAll("[data-spot]")].map((each) => /** @type {HTMLElement} */ (each));
  /** @param {HTMLElement} element @returns {Spot} */
  const spotOf = ({ dataset: { spot = "" } }) => (/^\d+$/.test(spot) ? Number(spot) : spot);

  /** @param {View} view */
  function index(view) {
    const listed = [...view.zones.flatMap((zone) => zone.things), ...(view.pending?.things ?? [])];
    const placed = new Set(view.players.flatMap((seat) => seat.beside).flatMap((row) => row.places).flatMap((place) => place.things));
    Picking.bearers.clear();
    for (const thing of listed) {
      for (const other of thing.attached ?? []) {
        listed.push(other);
        if (!placed.has(other.id)) Picking.bearers.set(other.id, thing.id);
      }
    }
    things = new Map(listed.map((thing) => [thing.id, thing]));
  }

  /** @param {number} id */
  function piece(id) {
    const thing = /** @type {Thing} */ (things.get(id));
    return Pieces.piece(thing, drawn?.words ?? {}, (thing.attached ?? []).filter((other) => Picking.bearers.has(other.id)));
  }

  /** @param {Row} row @param {string} owner @param {number[]} widths How many pieces each place has room for. */
  function line({ label, places }, owner, widths = places.map((place) => place.things.length)) {
    const cells = places.map(({ id, label: name, things: held, gap }, at) => {
      const empty = id !== null && !held.length ? [make("button", { type: "button", class: "slot", "data-spot": id, "aria-label": Dom.capital(name) }, gap ? "+" : name)] : [];
      return make("div", { class: gap ? "place gap" : "place", style: `--span:${Math.max(1, widths[at])}` }, ...empty, ...held.map(piece));
    });
    const count = places.reduce((sum, { gap }, at) => sum + (gap ? 0 : Math.max(1, widths[at])), 0);
    const element = make("div", { class: "line", role: "group", "aria-label": `${owner} ${label}`, style: `--count:${Math.max(1, count)}` }, ...cells);
    element.dataset.label = label;
    element.classList.toggle("bare", places.every((place) => !place.things.length));
    return element;
  }

  /** @param {string} word @param {number} value @param {number | undefined} most */
  function gauge(word, value, most) {
    const pips = most !== undefined && most <= MOST_PIPS ? Array.from({ length: most }, (_, at) => make("i", { class: at < value ? "full" : "" })) : [];
    return make("p", { class: "gauge" }, make("span", {}, make("b", {}, most === undefined ? String(value) : `${value}/${most}`), ` ${word}`), make("span", { class: "pips-left" }, ...pips));
  }

  /** @param {Pile} zone @param {string} owner */
  function stack(zone, owner) {
    const parts = [make("b", {}, String(zone.count)), make("span", {}, zone.label)];
    if (zone.hidden || !zone.count) return make("p", { class: `stack ${zone.shape}${zone.count ? "" : " none"}` }, ...parts);
    const button = Dom.button("", () => CloseUp.spread(`${owner} ${zone.label}`, zone.things), { class: "stack open" });
    button.append(...parts);
    return button;
  }

  /** Rows that face each other keep their places in line, however many things stand in each. @param {View} view @param {number} player @param {number} at */
  function spans(view, player, at) {
    const [own, other] = [player, 1 - player].map((seat) => view.players[seat].rows[at]?.places ?? []);
    return own.map((place, column) => Math.max(place.things.length, at === 0 && own.length === other.length ? other[column].things.length : 0));
  }

  /** @param {View} view @param {number} player @param {HTMLElement} element */
  function half(view, player, element) {
    const seat = view.players[player];
    const owner = seat.name === "you" ? "Your" : `${seat.name}'s`;
    const zones = view.zones.filter((zone) => zone.player === player && (zone.count || !zone.passing));
    const spreads = zones.filter(({ shape }) => shape === "spread").map((zone) =>
      make("div", { class: "spread", role: "group", "aria-label": `${owner} ${zone.label}` }, make("span", { "aria-hidden": "true" }, zone.label), make("div", {}, ...zone.things.map(({ id }) => piece(id)))));
    const beside = seat.beside.flatMap((row) => row.places).flatMap((place) => place.things).map(piece);
    const stacks = zones.filter(({ shape, hidden }) => shape === "stack" || (shape === "hand" && hidden));
    const rows = seat.rows.map((row, at) => line(row, owner, spans(view, player, at)));
    element.classList.toggle("active", view.active === player && !view.result);
    element.replaceChildren(
      make("div", { class: "camp" },
        make("div", { class: "leader" }, seat.leader === null ? null : piece(seat.leader), beside.length ? make("div", { class: "beside" }, ...beside) : null),
        make("div", { class: "means" }, make("h2", {}, Dom.capital(seat.name)), ...Object.entries(seat.resources).map(([key, value]) => gauge(view.words[key], value, seat.gauges[key]))),
        ...spreads),
      make("div", { class: "lines" }, ...(player === near ? rows : rows.reverse())),
      make("div", { class: "stacks" }, ...stacks.map((zone) => stack(zone, owner))));
  }

  /** @param {View} view */
  function hands(view) {
    const hand = view.zones.find((zone) => zone.shape === "hand" && !zone.hidden);
    const scrolled = get("held").scrollLeft;
    get("held").replaceChildren(...(hand?.things ?? []).map(({ id }) => piece(id)));
    get("held").scrollLeft = scrolled;
    get("shelf").replaceChildren();
    // What an answer points at and the table doesn't show, such as a card in a pile, is laid out on a shelf.
    const shown = new Set(spotted().map(spotOf));
    const wanted = (view.pending?.options ?? []).flatMap((option) => option.picks.map((_, step) => Picking.spots(option, step)[0]));
    const shelved = [...new Set(wanted)].filter((spot) => !shown.has(spot) && things.has(spot));
    get("shelf").replaceChildren(...shelved.map((id) => piece(Number(id))));
    get("shelf").hidden = !shelved.length;
  }

  /** @param {View} view */
  function draw(view) {
    if (view === drawn) return;
    const [places, before, focused] = [Motion.survey(), things, document.activeElement];
    [drawn, near] = [view, view.player ?? view.waiting_for ?? 0];
    board.dataset.game = view.game;
    CloseUp.lookAway();
    index(view);
    half(view, 1 - near, get("far"));
    half(view, near, get("near"));
    hands(view);
    Motion.show(Sitting.fresh, places, before, things);
    if (focused instanceof HTMLElement && board.contains(focused)) focused.focus({ preventScroll: true });
  }

  function light() {
    const [lit, picked, pending] = [Picking.lit(), Picking.first(), Sitting.pending()];
    const hinted = pending?.options.find(({ id }) => id === Sitting.hint);
    const advised = new Set(hinted?.picks.flatMap((_, step) => Picking.spots(hinted, step)[0]));
    // A move that every option shares a card with, such as a block, is about that card.
    const about = pending?.source ?? pending?.options[0].things.find((id) => pending.options.every((option) => option.things.includes(id)));
    board.classList.toggle("aiming", Boolean(pending) && lit.size > 0 && (picked !== null || pending?.kind !== "move" || about !== undefined));
    for (const element of spotted()) {
      const spot = spotOf(element);
      element.classList.toggle("lit", lit.has(spot));
      element.classList.toggle("picked", spot === picked || (spot === about && !lit.has(spot)));
      element.classList.toggle("named", Sitting.busy && Sitting.fresh.some((event) => event.things.includes(Number(spot))));
      element.classList.toggle("advised", advised.has(spot));
      if (element instanceof HTMLButtonElement && element.matches(".slot")) element.disabled = !lit.has(spot);
      // Tab goes to what can be picked, and the arrow keys to everything.
      element.tabIndex = lit.has(spot) || spot === picked || element.matches(".leader > :first-child, .fan > :first-child") ? 0 : -1;
      if (spot === picked) element.setAttribute("aria-pressed", "true");
      else element.removeAttribute("aria-pressed");
    }
  }

  /** Outlines what an option refers to. @param {Answer | null} option */
  function trace(option) {
    const spots = new Set(option ? [...option.things, ...option.picks.flatMap((pick) => (typeof pick[0] === "string" ? pick : []))] : []);
    for (const element of spotted()) element.classList.toggle("traced", spots.has(spotOf(element)));
  }

  return { draw, light, trace, spotted, spotOf, thing: (/** @type {Spot | null} */ id) => (id === null ? undefined : things.get(id)) };
})();
