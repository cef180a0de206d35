// @ts-check
// Answering by pointing: a card, and then its target. It knows only each option's `picks`, and nothing of any game.
"use strict";
/* global Sitting */
/* exported Picking */

const Picking = (() => {
  /** @type {Spot | null} */
  let picked = null;
  /** @type {Pending | null} */
  let pickedIn = null;
  /** What stands on the table for a thing that has no place of its own: its bearer. @type {Map<Spot, number>} */
  const bearers = new Map();

  const first = () => (pickedIn === Sitting.pending() ? picked : null);
  /** @param {Answer} option @param {number} step */
  const spots = (option, step) => (option.picks[step] ?? []).map((spot) => bearers.get(spot) ?? spot);

  /** The options that are still open. */
  function options() {
    const [all, spot] = [Sitting.pending()?.options ?? [], first()];
    return spot === null ? all : all.filter((option) => spots(option, 0).includes(spot));
  }

  /** @param {Spot | null} spot */
  function hold(spot) {
    [picked, pickedIn] = [spot, Sitting.pending()];
    picking.changed();
  }

  /**
   * False if the spot has no part in any answer.
   * @param {Spot} spot @param {boolean} isPlain It is in play, and so pointing at it can't be a wish to read it.
   */
  function point(spot, isPlain) {
    const starting = (Sitting.pending()?.options ?? []).filter((option) => spots(option, 0).includes(spot));
    const ending = first() === null ? [] : options().filter((option) => spots(option, 1).includes(spot));
    const [only] = starting.length === 1 && starting[0].picks.length === 1 ? starting : [];
    // An ability's text is always shown before it is used.
    const isSure = only && isPlain && only.picks[0].includes(spot) && !only.label.includes('"');
    if (ending.length) Sitting.choose(ending[0]);
    else if (only && (isSure || spot === first())) Sitting.choose(only);
    else if (starting.length) hold(spot === first() ? null : spot);
    return ending.length + starting.length > 0;
  }

  const picking = {
    bearers, first, options, spots, point, hold,
    /** What can be pointed at next. */
    lit: () => new Set(options().flatMap((option) => spots(option, first() === null ? 0 : 1))),
    changed() {},
  };
  return picking;
})();
