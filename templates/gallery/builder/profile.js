// @ts-check
// The deck's curve, colours and draw odds, as `checks/deck_profile.py` has them, and a sample hand.
"use strict";
/* global DATA, Parts, State */

(() => {
  const { make, byId } = Parts;
  const MOST_COLUMNS = 14;
  const [curve, colors, odds, hand, blank] = ["curve", "colors", "odds", "hand", "profile-empty"].map((id) => byId(id, HTMLElement));
  const [deal, drawOne] = ["deal", "draw-one"].map((id) => byId(id, HTMLButtonElement));
  const drawnZones = DATA.zones.filter(({ drawn }) => drawn);
  const inZone = (/** @type {Zone | undefined} */ zone) => State.deck.entries.filter((entry) => entry.zone === zone?.key);
  const copies = (/** @type {Entry[]} */ entries) => entries.reduce((sum, { count }) => sum + count, 0);

  /** @param {string} title @param {[string, number][]} bars @param {boolean} upright */
  function chart(title, bars, upright) {
    const longest = Math.max(...bars.map(([, count]) => count));
    const drawn = bars.map(([label, count]) => {
      const bar = make("div", {}, make("dt", {}, label), make("dd", {}, String(count)));
      bar.style.setProperty("--share", String(count / longest));
      bar.style.setProperty("--tint", (!upright && DATA.tints[label]) || "var(--accent)");
      return bar;
    });
    return bars.length ? [make("h3", {}, title), make("dl", { class: upright ? "columns" : "bars" }, ...drawn)] : [];
  }

  function showCurve() {
    const entries = drawnZones.flatMap(inZone);
    const costs = [...new Set(entries.flatMap(({ card }) => card.cost ?? []))].sort((a, b) => a - b);
    const span = costs.length && costs[costs.length - 1] - costs[0] + 1;
    // Every step of a short range has a column, so that a gap in the curve shows.
    const steps = span <= MOST_COLUMNS ? Array.from({ length: span }, (_, at) => costs[0] + at) : costs;
    const isUpright = steps.length <= MOST_COLUMNS && steps.every((cost) => cost < 1000);
    curve.replaceChildren(...chart("Curve", steps.map((cost) => [String(cost), copies(entries.filter(({ card }) => card.cost === cost))]), isUpright));
  }

  function showColors() {
    colors.replaceChildren(...drawnZones.flatMap((zone) => {
      /** @type {[string, number][]} */
      const bars = Object.keys(DATA.tints).map((color) => [color, copies(inZone(zone).filter(({ card }) => card.colors?.includes(color)))]);
      return chart(`Colours in the ${zone.label}`, bars.filter(([, count]) => count), false);
    }));
  }

  /** Of finding at least one of `count` among `drawn` cards. @param {number} count @param {number} size @param {number} drawn */
  function chance(count, size, drawn) {
    let missed = 1;
    for (let at = 0; at < Math.min(drawn, size); at++) missed *= Math.max(0, size - count - at) / (size - at);
    return `${(100 * (1 - missed)).toFixed(1)}%`;
  }

  function showOdds() {
    const entries = inZone(drawnZones[0]);
    const [size, draws] = [copies(entries), [DATA.hand, DATA.hand + DATA.laterDraws]];
    const rows = entries.sort((a, b) => b.count - a.count).map(({ card, count }) => make(
      "tr", {}, make("th", { scope: "row" }, `${count} ${card.name}`), ...draws.map((drawn) => make("td", {}, chance(count, size, drawn))),
    ));
    const heads = ["At least one", ...draws.map((drawn) => `First ${drawn}`)].map((label) => make("th", { scope: "col" }, label));
    odds.replaceChildren(...(size ? [make("h3", {}, "Draw odds"), make("table", {}, make("thead", {}, make("tr", {}, ...heads)), make("tbody", {}, ...rows))] : []));
    blank.hidden = size > 0;
    deal.disabled = !size;
  }

  /** What is left of the deck that the hand came from. @type {Entry[]} */
  let pile = [];
  let dealtFrom = "";
  const contents = () => inZone(drawnZones[0]).map(({ card, count }) => `${count} ${card.at}`).join();

  function draw() {
    let place = Math.floor(Math.random() * copies(pile));
    const entry = pile.find(({ count }) => (place -= count) < 0);
    if (entry) {
      entry.count--;
      hand.append(make("li", {}, Parts.face(entry.card)));
    }
    if (!copies(pile) && document.activeElement === drawOne) deal.focus();
    drawOne.hidden = !copies(pile);
  }

  deal.addEventListener("click", () => {
    [pile, dealtFrom] = [inZone(drawnZones[0]).map((entry) => ({ ...entry })), contents()];
    hand.replaceChildren();
    for (let at = 0; at < DATA.hand; at++) draw();
  });
  drawOne.addEventListener("click", draw);
  State.watch(() => {
    showCurve();
    showColors();
    showOdds();
    if (dealtFrom === contents()) return;
    hand.replaceChildren();
    drawOne.hidden = true;
  });
})();
